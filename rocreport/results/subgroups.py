"""A score across the levels of a column."""

from dataclasses import dataclass, field

from rocreport.addresses import UNSTORED
from rocreport.results.shared import Path, Statistic
from rocreport.values import Estimate


@dataclass(frozen=True)
class Across:
    """A score across the levels of one column."""

    difference: Statistic | None
    adjusted_auc: Estimate | None
    adjusted_curve: Path | None = field(metadata=UNSTORED)
