"""A yes/no question about the patients. Every outcome comes down to one or more."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.sampling.patients import Patients
from rocreport.analysis.scores import Score
from rocreport.core.values import Flags
from rocreport.results.tree import Results


@dataclass(frozen=True, eq=False)
class Target:
    patients: Patients  # every row of the cohort
    # Where its results stand: a field of `Results` and the key there. A study's only target stands at the top.
    address: tuple[str, str] | None = None
    # What its part holds before any method has run.
    blank: Results = field(default_factory=Results)
    rows: Flags | None = None  # those that it is asked of, if not all
    markers: Collection[str] | None = None  # those that answer it, if not all
    reversed_markers: Collection[str] = ()
    supplied_risks: Collection[str] = ()  # the markers that are risks of this very target
    only_notices: Collection[str] | None = None
    horizon: float | None = None
    classes: tuple[int, int | None] | None = None  # the cases' class and the controls', which is None for the rest
    # Rows of whom a score needs one before its other controls can stand for them all.
    witnesses: Flags | None = None

    def context_in(self, context: Context) -> Context:
        return context.within(".".join(self.address), only_notices=self.only_notices) if self.address else context

    def marker_scores(self, scores: Mapping[str, Score]) -> dict[str, Score]:
        return {
            name: self.restricted(score.reversed() if name in self.reversed_markers else score)
            for name, score in scores.items()
            if self.markers is None or name in self.markers
        }

    def restricted(self, score: Score) -> Score:
        """Missing wherever the target cannot judge it."""
        is_left_out = np.zeros(len(score.values), dtype=bool) if self.rows is None else ~self.rows
        if self.witnesses is not None and not (self.witnesses & score.present).any():
            is_left_out = is_left_out | self.patients.is_control
        return replace(score, values=np.where(is_left_out, np.nan, score.values)) if is_left_out.any() else score

    def part_of(self, results: Results) -> Results:
        """Its own results, among those of a scope."""
        if self.address is None:
            return results
        parts: Mapping[str, Results] = getattr(results, self.address[0])
        return parts.get(self.address[1], self.blank)

    def placed(self, part: Results, results: Results) -> Results:
        """A scope's results, with these as its own."""
        if self.address is None:
            return part
        topic, key = self.address
        return replace(results, **{topic: {**getattr(results, topic), key: part}})  # type: ignore[arg-type]
