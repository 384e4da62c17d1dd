"""What every section needs: the study, its results, and the words and numbers of its language."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from rocreport.core.values import Estimate, Threshold
from rocreport.document.blocks import Cell, Column, Ref, Text
from rocreport.document.plot import Style
from rocreport.document.words import Words
from rocreport.report.numbers import Numbers
from rocreport.report.palette import styles_for
from rocreport.report.scales import Kind, Scale
from rocreport.report.thresholds import OPERATORS, OPPOSITES, threshold_number
from rocreport.results.cutoffs import Cutoff, Measures
from rocreport.results.provenance import Provenance
from rocreport.results.tree import Results
from rocreport.spec.loading import Source
from rocreport.spec.study import CovariatesOnly, Study

_FINER_FROM = 200  # patients, from where one more decimal means something
_MOST_NAMES = 4


@dataclass(frozen=True)
class Test:
    """Anything with a 2x2 table: a score at one cut-off, or bare counts."""

    address: str
    label: str
    measures: Measures
    style: Style
    score: str = ""
    cutoff: Cutoff | None = None
    rule: str = ""  # such as "≥ 49.5 pg/mL"

    @property
    def title(self) -> str:
        return f"{self.label} {self.rule}".strip()


@dataclass(frozen=True)
class Report:
    study: Study
    results: Results
    words: Words
    source: Source
    provenance: Provenance
    whole: "Report | None" = None  # where the results are those of a part

    def part(self, results: Results) -> "Report":
        return replace(self, results=results, whole=self.whole or self)

    @cached_property
    def headline(self) -> "Report":
        """The part that the summary and the methods describe: the latest horizon, the last class, or the whole."""
        horizons = sorted(self.results.horizons.values(), key=lambda it: it.follow_up.time if it.follow_up else 0)
        parts = [*horizons, *self.results.classes.values()]
        return self.part(parts[-1]) if parts else self

    @property
    def scope(self) -> str:
        """Such as "at 1825 days", for a horizon."""
        if self.results.follow_up is None or self.study.outcome is None:
            return ""
        time = " ".join(filter(None, (self.numbers.exact(self.results.follow_up.time), self.study.outcome.time_unit)))
        return self.plain("horizons.scope" if self.study.outcome.time_unit else "horizons.scope_bare", time=time)

    @property
    def auc_method(self) -> str:
        data = self.study.data
        used = (roc.auc.method for roc in self.results.roc.values() if roc.auc.method in ("logit", "logit_score"))
        return next(used, "logit_score") if data and data.cluster else self.study.analysis.auc_interval

    def is_apparent(self, score: str) -> bool:
        """Whether it is a model, judged on the patients that it was fitted on."""
        return score in self.study.models and (self.whole is None or self.results is not self.whole.results.validation)

    def say(self, key: str, /, *, count: float | None = None, **values: Text | Ref) -> Text:
        return self.words.rich(key, count=count, **(self._common(count) | values))

    def plain(self, key: str, /, *, count: float | None = None, **values: str) -> str:
        return self.words.plain(key, count=count, **(self._common(count) | values))

    def _common(self, count: float | None) -> dict[str, str]:
        """Any message may use {level}, {ci} and, with a count, {n}."""
        return self._level | ({} if count is None else {"n": self.numbers.count(count)})

    @cached_property
    def _level(self) -> dict[str, str]:
        level = self.numbers.stated_percent(self.study.analysis.confidence)
        number = level.rstrip("%\u00a0")
        return {"level": level, "ci": self.words.plain("number.ci", percentage=number)}

    @property
    def interval_name(self) -> str:
        """Such as "95% CI"."""
        return self._level["ci"]

    @cached_property
    def numbers(self) -> Numbers:
        return Numbers(self.words)

    def column(self, key: str, *, numeric: bool = True, group: str = "", **values: str) -> Column:
        return Column(self.plain(f"column.{key}", **values), numeric, group)  # type: ignore[arg-type]

    def columns(self, stub: str, *keys: str) -> tuple[Column, ...]:
        """A column of names, then columns of numbers."""
        return self.column(stub, numeric=False), *map(self.column, keys)

    def model_mark(self, score: str) -> str:
        return "†" * self.is_apparent(score)

    def count_cell(self, count: float) -> Cell:
        return Cell(self.numbers.count(count), (count,))

    def p_cell(self, p: float | None, *, mark: str = "") -> Cell:
        return Cell(self.numbers.p(p), (p,), 3, mark=mark)

    def scale(self, kind: Kind, estimates: Iterable[Estimate | None] = ()) -> Scale:
        decimals = {"percent": max(self._decimals - 2, 0), "ratio": 2}.get(kind, self._decimals)
        return Scale.fitting(self.numbers, kind, decimals, estimates)

    @cached_property
    def _decimals(self) -> int:
        if self.whole:
            return self.whole._decimals
        cohort = self.results.cohort
        sizes = [table.counts.total for table in self.results.tables.values()]
        patients = max([*sizes, cohort.cases + cohort.controls if cohort else 0])
        return self.study.report.decimals or 2 + (patients >= _FINER_FROM)

    @cached_property
    def auc(self) -> Scale:
        """One scale for every AUC, so that each prints alike wherever it stands."""
        curves = self.results.roc.values()
        return self.scale("share", [*(roc.auc for roc in curves), *(it.cv_auc for it in self.results.models.values())])

    def with_interval(self, scale: Scale, estimate: Estimate) -> str:
        """For sentences: "0.74 (95% CI 0.48 to 0.90)"."""
        if estimate.low is None:
            return scale.number(estimate.value)
        return self.plain("number.estimate", value=scale.number(estimate.value), limits=scale.limits(estimate))

    def label(self, score: str) -> str:
        if model := self.study.models.get(score):
            alone = isinstance(model, CovariatesOnly)
            return self.plain("combination.covariates_only", model=model.label) if alone else model.label
        marker = self.study.markers[score]
        return marker.label or marker.column

    def unit(self, score: str) -> str:
        marker = self.study.markers.get(score)
        is_risk_in_percent = marker and marker.probability and marker.unit == "%"  # which is printed as a fraction
        return marker.unit or "" if marker and not is_risk_in_percent else ""

    def with_unit(self, text: str, score: str) -> str:
        return f"{text} ({self.unit(score)})" if self.unit(score) else text

    def names(self, labels: Iterable[str]) -> str:
        """A list for a sentence, cut short where it would swamp it."""
        distinct = list(dict.fromkeys(labels))
        if len(distinct) > _MOST_NAMES:
            shown = _MOST_NAMES - 1
            distinct[shown:] = [self.plain("common.others", count=len(distinct) - shown)]
        return self.words.listed(distinct)

    def rule(self, score: str, threshold: Threshold, *, negative: bool = False) -> str:
        """When the test is positive, or else negative: "≥ 49.5 pg/mL"."""
        number = threshold_number(threshold, self.numbers)
        operator = OPPOSITES[threshold.operator] if negative else threshold.operator
        levels = (self.study.markers[score].levels or ()) if isinstance(threshold.value, str) else ()
        if len(levels) == 2 and number in levels:
            inside = levels[levels.index(number) + (operator in (">", "<=")) :]
            named = inside if operator in (">", ">=") else levels[: 2 - len(inside)]
            if len(named) == 1:
                return f"=\u00a0{named[0]}"
        return "\u00a0".join(filter(None, (OPERATORS[operator], number, self.unit(score))))

    @cached_property
    def own_curves(self) -> list[str]:
        """Without the models of covariates alone, which are shown only beside their parents."""
        return [name for name in self.results.roc if not isinstance(self.study.models.get(name), CovariatesOnly)]

    @cached_property
    def styles(self) -> dict[str, Style]:
        return styles_for([*self.study.markers, *(f"tables.{name}" for name in self.study.tables)], self.study.models)

    @cached_property
    def tests(self) -> list[Test]:
        at_cutoffs = [
            Test(
                f"cutoffs.{score}.{name}",
                self.label(score),
                cutoff.measures,
                self.styles[score],
                score,
                cutoff,
                self.rule(score, cutoff.threshold),
            )
            for score, cutoffs in self.results.cutoffs.items()
            for name, cutoff in cutoffs.items()
        ]
        return at_cutoffs + [
            Test(f"tables.{name}", self.study.tables[name].label, measures, self.styles[f"tables.{name}"])
            for name, measures in self.results.tables.items()
        ]

    def tests_of(self, score: str) -> list[Test]:
        return [test for test in self.tests if test.score == score]
