"""Several classes."""

from collections.abc import Iterator, Mapping

from rocreport.document.blocks import Block, Cell, Row
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts
from rocreport.report.figures.parts import curves_by_part
from rocreport.report.introduced import figure_blocks, table_blocks
from rocreport.report.measures import origin_mark, scale_of
from rocreport.report.overall import overall_columns, overall_notes, overall_rows
from rocreport.report.parts import class_labels, titled_parts
from rocreport.report.sections.comparisons import difference_scale, pair_name
from rocreport.report.side_by_side import auc_cells, heading, measure_cells, measure_columns, tests_across


def classes(report: Report) -> list[Block]:
    if not report.results.classes:
        return []
    pairs = titled_parts(report, "class_pairs")
    against_rest = titled_parts(report, "classes")
    columns = report.columns("comparison", "cases", "controls", "auc")
    is_ordered = report.study.outcome and report.study.outcome.ordered
    reversal = report.say("classes.first_reversed") if is_ordered else ""
    return [
        *table_blocks(report, "overall", overall_columns(report), overall_rows(report), *overall_notes(report)),
        *caution_blocks(report, "classes"),
        *table_blocks(report, "class_pairs", columns, _auc_rows(report, pairs)),
        *class_curves(report),
        *table_blocks(report, "against_rest", columns, _auc_rows(report, against_rest), reversal),
        *_cutoffs(report, pairs | against_rest),
        *cutoff_pairs(report),
        *class_comparisons(report),
    ]


def class_curves(report: Report) -> list[Block]:
    pairs = titled_parts(report, "class_pairs")
    scores = spanning_scores(report)
    wording = "apparent_class_curves" if any(map(report.is_apparent, scores)) else "class_curves"
    figures = in_parts(
        report, "class_curves", scores, lambda _, some: curves_by_part(report, some, pairs), wording=wording
    )
    return figure_blocks(report, "class_curves", figures)


def spanning_scores(report: Report) -> list[str]:
    """Those that have a curve for each pair of classes: the markers of all classes, and the models."""
    if not report.results.class_pairs:
        return []
    models = [name for name in report.headline.own_curves if name in report.study.models]
    return [*report.results.overall, *models]


def cutoff_pairs(report: Report, *, frozen: bool = False) -> list[Block]:
    """`frozen` says that they were chosen on other patients."""
    percent = scale_of(report, "sensitivity")
    rows = []
    for marker, overall in report.results.overall.items():
        if overall.cutoffs:
            limits = [Cell(report.rule(marker, threshold), mark="" if frozen else "*") for threshold in overall.cutoffs]
            rows.append(Row((Cell(report.label(marker)), *limits, *map(percent.cell, overall.correct.values()))))
    columns = [report.column(name, numeric=False) for name in ("marker", "second_class", "third_class")]
    columns += [report.column("called_rightly", name=label) for label in class_labels(report).values()]
    return table_blocks(report, "frozen_cutoff_pairs" if frozen else "cutoff_pairs", columns, rows)


def class_comparisons(report: Report) -> list[Block]:
    rows = []
    for title, part in titled_parts(report, "class_pairs", "classes").items():
        if part.results.comparisons:
            rows.append(heading(title))
        for pair in part.results.comparisons.values():
            mark = part.model_mark(pair.first) or part.model_mark(pair.second)
            difference = difference_scale(report).cell(pair.difference, mark=mark)
            rows.append(Row((pair_name(report, pair), difference, report.p_cell(pair.p_adjusted)), "under"))
    return table_blocks(report, "class_comparisons", report.columns("comparison", "difference", "p_adjusted"), rows)


def _auc_rows(report: Report, parts: Mapping[str, Report]) -> Iterator[Row]:
    for score in [*report.markers, *report.study.models]:
        having = {title: part for title, part in parts.items() if score in part.results.roc}
        if having:
            yield heading(report.label(score))
        for title, part in having.items():
            yield Row((Cell(title), *auc_cells(report, part, score)), "under")


def _cutoffs(report: Report, parts: Mapping[str, Report]) -> list[Block]:
    rows = []
    for tests in tests_across(report, parts):
        first = next(iter(tests.values()))
        rows.append(heading(first.label))
        for title, test in tests.items():
            part = parts[title]
            name = Cell(title, mark=part.model_mark(test.score))
            rule = Cell(test.rule, mark=origin_mark(test))
            rows.append(Row((name, rule, *measure_cells(report, part, test)), "under"))
    columns = [*report.columns("comparison"), report.column("positive_if", numeric=False), *measure_columns(report)]
    return table_blocks(report, "class_cutoffs", columns, rows)
