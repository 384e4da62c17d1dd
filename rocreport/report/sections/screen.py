"""Many markers, ranked."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from rocreport.document.blocks import Block, Cell, Dataset, Paragraph, Row, joined
from rocreport.report.context import Report
from rocreport.report.figures.captions import captioned
from rocreport.report.figures.overview import overview
from rocreport.report.findings import screen_findings
from rocreport.report.introduced import figure_blocks, table_blocks

_PRINTED = 25


def screen(report: Report) -> list[Block]:
    found, ranked = report.results.screen, report.results.screened
    if found is None:
        return []
    rows = [
        Row(
            (
                Cell(it.label),
                *map(report.count_cell, (it.rank, it.cases, it.controls)),
                report.auc.cell(it.auc),
                report.auc.cell(found.corrected_auc[name]) if name in found.top else Cell(),
                report.p_cell(it.auc.p if it.auc else None),
                report.p_cell(it.fdr),
            ),
            "marked" if name in found.top else "body",
        )
        for name, it in islice(ranked.items(), _PRINTED)
    ]
    columns = report.columns("marker", "rank", "cases", "controls", "auc", "after_selection", "p", "fdr")
    return [
        Paragraph(joined(screen_findings(report))),
        *figure_blocks(report, "overview", [captioned(report, "overview", overview(report))]),
        *table_blocks(report, "ranking", columns, rows, file="tables/screen.csv"),
    ]


def whole_screen(report: Report) -> Iterator[Dataset]:
    ranked = report.results.screened.values()
    if ranked:
        counts = {name: np.array([getattr(it, name) for it in ranked]) for name in ("rank", "cases", "controls")}
        aucs = {
            key: [getattr(it.auc, part, None) for it in ranked]
            for key, part in (("auc", "value"), ("low", "low"), ("high", "high"), ("p", "p"))
        }
        numbers = {
            name: np.array(values, dtype=float) for name, values in (aucs | {"fdr": [it.fdr for it in ranked]}).items()
        }
        names = {"id": list(report.results.screened), "marker": [it.label for it in ranked]}
        yield Dataset("screen", report.plain("section.screen"), {**names, **counts, **numbers})
