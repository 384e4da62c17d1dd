"""Two proportions measured on the same patients."""

import math

from scipy.special import betainc

from rocreport.core.values import Tested
from rocreport.stats.tables.proportions import correlated_reach, wilson_interval


def paired_proportions(both: int, first_only: int, second_only: int, neither: int, *, level: float) -> Tested:
    """First minus second, with Newcombe's paired interval (1998, method 10) and McNemar's exact p."""
    total = both + first_only + second_only + neither
    discordant = first_only + second_only
    firsts = both + first_only
    seconds = both + second_only
    difference = (first_only - second_only) / total
    association = float(both * neither - first_only * second_only)
    if association > 0:  # Newcombe's continuity correction
        association = max(association - total / 2, 0.0)
    margins = float(firsts) * (total - firsts) * seconds * (total - seconds)
    phi = association / math.sqrt(margins) if margins else 0.0
    first_down, first_up = _reaches(firsts, total, level)
    second_down, second_up = _reaches(seconds, total, level)
    low = max(difference - correlated_reach(first_down, second_up, phi), -1.0)
    high = min(difference + correlated_reach(first_up, second_down, phi), 1.0)
    fewer, more = sorted((first_only, second_only))
    p = 1.0 if more - fewer < 2 else 2 * float(betainc(more, fewer + 1, 0.5))
    se = math.sqrt(max(discordant / total - difference**2, 0.0) / total)
    return Tested(difference, low, high, "newcombe_paired", se, p)


def _reaches(successes: int, trials: int, level: float) -> tuple[float, float]:
    share = wilson_interval(successes, trials, level=level)
    assert share.low is not None and share.high is not None
    return share.value - share.low, share.high - share.value
