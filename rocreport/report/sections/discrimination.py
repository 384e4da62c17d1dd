"""The AUCs and their curves."""

from rocreport.document.blocks import Block, Cell, Paragraph, Ref, Row, Table, joined
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts, spanning
from rocreport.report.figures.roc import curves_with_bands
from rocreport.report.numbers import UNDEFINED
from rocreport.report.scales import Scale
from rocreport.report.sections.other_curves import other_curves


def discrimination(report: Report) -> list[Block]:
    curves = report.results.roc
    if not curves:
        return []
    table, key = _auc_table(report), "curves" if any(roc.band for roc in curves.values()) else "curves_plain"
    figures = in_parts(report, key, report.own_curves, curves_with_bands)
    limits = [curves[name].auc.low for name in report.study.markers if name in curves]
    above = sum(low is not None and low > 0.5 for low in limits)
    verdict = "one" if len(limits) == 1 else "all" if above == len(limits) else "some"
    text = joined(
        [
            report.say("discrimination.lead", count=len(figures), table=Ref(table.id), figure=spanning(figures)),
            report.say("discrimination.meaning"),
            report.say(f"discrimination.{verdict}_above", count=above, total=report.numbers.count(len(limits)))
            if above
            else "",
        ]
    )
    return [Paragraph(text), *caution_blocks(report, "discrimination"), table, *figures, *other_curves(report)]


def _auc_table(report: Report) -> Table:
    curves, settings = report.results.roc, report.study.analysis
    graded = any(roc.grade for roc in curves.values())
    errors = Scale(report.numbers, "share", report.auc.decimals + 1)
    rows = []
    for name, roc in curves.items():
        cells = [
            Cell(report.label(name)),
            report.count_cell(roc.cases),
            report.count_cell(roc.controls),
            report.auc.cell(roc.auc, mark=report.model_mark(name)),
            errors.value_cell(roc.auc.se),
            report.p_cell(roc.auc.p),
            report.auc.limits_cell(roc.auc_wald),
            Cell(report.plain(f"grade.{roc.grade}") if roc.grade else UNDEFINED),
        ]
        rows.append(Row(tuple(cells if graded else cells[:-1])))
    columns = [
        report.column("marker", numeric=False),
        *map(report.column, ("cases", "controls", "auc", "se", "p", "wald")),
    ]
    used = {roc.auc.method for roc in curves.values()} - {None}
    method = "youden" if used == {"youden"} else report.auc_method
    notes = [report.say("discrimination.note", method=report.plain(f"auc_method.{method}"))]
    if "youden" in used and len(used) > 1:
        notes.append(report.say("discrimination.two_values"))
    if graded:
        columns.append(report.column(f"grade_{settings.auc_scale}", numeric=False))
        notes.append(report.say(f"discrimination.scale.{settings.auc_scale}"))
    notes += [report.say("note.apparent_model")] * bool(report.study.models)
    return Table("auc", report.plain("discrimination.caption"), tuple(columns), tuple(rows), tuple(notes))
