"""How scores order the times to an event, and the risk over time on each side of a cut-off."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rocreport.core.values import Estimate, Tested, Threshold


@dataclass(frozen=True)
class ConcordanceDifference:
    """A score minus another, on the patients who have both. A model on its own patients gets no interval or test."""

    patients: int
    events: int
    harrell: Tested | None
    uno: Tested | None
    harrell_p_adjusted: float | None = None
    uno_p_adjusted: float | None = None


@dataclass(frozen=True)
class Concordance:
    patients: int
    events: int  # in all follow-up
    horizon: float  # the last
    harrell: Tested | None  # over all follow-up
    uno: Tested | None  # up to the horizon
    apparent: bool = False  # of a model, on patients whom it was fitted on
    cv_harrell: Estimate | None = None
    cv_uno: Estimate | None = None
    versus: Mapping[str, ConcordanceDifference] = field(default_factory=dict)  # by the other score


@dataclass(frozen=True)
class RiskGroup:
    """The patients on one side of a cut-off."""

    patients: int
    events: int
    risk: Tested | None  # by the horizon, if anyone was followed so long
    # The steps of the curve, which is zero before the first and stops at `followed_until`.
    times: tuple[float, ...]
    risks: tuple[float, ...]
    low: tuple[float, ...]
    high: tuple[float, ...]
    followed_until: float
    at_risk: tuple[int, ...]


@dataclass(frozen=True)
class RiskGroups:
    horizon: float  # the last, whose cut-off this is
    operator: str
    threshold: Threshold
    positive: RiskGroup
    negative: RiskGroup
    at_risk_times: tuple[float, ...]
    test: str  # "log_rank" or "gray", after "robust_" where the variance is the sampling's
    # Why no test is valid: the cut-off was "chosen", the model "fitted" or the marker "picked" on these patients.
    untested: str | None
    statistic: float | None
    p: float | None
