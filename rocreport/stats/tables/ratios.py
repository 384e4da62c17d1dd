"""Likelihood ratios and the odds ratio: the log method, or a score interval where a cell is empty."""

import math
from collections.abc import Callable

from rocreport.core.values import Estimate
from rocreport.stats.basics.normal import z_for
from rocreport.stats.basics.roots import last_accepted

# No table of real counts has a limit beyond e to this power.
_FARTHEST_LOG = 40.0


def risk_ratio(a: float, m: float, b: float, n: float, *, level: float) -> Estimate | None:
    """(a/m) / (b/n), by Simel's log method (1991) or Koopman's score (1984). None for 0/0."""
    if a == 0 and b == 0:
        return None
    value = a * n / (b * m) if b else math.inf
    if min(a, b, m - a, n - b) >= 1:
        return _beside_one(_log_interval(value, 1 / a - 1 / m + 1 / b - 1 / n, level), a, b, level)

    def statistic(ratio: float) -> float:
        linear = ratio * (m + b) + a + n
        second = 2 * (a + b) / (linear + math.sqrt(max(linear**2 - 4 * ratio * (m + n) * (a + b), 0)))
        return _pearson(a, m, ratio * second) + _pearson(b, n, second)

    return _score_interval(value, statistic, level)


def odds_ratio(a: float, m: float, b: float, n: float, *, level: float) -> Estimate | None:
    """The odds of a in m over those of b in n, by Woolf's log method (1955) or Cornfield's score (1956)."""
    above = a * (n - b)
    below = b * (m - a)
    if above == 0 and below == 0:
        return None
    value = above / below if below else math.inf
    if min(a, b, m - a, n - b) >= 1:
        return _log_interval(value, 1 / a + 1 / b + 1 / (m - a) + 1 / (n - b), level)

    def statistic(ratio: float) -> float:
        # The odds in the second group at which the expected positives add up to the observed ones.
        square = ratio * ((m - a) + (n - b))
        linear = ratio * (m - a - b) + n - a - b
        root = math.sqrt(linear**2 + 4 * square * (a + b))
        odds = 2 * (a + b) / (linear + root) if linear > 0 else (root - linear) / (2 * square)
        return _pearson(a, m, ratio * odds / (1 + ratio * odds)) + _pearson(b, n, odds / (1 + odds))

    return _score_interval(value, statistic, level)


def _beside_one(ratio: Estimate, a: float, b: float, level: float) -> Estimate:
    """A count of one may stand for far less, so it takes its Poisson limit, as in `modified_wilson_interval`.

    The log method alone covers 87% for a test with 90% sensitivity and 99% specificity, in 11 cases and 14 controls.
    """
    assert ratio.low is not None and ratio.high is not None
    fewest = -math.log(level)
    low = min(ratio.low, ratio.value * fewest) if a == 1 else ratio.low
    high = max(ratio.high, ratio.value / fewest) if b == 1 else ratio.high
    return Estimate(ratio.value, low, high, ratio.method)


def _pearson(successes: float, trials: float, share: float) -> float:
    variance = trials * share * (1 - share)
    if variance <= 0:
        return 0.0 if math.isclose(successes, trials * share, abs_tol=1e-9) else math.inf
    return (successes - trials * share) ** 2 / variance


def _log_interval(value: float, log_variance: float, level: float) -> Estimate:
    factor = math.exp(z_for(level) * math.sqrt(log_variance))
    return Estimate(value, value / factor, value * factor, "log")


def _score_interval(value: float, statistic: Callable[[float], float], level: float) -> Estimate:
    critical = z_for(level) ** 2
    start = math.log(value) if 0 < value < math.inf else math.copysign(_FARTHEST_LOG, value - 1)

    def limit(end: float) -> float:
        return math.exp(last_accepted(lambda log: statistic(math.exp(log)) <= critical, start, end))

    low = limit(-_FARTHEST_LOG) if start > -_FARTHEST_LOG else 0.0
    high = limit(_FARTHEST_LOG) if start < _FARTHEST_LOG else math.inf
    return Estimate(value, low, high, "score")
