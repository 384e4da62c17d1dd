"""A time to event."""

from dataclasses import dataclass, field

from rocreport.core.addresses import INLINE
from rocreport.core.values import Tested
from rocreport.results.models import FittedModel


@dataclass(frozen=True)
class FollowUp:
    time: float
    events: int
    censored: int  # before the horizon
    at_risk: int
    competing: int | None = None  # events by the horizon, where the study names such a status


@dataclass(frozen=True)
class AucAt:
    time: float
    auc: Tested


@dataclass(frozen=True, eq=False)
class CompetingModel:
    """What a Cox model needs beside itself to give a risk, where another event can come first."""

    cox: FittedModel = field(metadata=INLINE)  # of the competing event, on the same terms
