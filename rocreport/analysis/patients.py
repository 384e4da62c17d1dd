"""The patients as statistics see them: independent rows, counted rows, clusters, or a censored outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from rocreport.analysis.context import Context
from rocreport.core.values import Counts, Estimate, Flags, Floats, Integers
from rocreport.data.cohort import Cohort
from rocreport.stats.roc.curve import Curve, roc_curve
from rocreport.stats.tables.proportions import weighted_sum
from rocreport.stats.tables.ratios import odds_ratio, risk_ratio
from rocreport.stats.variance.clusters import Clustered
from rocreport.stats.variance.design import CellName, Design


@dataclass(frozen=True, eq=False)
class Patients:
    is_case: Flags
    is_control: Flags  # someone censored before the horizon is neither
    counts: Integers | None = None
    design: Design | None = None  # None for independent rows

    @classmethod
    def of(cls, cohort: Cohort) -> "Patients":
        design = None if cohort.clusters is None else Clustered(cohort.is_case, cohort.clusters)
        return cls(cohort.is_case, ~cohort.is_case, cohort.counts, design)

    def take(self, rows: Flags) -> "Patients":
        if rows.all():
            return self
        counts = None if self.counts is None else self.counts[rows]
        return Patients(
            self.is_case[rows], self.is_control[rows], counts, self.design.take(rows) if self.design else None
        )

    def size(self, rows: Flags) -> int:
        return int(np.count_nonzero(rows) if self.counts is None else self.counts[rows].sum())

    def sizes(self, rows: Flags | bool = True) -> tuple[int, int]:
        """The cases and the controls among the rows."""
        return self.size(self.is_case & rows), self.size(self.is_control & rows)

    def curve(self, scores: Floats) -> Curve:
        return self.design.curve(scores) if self.design else roc_curve(scores, self.is_case, counts=self.counts)


@dataclass(frozen=True)
class IndependentTable:
    """A 2x2 table of independent patients."""

    counts: Counts
    context: Context

    def share(self, part: Sequence[CellName], whole: Sequence[CellName]) -> Estimate:
        return self.context.share(*(sum(getattr(self.counts, cell) for cell in cells) for cells in (part, whole)))

    def ratio(self, name: Literal["lr_positive", "lr_negative", "odds_ratio"]) -> Estimate | None:
        counts = self.counts
        cases, controls = (counts.fn, counts.tn) if name == "lr_negative" else (counts.tp, counts.fp)
        interval = odds_ratio if name == "odds_ratio" else risk_ratio
        return interval(cases, counts.cases, controls, counts.controls, level=self.context.level)

    def weighted_sum(self, of_sensitivity: float, of_specificity: float, plus: float = 0.0) -> Estimate:
        sensitivity, specificity = self.share(["tp"], ["tp", "fn"]), self.share(["tn"], ["tn", "fp"])
        return weighted_sum((of_sensitivity, sensitivity), (of_specificity, specificity), plus=plus)

    def moved_to(self, counts: Counts) -> "IndependentTable":
        return replace(self, counts=counts)
