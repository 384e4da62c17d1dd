"""The interval of the covariate-adjusted AUC where rows vary together."""

import math

import numpy as np

from rocreport.core.values import Estimate, Flags, Floats, Integers
from rocreport.stats.roc.auc import area, placements
from rocreport.stats.roc.auc_interval import inverted
from rocreport.stats.roc.auc_limits import logit_score_limits
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.variance.influence import ByInfluence
from rocreport.stats.variance.sampling import Sampling
from rocreport.stats.variance.weighting import Known


def allowing_for_sampling(
    adjusted: Estimate, scores: Floats, is_case: Flags, stratum: Integers, sampling: Sampling, *, level: float
) -> Estimate:
    """The adjusted AUC with limits from each row's influence. Independent rows keep those that they have."""
    if adjusted.low is None or sampling.degrees_of_freedom(is_case, ~is_case) is None:
        return adjusted
    rows = np.isin(stratum, np.intersect1d(stratum[is_case], stratum[~is_case]))
    is_case = is_case[rows]
    design = ByInfluence(Known(is_case), sampling.take(rows))
    if min(design.units) < 2:
        return Estimate(adjusted.value)
    deviations, control_weights = _deviations(scores[rows], is_case, stratum[rows], adjusted.value)
    of_cases = design.influence_on_mean(deviations, is_case)
    of_controls = design.influence_on_mean(deviations * control_weights * (~is_case).sum(), ~is_case)
    se = design.standard_error(of_cases + of_controls)
    cases = is_case.sum() * design.sampling.worth_of_a_row(deviations, is_case)
    controls = design.sampling.worth_of_a_row(deviations, ~is_case) / math.fsum(control_weights**2)
    df = design.sampling.degrees_of_freedom(is_case, ~is_case)
    limits = logit_score_limits(adjusted.value, se, cases, controls, df=df)
    found = inverted(adjusted.value, se, limits, method="logit_score", level=level)
    return Estimate(adjusted.value, found.low, found.high, found.method)


def _deviations(scores: Floats, is_case: Flags, stratum: Integers, auc: float) -> tuple[Floats, Floats]:
    """Each row's placement less its mean, and each control's share of the controls' weight.

    A case's mean is the overall area, because how the cases fall into strata is chance too.
    """
    deviations = np.empty(len(scores))
    control_weights = np.zeros(len(scores))
    for code in np.unique(stratum):
        rows = stratum == code
        curve = roc_curve(scores[rows], is_case[rows])
        of_case, of_control = placements(curve)
        rank = np.searchsorted(curve.values, scores[rows])
        deviations[rows] = np.where(is_case[rows], of_case[rank] - auc, of_control[rank] - area(curve))
        control_weights[rows & ~is_case] = curve.cases / is_case.sum() / curve.controls
    return deviations, control_weights
