"""What Methods says of who was analysed."""

from collections.abc import Iterable, Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report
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
        yield report.say("methods.other_outcomes")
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

    if outcome.classes:
        yield report.say("methods.classes", column=outcome.column, classes=quoted(outcome.classes, either=False))
        return
    negative = outcome.negative or report.provenance.data[0].reading.control_values
    yield report.say(
        "methods.outcome",
        column=outcome.column,
        positive=quoted(outcome.positive),
        negative=quoted(negative),
        competing=quoted(outcome.competing or ()),
    )
    if report.results.horizons and negative:
        yield report.say("methods.censoring", negative=quoted(negative))


def _has_notice(report: Report, code: str) -> bool:
    return any(notice.code == code for notice in report.results.notices)
