"""Harrell's bootstrap validation (1996): the model is fitted again in each resample, and tried on the sample."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from rocreport.core.values import Flags, Floats, Integers
from rocreport.stats.regression.logistic import Fit, linear_predictor, refit
from rocreport.stats.resampling.cluster_draws import draw_rows
from rocreport.stats.resampling.optimism import Choices
from rocreport.stats.risk.calibration import calibration_slopes
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.rules import Rule

_CELLS_PER_BATCH = 100_000
_UNSETTLED_SLOPE = 0.1  # the Monte Carlo SE beyond which another seed would tell another story


@dataclass(frozen=True)
class Validated:
    auc_optimism: float
    slope: float | None  # the mean calibration slope of the resamples' models in the sample
    choices: dict[str, list[Choices]]


@dataclass(frozen=True, eq=False)
class _Curves:
    """For each resample's model, the negatives at each cut. Ties leave spare cuts, which repeat the last."""

    fn: Integers
    tn: Integers

    def areas(self) -> Floats:
        doubled_pairs = (np.diff(self.fn) * (self.tn[:, :-1] + self.tn[:, 1:])).sum(axis=1)
        return np.asarray(doubled_pairs / (2 * self.fn[:, -1] * self.tn[:, -1]))

    def accuracy(self, cuts: Integers) -> Floats:
        """The sensitivities, and the specificities."""
        rows = np.arange(len(cuts))
        return np.array([1 - self.fn[rows, cuts] / self.fn[:, -1], self.tn[rows, cuts] / self.tn[:, -1]])


def validate_model(
    fit: Fit,
    rules: Mapping[str, Rule],
    fixed: Mapping[str, float],
    *,
    replicates: int,
    rng: np.random.Generator,
    cluster: Integers | None = None,
    advance: Callable[[float], None] = lambda done: None,
) -> Validated:
    """`fixed` thresholds are log odds. The cuts of the choices index the curve of the fitted linear predictor."""

    def reported(batches: Iterable[Integers]) -> Iterator[Integers]:
        done = 0
        for batch in batches:
            advance(done / replicates)
            done += len(batch)
            yield batch

    if cluster is None:
        return validate_on(fit, rules, fixed, reported(_resamples(fit, replicates, rng)))
    drawn = draw_rows(fit.problem.is_case, cluster, fit.predictors, replicates, rng)
    return validate_on(fit, rules, fixed, reported(drawn))


def validate_on(
    fit: Fit, rules: Mapping[str, Rule], fixed: Mapping[str, float], batches: Iterable[Integers]
) -> Validated:
    """Each row of a batch says how often one resample holds each patient."""
    is_case, optimism, slopes = fit.problem.is_case, [], []
    apparent = roc_curve(linear_predictor(fit.coefficients, fit.predictors), is_case)
    choices = {name: list[Choices]() for name in (*rules, *fixed)}
    for counts in batches:
        scores = linear_predictor(refit(fit, counts.astype(float)), fit.problem.design[:, 1:])
        values, resampled, original = _ranked(scores, is_case, counts)
        optimism.append(resampled.areas() - original.areas())
        slopes.append(calibration_slopes(scores, is_case)[0])
        rows = np.arange(len(counts))
        for name in choices:
            if name in rules:
                cuts = _chosen(resampled, rules[name], np.isfinite(values).sum(axis=1))
                thresholds = np.where(cuts > 0, (values[rows, cuts - 1] + values[rows, cuts]) / 2, -np.inf)
            else:
                cuts, thresholds = (values < fixed[name]).sum(axis=1), np.full(len(rows), fixed[name])
            sensitivity, specificity = resampled.accuracy(cuts) - original.accuracy(cuts)
            choices[name].append(
                Choices(apparent, np.searchsorted(apparent.values, thresholds), sensitivity, specificity)
            )
    slope = None if fit.separated else _settled_mean(np.concatenate(slopes))
    return Validated(float(np.concatenate(optimism).mean()), slope, choices)


def _resamples(fit: Fit, replicates: int, rng: np.random.Generator) -> Iterator[Integers]:
    """Stratified, and drawn from the sorted patients so that the order of the rows plays no part."""
    order, is_case = np.lexsort(fit.predictors.T[::-1]), fit.problem.is_case
    groups = order[is_case[order]], order[~is_case[order]]
    batch = max(1, _CELLS_PER_BATCH // len(order))
    for done in range(0, replicates, batch):
        size = min(batch, replicates - done)
        drawn = np.hstack([group[rng.integers(len(group), size=(size, len(group)))] for group in groups])
        drawn += np.arange(size)[:, None] * len(order)
        yield np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)


def _ranked(scores: Floats, is_case: Flags, counts: Integers) -> tuple[Floats, _Curves, _Curves]:
    """Each model's distinct scores, filled up with infinity; its curve in its resample; and that in the sample."""
    order = np.argsort(scores, axis=1)
    ordered = np.take_along_axis(scores, order, axis=1)
    values = np.full((len(scores), len(is_case) + 1), np.inf)
    cells = (np.diff(ordered, prepend=-np.inf) > 0).cumsum(axis=1) + np.arange(len(scores))[:, None] * values.shape[1]
    values.ravel()[cells - 1] = ordered

    def below(patients: Integers | Flags) -> Integers:
        at = np.bincount(cells.ravel(), patients.ravel(), minlength=values.size)
        return at.astype(np.int64).reshape(values.shape).cumsum(axis=1)

    cases, drawn = is_case[order], np.take_along_axis(counts, order, axis=1)
    return values, _Curves(below(drawn * cases), below(drawn * ~cases)), _Curves(below(cases), below(~cases))


def _chosen(curves: _Curves, rule: Rule, last_cuts: Integers) -> Integers:
    """The best cut, half-way through the patients whom the resample left out there, as for a marker."""
    lowest = rule(curves.fn, curves.tn, curves.fn[:, -1:], curves.tn[:, -1:]).argmax(axis=1)
    negatives, rows = curves.fn + curves.tn, np.arange(len(lowest))
    highest = np.minimum((negatives <= negatives[rows, lowest, None]).sum(axis=1) - 1, last_cuts)
    return np.asarray((lowest + highest + rows % 2) // 2)


def _settled_mean(slopes: Floats) -> float | None:
    """A resample in which a weak model's coefficients nearly vanish has a slope of any size."""
    slopes = slopes[~np.isnan(slopes)]
    if len(slopes) < 2 or slopes.std(ddof=1) / math.sqrt(len(slopes)) > _UNSETTLED_SLOPE:
        return None
    return float(slopes.mean())
