"""Two scores on the patients who have both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.methods.discrimination import Analysed, method_without_resampling
from rocreport.analysis.methods.other_curves import spans_of
from rocreport.analysis.models.logistic import Combination
from rocreport.analysis.models.nested import with_model
from rocreport.analysis.patients import Patients
from rocreport.analysis.scores import Score
from rocreport.core import limits
from rocreport.core.errors import InputError
from rocreport.core.values import Flags, Floats, Tested
from rocreport.results.comparisons import Comparison, NonInferiority, Omnibus
from rocreport.results.shared import Statistic
from rocreport.spec.comparisons import pairs_of
from rocreport.stats.basics.normal import chi_squared_p, two_sided_p
from rocreport.stats.compare.auc_difference import non_inferiority_p
from rocreport.stats.compare.delong import (
    Placed,
    cautious_omnibus,
    hotelling_f,
    paired_difference,
    place,
    square_and_add,
)
from rocreport.stats.compare.mcnemar import paired_proportions
from rocreport.stats.compare.multiplicity import holm
from rocreport.stats.compare.venkatraman import venkatraman
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.auc_limits import Limits
from rocreport.stats.roc.partial import partial_difference
from rocreport.stats.variance.design import Design

_OMNIBUS_FROM = 3  # markers
_TOO_FEW_FOR_MANY = 30  # in a group: with five markers the test then rejects up to 15% of the time
_CLASSICAL = ("wald", "hanley_mcneil")  # the AUC's intervals that keep DeLong's for a difference
_SMALLEST_P = 1e-12  # that a confidence level can stand for


@dataclass(frozen=True)
class _Difference:
    first_auc: float
    second_auc: float
    tested: Tested
    limits: Limits  # for use only where `tested` has limits

    @property
    def classical_p(self) -> float | None:
        """By the normal approximation, as other software gives it."""
        return two_sided_p(self.tested.value / self.tested.se) if self.tested.se else None


def _by_design(design: Design, first: Floats, second: Floats, level: float) -> _Difference:
    tested = design.difference(first, second, level=level)

    def limits(z: float) -> tuple[float, float]:
        if z == 0:
            return tested.value, tested.value
        if two_sided_p(z) < _SMALLEST_P:
            return -1.0, 1.0
        found = design.difference(first, second, level=1 - two_sided_p(z))
        assert found.low is not None and found.high is not None
        return found.low, found.high

    return _Difference(area(design.curve(first)), area(design.curve(second)), tested, limits)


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
        too_few = min(cases, controls) < 2 or (
            len(markers) > _OMNIBUS_FROM and min(cases, controls) <= _TOO_FEW_FOR_MANY
        )
        found = None if too_few else self._omnibus(markers, rows)
        if found is None:
            self.context.notice("no_omnibus", "omnibus")
        return found

    def _omnibus(self, markers: Sequence[str], rows: Flags) -> Omnibus | None:
        design = self.patients.take(rows).design
        found: tuple[float, int, float, float | None] | None
        if design:
            found = design.omnibus([self.scores[name].values[rows] for name in markers])
        else:
            found = cautious_omnibus([self._placements(name, rows) for name in markers])
        if found is None:
            return None
        wald_statistic, df, p, denominator_df = found
        cases, controls = self.patients.sizes(rows)
        chi_squared = Statistic(wald_statistic, df, chi_squared_p(wald_statistic, df))
        if denominator_df is None:
            return Omnibus(cases, controls, chi_squared)
        by_f = Statistic(hotelling_f(wald_statistic, df, denominator_df), df, p)
        return Omnibus(cases, controls, by_f, denominator_df, None if design else chi_squared)

    def _placements(self, name: str, rows: Flags) -> Placed:
        score, own_rows = self.scores[name], rows.sum() == self.scores[name].present.sum()
        if own_rows and name in self._placed:
            return self._placed[name]
        patients = self.patients.take(rows)
        placed = place(score.values[rows], patients.is_case, counts=patients.counts)
        return self._placed.setdefault(name, placed) if own_rows else placed

    def _difference(self, first: str, second: str, rows: Flags) -> _Difference:
        level = self.context.level
        if design := self.patients.take(rows).design:
            return _by_design(design, self.scores[first].values[rows], self.scores[second].values[rows], level)
        one, other = self._placements(first, rows), self._placements(second, rows)
        wald = paired_difference(one, other, level=level)
        method, value, se = method_without_resampling(self.context.study.analysis), wald.value, wald.se or 0.0
        if method in _CLASSICAL or not se:
            return _Difference(one.auc, other.auc, wald, lambda z: (value - z * se, value + z * se))
        squared = square_and_add(one, other, se, method=method)
        return _Difference(one.auc, other.auc, squared.tested(level=level), squared.limits)

    def _pair(self, first: str, second: str) -> Comparison:
        address, rows = f"comparisons.{first}_vs_{second}", self.scores[first].present & self.scores[second].present
        pair = Comparison(first, second, *self.patients.sizes(rows))
        if min(pair.cases, pair.controls) < 2:
            self.context.notice("too_few", address)
        if not (pair.cases and pair.controls):
            return pair
        found = self._difference(first, second, rows)
        pair = replace(pair, first_auc=found.first_auc, second_auc=found.second_auc, difference=found.tested)
        pair = replace(pair, test="delong", p=found.classical_p)
        if self.scores[first].fitted or self.scores[second].fitted:
            return with_model(pair, self.scores, self.models, self.context)
        if self.analysed[first].roc.yes_no and self.analysed[second].roc.yes_no:
            return replace(self._at_cutoffs(pair, rows), test="mcnemar", p=None, delong_p=pair.p)
        if min(pair.cases, pair.controls) < 2:
            return pair
        if pair.p is None:
            self.context.notice("identical_ranks" if found.first_auc == found.second_auc else "no_variance", address)
        elif found.tested.method != "delong":
            pair = replace(pair, p=found.tested.p, delong_p=found.classical_p)
        pair = self._at_cutoffs(pair, rows) if self.context.study.analysis.compare_cutoffs else pair
        return self._as_asked(pair, found, rows, address)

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

    def _as_asked(self, pair: Comparison, difference: _Difference, rows: Flags, address: str) -> Comparison:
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
        if (margin := settings.non_inferiority) and (low := difference.tested.low) is not None:
            p = non_inferiority_p(difference.tested.value, difference.limits, margin, level=context.level)
            pair = replace(pair, non_inferiority=NonInferiority(margin, p, low > -margin))
        return pair
