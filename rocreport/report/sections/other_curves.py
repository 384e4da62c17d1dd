"""The further views of discrimination that a study can ask for."""

from rocreport.document.blocks import Block, Cell, Row
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts
from rocreport.report.figures.roc import binormal_curves, precision_recall_curves
from rocreport.report.introduced import figure_blocks, table_blocks
from rocreport.report.scales import Scale


def other_curves(report: Report) -> list[Block]:
    smooth = [name for name, roc in report.results.roc.items() if roc.binormal]
    precise = [name for name, roc in report.results.roc.items() if roc.precision_recall]
    return [
        *_partial_areas(report),
        *figure_blocks(report, "binormal", in_parts(report, "binormal", smooth, binormal_curves)),
        *figure_blocks(
            report, "precision_recall", in_parts(report, "precision_recall", precise, precision_recall_curves, 8)
        ),
    ]


def range_text(report: Report, name: str) -> str:
    """Such as "Specificity 80% to 100%"."""
    wanted = report.study.analysis.partial_auc[name]
    axis = report.plain("measure.sensitivity" if wanted.sensitivity else "measure.specificity")
    return f"{axis} {report.numbers.span(*map(report.numbers.stated_percent, wanted.limits))}"


def _partial_areas(report: Report) -> list[Block]:
    raw, standardised = (Scale(report.numbers, "plain", report.auc.decimals + more) for more in (1, 0))
    rows = []
    for name in report.study.analysis.partial_auc:
        rows.append(Row((Cell(range_text(report, name)),), "heading"))
        for score, roc in report.results.roc.items():
            label, area = Cell(report.label(score), mark=report.model_mark(score)), roc.partial[name]
            rows.append(Row((label, raw.cell(area.raw), standardised.cell(area.standardised)), "under"))
    return table_blocks(report, "partial_auc", report.columns("marker", "partial", "standardised"), rows)
