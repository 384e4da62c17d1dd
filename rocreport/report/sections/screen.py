"""Many markers, ranked."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from rocreport.core.values import Floats
from rocreport.document.blocks import Block, Cell, Dataset, Paragraph, Row, joined
from rocreport.report.context import Report
from rocreport.report.figures.captions import captioned
from rocreport.report.figures.overview import overview
from rocreport.report.findings import screen_findings
from rocreport.report.introduced import figure_blocks, table_blocks

_PRINTED = 25


def screen(report: Report) -> list[Block]:
    found = report.results.screen
    if found is None:
        return []
    rows = []
    for name, marker in islice(report.results.screened.items(), _PRINTED):
        cells = (
            Cell(marker.label),
            *map(report.count_cell, (marker.rank, marker.cases, marker.controls)),
            report.auc.cell(marker.auc),
            report.auc.cell(found.corrected_auc.get(name)) if name in found.top else Cell(),
            report.p_cell(marker.auc.p if marker.auc else None),
            report.p_cell(marker.fdr),
        )
        rows.append(Row(cells, "marked" if name in found.top else "body"))
    columns = report.columns("marker", "rank", "cases", "controls", "auc", "after_selection", "p", "fdr")
    return [
        Paragraph(joined(screen_findings(report))),
        *figure_blocks(report, "overview", [captioned(report, "overview", overview(report))]),
        *table_blocks(report, "ranking", columns, rows, file="tables/screen.csv"),
    ]


def whole_screen(report: Report) -> Iterator[Dataset]:
    markers = list(report.results.screened.values())
    if not markers:
        return
    columns: dict[str, Floats | Sequence[str]] = {
        "id": list(report.results.screened),
        "marker": [marker.label for marker in markers],
    }
    for name in ("rank", "cases", "controls"):
        columns[name] = np.array([getattr(marker, name) for marker in markers])
    for name, field in (("auc", "value"), ("low", "low"), ("high", "high"), ("p", "p")):
        columns[name] = np.array([getattr(marker.auc, field, None) for marker in markers], dtype=float)
    columns["fdr"] = np.array([marker.fdr for marker in markers], dtype=float)
    yield Dataset("screen", report.plain("section.screen"), columns)
