"""How good predicted risks are."""

from collections.abc import Mapping
from dataclasses import dataclass

from rocreport.core.values import Estimate, Floats
from rocreport.results.shared import Path


@dataclass(frozen=True, eq=False)
class Calibration:
    observed_expected: Estimate | None
    intercept: Estimate | None
    slope: Estimate | None
    brier: Estimate | None
    extreme_risks: int  # of exactly 0 or 1
    smooth: Path  # observed against predicted risk
    # The shares of each group in equal bins of risk, from 0 to 1.
    spread_of_cases: Floats
    spread_of_controls: Floats


@dataclass(frozen=True, eq=False)
class DecisionCurve:
    treat_all: Mapping[str, float]  # at each named threshold
    patients: int
    sample: int  # the same for curves of the same patients
    thresholds: Floats
    benefits: Floats
    benefits_of_treating_all: Floats
