"""Codes such as 999, which stand for "not measured" and would pass for the highest result."""

import math
from dataclasses import dataclass

import numpy as np

from rocreport.core.values import Flags, Floats, Integers


def _repeated(digit: int, lengths: range) -> list[float]:
    return [float(str(digit) * length) for length in lengths]


_NINES = [*_repeated(9, range(2, 11)), 99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99]
_OTHER_DIGITS = [*_repeated(8, range(3, 11)), *_repeated(7, range(3, 11)), 888.8, 777.7]
# One of these is suspect by itself.
_USUAL = [*_NINES, *_OTHER_DIGITS, *(-code for code in (9.0, 88.0, 77.0, *_NINES, *_OTHER_DIGITS))]
# These are suspect only where they recur.
_RARER = [88.0, 77.0, 98.0, 97.0, 666.0, 6666.0, 998.0, 997.0, 9998.0, 9997.0, -1.0, -7.0, -8.0, -98.0, -97.0]
CODES = np.array([*_USUAL, *_RARER])

_HIGHEST_GRADE = 4
_MARGIN = 0.25  # of the range, on either side, within which a number is an ordinary value
_HIGH_SHARE = 0.05  # of the rows, which may be real outliers


@dataclass(frozen=True, eq=False)
class Tally:
    """A column's distinct numbers, and how many rows hold each."""

    values: Floats
    rows: Integers

    def without(self, numbers: Floats | list[float]) -> "Tally":
        kept = ~np.isnan(self.values) & (self.rows > 0) & ~np.isin(self.values, numbers)
        return Tally(self.values[kept], self.rows[kept])

    def rows_with(self, number: float) -> int:
        return int(self.rows[self.values == number].sum())

    @property
    def span(self) -> str:
        return f"between {self.values.min():g} and {self.values.max():g}"


def is_ordinary(number: float, others: Tally) -> bool:
    """Whether the number lies among the other values, or just beside them."""
    if not len(others.values):
        return False
    low = others.values.min()
    high = others.values.max()
    if number < 0 <= low:
        return False
    margin = max(_MARGIN * (high - low), 1.0 if _are_whole(others.values) else 0.0)
    return bool(low - margin <= number <= high + margin)


def likely_codes(column: Tally) -> list[float]:
    """The numbers that look like codes, and stand out from the column's other values."""
    candidates = np.unique(column.values[np.isin(column.values, CODES) & (column.rows > 0)]).tolist()
    if _nine_is_beside_grades(column):
        candidates.append(9.0)
    others = column.without(candidates) if candidates else None
    if others is None or not len(others.values):
        return []
    return sorted(code for code in candidates if _stands_out(code, column.rows_with(code), others))


def _nine_is_beside_grades(column: Tally) -> bool:
    """A 9 is a code only beside short scales such as 0/1, and where it recurs."""
    if column.rows_with(9) < 2:
        return False
    grades = column.without(np.append(CODES, 9)).values
    return bool(np.isin(grades, range(_HIGHEST_GRADE + 1)).all())


def _stands_out(code: float, rows: int, others: Tally) -> bool:
    if rows < 2 and code not in _USUAL:
        return False
    if code == -1:  # an ordinary value of a change, or of a test coded −1 and 1
        return bool(others.values.min() > 0 and len(others.values) > _HIGHEST_GRADE)
    if _is_far_outside(code, others.values.min(), others.values.max()):
        return True
    chance = _chance_of_hits(code, rows, others)
    if _is_far_outside(code, *_bulk(others)):  # a few real outliers must not hide it
        return chance < (0.005 if abs(code) > 100 else 0.0001)
    commonest = others.rows[_are_near(code, others.values)].max(initial=1)
    return bool(rows >= 4 * commonest and chance < 1e-6)


def _is_far_outside(code: float, low: float, high: float) -> bool:
    width = high - low
    if code > high:
        return code > 2 * high and code - high > width
    return code < 0 <= low or (code < 2 * low and low - code > width)


def _bulk(others: Tally) -> tuple[float, float]:
    """The range without its few most extreme rows. The low end stays, unless it is negative."""
    order = np.argsort(others.values)
    rising = others.values[order]
    cumulative = np.cumsum(others.rows[order])
    total = int(cumulative[-1])
    spared = min(max(2, math.ceil(_HIGH_SHARE * total)), total // 4)
    low, high = rising[np.searchsorted(cumulative, [spared + 1, total - spared])]
    if rising[0] >= 0:
        return rising[0], high
    return min(low, -1e-300), high


def _chance_of_hits(code: float, rows: int, others: Tally) -> float:
    """About how likely it is that so many real results fall on this very number, given those around it."""
    is_near = _are_near(code, others.values)
    neighbours = others.values[is_near] if is_near.any() else others.values
    is_whole = code == round(code) and np.mean(neighbours == np.round(neighbours)) > 1 / 3
    possible_values = abs(code) * (1.5 - 1 / 1.5) * (1 if is_whole else 10)
    expected = (others.rows[is_near].sum() + 1) / possible_values
    # The first term of a Poisson tail, with no factor that could make it smaller than the whole tail.
    return math.exp(min(rows * math.log(expected) - math.lgamma(rows + 1), 0))


def _are_near(code: float, values: Floats) -> Flags:
    return np.asarray((values / code > 1 / 1.5) & (values / code < 1.5))


def _are_whole(values: Floats) -> bool:
    return bool((values == np.round(values)).all())
