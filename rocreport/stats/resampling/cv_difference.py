"""Limits for the difference of two cross-validated AUCs."""

import math

from scipy.special import ndtri

from rocreport.core.values import Estimate

_HIGHEST_AUC = 0.99  # a separation has no finite distance


def training_se(auc: float, sizes: tuple[float, float], coefficients: int) -> float:
    """What influence values miss, because they hold the fits fixed while each patient both trains and tests.

    A useless coefficient with a given chi-squared raises the sample's AUC by `step` for each unit of it, and lowers
    new patients' AUC by as much. The gap has a variance of 8 step², of which influence values see half.
    `step` is that of binormal scores with this AUC, in as many plain cases and controls as `sizes`.
    """
    cases, controls = sizes
    squared_distance = 2 * float(ndtri(min(max(auc, 0.5), _HIGHEST_AUC))) ** 2
    noise = 1 / cases + 1 / controls + squared_distance / (cases + controls)  # in that square, for each coefficient
    slope = math.exp(-squared_distance / 4) / (4 * math.sqrt(math.pi * (squared_distance + coefficients * noise)))
    step = slope * noise
    return 2 * step * math.sqrt(coefficients)


def widened_difference(value: float, of_fixed_scores: Estimate, training_reach: float) -> Estimate:
    """Each limit lies as far off as that of the fixed scores, squared and added to what training brings."""
    centre = of_fixed_scores.value
    down = 0.0 if of_fixed_scores.low is None else centre - of_fixed_scores.low
    up = 0.0 if of_fixed_scores.high is None else of_fixed_scores.high - centre
    low = max(value - math.hypot(down, training_reach), -1.0)
    high = min(value + math.hypot(up, training_reach), 1.0)
    return Estimate(value, low, high, "approximate")
