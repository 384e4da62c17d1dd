"""Cox regression with Efron's handling of ties, and its cross-validated time-dependent AUC."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rocreport.core.values import Flags, Floats, Tested
from rocreport.stats.basics.normal import chi_squared_p, wald, z_for
from rocreport.stats.regression.logistic import QUADRATIC_FROM, is_clear_cut, linear_predictor
from rocreport.stats.resampling.crossval import FOLDS, draw_folds
from rocreport.stats.roc.auc import area
from rocreport.stats.variance.censored import Censored

_STEPS = 50
_HALVINGS = 30
_LONGEST_STEP = 5.0
_TOLERANCE = 1e-9
_FLAT = 1e-9  # information for each event, in standardised units
_RIDGE = 0.01


class _Likelihood:
    """The partial likelihood of rows in order of time."""

    def __init__(self, design: Floats, time: Floats, event: Flags) -> None:
        self.design, self.time, self.event = design, time, event
        self.event_times = time[event]
        self._first_at_risk = np.searchsorted(time, self.event_times)
        self._events_until = np.searchsorted(self.event_times, time, side="right")
        _, self._tie_starts, self._tie, sizes = np.unique(
            self.event_times, return_index=True, return_inverse=True, return_counts=True
        )
        # Efron: the j-th of d tied events finds j/d of each of them already gone.
        self._gone = (np.arange(len(self._tie)) - self._tie_starts[self._tie]) / sizes[self._tie]

    def at_risk(self, values: Floats) -> Floats:
        """For each event, the sum of the values over its risk set."""
        return np.asarray(
            np.cumsum(values[::-1])[::-1][self._first_at_risk] - self._gone * self._tied(values[self.event])
        )

    def evaluate(self, beta: Floats, ridge: float = 0.0) -> tuple[float, Floats, Floats]:
        """The log-likelihood, its gradient and the information."""
        eta = self.design @ beta
        eta -= eta.max()
        risk = np.exp(eta)
        totals = self.at_risk(risk)
        if totals.min() < 1e-290:
            return -math.inf, np.zeros(len(beta)), np.zeros((len(beta), len(beta)))
        means = np.array([self.at_risk(risk * x) / totals for x in self.design.T]).reshape(len(beta), len(totals))
        hazard = np.concatenate([[0], np.cumsum(1 / totals)])[self._events_until]
        hazard[self.event] -= self._tied(self._gone / totals)
        expected = risk * hazard
        return (
            float(eta[self.event].sum() - np.log(totals).sum() - ridge * (beta @ beta) / 2),
            (self.event - expected) @ self.design - ridge * beta,
            (self.design.T * expected) @ self.design - means @ means.T + ridge * np.eye(len(beta)),
        )

    def maximise(self, start: Floats, ridge: float = 0.0, held: int | None = None) -> tuple[Floats, bool]:
        """Newton's method: where it ended, and whether that is a maximum. A coefficient that is `held` stays."""
        beta = start
        free = np.flatnonzero(np.arange(len(start)) != held)
        value, gradient, information = self.evaluate(beta, ridge)
        for _ in range(_STEPS):
            # Where the likelihood rises for ever it flattens, until rounding error would pass for a maximum.
            curvature = information[np.ix_(free, free)]
            if (np.linalg.eigvalsh(curvature) < _FLAT * len(self.event_times)).any():
                break
            step = np.zeros(len(beta))
            step[free] = np.linalg.solve(curvature, gradient[free])
            if (np.abs(step) <= _TOLERANCE * (1 + np.abs(beta))).all():
                return beta + step, True
            step /= max(1, np.max(np.abs(step) / (_LONGEST_STEP + np.abs(beta))))
            for _ in range(_HALVINGS):
                tried = self.evaluate(beta + step, ridge)
                if tried[0] >= value - 1e-12 * (1 + abs(value)):
                    break
                step /= 2
            else:
                break
            beta, (value, gradient, information) = beta + step, tried
        return beta, False

    def _tied(self, of_events: Floats) -> Floats:
        return np.asarray(np.add.reduceat(of_events, self._tie_starts)[self._tie])


@dataclass(frozen=True, eq=False)
class CoxFit:
    """The work is done on standardised predictors, so that no unit of measurement can upset it."""

    predictors: Floats  # as given
    means: Floats
    scales: Floats
    likelihood: _Likelihood
    beta: Floats

    @property
    def coefficients(self) -> Floats:
        return self.beta / self.scales

    @property
    def centre(self) -> float:
        """The mean of Σ coefficient·predictor."""
        return float(self.coefficients @ self.means)

    @cached_property
    def linear_predictor(self) -> Floats:
        return linear_predictor(np.concatenate([[-self.centre], self.coefficients]), self.predictors)

    def estimates(self, level: float) -> list[Tested]:
        """Log hazard ratios with Wald intervals."""
        errors = np.sqrt(np.diag(np.linalg.inv(self.likelihood.evaluate(self.beta)[2]))) / self.scales
        return [
            wald(float(value), float(se), level=level, method="wald")
            for value, se in zip(self.coefficients, errors, strict=True)
        ]

    def profile_estimate(self, column: int, level: float) -> Tested:
        """A log hazard ratio with the interval that agrees with its likelihood-ratio test."""
        estimate = self.estimates(level)[column]
        if len(self.likelihood.event_times) > QUADRATIC_FROM and is_clear_cut(estimate, level):
            return estimate
        low = self._profile_limit(column, -1, z_for(level)) / float(self.scales[column])
        high = self._profile_limit(column, 1, z_for(level)) / float(self.scales[column])
        return replace(estimate, low=low, high=high, method="profile", p=self.likelihood_ratio_test([column])[1])

    def _profile_limit(self, column: int, side: int, z: float) -> float:
        """Newton's method on the profile likelihood. It is concave, so the steps close in from outside."""
        peak, _, information = self.likelihood.evaluate(self.beta)
        covariances = np.linalg.inv(information)[column]
        ridge = covariances / covariances[column]  # how all the coefficients move with this one
        beta = self.beta
        step = side * min(z * math.sqrt(covariances[column]), _LONGEST_STEP)
        for _ in range(_STEPS):
            tried = self.likelihood.maximise(beta + step * ridge, held=column)[0]
            value, gradient, _ = self.likelihood.evaluate(tried)
            if not math.isfinite(value):
                step /= 2
                continue
            beta = tried
            excess = value - (peak - z * z / 2)
            if abs(excess) < 1e-7:
                break
            step = float(np.clip(-excess / gradient[column], -_LONGEST_STEP, _LONGEST_STEP))
        return float(beta[column])

    def likelihood_ratio_test(self, dropped: Sequence[int]) -> tuple[float, float]:
        """The statistic and p for leaving some predictors out."""
        full = self.likelihood
        reduced = _Likelihood(np.delete(full.design, list(dropped), axis=1), full.time, full.event)
        beta = reduced.maximise(np.zeros(reduced.design.shape[1]))[0]
        statistic = max(2 * (full.evaluate(self.beta)[0] - reduced.evaluate(beta)[0]), 0.0)
        return statistic, chi_squared_p(statistic, len(dropped))

    def baseline_survival(self, horizon: float) -> float:
        """Survival at the centre. A patient's is this to the power of exp(linear_predictor)."""
        eta = self.likelihood.design @ self.beta
        totals = self.likelihood.at_risk(np.exp(eta - eta.max()))
        return math.exp(-math.exp(-eta.max()) * np.sum(1 / totals[self.likelihood.event_times <= horizon]))


def fit_cox(predictors: Floats, time: Floats, event: Flags) -> CoxFit | None:
    """None where there is no single finite maximum: no event, collinear predictors, or events in perfect order."""
    if not event.any():
        return None
    order = np.lexsort((*predictors.T, event, time))
    design, means, scales = _standardise(predictors[order])
    likelihood = _Likelihood(design, time[order], event[order])
    beta, found = likelihood.maximise(np.zeros(len(means)))
    return CoxFit(predictors, means, scales, likelihood, beta) if found else None


def cross_validated_aucs(
    predictors: Floats,
    time: Floats,
    event: Flags,
    horizons: Sequence[float],
    others: Sequence[Floats],
    *,
    rng: np.random.Generator,
) -> list[list[float] | None]:
    """For each horizon, the mean AUC over folds of the model, then of each of `others`.

    None with fewer cases or controls than folds. A fold that lacks either is skipped. The weights, which know nothing
    of the markers, come from the whole sample: a fold is too small to estimate them.
    """
    order = np.lexsort((*others, *predictors.T, event, time))
    time, event, markers = time[order], event[order], [marker[order] for marker in others]
    designs = [Censored(time, event, horizon) for horizon in horizons]
    usable = {at: it for at, it in enumerate(designs) if min(it.is_case.sum(), it.is_control.sum()) >= FOLDS}
    if not usable:
        return [None] * len(designs)
    design, null = _standardise(predictors[order])[0], np.zeros(predictors.shape[1])
    whole, has_maximum = _Likelihood(design, time, event).maximise(null)
    # With events alone there is nothing to stratify by, and any split that fills each fold will do.
    folds = draw_folds(event if (~event).sum() >= FOLDS else np.arange(len(event)) < FOLDS, rng=rng)
    aucs: list[list[list[float]]] = [[] for _ in designs]
    for _, rows in folds.held_out():
        training = _Likelihood(design[~rows], time[~rows], event[~rows])
        beta, found = training.maximise(whole if has_maximum else null)
        if not found:  # from zero, or the patients who were left out would predict themselves
            beta = training.maximise(null, _RIDGE)[0]
        scores = [linear_predictor(np.concatenate([[0], beta]), design[rows]), *(marker[rows] for marker in markers)]
        for at, it in usable.items():
            if it.is_case[rows].any() and it.is_control[rows].any():
                aucs[at].append([area(it.curve_among(rows, each)) for each in scores])
    return [np.mean(each, axis=0).tolist() if each else None for each in aucs]


def _standardise(predictors: Floats) -> tuple[Floats, Floats, Floats]:
    means = predictors.mean(axis=0)
    scales = np.where(np.ptp(predictors, axis=0) > 0, predictors.std(axis=0), np.inf)
    return (predictors - means) / scales, means, scales
