"""Predicted risks: whether they are right, and whether acting on them does good."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, logit

from rocreport.analysis.context import Context
from rocreport.analysis.method import Method
from rocreport.analysis.needs import Need
from rocreport.analysis.scope import Part, Risks
from rocreport.core.values import Estimate, Flags, Floats
from rocreport.results.risks import Calibration, DecisionCurve
from rocreport.results.shared import Path
from rocreport.results.tree import Results
from rocreport.stats.risk.calibration import calibrate, smooth_calibration, with_reliable_limits
from rocreport.stats.risk.net_benefit import decision_curve, net_benefit
from rocreport.stats.risk.repeats import mean_estimate, scored_repeats

_THRESHOLDS = np.arange(1, 100) / 100
_BINS = 40


@dataclass(frozen=True, eq=False)
class _Judged:
    values: Floats  # cross-validated ones have a row for each repeat
    is_case: Flags
    fitted: bool
    independent: bool = True  # the intervals need that
    sample_prevalence: float | None = None  # that a model was fitted at

    @property
    def repeats(self) -> Floats:
        return scored_repeats(self.values)

    def honest(self, estimate: Estimate) -> Estimate:
        return estimate if self.independent else Estimate(estimate.value)

    def for_decisions(self, context: Context) -> Floats:
        """A model of a case-control sample is moved to the stated prevalence."""
        prevalence = context.stated_prevalence
        if prevalence is None or self.sample_prevalence is None:
            return self.repeats
        moved: Floats = expit(logit(self.repeats) + logit(prevalence) - logit(self.sample_prevalence))
        return moved


def _judged(risks: Risks, part: Part) -> _Judged:
    independent = Need.INDEPENDENT_ROWS in part.scope.provides
    is_case = part.patients.is_case[risks.rows]
    return _Judged(risks.values, is_case, risks.cross_validated, independent, risks.sample_prevalence)


def _risks_of(part: Part) -> dict[str, Risks]:
    found = {}
    for name in part.scope.markers.keys() & set(part.target.supplied_risks):
        measured = part.scope.cohort.markers[name]
        found[name] = Risks(measured.values[measured.present], np.flatnonzero(measured.present))
    found |= {name: model.risks for name, model in part.predictions.items() if model.risks}
    has_both = {name for name, risks in found.items() if all(part.patients.take(risks.rows).sizes())}
    return {name: found[name] for name in part.scores if name in has_both}


def _calibration(part: Part, results: Results) -> Results:
    if not part.context.is_cohort:
        return results
    found = {name: calibration_of(name, _judged(risks, part), part.context) for name, risks in _risks_of(part).items()}
    return replace(results, calibration=found)


def _net_benefit(part: Part, results: Results) -> Results:
    context = part.context
    study = context.study
    supplied = any(marker.probability for marker in study.markers.values())
    implied = supplied or any(model.covariates for model in study.models.values())
    implied = implied and not study.agreement  # nobody is treated on a comparator's word
    if not (context.has_prevalence and (implied or study.analysis.decision_curve or study.analysis.risk_thresholds)):
        return results
    deciding = _risks_of(part)
    samples = [np.sort(risks.rows).tobytes() for risks in deciding.values()]
    curves = {
        name: replace(decision_curve_of(_judged(risks, part), context), sample=samples.index(sample))
        for (name, risks), sample in zip(deciding.items(), samples, strict=True)
    }
    benefits = {name: net_benefits(risks, part) for name, risks in deciding.items()}
    return replace(results, net_benefit=benefits, decision_curves=curves)


_NEEDS = (Need.TWO_GROUPS, Need.KNOWN_OUTCOME, Need.WHOLE_SET)
CALIBRATION = Method(
    "Calibration", _NEEDS, ("markers.*.probability",), by_default=True, takes_counts=False, for_target=_calibration
)
NET_BENEFIT = Method(
    "Net benefit",
    _NEEDS,
    ("analysis.risk_thresholds", "analysis.decision_curve"),
    by_default=True,
    for_target=_net_benefit,
)


def calibration_of(name: str, risks: _Judged, context: Context) -> Calibration:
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


def net_benefits(given: Risks, part: Part) -> dict[str, Estimate]:
    risks = _judged(given, part)
    context = part.context
    repeats, prevalence = risks.for_decisions(context), context.stated_prevalence
    benefits = {}
    for name, threshold in context.study.analysis.risk_thresholds.items():
        each = [
            net_benefit(row, risks.is_case, threshold, level=context.level, prevalence=prevalence) for row in repeats
        ]
        benefits[name] = risks.honest(mean_estimate(each))
    return benefits


def decision_curve_of(risks: _Judged, context: Context) -> DecisionCurve:
    prevalence = context.stated_prevalence or float(risks.is_case.mean())

    def treat_all(thresholds: Floats) -> Floats:
        return prevalence - (1 - prevalence) * thresholds / (1 - thresholds)

    named = context.study.analysis.risk_thresholds
    at_named = dict(zip(named, treat_all(np.array(list(named.values()))).tolist(), strict=True))
    repeats = risks.for_decisions(context)
    curves = [decision_curve(row, risks.is_case, _THRESHOLDS, context.stated_prevalence) for row in repeats]
    curve, everyone = Path(_THRESHOLDS, np.mean(curves, axis=0)), Path(_THRESHOLDS, treat_all(_THRESHOLDS))
    return DecisionCurve(at_named, curve, everyone, len(risks.is_case))
