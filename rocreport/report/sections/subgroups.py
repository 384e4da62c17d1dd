"""The results within each level of a column."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rocreport.document.blocks import Block, Cell, Heading, Row
from rocreport.document.plot import Chart
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts
from rocreport.report.figures.forest import forest
from rocreport.report.figures.parts import adjusted_curves
from rocreport.report.introduced import figure_blocks, table_blocks
from rocreport.report.numbers import UNDEFINED
from rocreport.report.parts import accuracy_columns, accuracy_rows, auc_cells, subgroup_label
from rocreport.report.scoping import scoped


def subgroups(report: Report) -> list[Block]:
    blocks = caution_blocks(report, "subgroups")
    for column, levels in report.results.subgroups.items():
        label = subgroup_label(report, column)
        own = _column_blocks(report, column, {it.name: report.part(it) for it in levels.values()})
        blocks += [Heading(label), *scoped(own, column, label)]
    return blocks


def _column_blocks(report: Report, column: str, parts: Mapping[str, Report]) -> list[Block]:
    across = report.results.across_subgroups[column]
    drawn = [
        (score, level) for score in report.results.roc for level, part in parts.items() if score in part.results.roc
    ]
    adjusted = [score for score in across if across[score].adjusted_curve]

    def level_forest(_: Report, some: Sequence[tuple[str, str]]) -> Chart:
        rows = [
            (f"{report.label(score)}: {level}", parts[level].results.roc[score].auc, report.styles[score])
            for score, level in some
        ]
        return forest(report, rows, report.auc, label=report.plain("column.auc"), null=0.5)

    columns = (*report.columns("subgroup", "cases", "controls", "auc"), report.column("own_cutoff", numeric=False))
    rows = list(_auc_rows(report, column, parts)) if drawn else []
    if not any(part.results.own_cutoffs for part in parts.values()):
        columns, rows = columns[:-1], [replace(row, cells=row.cells[: len(columns) - 1]) for row in rows]
    return [
        *table_blocks(report, "subgroup_auc", columns, rows),
        *figure_blocks(report, "subgroup_forest", in_parts(report, "subgroup_forest", drawn, level_forest, 24)),
        *table_blocks(report, "subgroup_accuracy", accuracy_columns(report, "subgroup"), accuracy_rows(report, parts)),
        *figure_blocks(
            report,
            "adjusted",
            in_parts(report, "adjusted", adjusted, lambda _, some: adjusted_curves(report, some, across)),
        ),
    ]


def _auc_rows(report: Report, column: str, parts: Mapping[str, Report]) -> Iterator[Row]:
    for score, across in report.results.across_subgroups[column].items():
        test = across.difference and report.plain("subgroups.test", p=report.numbers.p_equals(across.difference.p))
        yield Row((Cell(report.label(score), detail=test or ""),), "heading")
        for level, part in parts.items():
            own = [
                report.rule(score, it.threshold) for it in part.results.own_cutoffs.get(score, {}).values() if it.rule
            ]
            yield Row(
                (Cell(level), *auc_cells(report, part, score), Cell("; ".join(own) or UNDEFINED, mark="*" * bool(own))),
                "under",
            )
