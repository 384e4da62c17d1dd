"""Whether predicted risks are as high as they should be."""

from rocreport.document.blocks import Block, Cell, Paragraph, Row, joined
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts
from rocreport.report.figures.risks import calibration_plots
from rocreport.report.introduced import figure_blocks, table_blocks
from rocreport.report.scales import Scale


def calibration(report: Report) -> list[Block]:
    found = report.results.calibration
    supplied = not all(map(report.is_apparent, found))
    plain, fine = Scale(report.numbers, "plain", 2), Scale(report.numbers, "plain", 3)
    rows = [
        Row(
            (
                Cell(report.label(name)),
                *[plain.cell(it.intercept)] * supplied,
                plain.cell(it.slope),
                fine.cell(it.brier),
            )
        )
        for name, it in found.items()
    ]
    columns = report.columns("model", *["calibration_intercept"] * supplied, "slope", "brier")
    notes = [report.say("calibration.intercept_note")] * supplied
    notes += [report.say("calibration.held_out_note")] * any(map(report.is_apparent, found))
    table = table_blocks(report, "calibration", columns, rows, *notes)
    figures = figure_blocks(
        report, "calibration_plot", in_parts(report, "calibration_plot", list(found), calibration_plots)
    )
    leads = [block.text for block in (*table, *figures) if isinstance(block, Paragraph)]
    return [Paragraph(joined(leads)), *caution_blocks(report, "calibration"), *table[1:], *figures[1:]] if found else []
