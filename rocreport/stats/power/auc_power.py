"""The power of a report's default tests of AUCs, for markers that are binormal on some scale.

`spread` is the cases' standard deviation over the controls', on that scale. Expected counts may be fractions.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import betainc, ndtr, ndtri, owens_t

from rocreport.core.values import Floats
from rocreport.stats.basics.roots import last_accepted
from rocreport.stats.compare.auc_difference import AucDifference, BoundedAuc
from rocreport.stats.roc.auc_limits import logit_score_limits
from rocreport.stats.tables.robust import t_for

_WIDEST_FROM_A_CURVE = 4.0
_DF_OF_ONE = 4  # for each informing patient
_DF_OF_A_PAIR = 2  # fewer, since a pair estimates a correlation too
_FEWEST_DF = 15
_NEARLY_ONE = 1 - 1e-9


@dataclass(frozen=True)
class BinormalStudy:
    cases: float
    controls: float
    spread: float
    level: float

    def power_above(self, auc: float, null: float) -> float:
        """The chance that the estimate passes the least one whose interval lies above `null`."""
        z = self._quantile(auc, _DF_OF_ONE)
        critical = last_accepted(lambda estimate: self._bounded(estimate).limits(z)[0] > null, 1.0, null)
        # A beta distribution with the estimate's mean and variance, since it is skewed near 1.
        weight = auc * (1 - auc) / self._variance(auc) - 1
        return float(betainc((1 - auc) * weight, auc * weight, 1 - critical))

    def power_apart(self, first: float, second: float, correlation: float) -> float:
        """The chance that the estimated difference passes the least one whose interval lies above 0."""
        lower, higher = sorted((first, second))
        covariance = correlation * math.sqrt(self._variance(higher) * self._variance(lower))
        variance = self._variance(higher) + self._variance(lower) - 2 * covariance
        share_of_higher = (self._variance(higher) - covariance) / variance

        def clears_zero(difference: float) -> bool:
            """At the two estimates that are to be expected with this difference."""
            expected = higher + share_of_higher * (difference - (higher - lower))
            one = min(max(expected, difference), 1.0)
            found = AucDifference(self._bounded(one), self._bounded(one - difference), correlation, math.sqrt(variance))
            return found.limits(self._quantile(higher, _DF_OF_A_PAIR))[0] > 0

        critical = last_accepted(clears_zero, 1.0, 0.0)
        return float(ndtr((higher - lower - critical) / math.sqrt(variance)))

    def _quantile(self, auc: float, df_each: float) -> float:
        """A little above z, because a study's SE is itself uncertain, and near 1 few patients inform it.

        The rule is our own. Without it, simulated small studies of high AUCs fall 3 to 8 points short of their power.
        """
        informing = min(self.cases, self.controls) * 4 * auc * (1 - auc)
        return t_for(self.level, max(df_each * informing, _FEWEST_DF))

    def _bounded(self, estimate: float) -> BoundedAuc:
        """With the SE that DeLong's method gives in a sample that shows this AUC."""
        of_cases, of_controls = placement_variances(estimate, self.spread)
        # Its variances divide by n − 1, and count the chance within single pairs once for each group.
        of_pairs = (estimate * (1 - estimate) - of_cases - of_controls) / (self.cases * self.controls)
        se = math.sqrt(of_cases / (self.cases - 1) + of_controls / (self.controls - 1) + 2 * max(of_pairs, 0.0))
        return BoundedAuc(estimate, logit_score_limits(estimate, se, self.cases, self.controls))

    def _variance(self, auc: float) -> float:
        """Of the estimate, exactly (Bamber 1975)."""
        of_cases, of_controls = placement_variances(auc, self.spread)
        pairs = auc * (1 - auc) + (self.controls - 1) * of_cases + (self.cases - 1) * of_controls
        return pairs / (self.cases * self.controls)


def placement_variances(auc: float, spread: float) -> tuple[float, float]:
    """Of the share of controls that a case beats, and of the share of cases that beat a control."""

    def variance(own_spread: float) -> float:
        both_beaten = auc - 2 * float(owens_t(float(ndtri(auc)), 1 / math.sqrt(1 + 2 * own_spread**2)))
        return max(both_beaten - auc**2, 0.0)

    return variance(spread), variance(1 / spread)


def spread_of_curve(false_positive_rates: Floats, sensitivities: Floats) -> float | None:
    """The spread at which a binormal curve divides its variance between cases and controls as this curve does.

    None where the curve has no variance to divide.
    """
    order = np.lexsort((sensitivities, false_positive_rates))
    x = false_positive_rates[order]
    y = sensitivities[order]
    of_case = 1 - (x[1:] + x[:-1]) / 2
    of_control = (y[1:] + y[:-1]) / 2
    auc = float(np.diff(x) @ of_control)
    among_cases = np.diff(y) @ (of_case - auc) ** 2
    among_controls = np.diff(x) @ (of_control - auc) ** 2
    if not (0 < auc < _NEARLY_ONE and among_cases + among_controls > 0):
        return None

    def is_too_narrow(spread: float) -> bool:
        of_cases, of_controls = placement_variances(auc, spread)
        return bool(of_cases * among_controls <= of_controls * among_cases)

    return last_accepted(is_too_narrow, 1 / _WIDEST_FROM_A_CURVE, _WIDEST_FROM_A_CURVE)
