"""Confidence intervals for one AUC, each with its test against 0.5."""

import math

from scipy.special import logit

from rocreport.core.values import Tested
from rocreport.stats.basics.normal import two_sided_p, wald, z_for
from rocreport.stats.roc.auc import area, delong_se, hanley_mcneil_se
from rocreport.stats.roc.auc_limits import (
    Limits,
    logit_limits,
    logit_score_limits,
    score_limits,
    score_variance,
    tie_factor,
    youden_limits,
    z_to_reach,
)
from rocreport.stats.roc.curve import Curve


def auc_interval(curve: Curve, *, method: str, level: float) -> Tested:
    """A constant marker, or a group of one, gets the value alone. An SE of zero gets the score interval."""
    auc = area(curve)
    cases = curve.cases
    controls = curve.controls
    if len(curve.values) < 2 or min(cases, controls) < 2:
        return Tested(auc)
    se = hanley_mcneil_se(curve) if method == "hanley_mcneil" else delong_se(curve)
    if method == "logit_score" and len(curve.values) == 2:
        return inverted(auc, se, youden_limits(curve, cases, controls), method="youden", level=level)
    if method == "logit_score":
        return logit_score_interval(auc, se, cases, controls, level=level, curve=curve)
    if method == "score" or se == 0:
        return score_interval(auc, se, cases, controls, level=level)
    if method == "logit":
        return logit_interval(auc, se, level=level)
    return wald(auc, se, level=level, method=method, null=0.5, within=(0.0, 1.0))


def wald_interval(curve: Curve, *, level: float) -> Tested:
    """What pROC prints by default, even where it shrinks to a point."""
    if len(curve.values) < 2 or min(curve.cases, curve.controls) < 2:
        return Tested(area(curve))
    return wald(area(curve), delong_se(curve), level=level, method="wald", null=0.5, within=(0.0, 1.0))


def own_limits(curve: Curve, *, method: str) -> Limits:
    """What `auc_interval` gives by logit_score, logit or score, at any level. Needs two cases and two controls."""
    auc = area(curve)
    se = delong_se(curve)
    cases = curve.cases
    controls = curve.controls
    if len(curve.values) < 2:
        return lambda z: (auc, auc)
    if method != "logit_score":
        return score_limits(auc, cases, controls) if method == "score" or se == 0 else logit_limits(auc, se)
    if len(curve.values) == 2:
        return youden_limits(curve, cases, controls)
    return logit_score_limits(auc, se, cases, controls, curve=curve)


def logit_interval(auc: float, se: float, *, level: float) -> Tested:
    """Symmetric on the logit scale, so it stays inside 0-1 (Pohar Perme and Manevski 2019)."""
    low, high = logit_limits(auc, se)(z_for(level))
    return Tested(auc, low, high, "logit", se, two_sided_p(float(logit(auc)) * auc * (1 - auc) / se))


def score_interval(
    auc: float, se: float, cases: float, controls: float, *, level: float, curve: Curve | None = None
) -> Tested:
    """Newcombe (2006), method 5. Given the curve, it allows for ties. The sizes may be effective ones."""
    if curve is not None and len(curve.values) == 2:
        return inverted(auc, se, youden_limits(curve, cases, controls), method="score", level=level)
    ties = 1.0 if curve is None else tie_factor(curve, cases, controls)
    low, high = score_limits(auc, cases, controls, ties=ties)(z_for(level))
    z = (auc - 0.5) / math.sqrt(ties * score_variance(0.5, cases, controls))
    return Tested(auc, low, high, "score", se, two_sided_p(z))


def logit_score_interval(
    auc: float, se: float, cases: float, controls: float, *, level: float, curve: Curve | None = None
) -> Tested:
    """The outer limits of the logit and score intervals, and the larger p, so that the two never disagree."""
    by_score = score_interval(auc, se, cases, controls, level=level, curve=curve)
    if se == 0 or auc in (0, 1):
        return by_score
    both = (by_score, logit_interval(auc, se, level=level))
    low = min(part.low for part in both if part.low is not None)
    high = max(part.high for part in both if part.high is not None)
    return Tested(auc, low, high, "logit_score", se, max(part.p for part in both if part.p is not None))


def inverted(auc: float, se: float, limits: Limits, *, method: str, level: float) -> Tested:
    """Any limits, with the test against 0.5 that agrees with them."""
    low, high = limits(z_for(level))
    return Tested(auc, low, high, method, se, two_sided_p(z_to_reach(0.5, auc, limits, level=level)))
