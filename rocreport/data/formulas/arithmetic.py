"""Arithmetic and comparisons that carry the bounds of results beyond a detection limit."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

import numpy as np

from rocreport.core.values import Flags, Floats
from rocreport.data.cleaning.noise import difference, is_below, rounded_half_up
from rocreport.data.cleaning.row_faults import among, joined
from rocreport.data.formulas.values import Bounds, Numbers

Span = tuple[Floats, Floats]  # the lowest and the highest that a value can be


def _power(base: Floats, exponent: Floats) -> Floats:
    return np.where(np.isnan(base) | np.isnan(exponent), np.nan, base**exponent)  # NumPy makes NaN^0 one


def _expit(values: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-values)))


_OF_TWO: dict[str, Callable[[Floats, Floats], Floats]] = {
    "+": lambda left, right: difference(left, -right),
    "-": difference,
    "*": np.multiply,
    "/": np.divide,
    "^": _power,
    "min": np.minimum,
    "max": np.maximum,
}
_OF_ONE: dict[str, Callable[[Floats], Floats]] = {
    "-": np.negative,
    "+": np.positive,
    "log": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "expit": _expit,
    "abs": np.abs,
}
LOGARITHMS = ("log", "log2", "log10")


def of_one(name: str, given: Numbers, *, decimals: int = 0) -> Numbers:
    function = partial(rounded_half_up, decimals=decimals) if name == "round" else _OF_ONE[name]
    values = function(given.values)
    if not given.bounds:
        return Numbers(values, faults=given.faults, is_written=given.is_written)
    lowest = np.maximum(given.low, 0) if name in (*LOGARITHMS, "sqrt") else given.low
    ends = (function(lowest), function(given.high))
    low = np.minimum(*ends)
    if name == "abs":
        low[(given.low < 0) & (given.high > 0)] = 0
    return Numbers(values, Bounds(low, np.maximum(*ends), given.at_limit), given.faults)


def of_two(name: str, left: Numbers, right: Numbers) -> Numbers:
    values = _OF_TWO[name](left.values, right.values)
    faults = joined(left.faults, right.faults)
    if not left.bounds and not right.bounds:
        return Numbers(values, faults=faults, is_written=left.is_written and right.is_written)
    rows = np.flatnonzero(((left.low < left.high) | (right.low < right.high)) & ~np.isnan(values))
    ends = [np.broadcast_to(end, len(values))[rows] for end in (left.low, left.high, right.low, right.high)]
    low = values.copy()
    high = values.copy()
    low[rows], high[rows] = _span(name, (ends[0], ends[1]), (ends[2], ends[3]))
    at_limit = (left.at_limit & _only_converts(name, right)) | (right.at_limit & _only_converts(name, left))
    return Numbers(values, Bounds(low, high, at_limit), faults)


def _only_converts(name: str, operand: Numbers) -> bool:
    """A factor may differ between groups. Anything else that varies would give each patient a limit of their own."""
    return operand.is_written and (len(operand.values) == 1 or name in ("*", "/"))


def _span(name: str, left: Span, right: Span) -> Span:
    """The extremes lie at the corners, unless a divisor or a base can pass through zero."""
    if name == "/":  # a zero at either end is approached from within
        right = (right[0] + 0.0, np.where(right[1] == 0, -0.0, right[1]))
    corners = [_OF_TWO[name](one, other) for one in left for other in right]
    low = reduce(np.fmin, corners)
    high = reduce(np.fmax, corners)
    is_unknown = np.isnan(low)
    if name == "/":
        is_unknown |= (right[0] < 0) & (right[1] > 0)
    if name == "^":
        is_whole = (right[0] == right[1]) & (right[0] % 1 == 0)
        passes_zero = (left[0] < 0) & (left[1] >= 0)
        is_unknown |= ((left[0] < 0) & ~is_whole) | (passes_zero & (right[0] < 0))
        low = np.where(passes_zero & (right[0] > 0), np.minimum(low, 0), low)
    return np.where(is_unknown, -np.inf, low), np.where(is_unknown, np.inf, high)


def verdict(holds: Flags, fails: Flags) -> Floats:
    """1, 0, or NaN where neither is certain."""
    return np.where(holds | fails, holds, np.nan)


def compared(operator: str, left: Numbers, right: Numbers) -> Numbers:
    if operator in (">", "<="):
        return compared("<" if operator == ">" else ">=", right, left)
    is_known = ~np.isnan(left.values) & ~np.isnan(right.values)
    is_less = is_below(left.high, right.low)
    may_be_less = is_below(left.low, right.high) if left.bounds or right.bounds else is_less
    if operator in ("<", ">="):
        values = verdict(is_known & is_less, is_known & ~may_be_less)
    else:
        is_equal = ~may_be_less & ~is_below(right.low, left.high)
        differs = is_less | is_below(right.high, left.low)
        values = verdict(is_known & is_equal, is_known & differs)
    values = 1 - values if operator in (">=", "!=") else values
    return Numbers(values, faults=joined(left.faults, right.faults), is_condition=True)


def negated(condition: Numbers) -> Numbers:
    return Numbers(1 - condition.values, faults=condition.faults, is_condition=True)


def combined(word: str, left: Numbers, right: Numbers) -> Numbers:
    """Three-valued logic. Where one side settles the matter, the other may be missing or faulty."""
    decisive = 1.0 if word == "or" else 0.0
    is_settled = (left.values == decisive) | (right.values == decisive)
    values = np.where(is_settled, decisive, left.values * right.values)
    return Numbers(values, faults=among(joined(left.faults, right.faults), ~is_settled), is_condition=True)


def band_positions(given: Numbers, starts: Sequence[float]) -> Floats:
    """From 0, and NaN where a result beyond a limit could lie in either of two bands."""

    def position(values: Floats) -> Floats:
        passed = np.zeros(len(values))
        for start in starts:
            passed += ~is_below(values, np.array([start]))
        return passed

    lowest = position(given.low)
    highest = position(given.high) if given.bounds else lowest
    return np.where(np.isnan(given.values) | (lowest != highest), np.nan, lowest)
