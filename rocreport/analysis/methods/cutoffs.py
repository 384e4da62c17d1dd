"""A score at its cut-offs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.methods.measures import measures_of, notice_undefined
from rocreport.analysis.methods.thresholds import Thresholds
from rocreport.analysis.patients import IndependentTable, Patients
from rocreport.analysis.scores import Frozen, Score
from rocreport.core.errors import InputError
from rocreport.core.values import Counts, Floats
from rocreport.results.cutoffs import Cutoff, ThresholdInterval
from rocreport.spec.cutoffs import Chosen, Fixed
from rocreport.stats.resampling.optimism import Choices, corrected_counts, cut_limits
from rocreport.stats.roc import rules
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.order_statistics import target_cut_limits
from rocreport.stats.variance.design import DesignTable


def rule_for(chosen: Chosen, context: Context) -> rules.Rule:
    if chosen.target is not None:
        return (rules.min_sensitivity if chosen.rule == "min_sensitivity" else rules.min_specificity)(chosen.target)
    if chosen.costs or chosen.rule == "max_accuracy":
        prevalence, (missed, alarm) = chosen.prevalence or context.stated_prevalence, chosen.costs or (1, 1)
        return rules.least_cost(missed, alarm, prevalence) if chosen.costs or prevalence else rules.max_accuracy
    return {"youden": rules.youden, "closest_to_corner": rules.closest_to_corner}.get(chosen.rule, rules.equal_rates)


@dataclass(frozen=True)
class Cutter:
    """Finds a cut-off's place on one curve, and what follows from it."""

    score: Score
    patients: Patients  # those who have the score
    context: Context

    @cached_property
    def values(self) -> Floats:
        return self.score.values[self.score.present]

    @cached_property
    def curve(self) -> Curve:
        return self.patients.curve(self.values)

    @cached_property
    def thresholds(self) -> Thresholds:
        return Thresholds(self.score, self.curve, observed=self.context.study.analysis.thresholds == "observed")

    def positive_from(self, cut: int) -> float:
        """The lowest score that the cut calls positive."""
        return float(self.curve.values[cut]) if cut < len(self.curve.values) else math.inf

    def _table(self, cut: int) -> DesignTable:
        if self.patients.design:
            return self.patients.design.table(self.values >= self.positive_from(cut), level=self.context.level)
        return IndependentTable(self.curve.counts(cut), self.context)

    def cutoff(self, name: str, wanted: Chosen | Fixed, choices: Sequence[Choices]) -> tuple[int, Cutoff]:
        address, rule, interval = f"cutoffs.{self.score.name}.{name}", None, None
        if isinstance(wanted, Fixed):
            cuts = [self.fixed_cut(wanted, "cutoffs", name)]
            threshold = self.thresholds.as_specified(wanted, cuts[0])
            tied = [threshold]
        else:
            rule, cuts = wanted.rule, rules.best_cuts(self.curve, rule_for(wanted, self.context))
            threshold, interval = self.thresholds.at(cuts[0]), self._interval(address, cuts[0], wanted, choices)
            tied = [self.thresholds.at(cut) for cut in cuts[:: self.score.sign]]
        if isinstance(wanted, Frozen) and self.score.limit_hiding(wanted):
            self.context.notice("cutoff_hidden", address)
            nothing = measures_of(IndependentTable(Counts(0, 0, 0, 0), self.context), self.context)
            return cuts[0], Cutoff(None, None, threshold.operator, threshold, (threshold,), None, nothing, None)
        table = self._table(cuts[0])
        counts = table.counts
        notice_undefined(counts, address, self.context)
        if rule and counts.positives and counts.negatives:
            self.context.notice("data_driven_cutoff", address)
        if len(cuts) > 1 and cuts != [0, len(self.curve.values)]:
            self.context.notice("tied_cutoffs", address)
        measures = measures_of(table, self.context, indeterminate=self.score.indeterminate)
        corrected = measures_of(table.moved_to(corrected_counts(counts, choices)), self.context) if choices else None
        return cuts[0], Cutoff(
            rule,
            getattr(wanted, "target", None),
            threshold.operator,
            threshold,
            tuple(tied),
            interval,
            measures,
            corrected,
        )

    def fixed_cut(self, fixed: Fixed, *place: str) -> int:
        score, value = self.score, self.score.value_for(fixed)
        if not isinstance(fixed, Frozen) and (result := score.limit_hiding(fixed)):
            raise InputError(
                self.context.source.where("markers", score.name, *place),
                f"a result of '{result}' could lie on either side of the cut-off {fixed.value:g}.",
                "Choose a cut-off within the assay's range. Leaving such results out would bias the measures.",
            )
        if score.log_odds:  # as risks, so that a risk equal to the cut-off stays equal
            return int(
                np.searchsorted(score.shown(self.curve.values), fixed.value, "right" if fixed.strict else "left")
            )
        return self.curve.cut_at(value, strict=fixed.strict)

    def _interval(self, address: str, cut: int, chosen: Chosen, choices: Sequence[Choices]) -> ThresholdInterval | None:
        level = self.context.level
        limits: tuple[int | None, int | None]
        if chosen.target is not None and self.patients.design:  # order statistics need independent rows
            return None
        if chosen.target is not None:  # a quantile, whose percentile interval would cover far too seldom
            of_cases = chosen.rule == "min_sensitivity"
            limits = target_cut_limits(self.curve, sensitivity=of_cases, target=chosen.target, level=level)
        elif choices:
            limits = cut_limits(choices, level=level)
        else:
            return None
        if None in limits:
            self.context.notice("open_limit", address)
        edges = [None if it is None else self.thresholds.edge(it, upper=bool(end)) for end, it in enumerate(limits)]
        low, high = edges[:: self.score.sign]
        return ThresholdInterval(
            self.thresholds.at(cut), low, high, "percentile" if chosen.target is None else "order_statistics"
        )
