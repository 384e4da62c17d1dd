"""The area under a part of the curve (McClish 1989), and the difference between two such areas.

A percentile interval shrinks to a point when no patient of one group falls in the span, which is common. So the limits
come from Rubin's Bayesian bootstrap (1981), with half a patient added to each group: ranked worst for the low limit,
and best for the high one. For a single proportion that lies between Jeffreys' interval and the exact one.
"""

import math
from dataclasses import dataclass

import numpy as np

from rocreport.core.values import Estimate, Flags, Floats, Tested
from rocreport.stats.basics.roots import last_accepted
from rocreport.stats.roc.curve import Curve, roc_curve
from rocreport.stats.roc.runs import keep_cuts, merge_runs, spaced_cuts
from rocreport.stats.tables.proportions import correlated_reach

_ADDED_PATIENT = 0.5
_STRETCHES = 1500  # a longer curve is resampled in this many straight pieces
_CELLS_PER_CHUNK = 100_000
_ROUNDING_ERROR = 1e-14


@dataclass(frozen=True)
class Span:
    """A range of specificity or of sensitivity."""

    of_sensitivity: bool
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low

    def standardised(self, area: float) -> float:
        """McClish's scale: 0.5 on the diagonal and 1 at best. A curve below the diagonal falls under 0.5."""
        return 1 - (self.width - area) / (self.width * (self.low + self.high))


def partial_auc(
    curve: Curve, span: Span, *, level: float, replicates: int, rng: np.random.Generator
) -> tuple[Estimate, Estimate]:
    """The raw area and the standardised one."""
    value = _area(curve, span)
    if replicates == 0 or min(curve.cases, curve.controls) < 2 or len(curve.values) < 2:
        return Estimate(value), Estimate(span.standardised(value))
    down, up = _resample(curve, span, replicates, rng).reaches((1 - level) / 2)
    raw = (value, max(value - down, 0.0), min(value + up, span.width))
    scaled, low, high = map(span.standardised, raw)
    return Estimate(*raw, "bayesian_bootstrap"), Estimate(scaled, low, high, "bayesian_bootstrap")


def partial_difference(
    first: Floats,
    second: Floats,
    is_case: Flags,
    span: Span,
    *,
    level: float,
    replicates: int,
    rng: np.random.Generator,
) -> Tested:
    """First minus second, raw. The areas' limits are squared and added with their correlation (Zou and Donner 2008).

    p is the level at which the interval reaches zero. Identical rankings get neither.
    """
    curves = [roc_curve(scores, is_case) for scores in (first, second)]
    difference = _area(curves[0], span) - _area(curves[1], span)
    if replicates == 0 or min(curves[0].cases, curves[0].controls) < 2:
        return Tested(difference)
    ranks = [np.unique(scores, return_inverse=True)[1] for scores in (first, second)]
    if np.array_equal(ranks[0], ranks[1]):
        return Tested(difference, se=0.0)
    by_value = [_influences(curve, span) for curve in curves]
    variances = np.zeros(3)
    for group, members in enumerate((is_case, ~is_case)):
        one, other = (influences[group][rank[members]] for influences, rank in zip(by_value, ranks, strict=True))
        # Sorted, so that the order of the rows does not reach even the last digit.
        variances += [np.sort(part).var(ddof=1) / len(part) for part in (one, other, one - other)]
    first_se, second_se, se = (float(root) if root > _ROUNDING_ERROR else 0.0 for root in np.sqrt(variances))
    correlation = (first_se**2 + second_se**2 - se**2) / (2 * first_se * second_se) if first_se * second_se else 0.0
    spreads = [_resample(curve, span, replicates, rng) for curve in curves]

    def limits(tail: float) -> tuple[float, float]:
        (first_down, first_up), (second_down, second_up) = (spread.reaches(tail) for spread in spreads)
        return (
            max(difference - correlated_reach(first_down, second_up, correlation), -span.width),
            min(difference + correlated_reach(first_up, second_down, correlation), span.width),
        )

    def holds_zero(p: float) -> bool:
        low, high = limits(p / 2)
        return low <= 0 <= high

    # Searching on one side of the level keeps p and the interval in agreement, however rough the quantiles.
    alpha = 1 - level
    inside, outside = (alpha, 1.0) if holds_zero(alpha) else (min(2 / (replicates + 1), alpha / 2), alpha)
    p = 1.0 if outside == 1 and holds_zero(1.0) else last_accepted(holds_zero, inside, outside)
    return Tested(difference, *limits(alpha / 2), "bayesian_bootstrap", se, p)


@dataclass(frozen=True, eq=False)
class _Spread:
    """How far the replicates fall from the area, in rising order: with the added patients at worst, and at best."""

    falls: Floats
    rises: Floats

    def reaches(self, tail: float) -> tuple[float, float]:
        places = np.arange(1, len(self.falls) + 1) / (len(self.falls) + 1)
        down, up = (max(float(np.interp(1 - tail, places, moves)), 0.0) for moves in (self.falls, self.rises))
        return down, up


def _resample(curve: Curve, span: Span, replicates: int, rng: np.random.Generator) -> _Spread:
    curve = merge_runs(curve)
    if len(curve.values) > _STRETCHES:
        curve = keep_cuts(curve, spaced_cuts(curve, _STRETCHES))
    (across, up), start, stop = _steps(curve, span), 1 - span.high, 1 - span.low
    worst, best, chunk = [], [], max(1, _CELLS_PER_CHUNK // len(across))
    for done in range(0, replicates, chunk):
        size = min(chunk, replicates - done)
        dx, dy = (
            rng.standard_gamma(np.append(steps, _ADDED_PATIENT), (size, len(steps) + 1)) for steps in (across, up)
        )
        # At worst the added patients move the curve right and down; at best, left and up.
        (dx, right), (dy, lift) = ((part[:, :-1], part[:, -1] / part.sum(axis=1)) for part in (dx, dy))
        path, left = _Path(dx, dy), 1 - right
        worst.append((1 - lift) * left * path.area((start - right) / left, (stop - right) / left))
        best.append(lift * span.width + (1 - lift) * left * path.area(start / left, stop / left))
    centre = _area(curve, span)
    return _Spread(np.sort(centre - np.concatenate(worst)), np.sort(np.concatenate(best) - centre))


def _steps(curve: Curve, span: Span) -> tuple[Floats, Floats]:
    """The curve's steps across and up, mirrored for a span of sensitivity, so that the span always lies across."""
    across, up = curve.controls_at.astype(np.float64), curve.cases_at.astype(np.float64)
    return (up, across) if span.of_sensitivity else (across[::-1], up[::-1])


class _Path:
    """A curve for each row of steps, scaled to the unit square. It is 0 to the left of that, and 1 to the right."""

    def __init__(self, across: Floats, up: Floats) -> None:
        x, y = (np.cumsum(np.pad(steps, ((0, 0), (1, 0))), axis=1) for steps in (across, up))
        self._x, self._y = x / x[:, -1:], y / y[:, -1:]
        strips = across * (y[:, :-1] + y[:, 1:])
        self._under = np.cumsum(np.pad(strips, ((0, 0), (1, 0))), axis=1) / (2 * x[:, -1:] * y[:, -1:])

    def area(self, start: Floats, stop: Floats) -> Floats:
        return self._up_to(stop) - self._up_to(start)

    def _up_to(self, end: Floats) -> Floats:
        inside, rows = np.clip(end, 0, 1), np.arange(len(end))
        step = np.sum(self._x[:, 1:] < inside[:, None], axis=1)
        x, y = self._x[rows, step], self._y[rows, step]
        dx, dy, gone = self._x[rows, step + 1] - x, self._y[rows, step + 1] - y, inside - x
        share = np.divide(gone, dx, out=np.zeros(len(end)), where=dx > 0)
        return np.asarray(self._under[rows, step] + gone * (y + dy * share / 2) + np.maximum(end - 1, 0))


def _area(curve: Curve, span: Span) -> float:
    across, up = _steps(curve, span)
    area = float(_Path(across[None], up[None]).area(np.array([1 - span.high]), np.array([1 - span.low]))[0])
    return span.width if math.isclose(area, span.width, rel_tol=1e-13) else min(max(area, 0.0), span.width)


def _influences(curve: Curve, span: Span) -> tuple[Floats, Floats]:
    """How a case, and a control, at each value moves the area: DeLong's placements within the span."""
    across, up = _steps(curve, span)
    dx, dy, x = across / across.sum(), up / up.sum(), (np.cumsum(across) - across) / across.sum()
    # The share of each step that lies before either end of the span. Rounding must not decide for an upright one.
    enters, leaves = (
        np.clip(np.divide(end - x, dx, out=(x < end - _ROUNDING_ERROR).astype(np.float64), where=dx > 0), 0, 1)
        for end in (1 - span.high, 1 - span.low)
    )

    def beyond(steps: Floats) -> Floats:
        within = steps * (leaves - enters)
        return np.asarray(within.sum() - np.cumsum(within) + within * (enters + leaves) / 2)

    return (-beyond(dy), beyond(dx)) if span.of_sensitivity else (beyond(dx)[::-1], -beyond(dy)[::-1])
