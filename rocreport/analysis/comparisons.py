"""Two scores on the patients who have both."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from scipy.special import ndtr

from rocreport import limits
from rocreport.analysis.context import Context
from rocreport.analysis.discrimination import Analysed
from rocreport.analysis.models import Combination
from rocreport.analysis.nested import with_model
from rocreport.analysis.other_curves import spans_of
from rocreport.analysis.patients import Patients
from rocreport.analysis.scores import Score
from rocreport.errors import InputError
from rocreport.results.comparisons import Comparison, NonInferiority, Omnibus
from rocreport.results.shared import Statistic
from rocreport.spec.comparisons import pairs_of
from rocreport.stats.auc import area
from rocreport.stats.delong import Placed, omnibus, paired_difference, place
from rocreport.stats.mcnemar import paired_proportions
from rocreport.stats.multiplicity import holm
from rocreport.stats.partial import partial_difference
from rocreport.stats.venkatraman import venkatraman
from rocreport.values import Flags, Tested

_OMNIBUS_FROM = 3  # markers
_TOO_FEW_FOR_MANY = 30  # in a group: with five markers the test then rejects up to 15% of the time


@dataclass(frozen=True)
class Comparer:
    scores: Mapping[str, Score]
    analysed: Mapping[str, Analysed]
    models: Mapping[str, Combination]
    patients: Patients
    context: Context
    _placed: dict[str, Placed] = field(default_factory=dict)  # on a score's own rows, which most comparisons share

    def pairs(self) -> dict[str, Comparison]:
        found, pairs = {}, [pair for pair in pairs_of(self.context.study) if set(pair) <= set(self.analysed)]
        for done, (first, second) in enumerate(pairs):
            self.context.progress("Comparing", done / len(pairs))
            found[f"{first}_vs_{second}"] = self._pair(first, second)
        tested = {name: it.p for name, it in found.items() if it.test == "delong" and it.p is not None}
        for name, adjusted in zip(tested, holm(list(tested.values())), strict=True):
            found[name] = replace(found[name], p_adjusted=adjusted)
        return found

    def all_at_once(self) -> Omnibus | None:
        markers = [name for name in self.context.study.markers if name in self.analysed]
        if len(markers) < _OMNIBUS_FROM or not self.context.tests_all:
            return None
        rows = np.logical_and.reduce([self.scores[name].present for name in markers])
        cases, controls = self.patients.sizes(rows)
        if min(cases, controls) < 2 or (len(markers) > _OMNIBUS_FROM and min(cases, controls) <= _TOO_FEW_FOR_MANY):
            found = None
        elif design := self.patients.take(rows).design:
            found = design.omnibus([self.scores[name].values[rows] for name in markers])
        else:
            found = omnibus([self._placements(name, rows) for name in markers])
        if found is None:
            self.context.notice("no_omnibus", "omnibus")
        return Omnibus(cases, controls, Statistic(*found)) if found else None

    def _placements(self, name: str, rows: Flags) -> Placed:
        score, own_rows = self.scores[name], rows.sum() == self.scores[name].present.sum()
        if own_rows and name in self._placed:
            return self._placed[name]
        patients = self.patients.take(rows)
        placed = place(score.values[rows], patients.is_case, counts=patients.counts)
        return self._placed.setdefault(name, placed) if own_rows else placed

    def _difference(self, first: str, second: str, rows: Flags) -> tuple[float, float, Tested]:
        if design := self.patients.take(rows).design:
            values = self.scores[first].values[rows], self.scores[second].values[rows]
            return (
                area(design.curve(values[0])),
                area(design.curve(values[1])),
                design.difference(*values, level=self.context.level),
            )
        one, other = self._placements(first, rows), self._placements(second, rows)
        return one.auc, other.auc, paired_difference(one, other, level=self.context.level)

    def _pair(self, first: str, second: str) -> Comparison:
        address, rows = f"comparisons.{first}_vs_{second}", self.scores[first].present & self.scores[second].present
        pair = Comparison(first, second, *self.patients.sizes(rows))
        if min(pair.cases, pair.controls) < 2:
            self.context.notice("too_few", address)
        if not (pair.cases and pair.controls):
            return pair
        one, other, difference = self._difference(first, second, rows)
        pair = replace(pair, first_auc=one, second_auc=other, difference=difference, test="delong", p=difference.p)
        if self.scores[first].fitted or self.scores[second].fitted:
            return with_model(pair, self.scores, self.models, self.context)
        if self.analysed[first].roc.yes_no and self.analysed[second].roc.yes_no:
            return replace(self._at_cutoffs(pair, rows), test="mcnemar", p=None, delong_p=pair.p)
        if min(pair.cases, pair.controls) < 2:
            return pair
        if pair.p is None:
            self.context.notice("identical_ranks" if one == other else "no_variance", address)
        pair = self._at_cutoffs(pair, rows) if self.context.study.analysis.compare_cutoffs else pair
        return self._as_asked(pair, difference, rows, address)

    def _at_cutoffs(self, pair: Comparison, rows: Flags) -> Comparison:
        """Each marker at its first cut-off."""
        lowest = [next(iter(self.analysed[name].positive_from.values()), None) for name in (pair.first, pair.second)]
        if lowest[0] is None or lowest[1] is None:
            return pair
        one, other = (
            self.scores[pair.first].values[rows] >= lowest[0],
            self.scores[pair.second].values[rows] >= lowest[1],
        )
        patients, level = self.patients.take(rows), self.context.level

        def among(group: Flags, first: Flags, second: Flags) -> Tested:
            cells = (patients.size(group & a & b) for a in (first, ~first) for b in (second, ~second))
            return paired_proportions(*cells, level=level)

        if patients.design:
            sensitivity, specificity = patients.design.paired_rates(one, other, level=level)
        else:
            sensitivity, specificity = among(patients.is_case, one, other), among(patients.is_control, ~one, ~other)
        return replace(pair, sensitivity_difference=sensitivity, specificity_difference=specificity)

    def _as_asked(self, pair: Comparison, difference: Tested, rows: Flags, address: str) -> Comparison:
        context, settings = self.context, self.context.study.analysis
        patients = (
            self.scores[pair.first].values[rows],
            self.scores[pair.second].values[rows],
            self.patients.is_case[rows],
        )
        for name, span in spans_of(context).items():
            rng = context.rng(f"{address}.partial.{name}")
            found = partial_difference(*patients, span, level=context.level, replicates=settings.bootstrap, rng=rng)
            pair = replace(pair, partial={**pair.partial, name: found})
        if settings.venkatraman:
            if pair.cases + pair.controls > limits.PERMUTED_PATIENTS:
                raise InputError(
                    context.source.where("analysis", "venkatraman"),
                    f"Venkatraman's test has a limit of {limits.PERMUTED_PATIENTS:,} patients.",
                    "Remove it. To compare curves that cross, use analysis.partial_auc.",
                )
            rng, advance = context.rng(f"{address}.venkatraman"), partial(context.progress, "Permuting ranks")
            statistic, p = venkatraman(*patients, permutations=settings.bootstrap, rng=rng, advance=advance)
            pair = replace(pair, venkatraman=Statistic(statistic, None, p))
        if (margin := settings.non_inferiority) and difference.se and difference.low is not None:
            p = float(ndtr(-(difference.value + margin) / difference.se))
            pair = replace(pair, non_inferiority=NonInferiority(margin, p, difference.low > -margin))
        return pair
