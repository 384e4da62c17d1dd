"""Net benefit (Vickers and Elkin 2006): true positives for each patient, less false ones at the threshold's odds."""

import math

import numpy as np

from rocreport.core.values import Estimate, Flags, Floats
from rocreport.stats.tables.proportions import correlated_reach, weighted_sum, wilson_interval


def decision_curve(risks: Floats, is_case: Flags, thresholds: Floats, prevalence: float | None = None) -> Floats:
    """Patients are treated from the threshold up. A stated prevalence replaces the sample's."""
    cases = np.sort(risks[is_case])
    controls = np.sort(risks[~is_case])
    tp = len(cases) - np.searchsorted(cases, thresholds)
    fp = len(controls) - np.searchsorted(controls, thresholds)
    odds = thresholds / (1 - thresholds)
    if prevalence is None:
        return (tp - odds * fp) / len(risks)
    return prevalence * tp / len(cases) - (1 - prevalence) * odds * fp / len(controls)


def treating_all(prevalence: float, thresholds: Floats) -> Floats:
    return prevalence - (1 - prevalence) * thresholds / (1 - thresholds)


def net_benefit(
    risks: Floats, is_case: Flags, threshold: float, *, level: float, prevalence: float | None = None
) -> Estimate:
    """Wilson's limits for the true and the false positives, joined by Newcombe's square-and-add (1998)."""
    treated = risks >= threshold
    odds = threshold / (1 - threshold)
    tp = int((treated & is_case).sum())
    fp = int((treated & ~is_case).sum())
    patients = len(risks)
    if prevalence is not None:
        cases = int(is_case.sum())
        return weighted_sum(
            (prevalence, wilson_interval(tp, cases, level=level)),
            (-(1 - prevalence) * odds, wilson_interval(fp, patients - cases, level=level)),
        )
    # Shares of one sample: more of one leaves less of the other, which widens their difference.
    correlation = -math.sqrt(tp * fp / ((patients - tp) * (patients - fp))) if tp and fp else 0.0
    gain = wilson_interval(tp, patients, level=level)
    harm = wilson_interval(fp, patients, level=level)
    return gain_less_harm(gain, harm, odds, correlation, method="newcombe")


def gain_less_harm(true: Estimate, false: Estimate, odds: float, correlation: float, *, method: str) -> Estimate:
    """From the shares of all patients that are true positives, and false ones."""
    assert true.low is not None and true.high is not None
    assert false.low is not None and false.high is not None
    value = true.value - odds * false.value
    down = correlated_reach(true.value - true.low, odds * (false.high - false.value), correlation)
    up = correlated_reach(true.high - true.value, odds * (false.value - false.low), correlation)
    return Estimate(value, value - down, value + up, method)
