"""Choosing a cut-off again in each resample: its interval, and Harrell's correction for optimism (1996)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rocreport.core.values import Counts, Floats, Integers
from rocreport.stats.resampling.resample import Replicates
from rocreport.stats.roc.curve import Curve, Tallies
from rocreport.stats.roc.rules import Rule, candidate_cuts, is_best


@dataclass(frozen=True, eq=False)
class Choices:
    """For each replicate: the cut chosen, and how much better it did there than in the original sample."""

    curve: Curve  # of the original sample, which the cuts index
    cuts: Integers
    sensitivity_optimism: Floats
    specificity_optimism: Floats


def choose_again(curve: Curve, replicates: Replicates, rule: Rule) -> Choices:
    cases = replicates.cases
    controls = replicates.controls
    candidates = candidate_cuts(curve, rule)
    fn = cases.below(candidates)
    tn = controls.below(candidates)
    best = is_best(rule(fn, tn, cases.size, controls.size)).argmax(axis=1)[:, None]
    fn = np.take_along_axis(fn, best, axis=1)
    tn = np.take_along_axis(tn, best, axis=1)
    cuts = _middle_of_gap(replicates, fn, tn, len(curve.values))
    return Choices(
        curve,
        cuts,
        curve.fn[cuts] / curve.cases - (fn / cases.size)[:, 0],
        (tn / controls.size)[:, 0] - curve.tn[cuts] / curve.controls,
    )


def _middle_of_gap(replicates: Replicates, fn: Tallies, tn: Tallies, last_cut: int) -> Integers:
    """The cut half-way, by rank, between a replicate's highest negative and its lowest positive.

    The patients whom the replicate left out lie in that gap; either edge would favour one kind of error.
    """
    lowest = np.zeros(fn.shape, dtype=np.int64)
    highest = np.full(fn.shape, last_cut)
    for group, negatives in ((replicates.cases, fn), (replicates.controls, tn)):
        lowest = np.maximum(lowest, np.where(negatives > 0, group.ranked(negatives) + 1, 0))
        next_up = group.ranked(negatives + group.step)
        highest = np.minimum(highest, np.where(negatives < group.size, next_up, last_cut))
    rounds_up = np.arange(len(replicates)) % 2
    return np.asarray(((lowest + highest)[:, 0] + rounds_up) // 2)


def corrected_counts(apparent: Counts, choices: Sequence[Choices]) -> Counts:
    """The table that the corrected sensitivity and specificity would give in a sample of this size."""
    if not (apparent.positives and apparent.negatives):  # the same result for everyone cannot flatter itself
        return apparent
    too_many_tp = np.concatenate([chunk.sensitivity_optimism for chunk in choices]).mean() * apparent.cases
    too_many_tn = np.concatenate([chunk.specificity_optimism for chunk in choices]).mean() * apparent.controls
    tp = float(np.clip(apparent.tp - too_many_tp, 0, apparent.cases))
    tn = float(np.clip(apparent.tn - too_many_tn, 0, apparent.controls))
    return Counts(tp=tp, fp=apparent.controls - tn, fn=apparent.cases - tp, tn=tn)


def cut_limits(choices: Sequence[Choices], *, level: float) -> tuple[int, int]:
    """The percentile limits, moved out across the controls down to the next case, and the cases up to the next control.

    A resample can only choose a cut just below one of the sample's cases, so it never finds an optimum that lies
    among the controls below them, as at a detection limit. A move ends where about three cases should have been met.
    """
    low, high = percentile_cuts(choices, level=level)
    curve = choices[0].curve
    fn = curve.fn
    tn = curve.tn
    expected = -math.log(1 - level)
    down_to_next_case = np.searchsorted(fn, fn[low])
    farthest_down = np.searchsorted(tn, tn[low] - expected * curve.controls / curve.cases)
    past_next_control = np.searchsorted(tn, tn[high], side="right")
    past_farthest_up = np.searchsorted(fn, fn[high] + expected * curve.cases / curve.controls, side="right")
    return int(max(down_to_next_case, farthest_down)), int(min(past_next_control, past_farthest_up)) - 1


def percentile_cuts(choices: Sequence[Choices], *, level: float) -> tuple[int, int]:
    """A percentile interval whose limits are cuts that were really chosen."""
    cuts = np.concatenate([chunk.cuts for chunk in choices])
    low = np.quantile(cuts, (1 - level) / 2, method="lower")
    high = np.quantile(cuts, (1 + level) / 2, method="higher")
    return int(low), int(high)
