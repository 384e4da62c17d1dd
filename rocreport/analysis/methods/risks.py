"""Predicted risks: whether they are right, and whether acting on them does good."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, logit

from rocreport.analysis.context import Context
from rocreport.core.values import Estimate, Flags, Floats
from rocreport.data.cohort import Cohort
from rocreport.results.risks import Calibration, DecisionCurve
from rocreport.results.shared import Path
from rocreport.results.tree import Results
from rocreport.stats.risk.calibration import calibrate, smooth_calibration, with_reliable_limits
from rocreport.stats.risk.net_benefit import decision_curve, net_benefit
from rocreport.stats.risk.repeats import mean_estimate, scored_repeats

_THRESHOLDS = np.arange(1, 100) / 100
_BINS = 40


@dataclass(frozen=True, eq=False)
class Risks:
    """A marker's own, or a model's for patients whom it was not fitted on."""

    values: Floats  # cross-validated ones have a row for each repeat
    is_case: Flags
    fitted: bool
    independent: bool = True  # the intervals need that
    sample_prevalence: float | None = None  # that a model was fitted at
    present: Flags | None = None  # which of the cohort's patients these are; by default all

    @property
    def repeats(self) -> Floats:
        return scored_repeats(self.values)

    @property
    def sample(self) -> tuple[int, bytes]:
        """Equal for risks of the same patients."""
        absent = b"" if self.present is None else np.flatnonzero(~self.present).tobytes()
        return len(self.is_case), absent

    def honest(self, estimate: Estimate) -> Estimate:
        return estimate if self.independent else Estimate(estimate.value)

    def for_decisions(self, context: Context) -> Floats:
        """A model of a case-control sample is moved to the stated prevalence."""
        prevalence = context.stated_prevalence
        if prevalence is None or self.sample_prevalence is None:
            return self.repeats
        moved: Floats = expit(logit(self.repeats) + logit(prevalence) - logit(self.sample_prevalence))
        return moved


def supplied_risks(cohort: Cohort, context: Context) -> dict[str, Risks]:
    supplied = {name: cohort.markers[name] for name, marker in context.study.markers.items() if marker.probability}
    return {
        name: Risks(
            marker.values[marker.present],
            cohort.is_case[marker.present],
            fitted=False,
            independent=cohort.clusters is None,
            present=marker.present,
        )
        for name, marker in supplied.items()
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
    samples = [found.sample for found in deciding.values()]
    curves = {
        name: replace(decision_curve_of(found, context), sample=samples.index(found.sample))
        for name, found in deciding.items()
    }
    return replace(
        results,
        calibration={name: calibration_of(name, it, context) for name, it in risks.items() if context.is_cohort},
        net_benefit={name: net_benefits(it, context) for name, it in deciding.items()},
        decision_curves=curves,
    )


def calibration_of(name: str, risks: Risks, context: Context) -> Calibration:
    found = calibrate(risks.repeats, risks.is_case, level=context.level, fitted=risks.fitted)
    found = with_reliable_limits(found, risks.is_case, fitted=risks.fitted)
    if found.extreme:
        context.notice("extreme_risks", f"calibration.{name}")
    if found.slope is None:
        context.notice("no_slope", f"calibration.{name}")
    spread = _shares(risks.repeats[:, risks.is_case]), _shares(risks.repeats[:, ~risks.is_case])
    smooth = Path(*smooth_calibration(risks.repeats, risks.is_case))
    intercept, slope, brier = (part and risks.honest(part) for part in (found.intercept, found.slope, found.brier))
    return Calibration(intercept, slope, brier, found.extreme, smooth, spread)


def _shares(risks: Floats) -> Floats:
    return np.asarray(np.histogram(risks, _BINS, (0, 1))[0] / risks.size)


def net_benefits(risks: Risks, context: Context) -> dict[str, Estimate]:
    repeats, prevalence = risks.for_decisions(context), context.stated_prevalence
    benefits = {}
    for name, threshold in context.study.analysis.risk_thresholds.items():
        each = [
            net_benefit(row, risks.is_case, threshold, level=context.level, prevalence=prevalence) for row in repeats
        ]
        benefits[name] = risks.honest(mean_estimate(each))
    return benefits


def decision_curve_of(risks: Risks, context: Context) -> DecisionCurve:
    prevalence = context.stated_prevalence or float(risks.is_case.mean())

    def treat_all(thresholds: Floats) -> Floats:
        return prevalence - (1 - prevalence) * thresholds / (1 - thresholds)

    named = context.study.analysis.risk_thresholds
    at_named = dict(zip(named, treat_all(np.array(list(named.values()))).tolist(), strict=True))
    repeats = risks.for_decisions(context)
    curves = [decision_curve(row, risks.is_case, _THRESHOLDS, context.stated_prevalence) for row in repeats]
    curve, everyone = Path(_THRESHOLDS, np.mean(curves, axis=0)), Path(_THRESHOLDS, treat_all(_THRESHOLDS))
    return DecisionCurve(at_named, curve, everyone, len(risks.is_case))
