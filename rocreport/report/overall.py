"""The rows of discrimination across all classes, for one set of patients or for several."""

from collections.abc import Iterator, Mapping

from rocreport.core.values import Estimate
from rocreport.document.blocks import Cell, Column, Row, Text
from rocreport.report.context import Report
from rocreport.report.expected import MARKS
from rocreport.report.side_by_side import heading


def overall_columns(report: Report, stub: str = "marker") -> tuple[Column, ...]:
    keys = ["patients", "hand_till"]
    if _has_volume(report):
        keys.append("vus")
    return report.columns(stub, *keys)


def overall_rows(report: Report) -> Iterator[Row]:
    for score in report.results.overall:
        yield Row((Cell(report.label(score)), *_score_cells(report, report, score)))
    if together := report.results.hand_till:
        yield Row((Cell(report.plain("classes.together")), *_together_cells(report, together)))


def overall_notes(report: Report) -> list[Text]:
    has_model = any(score in report.results.models for score in report.results.overall)
    return [report.say("summary.basis.cross_validated")] if has_model else []


def overall_rows_by_set(report: Report, sets: Mapping[str, Report]) -> Iterator[Row]:
    """A heading for each score, and under it a row for each set of patients that has every class."""
    for score in report.results.overall:
        rows = [
            Row((Cell(title), *_score_cells(report, part, score)), "under")
            for title, part in sets.items()
            if score in part.results.overall
        ]
        if rows:
            yield heading(report.label(score))
            yield from rows
    together = {title: part.results.hand_till for title, part in sets.items() if part.results.hand_till}
    if together:
        yield heading(report.plain("classes.together"))
    for title, auc in together.items():
        yield Row((Cell(title), *_together_cells(report, auc)), "under")


def _has_volume(report: Report) -> bool:
    return any(overall.vus for overall in report.results.overall.values())


def _score_cells(report: Report, part: Report, score: str) -> list[Cell]:
    overall = part.results.overall[score]
    is_cross_validated = score in report.results.models and not part.steps
    mark = MARKS["cross_validated"] if is_cross_validated else part.model_mark(score)
    cells = [report.count_cell(overall.patients), report.auc.cell(overall.hand_till, mark=mark)]
    if _has_volume(report):
        cells.append(report.auc.cell(overall.vus))
    return cells


def _together_cells(report: Report, auc: Estimate) -> list[Cell]:
    cells = [Cell(), report.auc.cell(auc)]
    if _has_volume(report):
        cells.append(Cell())
    return cells
