"""Rows that set the parts of a study side by side."""

from collections.abc import Iterator, Mapping, Sequence

from rocreport.document.blocks import Cell, Column, Row
from rocreport.report.context import Report, Test
from rocreport.report.measures import RATES, fraction, measure, origin_mark, scale_of
from rocreport.report.numbers import UNDEFINED
from rocreport.report.parts import counterpart, qualified
from rocreport.spec.study import CovariatesOnly


def heading(text: str, *, detail: str = "") -> Row:
    return Row((Cell(text, detail=detail),), "heading")


def at_target(target: Report, sets: Mapping[str, Report]) -> dict[str, Report]:
    """That target's part in each set of patients that has it."""
    found = {title: counterpart(target, patients) for title, patients in sets.items()}
    return {title: part for title, part in found.items() if part}


def auc_cells(report: Report, part: Report, score: str) -> list[Cell]:
    """Cases, controls and the AUC."""
    roc = part.results.roc.get(score)
    if roc is None:
        sizes = _sizes_without_curve(part, score)
        counts = [Cell(UNDEFINED) if size is None else report.count_cell(size) for size in sizes]
        return [*counts, report.auc.cell(None)]
    auc = report.auc.cell(roc.auc, mark=part.model_mark(score))
    return [report.count_cell(roc.cases), report.count_cell(roc.controls), auc]


def _sizes_without_curve(part: Report, score: str) -> tuple[float | None, float | None]:
    if follow_up := part.results.follow_up:  # its 2x2 tables are weighted, and count nobody
        return follow_up.events, follow_up.at_risk + (follow_up.competing or 0)
    model = part.study.models.get(score)
    tests = part.tests_of(model.parent if isinstance(model, CovariatesOnly) else score)
    if tests:
        return tests[0].measures.counts.cases, tests[0].measures.counts.controls
    if cohort := part.results.cohort:
        return cohort.cases, cohort.controls
    return None, None


def measure_columns(report: Report, measures: Sequence[str] = RATES) -> list[Column]:
    return [report.column("with_interval", measure=report.plain(f"measure_short.{name}")) for name in measures]


def measure_cells(report: Report, part: Report, test: Test, measures: Sequence[str] = RATES) -> list[Cell]:
    percent = scale_of(report, "sensitivity")
    return [percent.cell(measure(test.measures, name), detail=fraction(part, test, name)) for name in measures]


def tests_across(report: Report, parts: Mapping[str, Report]) -> list[dict[str, Test]]:
    """For each cut-off, in the order of the scores: its test in each part that has it."""
    by_address: dict[str, dict[str, Test]] = {}
    for score in [*report.markers, *report.study.models]:
        for title, part in parts.items():
            for test in part.tests_of(score):
                by_address.setdefault(test.address, {})[title] = test
    return list(by_address.values())


def frozen_accuracy_rows(target: Report, sets: Mapping[str, Report], measures: Sequence[str] = RATES) -> Iterator[Row]:
    """A heading for each of the target's cut-offs, and under it a row for each set of patients."""
    parts = at_target(target, sets)
    for tests in tests_across(target, parts):
        first = next(iter(tests.values()))
        yield heading(qualified(first.title, target))
        for title, test in tests.items():
            part = parts[title]
            name = Cell(title, mark=part.model_mark(test.score) + origin_mark(test))
            yield Row((name, *measure_cells(target, part, test, measures)), "under")
