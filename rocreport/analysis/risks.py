"""Predicted risks: whether they are right, and whether acting on them does good."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, logit

from rocreport.analysis.context import Context
from rocreport.data.cohort import Cohort
from rocreport.results.risks import Calibration, DecisionCurve
from rocreport.results.shared import Path
from rocreport.results.tree import Results
from rocreport.stats.calibration import calibrate, smooth_calibration
from rocreport.stats.net_benefit import decision_curve, net_benefit
from rocreport.values import Estimate, Flags, Floats

_THRESHOLDS = np.arange(1, 100) / 100
_BINS = 40
_FEWEST_FOR_LIMITS = 20  # in a group: with fewer, a slope's limits and a model's Brier limits can cover under 90%


@dataclass(frozen=True, eq=False)
class Risks:
    """A marker's own, or a model's for patients whom it was not fitted on."""

    values: Floats
    is_case: Flags
    fitted: bool
    independent: bool = True  # the intervals need that
    sample_prevalence: float | None = None  # that a model was fitted at

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", np.atleast_2d(self.values).mean(axis=0))

    def honest(self, estimate: Estimate) -> Estimate:
        return estimate if self.independent else Estimate(estimate.value)

    def for_decisions(self, context: Context) -> Floats:
        """A model of a case-control sample is moved to the stated prevalence."""
        prevalence = context.stated_prevalence
        if prevalence is None or self.sample_prevalence is None:
            return self.values
        moved: Floats = expit(logit(self.values) + logit(prevalence) - logit(self.sample_prevalence))
        return moved


def supplied_risks(cohort: Cohort, context: Context) -> dict[str, Risks]:
    supplied = {name: cohort.markers[name] for name, marker in context.study.markers.items() if marker.probability}
    return {
        name: Risks(it.values[it.present], cohort.is_case[it.present], False, cohort.clusters is None)
        for name, it in supplied.items()
    }


def with_risks(results: Results, risks: Mapping[str, Risks], context: Context) -> Results:
    study = context.study
    implied = any(it.probability for it in study.markers.values()) or any(it.covariates for it in study.models.values())
    implied = implied and not study.agreement  # nobody is treated on a comparator's word
    deciding = (
        risks
        if context.has_prevalence and (implied or study.analysis.decision_curve or study.analysis.risk_thresholds)
        else {}
    )
    return replace(
        results,
        calibration={name: calibration_of(name, it, context) for name, it in risks.items() if context.is_cohort},
        net_benefit={name: net_benefits(it, context) for name, it in deciding.items()},
        decision_curves={name: decision_curve_of(it, context) for name, it in deciding.items()},
    )


def calibration_of(name: str, risks: Risks, context: Context) -> Calibration:
    found = calibrate(risks.values, risks.is_case, level=context.level, fitted=risks.fitted)
    if found.extreme:
        context.notice("extreme_risks", f"calibration.{name}")
    if found.slope is None:
        context.notice("no_slope", f"calibration.{name}")
    cases, controls = (
        np.histogram(risks.values[rows], _BINS, (0, 1))[0] / rows.sum() for rows in (risks.is_case, ~risks.is_case)
    )
    smooth = Path(*smooth_calibration(risks.values, risks.is_case))
    intercept, slope, brier = (it and risks.honest(it) for it in (found.intercept, found.slope, found.brier))
    if min(risks.is_case.sum(), (~risks.is_case).sum()) < _FEWEST_FOR_LIMITS:
        slope, brier = slope and Estimate(slope.value), Estimate(brier.value) if brier and risks.fitted else brier
    return Calibration(intercept, slope, brier, found.extreme, smooth, (cases, controls))


def net_benefits(risks: Risks, context: Context) -> dict[str, Estimate]:
    values, prevalence = risks.for_decisions(context), context.stated_prevalence
    return {
        name: risks.honest(net_benefit(values, risks.is_case, threshold, level=context.level, prevalence=prevalence))
        for name, threshold in context.study.analysis.risk_thresholds.items()
    }


def decision_curve_of(risks: Risks, context: Context) -> DecisionCurve:
    prevalence = context.stated_prevalence or float(risks.is_case.mean())

    def treat_all(thresholds: Floats) -> Floats:
        return prevalence - (1 - prevalence) * thresholds / (1 - thresholds)

    named = context.study.analysis.risk_thresholds
    at_named = dict(zip(named, treat_all(np.array(list(named.values()))).tolist(), strict=True))
    curve = decision_curve(risks.for_decisions(context), risks.is_case, _THRESHOLDS, context.stated_prevalence)
    return DecisionCurve(at_named, Path(_THRESHOLDS, curve), Path(_THRESHOLDS, treat_all(_THRESHOLDS)))
