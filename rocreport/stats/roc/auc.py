"""The area under the curve, and its standard errors."""

import math

import numpy as np

from rocreport.core.values import Floats
from rocreport.stats.roc.curve import Curve, is_weighted


def area(curve: Curve) -> float:
    """The share of case-control pairs in the right order. A tie counts one half."""
    doubled_pairs = np.dot(curve.cases_at, curve.tn[:-1] + curve.tn[1:]).item()
    if is_weighted(curve.fn, curve.tn):  # rounding must not move a perfect marker off 1
        return float(doubled_pairs / (doubled_pairs + np.dot(curve.cases_at, curve.fp[:-1] + curve.fp[1:])))
    return float(doubled_pairs / (2 * curve.cases * curve.controls))


def placements(curve: Curve) -> tuple[Floats, Floats]:
    """At each value: the share of controls that a case beats, and the share of cases that beat a control."""
    of_case = (curve.tn[:-1] + curve.tn[1:]) / (2 * curve.controls)
    of_control = (2 * curve.cases - curve.fn[:-1] - curve.fn[1:]) / (2 * curve.cases)
    return of_case, of_control


def delong_se(curve: Curve) -> float:
    """DeLong, DeLong and Clarke-Pearson (1988). Needs two cases and two controls."""
    auc = area(curve)
    cases = curve.cases
    controls = curve.controls
    of_case, of_control = placements(curve)
    among_cases = np.sum(curve.cases_at * (of_case - auc) ** 2) / (cases - 1)
    among_controls = np.sum(curve.controls_at * (of_control - auc) ** 2) / (controls - 1)
    return math.sqrt(among_cases / cases + among_controls / controls)


def hanley_mcneil_se(curve: Curve) -> float:
    """The distribution-free SE of Hanley and McNeil (1982), with ties."""
    auc = area(curve)
    cases = curve.cases
    controls = curve.controls
    cases_at = curve.cases_at / cases
    controls_at = curve.controls_at / controls
    above = curve.tp[1:] / cases
    below = curve.tn[:-1] / controls
    q1 = np.sum(controls_at * (above**2 + above * cases_at + cases_at**2 / 3))
    q2 = np.sum(cases_at * (below**2 + below * controls_at + controls_at**2 / 3))
    if auc in (0, 1):  # the sums would leave rounding error where the SE is zero
        return 0.0
    variance_times_pairs = auc * (1 - auc) + (cases - 1) * (q1 - auc**2) + (controls - 1) * (q2 - auc**2)
    return math.sqrt(max(variance_times_pairs, 0) / (cases * controls))
