"""Intervals for proportions, and for weighted sums of them."""

import math

from scipy.special import betaincinv

from rocreport.core.values import Estimate
from rocreport.stats.basics.normal import z_for


def wilson_interval(successes: float, trials: float, *, level: float) -> Estimate:
    """Score interval for a proportion (Wilson 1927). It stays inside 0-1, even at 0/n and n/n."""
    z = z_for(level)
    share = successes / trials
    centre = (successes + z**2 / 2) / (trials + z**2)
    reach = z * math.sqrt(trials * share * (1 - share) + z**2 / 4) / (trials + z**2)
    low = centre - reach if share > 0 else 0.0
    high = centre + reach if share < 1 else 1.0
    return Estimate(share, low, high, "wilson")


def modified_wilson_interval(successes: float, trials: float, *, level: float) -> Estimate:
    """Wilson's interval, with a Poisson limit beside a single success or failure, as in Hmisc's binconf.

    Unmodified, it covers a specificity of 99% in 87% of samples of 14 controls.
    """
    plain = wilson_interval(successes, trials, level=level)
    rare = -math.log(level) / trials
    assert plain.low is not None and plain.high is not None
    low = min(plain.low, rare) if successes == 1 else plain.low
    high = max(plain.high, 1 - rare) if trials - successes == 1 else plain.high
    return Estimate(plain.value, low, high, "wilson")


def exact_interval(successes: float, trials: float, *, level: float) -> Estimate:
    """Clopper and Pearson (1934), as beta quantiles, which also serve fractional counts."""
    tail = (1 - level) / 2
    failures = trials - successes
    low = float(betaincinv(successes, failures + 1, tail)) if successes > 0 else 0.0
    high = float(betaincinv(successes + 1, failures, 1 - tail)) if failures > 0 else 1.0
    return Estimate(successes / trials, low, high, "exact")


def weighted_sum(*terms: tuple[float, Estimate], plus: float = 0.0) -> Estimate:
    """Σ weight·proportion for independent proportions, with limits by Newcombe's square-and-add (1998)."""
    value = sum(weight * term.value for weight, term in terms) + plus
    downs = []
    ups = []
    for weight, term in terms:
        if term.low is None or term.high is None:
            return Estimate(value)
        moves = (weight * (term.low - term.value), weight * (term.high - term.value))
        downs.append(min(moves))
        ups.append(max(moves))
    return Estimate(value, value - math.hypot(*downs), value + math.hypot(*ups), "newcombe")


def correlated_reach(first: float, second: float, correlation: float) -> float:
    """Square-and-add for a difference: the distance to its limit, from each estimate's distance to its own."""
    return math.sqrt(max(first**2 + second**2 - 2 * correlation * first * second, 0.0))
