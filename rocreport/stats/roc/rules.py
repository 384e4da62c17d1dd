"""Rules that choose a cut-off from the data."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocreport.core.values import Flags, Integers
from rocreport.stats.roc.curve import Curve, Tallies, is_weighted

# (fn, tn, cases, controls) -> the merit of each cut, along the last axis. Integers, so that the best cuts tie exactly.
# Weighted patients give floats, which tie within rounding error.
Rule = Callable[[Tallies, Tallies, Tallies, Tallies], Tallies]
# (fn, fp, cases, controls) -> a sum of terms that are not negative, of floats or of Python's unbounded integers.
_Loss = Callable[[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any]], NDArray[Any]]

_ROUNDING_ERROR = 1e-12
_WEIGHTS_ERROR = 1e-10


def youden(fn: Tallies, tn: Tallies, cases: Tallies, controls: Tallies) -> Tallies:
    """Sensitivity + specificity − 1 (Youden 1950), times the number of pairs."""
    return np.asarray(tn * cases - fn * controls)


def closest_to_corner(fn: Tallies, tn: Tallies, cases: Tallies, controls: Tallies) -> Tallies:
    """The least (1 − sensitivity)² + (1 − specificity)²."""

    def distance(fn: NDArray[Any], fp: NDArray[Any], cases: NDArray[Any], controls: NDArray[Any]) -> NDArray[Any]:
        return np.asarray((fn * controls) ** 2 + (fp * cases) ** 2)

    return _least(distance, distance, fn, controls - tn, cases, controls)


def equal_rates(fn: Tallies, tn: Tallies, cases: Tallies, controls: Tallies) -> Tallies:
    """Sensitivity nearest to specificity."""
    return np.asarray(-np.abs((cases - fn) * controls - tn * cases))


def max_accuracy(fn: Tallies, tn: Tallies, cases: Tallies, controls: Tallies) -> Tallies:
    """The most patients classified rightly."""
    return np.asarray(cases - fn + tn)


def min_sensitivity(target: float) -> Rule:
    """The most specific cut that reaches the target, then the most sensitive of those."""
    return lambda fn, tn, cases, controls: _reaching(target, cases - fn, cases, tn)


def min_specificity(target: float) -> Rule:
    """The most sensitive cut that reaches the target, then the most specific of those."""
    return lambda fn, tn, cases, controls: _reaching(target, tn, controls, cases - fn)


def least_cost(false_negative: float, false_positive: float, prevalence: float | None) -> Rule:
    """The least expected cost of errors, at a stated prevalence or else the sample's."""
    miss = _as_typed(false_negative)
    alarm = _as_typed(false_positive)
    if prevalence is not None:
        miss = miss * _as_typed(prevalence)
        alarm = alarm * (1 - _as_typed(prevalence))
    share = miss / (miss + alarm)

    def cost(miss: float, alarm: float) -> _Loss:
        if prevalence is None:
            return lambda fn, fp, cases, controls: miss * fn + alarm * fp
        return lambda fn, fp, cases, controls: miss * controls * fn + alarm * cases * fp

    rough = cost(float(share), float(1 - share))
    exact = cost(share.numerator, share.denominator - share.numerator)
    return lambda fn, tn, cases, controls: _least(rough, exact, fn, controls - tn, cases, controls)


def best_cuts(curve: Curve, rule: Rule) -> list[int]:
    """Every equally good cut, the most sensitive first."""
    merit = rule(curve.fn, curve.tn, curve.fn[-1:], curve.tn[-1:])
    return [int(cut) for cut in np.flatnonzero(is_best(merit))]


def is_best(merit: Tallies) -> Flags:
    slack = _WEIGHTS_ERROR * np.abs(merit).max(axis=-1, keepdims=True, initial=1) if is_weighted(merit) else 0
    return np.asarray(merit >= merit.max(axis=-1, keepdims=True) - slack)


def candidate_cuts(curve: Curve, rule: Rule) -> Integers:
    """Where the rule's choice lies in any resample. Only `equal_rates` can prefer a cut that a neighbour beats."""
    return np.arange(len(curve.values) + 1) if rule is equal_rates else curve.corners


def _as_typed(number: float) -> Fraction:
    """0.8 is four fifths, not the binary fraction just above it."""
    return Fraction(str(number))


def _reaching(target: float, right: Tallies, group: Tallies, right_in_other: Tallies) -> Tallies:
    if is_weighted(right, right_in_other):
        other = np.where(right >= target * group * (1 - _WEIGHTS_ERROR), right_in_other, -1)
        return np.where(other == other.max(axis=-1, keepdims=True), right, -1)
    share = _as_typed(target)
    needed = (-(-group.astype(object) * share.numerator // share.denominator)).astype(np.int64)
    return np.where(right >= needed, right_in_other * (group + 1) + right, -1)


def _least(rough: _Loss, exact: _Loss, *counts: Tallies) -> Tallies:
    """1 where a loss too large for 64 bits is least. Floats make a short list, and unbounded integers decide."""
    losses = rough(*(count.astype(np.float64) for count in counts))
    if is_weighted(*counts):
        return np.where(losses <= losses.min(axis=-1, keepdims=True) * (1 + _WEIGHTS_ERROR), 1, 0)
    listed = np.nonzero(losses <= losses.min(axis=-1, keepdims=True) * (1 + _ROUNDING_ERROR))
    decisive = exact(*(np.broadcast_to(count, losses.shape)[listed].astype(object) for count in counts))
    merit = np.zeros(losses.shape, dtype=np.int64)
    merit[listed] = len(decisive) - np.unique(decisive, return_inverse=True)[1]
    return np.where(merit == merit.max(axis=-1, keepdims=True), 1, 0)
