"""The precision-recall curve, and its step-wise average."""

import math

import numpy as np

from rocreport.core.values import Estimate, Floats
from rocreport.stats.basics.normal import z_for
from rocreport.stats.roc.curve import Curve
from rocreport.stats.tables.proportions import wilson_interval


def precisions(curve: Curve, prevalence: float | None = None) -> Floats:
    """The positive predictive value at each cut but the last, where nobody is positive."""
    tp = curve.tp[:-1]
    return np.asarray(tp / (tp + _control_weight(curve, prevalence) * curve.fp[:-1]))


def average_precision(curve: Curve, *, level: float, prevalence: float | None = None) -> Estimate:
    """The mean of the precisions at which the cases are found. Straight lines between the points would flatter.

    The interval is Wilson's with the cases as trials, after the binomial interval of Boyd, Eng and Page (2013). At a
    stated prevalence one control can stand for many, so the controls' own uncertainty is squared and added.
    """
    cases = curve.cases
    controls = curve.controls
    held = np.flatnonzero(curve.cases_at)
    cases_at = curve.cases_at[held]
    tp = cases - curve.fn[held]
    fp = (controls - curve.tn[held]).astype(np.float64)
    weight = _control_weight(curve, prevalence)

    def average(false_positives: Floats) -> float:
        return float(np.sum(cases_at * (tp / (tp + weight * false_positives))) / cases)

    value = average(fp)
    if len(curve.values) < 2 or min(cases, controls) < 2:
        return Estimate(value)
    by_cases = wilson_interval(value * cases, cases, level=level)
    assert by_cases.low is not None and by_cases.high is not None
    if prevalence is None:
        return Estimate(value, by_cases.low, by_cases.high, "wilson")
    z = z_for(level)
    centre = fp + z**2 / 2
    reach = z * np.sqrt(fp * (controls - fp) / controls + z**2 / 4)
    shrink = controls / (controls + z**2)
    down = math.hypot(value - by_cases.low, value - average((centre + reach) * shrink))
    up = math.hypot(by_cases.high - value, average(np.maximum(centre - reach, 0) * shrink) - value)
    return Estimate(value, max(value - down, 0.0), min(value + up, 1.0), "newcombe")


def _control_weight(curve: Curve, prevalence: float | None) -> float:
    """How many controls each stands for, if the cases are to make up `prevalence`."""
    return 1.0 if prevalence is None else (1 - prevalence) / prevalence * curve.cases / curve.controls
