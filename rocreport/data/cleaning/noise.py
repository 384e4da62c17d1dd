"""Floating-point noise, which must never decide a cut-off or a tie: 1.4 − 1.1 is stored as 0.2999999999999998."""

import numpy as np

from rocreport.core.values import Flags, Floats

_DIGITS_KEPT = 10
_DIGITS_TRUSTED = 14  # of the nearly 16 that a double holds
_EXACT_POWERS = 22  # the highest power of ten that a double holds exactly
_POWERS_OF_TEN = np.array([float(10**power) for power in range(_EXACT_POWERS + 1)])
_NEGLIGIBLE = 1e-12  # beside the column's typical value


def without_noise(values: Floats) -> Floats:
    """Each value as it would have been typed. Values that differ in the tenth digit or decimal stay apart."""
    values = _zero_for_remainders(values)
    typed = _rounded(values, _DIGITS_KEPT)
    is_long = np.isfinite(values) & (typed != values)
    if not is_long.any():
        return values
    if _was_single_precision(values):
        return values.astype(np.float32).astype(str).astype(np.float64)
    is_noisy = is_long & (np.abs(typed - values) <= _tolerance(values))
    return _with_neighbours_tied(np.where(is_noisy, typed, values))


def without_computing_noise(values: Floats) -> Floats:
    """The same for a formula's results, whose remainders `difference` has already removed."""
    typed = _rounded(values, _DIGITS_KEPT)
    is_long = np.isfinite(values) & (typed != values)
    if not is_long.any():
        return values
    is_noisy = np.abs(typed - values) <= _allowance(np.abs(values))
    return _with_neighbours_tied(np.where(is_noisy, typed, values))


def is_below(left: Floats, right: Floats) -> Flags:
    """By more than noise."""
    size = np.minimum(np.abs(left), np.abs(right))
    return np.asarray(right - left > _allowance(np.minimum(size, 1e300)))  # a bound may be infinite


def difference(left: Floats, right: Floats) -> Floats:
    """Where most digits cancel, those that are left stop at the last one that the operands really had."""
    found = left - right
    size = np.broadcast_to(np.abs(left), found.shape)
    rows = np.flatnonzero(np.abs(found) < 1e-3 * size)
    scale = 10.0 ** np.clip(_DIGITS_TRUSTED - 1 - np.floor(np.log10(size[rows])), 0, 300)
    found[rows] = np.round(found[rows] * scale) / scale
    return found


def rounded_half_up(values: Floats, decimals: int) -> Floats:
    """A half goes away from zero, as in a spreadsheet and in published scores, even if stored as 0.49999999999."""
    scale = 10.0 ** abs(decimals)
    size = np.abs(values) * scale if decimals >= 0 else np.abs(values) / scale
    whole = np.floor(size)
    whole += size - whole >= 0.5 - np.minimum(_allowance(size), 0.1)
    return np.asarray(np.copysign(whole / scale if decimals >= 0 else whole * scale, values))


def _allowance(size: Floats) -> Floats:
    """Wide enough for the difference of two numbers some ten thousand times as large."""
    return np.minimum(1e-11 * size, np.maximum(2e-11, 1e-14 * size))


def _tolerance(values: Floats) -> Floats:
    size = np.abs(np.nan_to_num(values, posinf=0, neginf=0))
    is_fraction = size != np.floor(size)
    return np.where(is_fraction, _allowance(size), 0.0)


def _rounded(values: Floats, digits: int) -> Floats:
    """To so many significant digits. Whole numbers, and values too small to round exactly, stay as they are."""
    with np.errstate(divide="ignore", invalid="ignore"):
        decimals = np.maximum(digits - 1 - np.floor(np.log10(np.abs(values))), 0)
    can_round = decimals <= _EXACT_POWERS
    scale = _POWERS_OF_TEN[np.where(can_round, decimals, 0).astype(np.int64)]
    return np.where(can_round, np.round(values * scale) / scale, values)


def _was_single_precision(values: Floats) -> bool:
    """Stata and many databases store 0.7 as 0.699999988, and export all of those digits."""
    known = values[np.isfinite(values)]
    if np.abs(known).max() >= 2**24:
        return False
    return bool(np.allclose(known.astype(np.float32), known, rtol=1e-14, atol=0))


def _with_neighbours_tied(values: Floats) -> Floats:
    """A ratio such as 1/3 has no short form, but must tie with 0.1/0.3."""
    rising = np.unique(values[np.isfinite(values)])
    steps = np.diff(rising)
    is_noise = steps <= _tolerance(rising[1:])
    if not is_noise.any():
        return values
    first_of_each = rising[np.append(True, ~is_noise)]
    tied = first_of_each[np.searchsorted(first_of_each, values, "right") - 1]
    return np.where(np.isfinite(values), tied, values)


def _zero_for_remainders(values: Floats) -> Floats:
    """0.1 + 0.2 − 0.3 leaves 5.6e-17. A risk or a p-value can really be that small, and is kept."""
    size = np.abs(values)
    is_tiny = (size > 0) & (size < _NEGLIGIBLE * 1e3)
    ordinary = values[np.isfinite(values) & (size > 0) & ~is_tiny]
    if not is_tiny.any() or not len(ordinary):
        return values
    is_tiny &= size < _NEGLIGIBLE * np.median(np.abs(ordinary))
    others_are_short = np.allclose(_rounded(ordinary, 6), ordinary, rtol=1e-11, atol=0)
    is_remainder = is_tiny & _has_many_digits(size) & (others_are_short | _has_few_bits(size))
    return np.where(is_remainder, 0.0, values)


def _has_many_digits(sizes: Floats) -> Flags:
    with np.errstate(divide="ignore", invalid="ignore"):
        four_digits = sizes / 10.0 ** (np.floor(np.log10(sizes)) - 3)
        return np.asarray(np.abs(four_digits - np.round(four_digits)) > 1e-6)


def _has_few_bits(sizes: Floats) -> Flags:
    """What a subtraction leaves is a small multiple of a power of two."""
    with np.errstate(invalid="ignore"):
        four_bits = np.frexp(sizes)[0] * 16
        return np.asarray(np.abs(four_bits - np.round(four_bits)) < 1e-4)
