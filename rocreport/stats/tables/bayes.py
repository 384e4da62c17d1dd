"""Predictive values at a stated prevalence."""

import math

from rocreport.core.values import Estimate


def post_test_probability(prevalence: float, ratio: float) -> float:
    if ratio == math.inf:
        return 1.0
    return prevalence * ratio / (prevalence * ratio + 1 - prevalence)


def positive_predictive_value(prevalence: float, lr_positive: Estimate) -> Estimate:
    """Passing the log method's limits through Bayes' theorem is Mercaldo's logit interval (2007)."""
    value = post_test_probability(prevalence, lr_positive.value)
    if lr_positive.low is None or lr_positive.high is None:
        return Estimate(value)
    low, high = (post_test_probability(prevalence, limit) for limit in (lr_positive.low, lr_positive.high))
    return Estimate(value, low, high, "mercaldo" if lr_positive.method == "log" else lr_positive.method)


def negative_predictive_value(prevalence: float, lr_negative: Estimate) -> Estimate:
    missed = positive_predictive_value(prevalence, lr_negative)
    if missed.low is None or missed.high is None:
        return Estimate(1 - missed.value)
    return Estimate(1 - missed.value, 1 - missed.high, 1 - missed.low, missed.method)
