"""How good predicted risks are."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rocreport.core.addresses import UNSTORED
from rocreport.core.values import Estimate, Floats
from rocreport.results.shared import Path


@dataclass(frozen=True)
class Calibration:
    intercept: Estimate | None
    slope: Estimate | None
    brier: Estimate | None
    extreme_risks: int  # of exactly 0 or 1
    smooth: Path = field(metadata=UNSTORED)
    # The shares of cases, and of controls, in equal bins of risk.
    spread: tuple[Floats, Floats] = field(metadata=UNSTORED)


@dataclass(frozen=True)
class DecisionCurve:
    treat_all: Mapping[str, float]  # at each named threshold
    curve: Path = field(metadata=UNSTORED)
    treat_all_curve: Path = field(metadata=UNSTORED)
    patients: int | None = None
    sample: int = field(default=0, metadata=UNSTORED)  # the same for curves of the same patients
