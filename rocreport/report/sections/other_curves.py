"""The further views of discrimination that a study can ask for."""

from rocreport.document.blocks import Block, Cell, Row
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts
from rocreport.report.figures.roc import binormal_curves, precision_recall_curves
from rocreport.report.introduced import figure_blocks, table_blocks
from rocreport.report.scales import Scale
from rocreport.report.side_by_side import heading


def other_curves(report: Report) -> list[Block]:
    smooth = [name for name, roc in report.results.roc.items() if roc.binormal]
    precise = [name for name, roc in report.results.roc.items() if roc.precision_recall]
    binormal = in_parts(report, "binormal", smooth, binormal_curves)
    precision_recall = in_parts(report, "precision_recall", precise, precision_recall_curves, 8)
    return [
        *_partial_areas(report),
        *figure_blocks(report, "binormal", binormal),
        *figure_blocks(report, "precision_recall", precision_recall),
    ]


def range_text(report: Report, name: str) -> str:
    """Such as "Specificity 80% to 100%"."""
    wanted = report.study.analysis.partial_auc[name]
    axis = report.plain("measure.sensitivity" if wanted.sensitivity else "measure.specificity")
    return f"{axis} {report.numbers.span(*map(report.numbers.stated_percent, wanted.limits))}"


def _partial_areas(report: Report) -> list[Block]:
    raw = Scale(report.numbers, "plain", report.auc.decimals + 1)
    standardised = Scale(report.numbers, "plain", report.auc.decimals)
    rows = []
    for name in report.study.analysis.partial_auc:
        areas = {score: roc.partial[name] for score, roc in report.results.roc.items() if name in roc.partial}
        if areas:
            rows.append(heading(range_text(report, name)))
        for score, area in areas.items():
            label = Cell(report.label(score), mark=report.model_mark(score))
            rows.append(Row((label, raw.cell(area.raw), standardised.cell(area.standardised)), "under"))
    return table_blocks(report, "partial_auc", report.columns("marker", "partial", "standardised"), rows)
