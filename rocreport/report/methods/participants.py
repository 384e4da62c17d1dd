"""What Methods says of who was analysed."""

from collections.abc import Iterable, Iterator, Sequence

from rocreport.document.blocks import Text
from rocreport.report.context import Report
from rocreport.report.outcome_coding import (
    control_values,
    formula_of,
    is_condition,
    limit_in_words,
    only_limit,
    stated_limits,
)
from rocreport.spec.study import Outcome


def participants_methods(report: Report) -> Iterator[Text]:
    study = report.study
    for code in ("case_control", "agreement", "indeterminate"):
        if _has_notice(report, code):
            yield report.say(f"methods.{code}")
    if study.tables:
        yield report.say("methods.counts", tests=report.names(table.label for table in study.tables.values()))
    cohort = report.results.cohort
    if study.outcome is None or study.data is None or cohort is None:
        return
    yield from _outcome_methods(report, study.outcome)
    if study.data.cluster:
        yield report.say("methods.clusters")
    if study.data.count:
        yield report.say("methods.counted")
    if cohort.excluded["missing_outcome"] + cohort.excluded["other_outcome"]:
        yield _other_outcomes(report, study.outcome)
    if study.outcome.reference:
        yield report.say("methods.reference", reference=study.outcome.reference)
    yield _missing_results(report)
    if _has_notice(report, "detection_limit"):
        yield report.say("methods.detection_limit")


def _missing_results(report: Report) -> Text:
    if report.study.analysis.complete_cases:
        return report.say("methods.complete_cases")
    if any(marker.missing for marker in report.results.markers.values()):
        return report.say("methods.available_cases")
    return report.say("methods.nothing_missing")


def _outcome_methods(report: Report, outcome: Outcome) -> Iterator[Text]:
    def quoted(values: Iterable[str], *, either: bool = True) -> str:
        return report.words.listed((report.plain("common.quoted", text=value) for value in values), either=either)

    def worded(values: Sequence[str]) -> str:
        limit = only_limit(values) if stated_limits(report.study) else None
        return limit_in_words(report, limit) if limit else quoted(values)

    formula = formula_of(report.study, outcome)
    negative = () if outcome.classes else control_values(report, outcome)
    if outcome.classes:
        yield report.say("methods.classes", column=outcome.column, classes=quoted(outcome.classes, either=False))
    elif is_condition(report, outcome):
        yield report.say("methods.outcome_condition", column=outcome.column, formula=formula)
        yield report.say("methods.censoring_otherwise") if report.results.horizons else ""
        return
    else:
        groups = {"positive": worded(outcome.positive), "negative": worded(negative)}
        competing = quoted(outcome.competing or ())
        yield report.say("methods.outcome", count=None, column=outcome.column, competing=competing, **groups)
    if formula:
        yield report.say("methods.outcome_computed", formula=formula)
    if report.results.horizons and negative:
        yield report.say("methods.censoring", negative=worded(negative))


def _other_outcomes(report: Report, outcome: Outcome) -> Text:
    if limits := stated_limits(report.study):
        return report.say("methods.between_limits" if limits == 2 else "methods.no_value")
    return report.say("methods.outcome_undecided" if is_condition(report, outcome) else "methods.other_outcomes")


def _has_notice(report: Report, code: str) -> bool:
    return any(notice.code == code for notice in report.results.notices)
