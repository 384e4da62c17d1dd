"""The key table, for the summary page and the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rocreport.document.blocks import Cell, Column, Row, Table, Text
from rocreport.report.context import Report, Test
from rocreport.report.expected import MARKS, expected_auc, expected_measures, ranked_markers
from rocreport.report.measures import measure, scale_of
from rocreport.report.parts import class_title


def main_results(report: Report, *, most: int) -> Table:
    if report.results.classes:
        rows = tuple(overall_rows(report))[:most]
        if rows:
            return Table(
                "main_results",
                report.plain("summary.caption"),
                overall_columns(report),
                rows,
                (report.say("tables.overall.note"),),
            )
    part = report.headline
    if part.results.roc:
        table = _key_table(part, leading_scores(part, most))
        scope = class_title(report, part.results) if report.results.classes else part.scope
        return replace(table, caption=f"{table.caption} ({scope})") if scope else table
    return _counts_table(report, report.tests[:most])


def overall_columns(report: Report) -> tuple[Column, ...]:
    return report.columns(
        "marker", "patients", "hand_till", *["vus"] * any(it.vus for it in report.results.overall.values())
    )


def overall_rows(report: Report) -> Iterator[Row]:
    with_volume = any(it.vus for it in report.results.overall.values())
    for name, it in report.results.overall.items():
        yield Row(
            (
                Cell(report.label(name)),
                report.count_cell(it.patients),
                report.auc.cell(it.hand_till),
                *[report.auc.cell(it.vus)] * with_volume,
            )
        )
    if together := report.results.hand_till:
        yield Row((Cell(report.plain("classes.together")), Cell(), report.auc.cell(together), *[Cell()] * with_volume))


def leading_scores(report: Report, most: int) -> list[str]:
    """In the study's order. Where not all fit: the best marker, the models, then the other markers."""
    markers = ranked_markers(report)
    models = [name for name in report.own_curves if name in report.study.models]
    ranked = list(dict.fromkeys([*markers[:1], *models[:1], *markers, *models, *report.results.roc]))
    return [name for name in report.results.roc if name in ranked[:most]]


def _key_table(report: Report, scores: Sequence[str]) -> Table:
    """It holds what to expect in new patients. The apparent figures stay in the body."""
    rows = [row for score in scores for row in _key_rows(report, score)]
    marks = {cell.mark for row in rows for cell in row.cells}
    notes = [report.say("note.abbreviations")]
    notes += [report.say(f"summary.basis.{basis}") for basis, mark in MARKS.items() if mark and mark in marks]
    rates = [report.plain(f"measure.{name}") for name in ("sensitivity", "specificity")]
    columns = (
        *report.columns("marker", "patients", "auc"),
        report.column("positive_if", numeric=False),
        *(report.column("with_interval", measure=rate) for rate in rates),
    )
    return _main_results(report, columns, rows, notes, len(scores), len(report.results.roc))


def _key_rows(report: Report, score: str) -> Iterator[Row]:
    roc = report.results.roc[score]
    auc = expected_auc(report, score)
    percent = scale_of(report, "sensitivity")
    lead = [
        Cell(report.label(score)),
        report.count_cell(roc.cases + roc.controls),
        report.auc.cell(auc.estimate, mark=MARKS[auc.basis]),
    ]
    if not report.tests_of(score):
        yield Row((*lead, Cell(), Cell(), Cell()))
    for test in report.tests_of(score):
        expected = expected_measures(report, test)
        accuracy = (percent.cell(measure(expected.measures, name)) for name in ("sensitivity", "specificity"))
        yield Row((*lead, Cell(test.rule, mark=MARKS[expected.basis]), *accuracy))
        lead = [Cell(), Cell(), Cell()]


def _counts_table(report: Report, tests: Sequence[Test]) -> Table:
    predictive = report.study.design == "cohort" and not report.study.agreement
    names, percent = ("sensitivity", "specificity", *("ppv", "npv") * predictive), scale_of(report, "sensitivity")
    rows = [Row((Cell(test.label), *(percent.cell(measure(test.measures, name)) for name in names))) for test in tests]
    columns = (
        report.column("test", numeric=False),
        *(report.column("with_interval", measure=report.plain(f"measure_short.{name}")) for name in names),
    )
    return _main_results(
        report,
        columns,
        rows,
        [report.say("note.predictive_abbreviations" if predictive else "note.brackets")],
        len(tests),
        len(report.tests),
    )


def _main_results(
    report: Report, columns: tuple[Column, ...], rows: list[Row], notes: list[Text], shown: int, total: int
) -> Table:
    if shown < total:
        notes = [report.say("note.selection", count=shown, total=report.numbers.count(total)), *notes]
    return Table("main_results", report.plain("summary.caption"), columns, tuple(rows), tuple(notes))
