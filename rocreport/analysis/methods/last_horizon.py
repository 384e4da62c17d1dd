"""A scope as the methods for whole follow-up times see it."""

from dataclasses import dataclass
from functools import cached_property

from rocreport.analysis.needs import Need
from rocreport.analysis.scope import Part, Scope
from rocreport.analysis.scores import Score
from rocreport.core.values import Flags, Integers
from rocreport.results.tree import Results
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.sampling import Sampling


@dataclass(frozen=True, eq=False)
class LastHorizon:
    scope: Scope

    @cached_property
    def part(self) -> Part:
        return max(reversed(self.scope.parts), key=lambda part: part.target.horizon or 0.0)

    @cached_property
    def scores(self) -> dict[str, Score]:
        """Of everyone who has them, even where the horizon itself cannot judge a patient."""
        models = {name: prediction.score for name, prediction in self.part.predictions.items()}
        return {**self.scope.markers, **models}

    @property
    def whole_cohort(self) -> Results | None:
        """The results that these patients helped to make, if they are a subgroup."""
        return None if Need.WHOLE_SET in self.scope.provides else self.scope.frozen_by

    def favoured(self, name: str) -> str | None:
        """How a score was made to suit these patients, so that no ordinary test of it holds: "fitted" or "picked"."""
        score = self.scores[name]
        if score.fitted:
            return "fitted"
        is_other_patients = self.scope.frozen_by is not None and self.whole_cohort is None
        return None if is_other_patients or Need.UNSELECTED_MARKERS in self.scope.provides else "picked"

    def follow_up(self, rows: Flags | Integers) -> Censored:
        weighting = self.part.patients.weighting
        assert isinstance(weighting, Censored)
        return weighting.take(rows)

    def sampling(self, rows: Flags | Integers) -> Sampling:
        return self.part.patients.sampling.take(rows)
