"""A time to event."""

from dataclasses import dataclass

from rocreport.values import Tested


@dataclass(frozen=True)
class FollowUp:
    time: float
    events: int
    censored: int  # before the horizon
    at_risk: int


@dataclass(frozen=True)
class AucAt:
    time: float
    auc: Tested
