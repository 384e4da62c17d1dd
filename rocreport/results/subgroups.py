"""A score across the levels of a column."""

from dataclasses import dataclass

from rocreport.core.values import Estimate
from rocreport.results.shared import Path, Statistic


@dataclass(frozen=True)
class Across:
    """A score across the levels of one column."""

    difference: Statistic | None
    adjusted_auc: Estimate | None
    adjusted_curve: Path | None
