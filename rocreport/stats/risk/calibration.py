"""Whether predicted risks agree with what happened."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, log_expit, logit

from rocreport.core.values import Estimate, Flags, Floats
from rocreport.stats.basics.normal import two_sided_p, z_for
from rocreport.stats.regression.newton import invert
from rocreport.stats.risk.repeats import mean_estimate
from rocreport.stats.tables.proportions import wilson_interval

_MOST_STEPS = 100
_HALVINGS = 40
_TOLERANCE = 1e-7  # of the last step, which leaves an error of about its square
# In SEs. A weaker model's out-of-fold slope is biased too far down for any limits: they covered about 80%.
_CLEAR_SIGNAL = 4.0
_FEWEST_FOR_LIMITS = 20  # in a group: with fewer, a slope's limits and a model's Brier limits can cover under 90%
# Where so few patients make the overlap, other samples would have had no slope, and those with one have too flat a one.
_THIN_OVERLAP = 3
_THIN_TAIL = 0.1  # the share of the usual tail that the upper limit then leaves
_POINTS = 50
_SPAN = 0.75
_FEW_RISKS = 5


@dataclass(frozen=True)
class Calibrated:
    intercept: Estimate | None  # with the slope fixed at 1
    slope: Estimate | None
    brier: Estimate | None
    extreme: int  # risks of exactly 0 or 1: they count in Brier's score, but have no logit


@dataclass(frozen=True, eq=False)
class _Repeat:
    """One risk for each patient: the cases first, and sorted so that the order of the rows plays no part."""

    losses: Floats
    log_odds: Floats  # of the risks that have any
    cases: int  # among those

    @classmethod
    def of(cls, risks: Floats, is_case: Flags) -> "_Repeat":
        cases, controls = np.sort(risks[is_case]), np.sort(risks[~is_case])
        losses = np.concatenate([1 - cases, controls]) ** 2
        cases, controls = (logit(group[(group > 0) & (group < 1)]) for group in (cases, controls))
        return cls(losses, np.concatenate([cases, controls]), len(cases))

    @property
    def is_case(self) -> Flags:
        return np.arange(len(self.log_odds)) < self.cases

    def has_thin_overlap(self) -> bool:
        """Whether leaving out a few patients would put every case at or above every control."""
        cases, controls = self.log_odds[: self.cases], self.log_odds[self.cases :]
        lowest = cases[: _THIN_OVERLAP + 1]
        controls_above = len(controls) - np.searchsorted(controls, lowest, side="right")
        return bool((np.arange(len(lowest)) + controls_above).min() <= _THIN_OVERLAP)


def calibrate(risks: Floats, is_case: Flags, *, level: float, fitted: bool) -> Calibrated:
    """Cox's intercept and slope (1958), and Brier's score. `fitted` risks are out of fold, a row a repeat."""
    repeats = [_Repeat.of(row, is_case) for row in np.atleast_2d(risks)]
    extreme = max(len(is_case) - len(repeat.log_odds) for repeat in repeats)
    with_both = [repeat for repeat in repeats if 0 < repeat.cases < len(repeat.log_odds)]
    slope = _mean_slope(with_both, level, fitted)
    intercept = _intercept(with_both[0].log_odds, with_both[0].cases, level) if with_both and not fitted else None
    brier_level = _level_for_model(level, slope.value) if fitted and slope else level
    brier = mean_estimate([_brier(repeat.losses, brier_level) for repeat in repeats]) if len(is_case) else None
    return Calibrated(intercept, slope, brier, extreme)


def with_reliable_limits(found: Calibrated, is_case: Flags, *, fitted: bool) -> Calibrated:
    """Without the limits that a small group cannot support."""
    if min(is_case.sum(), (~is_case).sum()) >= _FEWEST_FOR_LIMITS:
        return found
    brier = Estimate(found.brier.value) if found.brier and fitted else found.brier
    return replace(found, slope=found.slope and Estimate(found.slope.value), brier=brier)


def calibration_slopes(log_odds: Floats, is_case: Flags) -> tuple[Floats, Floats]:
    """For each row of log odds, the slope and its SE: NaN where the row is constant, or separates the outcomes."""
    cases, controls = log_odds[:, is_case], log_odds[:, ~is_case]
    overlap = np.minimum(cases.max(axis=1) - controls.min(axis=1), controls.max(axis=1) - cases.min(axis=1))
    exists = overlap > 1e-9  # more than rounding error
    slopes, errors = np.full((2, len(log_odds)), np.nan)
    if exists.any():
        slopes[exists], errors[exists] = _fitted_slopes(log_odds[exists], is_case)
    return slopes, errors


def smooth_calibration(risks: Floats, is_case: Flags) -> tuple[Floats, Floats]:
    """Predicted and observed risk. Repeats' curves are averaged, over the range of risks that a typical one spans."""
    curves = [_smooth(row, is_case) for row in np.atleast_2d(risks)]
    if len(curves) == 1:
        return curves[0]
    lowest, highest = np.median([predicted[[0, -1]] for predicted, _ in curves], axis=0)
    grid = np.linspace(lowest, highest, _POINTS)
    return grid, np.mean([np.interp(grid, *curve) for curve in curves], axis=0)


def _smooth(risks: Floats, is_case: Flags) -> tuple[Floats, Floats]:
    """Local linear loess (Austin and Steyerberg 2014). A few risks stay unsmoothed."""
    values, patients = np.unique(risks, return_counts=True)
    cases = np.bincount(np.searchsorted(values, np.sort(risks[is_case])), minlength=len(values))
    if len(values) <= _FEW_RISKS:
        return values, cases / patients
    ordered, neighbours = np.repeat(values, patients), int(_SPAN * len(risks))
    predicted, observed = np.linspace(values[0], values[-1], _POINTS), np.empty(_POINTS)
    for point, risk in enumerate(predicted):
        # The nearest patients are a run of the ordered ones. The margin keeps a weight for a run that is all tied.
        radius = np.maximum(risk - ordered[: 1 - neighbours], ordered[neighbours - 1 :] - risk).min() * (1 + 1e-9)
        near = np.abs(values - risk) <= radius
        gaps = (values[near] - risk) / (radius or 1)
        kernel = 1 - np.abs(gaps) * gaps * gaps
        kernel *= kernel * kernel
        weights, hits = kernel * patients[near], kernel * cases[near]
        centre = weights @ gaps / weights.sum()
        gaps -= centre
        spread = weights @ (gaps * gaps)
        tilt = hits @ gaps / spread if spread > 1e-9 * weights.sum() else 0.0
        observed[point] = hits.sum() / weights.sum() - tilt * centre
    return predicted, np.clip(observed, 0, 1)


def _brier(losses: Floats, level: float) -> Estimate:
    """Wilson's interval, for the number of yes/no losses that would have the same variance."""
    value, patients = float(losses.mean()), len(losses)
    if patients < 2:
        return Estimate(value)
    # One imagined loss of 0 and one of 1: a small sample often lacks the rare large loss that makes the variance.
    padded = np.concatenate([losses, [0.0, 1.0]])
    trials = patients * float(padded.mean() * (1 - padded.mean()) / padded.var())
    interval = wilson_interval(value * trials, trials, level=level)
    return Estimate(value, interval.low, interval.high, "effective_wilson")


def _intercept(log_odds: Floats, cases: int, level: float) -> Estimate:
    shift, risks = _shifted(log_odds, cases, start=0.0)
    reach = z_for(level) / math.sqrt(max(float(risks @ (1 - risks)), 1e-100))
    return Estimate(shift, shift - reach, shift + reach, "wald")


def _level_for_model(level: float, slope: float, *, weight: float = 1) -> float:
    """Each patient both trains and tests, so the variance grows with the share of the model that is noise."""
    noise = min(max(1 - slope, 0.0), 1.0)
    return 1 - two_sided_p(z_for(level) * math.sqrt(1 + weight * noise))


def _mean_slope(repeats: list[_Repeat], level: float, fitted: bool) -> Estimate | None:
    """Of the repeats that have a slope."""
    fits = []
    for repeat in repeats:
        slopes, errors = calibration_slopes(repeat.log_odds[None], repeat.is_case)
        if not math.isnan(slopes[0]):
            fits.append((repeat, float(slopes[0]), float(errors[0])))
    if not fits:
        return None
    slope, se = np.mean([fit[1:] for fit in fits], axis=0)
    if len(fits) < len(repeats) or (fitted and slope < _CLEAR_SIGNAL * se):
        return Estimate(float(slope))
    if fitted:  # only flattering samples of a weak model get here, so the noise is taken at its most, and twice
        level = _level_for_model(level, float(slope - z_for(level) * se), weight=2)
    return mean_estimate([_slope(*fit, level) for fit in fits])


def _slope(repeat: _Repeat, slope: float, se: float, level: float) -> Estimate:
    """The limits are the outer of two kinds.

    The profile likelihood's hold where one patient makes the overlap, and the sandwich's where the true curve bends.
    """
    log_odds, cases, is_case = repeat.log_odds, repeat.cases, repeat.is_case
    z = z_for(level)
    upper_z = z_for(1 - _THIN_TAIL * (1 - level)) if repeat.has_thin_overlap() else z
    x, signs = log_odds - log_odds.mean(), np.where(is_case, 1.0, -1.0)

    def profile(slope: float, start: float) -> tuple[float, float, float]:
        """The deviance, its derivative, and the intercept."""
        shift, risks = _shifted(slope * x, cases, start=start)
        return -2 * float(log_expit((shift + slope * x) * signs).sum()), 2 * float(x @ (risks - is_case)), shift

    least, _, intercept = profile(slope, float(log_odds.mean()))

    def limit(z: float) -> float:
        """The deviance is convex, so Newton's method closes in from outside."""
        trial, shift = slope + z * se, intercept
        for _ in range(_MOST_STEPS):
            deviance, rise, shift = profile(trial, shift)
            trial -= (step := (deviance - least - z**2) / rise)
            if abs(step) < 1e-5 * abs(trial - slope):
                break
        return trial

    risks = expit(intercept + slope * x)
    variance = risks * (1 - risks)
    reach = z * se**2 * float(np.linalg.norm((is_case - risks) * (x - variance @ x / variance.sum())))
    low, high = min(limit(-z), slope - reach), max(limit(upper_z), slope + reach)
    return Estimate(slope, low, high, "profile_sandwich")


def _shifted(log_odds: Floats, cases: int, *, start: float) -> tuple[float, Floats]:
    """The shift at which the risks add up to the cases, and those risks: Newton's method inside a shrinking bracket."""
    overall = float(logit(cases / len(log_odds)))
    low, high = overall - float(log_odds.max()), overall - float(log_odds.min())
    shift = min(max(start, low), high)
    for _ in range(_MOST_STEPS):
        risks = expit(log_odds + shift)
        step = float(cases - risks.sum()) / max(float(risks @ (1 - risks)), 1e-100)
        if abs(step) < 1e-10:
            break
        low, high = (shift, high) if step > 0 else (low, shift)
        shift = shift + step if low < shift + step < high else (low + high) / 2
    return shift, risks


def _fitted_slopes(log_odds: Floats, is_case: Flags) -> tuple[Floats, Floats]:
    """Newton's method for many one-predictor fits, each with a predictor of its own."""
    share, signs = is_case.mean(), np.where(is_case, 1.0, -1.0)
    centre = log_odds.mean(axis=1)
    x = log_odds - centre[:, None]

    def evaluate(beta: Floats) -> tuple[Floats, Floats, Floats]:
        margin = (beta[:, :1] + beta[:, 1:] * x) * signs
        tail = np.exp(-np.abs(margin))
        larger = 1 / (1 + tail)
        residuals, variance = np.where(margin > 0, tail, 1) * larger * signs, tail * larger * larger
        moment = variance * x
        information = [variance.sum(axis=1), *[moment.sum(axis=1)] * 2, np.vecdot(moment, x)]
        return (
            (np.minimum(margin, 0) + np.log(larger)).sum(axis=1),
            np.column_stack([residuals.sum(axis=1), np.vecdot(residuals, x)]),
            invert(np.column_stack(information).reshape(-1, 2, 2))[0],
        )

    beta = np.column_stack([centre, np.ones(len(x))])
    likelihood, gradient, covariance = evaluate(beta)
    # Risks that do worse than the prevalence may be so extreme that they leave no curvature to start from.
    if (poor := likelihood < len(signs) * (share * math.log(share) + (1 - share) * math.log1p(-share))).any():
        beta[poor] = logit(share), 0
        likelihood, gradient, covariance = evaluate(beta)
    for _ in range(_MOST_STEPS):
        step = np.einsum("bpq,bq->bp", covariance, gradient)
        if (np.abs(step) <= _TOLERANCE * (1 + np.abs(beta))).all():
            beta += step
            break
        for _ in range(_HALVINGS):
            tried = evaluate(beta + step)
            if not (fell := tried[0] < likelihood - 1e-12 * (1 + np.abs(likelihood))).any():
                break
            step[fell] /= 2
        beta += step
        likelihood, gradient, covariance = tried
    return beta[:, 1], np.sqrt(covariance[:, 1, 1])
