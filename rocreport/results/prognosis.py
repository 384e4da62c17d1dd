"""How scores order the times to an event, and the risk over time on each side of a cut-off."""

from dataclasses import dataclass

from rocreport.core.values import Tested


@dataclass(frozen=True)
class Concordance:
    harrell: Tested | None
    uno: Tested | None


@dataclass(frozen=True)
class RiskGroups:
    statistic: float | None
    p: float | None
