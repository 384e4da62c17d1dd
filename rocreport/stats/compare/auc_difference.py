"""The difference of two correlated AUCs, by squaring and adding their own limits (Newcombe 1998; Zou and Donner 2008).

Unlike Wald's interval, it inherits the skewness of an AUC near 1. It serves any design that can give those limits.
"""

from dataclasses import dataclass

from scipy.special import ndtr

from rocreport.core.values import Tested
from rocreport.stats.basics.normal import two_sided_p, z_for
from rocreport.stats.roc.auc_limits import Limits, z_to_reach
from rocreport.stats.tables.proportions import correlated_reach

SQUARE_AND_ADD = "square_and_add"


@dataclass(frozen=True)
class BoundedAuc:
    value: float
    limits: Limits


@dataclass(frozen=True)
class AucDifference:
    """First minus second."""

    first: BoundedAuc
    second: BoundedAuc
    correlation: float
    se: float
    # With few cases, of whom each marker misses some, the limits alone reject up to 10% of true null hypotheses.
    never_inside_wald: bool = False

    @property
    def value(self) -> float:
        return self.first.value - self.second.value

    def limits(self, z: float) -> tuple[float, float]:
        first = self.first.value
        second = self.second.value
        first_low, first_high = self.first.limits(z)
        second_low, second_high = self.second.limits(z)
        down = correlated_reach(first - first_low, second_high - second, self.correlation)
        up = correlated_reach(first_high - first, second - second_low, self.correlation)
        if self.never_inside_wald:
            down = max(down, z * self.se)
            up = max(up, z * self.se)
        return max(self.value - down, -1.0), min(self.value + up, 1.0)

    def tested(self, *, level: float) -> Tested:
        """p is under 1 − level just where the interval excludes zero."""
        low, high = self.limits(z_for(level))
        p = two_sided_p(z_to_reach(0.0, self.value, self.limits, level=level))
        return Tested(self.value, low, high, SQUARE_AND_ADD, self.se, p)

    def non_inferiority_p(self, margin: float, *, level: float) -> float:
        """One-sided: it is under (1 − level) / 2 just where the lower limit lies above −margin."""
        return non_inferiority_p(self.value, self.limits, margin, level=level)


def non_inferiority_p(difference: float, limits: Limits, margin: float, *, level: float) -> float:
    return float(ndtr(-z_to_reach(-margin, difference, limits, level=level)))


def correlation_of(first_se: float, second_se: float, difference_se: float) -> float:
    """Of two estimates, from their SEs and that of their difference. Zero where one has no variance."""
    if not (first_se and second_se):
        return 0.0
    covariance = (first_se**2 + second_se**2 - difference_se**2) / 2
    return min(max(covariance / (first_se * second_se), -1.0), 1.0)
