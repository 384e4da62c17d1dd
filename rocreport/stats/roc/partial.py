"""Intervals for the area under a part of the curve, and for the difference between two such areas.

A percentile interval shrinks to a point when no patient of one group falls in the span, which is common. So the limits
come from Rubin's Bayesian bootstrap (1981), with half a patient added to each group: ranked worst for the low limit,
and best for the high one. For a single proportion that lies between Jeffreys' interval and the exact one.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from rocreport.core.values import Estimate, Flags, Floats, Integers, Tested
from rocreport.stats.basics.roots import last_accepted
from rocreport.stats.compare.auc_difference import correlation_of
from rocreport.stats.roc.curve import Curve, roc_curve
from rocreport.stats.roc.partial_area import Span, Staircases, partial_area, partial_placements, steps_of
from rocreport.stats.roc.runs import keep_cuts, merge_runs, spaced_cuts
from rocreport.stats.tables.proportions import correlated_reach
from rocreport.stats.variance.sums import total

_ADDED_PATIENT = 0.5
_STRETCHES = 1500  # a longer curve is resampled in this many straight pieces
_CELLS_PER_CHUNK = 100_000
_ROUNDING_ERROR = 1e-14
_METHOD = "bayesian_bootstrap"


def partial_auc(
    curve: Curve, span: Span, *, level: float, replicates: int, rng: Generator
) -> tuple[Estimate, Estimate]:
    """The raw area and the standardised one, of independent patients."""
    if min(curve.cases, curve.controls) < 2:
        replicates = 0
    return area_with_limits(curve, span, level=level, replicates=replicates, rng=rng)


def area_with_limits(
    curve: Curve, span: Span, *, level: float, replicates: int, rng: Generator
) -> tuple[Estimate, Estimate]:
    """The curve's tallies are taken as so many independent patients. They need not be whole."""
    value = partial_area(curve, span)
    if replicates == 0 or len(curve.values) < 2:
        return Estimate(value), Estimate(span.standardised(value))
    down, up = _resample(curve, span, replicates, rng).reaches((1 - level) / 2)
    low = max(value - down, 0.0)
    high = min(value + up, span.width)
    standardised = Estimate(span.standardised(value), span.standardised(low), span.standardised(high), _METHOD)
    return Estimate(value, low, high, _METHOD), standardised


@dataclass(frozen=True, eq=False)
class PairedCurves:
    """Two scores of the same patients."""

    first: Curve
    second: Curve
    errors: tuple[float, float, float]  # the SEs of the first area, of the second, and of their difference


def rank_alike(first: Floats, second: Floats) -> bool:
    return np.array_equal(np.unique(first, return_inverse=True)[1], np.unique(second, return_inverse=True)[1])


def partial_difference(
    first: Floats,
    second: Floats,
    is_case: Flags,
    span: Span,
    *,
    level: float,
    replicates: int,
    rng: Generator,
    counts: Integers | None = None,
) -> Tested:
    """First minus second, raw, for independent patients. Identical rankings get neither an interval nor p."""
    first_curve = roc_curve(first, is_case, counts=counts)
    second_curve = roc_curve(second, is_case, counts=counts)
    difference = partial_area(first_curve, span) - partial_area(second_curve, span)
    if replicates == 0 or min(first_curve.cases, first_curve.controls) < 2:
        return Tested(difference)
    if rank_alike(first, second):
        return Tested(difference, se=0.0)
    patients = np.ones(len(first)) if counts is None else counts.astype(np.float64)
    one = placed_rows(first, is_case, first_curve, span)
    other = placed_rows(second, is_case, second_curve, span)
    first_se, second_se, se = (_delong_se(placed, is_case, patients) for placed in (one, other, one - other))
    pair = PairedCurves(first_curve, second_curve, (first_se, second_se, se))
    return difference_with_limits(pair, span, level=level, replicates=replicates, rng=rng)


def placed_rows(scores: Floats, is_case: Flags, curve: Curve, span: Span) -> Floats:
    """Each row's placement within the span. It means nothing for a row that the curve does not hold."""
    of_cases, of_controls = partial_placements(curve, span)
    rank = np.searchsorted(curve.values, scores)
    return np.where(is_case, of_cases.take(rank, mode="clip"), of_controls.take(rank, mode="clip"))


def _delong_se(placed: Floats, is_case: Flags, patients: Floats) -> float:
    variance = 0.0
    for group in (is_case, ~is_case):
        size = total(patients[group])
        deviations = placed[group] - total(patients[group] * placed[group]) / size
        variance += total(patients[group] * deviations**2) / (size * (size - 1))
    se = float(np.sqrt(variance))
    return se if se > _ROUNDING_ERROR else 0.0


def difference_with_limits(pair: PairedCurves, span: Span, *, level: float, replicates: int, rng: Generator) -> Tested:
    """The areas' limits are squared and added with their correlation (Zou and Donner 2008).

    p is the level at which the interval reaches zero.
    """
    difference = partial_area(pair.first, span) - partial_area(pair.second, span)
    correlation = correlation_of(*pair.errors)
    first_spread = _resample(pair.first, span, replicates, rng)
    second_spread = _resample(pair.second, span, replicates, rng)

    def limits(tail: float) -> tuple[float, float]:
        first_down, first_up = first_spread.reaches(tail)
        second_down, second_up = second_spread.reaches(tail)
        low = max(difference - correlated_reach(first_down, second_up, correlation), -span.width)
        high = min(difference + correlated_reach(first_up, second_down, correlation), span.width)
        return low, high

    def holds_zero(p: float) -> bool:
        low, high = limits(p / 2)
        return low <= 0 <= high

    # Searching on one side of the level keeps p and the interval in agreement, however rough the quantiles.
    alpha = 1 - level
    if not holds_zero(alpha):
        p = last_accepted(holds_zero, min(2 / (replicates + 1), alpha / 2), alpha)
    else:
        p = 1.0 if holds_zero(1.0) else last_accepted(holds_zero, alpha, 1.0)
    return Tested(difference, *limits(alpha / 2), _METHOD, pair.errors[2], p)


@dataclass(frozen=True, eq=False)
class _Spread:
    """How far the replicates fall from the area, in rising order: with the added patients at worst, and at best."""

    falls: Floats
    rises: Floats

    def reaches(self, tail: float) -> tuple[float, float]:
        places = np.arange(1, len(self.falls) + 1) / (len(self.falls) + 1)
        down = float(np.interp(1 - tail, places, self.falls))
        up = float(np.interp(1 - tail, places, self.rises))
        return max(down, 0.0), max(up, 0.0)


def _resample(curve: Curve, span: Span, replicates: int, rng: Generator) -> _Spread:
    curve = merge_runs(curve)
    if len(curve.values) > _STRETCHES:
        curve = keep_cuts(curve, spaced_cuts(curve, _STRETCHES))
    across, up = steps_of(curve, span)
    start = 1 - span.high
    stop = 1 - span.low
    chunk = max(1, _CELLS_PER_CHUNK // len(across))
    worst = []
    best = []
    for done in range(0, replicates, chunk):
        size = min(chunk, replicates - done)
        dx, right = _drawn_steps(across, size, rng)
        dy, lift = _drawn_steps(up, size, rng)
        # At worst the added patients move the curve right and down; at best, left and up.
        drawn = Staircases(dx, dy)
        left = 1 - right
        worst.append((1 - lift) * left * drawn.area((start - right) / left, (stop - right) / left))
        best.append(lift * span.width + (1 - lift) * left * drawn.area(start / left, stop / left))
    centre = partial_area(curve, span)
    return _Spread(np.sort(centre - np.concatenate(worst)), np.sort(np.concatenate(best) - centre))


def _drawn_steps(steps: Floats, replicates: int, rng: Generator) -> tuple[Floats, Floats]:
    """The steps' weights in each replicate, and the added patient's share of all the weight."""
    weights = rng.standard_gamma(np.append(steps, _ADDED_PATIENT), (replicates, len(steps) + 1))
    return weights[:, :-1], weights[:, -1] / weights.sum(axis=1)
