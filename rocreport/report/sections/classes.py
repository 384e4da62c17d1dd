"""Several classes."""

from collections.abc import Iterator, Mapping

from rocreport.document.blocks import Block, Cell, Column, Row
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts
from rocreport.report.figures.parts import curves_by_part
from rocreport.report.introduced import figure_blocks, table_blocks
from rocreport.report.main_results import overall_columns, overall_rows
from rocreport.report.measures import scale_of
from rocreport.report.parts import accuracy_columns, accuracy_rows, auc_cells, class_title
from rocreport.report.sections.comparisons import difference_scale


def classes(report: Report) -> list[Block]:
    results = report.results
    if not results.classes:
        return []
    pairs, rest = (
        {class_title(report, it): report.part(it) for it in parts.values()}
        for parts in (results.class_pairs, results.classes)
    )
    auc_columns, markers = report.columns("comparison", "cases", "controls", "auc"), list(results.overall)
    figures = in_parts(report, "class_curves", markers, lambda _, some: curves_by_part(report, some, pairs))
    names = [Column(report.plain("column.called_rightly", name=it.name)) for it in results.classes.values()]
    limits = [report.column(name, numeric=False) for name in ("marker", "second_class", "third_class")]
    reversal = [report.say("classes.first_reversed")] if report.study.outcome and report.study.outcome.ordered else []
    return [
        *table_blocks(report, "overall", overall_columns(report), overall_rows(report)),
        *caution_blocks(report, "classes"),
        *table_blocks(report, "class_pairs", auc_columns, _auc_rows(report, pairs)),
        *figure_blocks(report, "class_curves", figures),
        *table_blocks(report, "against_rest", auc_columns, _auc_rows(report, rest), *reversal),
        *table_blocks(
            report,
            "class_cutoffs",
            accuracy_columns(report, "comparison", with_rule=True),
            accuracy_rows(report, pairs | rest, with_rule=True),
        ),
        *table_blocks(report, "cutoff_pairs", (*limits, *names), _pair_rows(report)),
        *table_blocks(
            report,
            "class_comparisons",
            report.columns("comparison", "difference", "p_adjusted"),
            _comparison_rows(report, pairs | rest),
        ),
    ]


def _auc_rows(report: Report, parts: Mapping[str, Report]) -> Iterator[Row]:
    for marker in report.study.markers:
        rows = [
            Row((Cell(title), *auc_cells(report, part, marker)), "under")
            for title, part in parts.items()
            if marker in part.results.roc
        ]
        yield from [Row((Cell(report.label(marker)),), "heading"), *rows] if rows else ()


def _pair_rows(report: Report) -> Iterator[Row]:
    percent = scale_of(report, "sensitivity")
    for marker, overall in report.results.overall.items():
        if overall.cutoffs:
            limits = (Cell(report.rule(marker, threshold), mark="*") for threshold in overall.cutoffs)
            yield Row((Cell(report.label(marker)), *limits, *map(percent.cell, overall.correct.values())))


def _comparison_rows(report: Report, parts: Mapping[str, Report]) -> Iterator[Row]:
    for title, part in parts.items():
        yield from [Row((Cell(title),), "heading")] * bool(part.results.comparisons)
        for it in part.results.comparisons.values():
            names = report.plain("comparisons.pair", first=report.label(it.first), second=report.label(it.second))
            yield Row(
                (Cell(names), difference_scale(report).cell(it.difference), report.p_cell(it.p_adjusted)), "under"
            )
