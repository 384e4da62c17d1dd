"""Repeated stratified cross-validation of a logistic model."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rocreport.core.values import Estimate, Flags, Floats
from rocreport.stats.basics.normal import two_sided_p, z_for
from rocreport.stats.regression.logistic import Fit, linear_predictor, refit
from rocreport.stats.roc.auc import area, delong_se
from rocreport.stats.roc.auc_interval import logit_score_interval
from rocreport.stats.roc.curve import roc_curve

FOLDS = 5
REPEATS = 20
_CELLS_PER_BATCH = 100_000


@dataclass(frozen=True, eq=False)
class Folds:
    """For each repeat and patient, the fold in which the patient is left out."""

    assigned: NDArray[np.int8]
    count: int

    def held_out(self) -> Iterator[tuple[int, Flags]]:
        for repeat, assigned in enumerate(self.assigned):
            for fold in range(self.count):
                yield repeat, assigned == fold


def draw_folds(is_case: Flags, *, repeats: int = REPEATS, rng: np.random.Generator) -> Folds:
    """Every fold holds both outcomes, so a group of under five patients makes fewer folds."""
    groups = np.flatnonzero(is_case), np.flatnonzero(~is_case)
    count = min(FOLDS, *map(len, groups))
    assigned = np.empty((repeats, len(is_case)), dtype=np.int8)
    for row in assigned:
        row[np.concatenate([rng.permutation(group) for group in groups])] = np.arange(len(is_case)) % count
    return Folds(assigned, count)


def out_of_fold(fit: Fit, folds: Folds, advance: Callable[[float], None] = lambda done: None) -> Floats:
    """For each repeat, each patient's linear predictor from the model fitted without their fold."""
    predictors = fit.problem.design[:, 1:]
    predicted = np.empty(folds.assigned.shape)
    splits = [(repeat, fold) for repeat in range(len(folds.assigned)) for fold in range(folds.count)]
    batch = max(1, _CELLS_PER_BATCH // len(predictors))
    for first in range(0, len(splits), batch):
        advance(first / len(splits))
        some = splits[first : first + batch]
        held_out = np.array([folds.assigned[repeat] == fold for repeat, fold in some])
        for (repeat, _), rows, beta in zip(some, held_out, refit(fit, 1.0 - held_out), strict=True):
            predicted[repeat, rows] = linear_predictor(beta, predictors[rows])
    return predicted


def mean_fold_auc(scores: Floats, is_case: Flags, folds: Folds) -> float:
    """Averaged over folds. Pooling the folds would rank predictions of different models, and bias the AUC down."""
    by_repeat = np.broadcast_to(scores, folds.assigned.shape)
    return float(
        np.mean([area(roc_curve(by_repeat[repeat][rows], is_case[rows])) for repeat, rows in folds.held_out()])
    )


def cross_validated_auc(predicted: Floats, is_case: Flags, folds: Folds, *, level: float, predictors: int) -> Estimate:
    """The AUC's usual interval, widened where a limit stands for a weak model.

    Each patient both trains and tests, which doubles the variance where the coefficients are all noise. So each limit
    multiplies the variance by one plus the share of the model's chi-squared that would be noise at that limit.
    """
    auc, curve = mean_fold_auc(predicted, is_case, folds), roc_curve(predicted.mean(axis=0), is_case)
    m, n, se = curve.cases, curve.controls, delong_se(curve)

    def limits(inflation: float) -> tuple[float, float]:
        z = z_for(level) * math.sqrt(inflation)
        interval = logit_score_interval(auc, se, m, n, level=1 - two_sided_p(z))
        assert interval.low is not None and interval.high is not None
        return interval.low, interval.high

    def inflation_at(limit: float) -> float:
        signal = max(limit - 0.5, 0) ** 2 * 12 * m * n / (m + n + 1)
        return 1 + predictors / (predictors + signal)

    low, high = limits(1)
    return Estimate(auc, limits(inflation_at(low))[0], limits(inflation_at(high))[1], "approximate")
