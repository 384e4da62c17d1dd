"""Judging predicted risks against some patients' outcomes: by closed forms where those hold, or else by influence."""

from dataclasses import dataclass
from typing import Protocol

from rocreport.analysis.sampling.patients import Patients
from rocreport.core.values import Estimate, Flags, Floats
from rocreport.stats.risk.calibration import Calibrated, calibrate
from rocreport.stats.risk.net_benefit import decision_curve, net_benefit
from rocreport.stats.risk.robust_calibration import calibrate_by_influence
from rocreport.stats.risk.robust_net_benefit import net_benefit_by_influence, weighted_decision_curve
from rocreport.stats.variance.influence import ByInfluence
from rocreport.stats.variance.sampling import Independent
from rocreport.stats.variance.weighting import Known


class Judge(Protocol):
    """A `prevalence` is a stated one, which replaces the patients' own."""

    def calibration(self, repeats: Floats, *, fitted: bool) -> Calibrated: ...

    def net_benefit(self, risks: Floats, threshold: float, prevalence: float | None) -> Estimate: ...

    def decision_curve(self, risks: Floats, thresholds: Floats, prevalence: float | None) -> Floats: ...


def has_closed_forms(patients: Patients) -> bool:
    return isinstance(patients.weighting, Known) and isinstance(patients.sampling, Independent)


def judge_for(patients: Patients, level: float) -> Judge:
    if has_closed_forms(patients):
        return _ClosedForms(patients.is_case, level)
    return _Robust(patients.by_influence, level)


@dataclass(frozen=True, eq=False)
class _ClosedForms:
    is_case: Flags
    level: float

    def calibration(self, repeats: Floats, *, fitted: bool) -> Calibrated:
        return calibrate(repeats, self.is_case, level=self.level, fitted=fitted)

    def net_benefit(self, risks: Floats, threshold: float, prevalence: float | None) -> Estimate:
        return net_benefit(risks, self.is_case, threshold, level=self.level, prevalence=prevalence)

    def decision_curve(self, risks: Floats, thresholds: Floats, prevalence: float | None) -> Floats:
        return decision_curve(risks, self.is_case, thresholds, prevalence)


@dataclass(frozen=True, eq=False)
class _Robust:
    design: ByInfluence
    level: float

    def calibration(self, repeats: Floats, *, fitted: bool) -> Calibrated:
        return calibrate_by_influence(repeats, self.design, level=self.level, fitted=fitted)

    def net_benefit(self, risks: Floats, threshold: float, prevalence: float | None) -> Estimate:
        return net_benefit_by_influence(risks, self.design, threshold, level=self.level, prevalence=prevalence)

    def decision_curve(self, risks: Floats, thresholds: Floats, prevalence: float | None) -> Floats:
        return weighted_decision_curve(risks, self.design.weighting, thresholds, prevalence)
