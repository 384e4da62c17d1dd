"""Published formulas for the power and precision of a study of a given size. Expected counts may be fractions."""

import math
from bisect import bisect_left
from collections.abc import Callable

from scipy.special import ndtr, ndtri

from rocreport.stats.basics.normal import z_for
from rocreport.stats.tables.proportions import exact_interval, wilson_interval


def expected_se(auc: float, cases: float, controls: float) -> float:
    """Obuchowski's binormal variance function (Obuchowski, Lieber and Wians 2004), with its published constants."""
    a = 1.414 * float(ndtri(auc))
    return math.sqrt(0.0099 * math.exp(-(a**2) / 2) * ((5 * a**2 + 8) / cases + (a**2 + 8) / controls))


def auc_power(auc: float, cases: float, controls: float, *, null: float, level: float) -> float:
    """Obuchowski's formula: the chance that the estimate lies z standard errors above `null`."""
    critical = null + z_for(level) * expected_se(null, cases, controls)
    return float(ndtr((auc - critical) / expected_se(auc, cases, controls))) if critical < 1 else 0.0


def paired_power(
    first: float, second: float, cases: float, controls: float, *, correlation: float, level: float
) -> float:
    """DeLong's test divides by the observed standard error, so no variance under the null enters."""
    one = expected_se(first, cases, controls)
    other = expected_se(second, cases, controls)
    se = math.sqrt(one**2 + other**2 - 2 * correlation * one * other)
    return float(ndtr(abs(first - second) / se - z_for(level)))


def implied_correlation(first_se: float, second_se: float, difference_se: float) -> float:
    """Of two estimates from the same patients."""
    return (first_se**2 + second_se**2 - difference_se**2) / (2 * first_se * second_se)


def half_width(share: float, trials: float, *, method: str, level: float) -> float:
    """Of a proportion's interval, where the expected share is observed. `buderer` is Wald's (Buderer 1996)."""
    if method == "buderer":
        return z_for(level) * math.sqrt(share * (1 - share) / trials)
    interval_of = exact_interval if method == "exact" else wilson_interval
    interval = interval_of(share * trials, trials, level=level)
    assert interval.low is not None and interval.high is not None
    return (interval.high - interval.low) / 2


def smallest_size(suffices: Callable[[int], bool], sizes: range) -> int | None:
    """Every size above one that suffices must suffice too."""
    position = bisect_left(sizes, True, key=suffices)
    return sizes[position] if position < len(sizes) else None
