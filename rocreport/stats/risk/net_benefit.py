"""Net benefit (Vickers and Elkin 2006): true positives for each patient, less false ones at the threshold's odds."""

import math

import numpy as np

from rocreport.core.values import Estimate, Flags, Floats
from rocreport.stats.tables.proportions import weighted_sum, wilson_interval


def decision_curve(risks: Floats, is_case: Flags, thresholds: Floats, prevalence: float | None = None) -> Floats:
    """Patients are treated from the threshold up. A stated prevalence replaces the sample's."""
    cases, controls = np.sort(risks[is_case]), np.sort(risks[~is_case])
    tp, fp = (len(group) - np.searchsorted(group, thresholds) for group in (cases, controls))
    odds = thresholds / (1 - thresholds)
    if prevalence is None:
        return (tp - odds * fp) / len(risks)
    return prevalence * tp / len(cases) - (1 - prevalence) * odds * fp / len(controls)


def net_benefit(
    risks: Floats, is_case: Flags, threshold: float, *, level: float, prevalence: float | None = None
) -> Estimate:
    """Wilson's limits for the true and the false positives, joined by Newcombe's square-and-add (1998)."""
    treated, odds = risks >= threshold, threshold / (1 - threshold)
    tp, fp, cases = int((treated & is_case).sum()), int((treated & ~is_case).sum()), int(is_case.sum())
    if prevalence is not None:
        return weighted_sum(
            (prevalence, wilson_interval(tp, cases, level=level)),
            (-(1 - prevalence) * odds, wilson_interval(fp, len(risks) - cases, level=level)),
        )
    patients = len(risks)
    gain_down, gain_up = _reaches(tp, patients, level)
    harm_down, harm_up = (odds * reach for reach in _reaches(fp, patients, level))
    # Shares of one sample: more of one leaves less of the other, which widens their difference.
    opposed = math.sqrt(tp * fp / ((patients - tp) * (patients - fp))) if tp and fp else 0.0

    def joined(gain: float, harm: float) -> float:
        return math.sqrt(gain**2 + harm**2 + 2 * opposed * gain * harm)

    value = (tp - odds * fp) / patients
    return Estimate(value, value - joined(gain_down, harm_up), value + joined(gain_up, harm_down), "newcombe")


def _reaches(count: int, patients: int, level: float) -> tuple[float, float]:
    share = wilson_interval(count, patients, level=level)
    assert share.low is not None and share.high is not None
    return share.value - share.low, share.high - share.value
