"""Rows that set the parts of a study side by side."""

from collections.abc import Iterator, Mapping

from rocreport.document.blocks import Cell, Column, Row
from rocreport.report.context import Report
from rocreport.report.measures import fraction, measure, origin_mark, scale_of
from rocreport.results.tree import Results
from rocreport.spec.study import CovariatesOnly


def class_title(report: Report, part: Results) -> str:
    first, _, second = part.name.partition("\n")
    return (
        report.plain("comparisons.pair", first=first, second=second)
        if second
        else report.plain("classes.against_rest", name=first)
    )


def subgroup_label(report: Report, column: str) -> str:
    described = report.study.subgroups[column]
    return described.label or described.column


def auc_cells(report: Report, part: Report, score: str) -> list[Cell]:
    """Cases, controls and the AUC. Without a curve, the counts are those of the marker's first 2x2 table."""
    roc, spec = part.results.roc.get(score), report.study.models.get(score)
    tests = part.tests_of(spec.parent if isinstance(spec, CovariatesOnly) else score)
    sizes = roc or next((test.measures.counts for test in tests), part.results.cohort)
    counts = (sizes.cases, sizes.controls) if sizes else (0, 0)
    return [
        *map(report.count_cell, counts),
        report.auc.cell(roc.auc if roc else None, mark=part.model_mark(score) * bool(roc)),
    ]


def accuracy_columns(report: Report, stub: str, *more: str, with_rule: bool = False) -> list[Column]:
    named = [
        report.column("with_interval", measure=report.plain(f"measure_short.{it}"))
        for it in ("sensitivity", "specificity", *more)
    ]
    return [*report.columns(stub), *[report.column("positive_if", numeric=False)] * with_rule, *named]


def accuracy_rows(report: Report, parts: Mapping[str, Report], *more: str, with_rule: bool = False) -> Iterator[Row]:
    """A heading for each cut-off, and under it a row for each part."""
    percent = scale_of(report, "sensitivity")
    tests = {test.address: test for part in reversed(list(parts.values())) for test in part.tests if test.cutoff}
    for address in sorted(tests, key=lambda it: [*report.study.markers, *report.study.models].index(tests[it].score)):
        yield Row((Cell(tests[address].label if with_rule else tests[address].title),), "heading")
        for title, part in parts.items():
            for test in (test for test in part.tests if test.address == address):
                cells = [Cell(title, mark=part.model_mark(test.score) + origin_mark(test) * (not with_rule))]
                cells += [Cell(test.rule, mark=origin_mark(test))] * with_rule
                cells += [
                    percent.cell(measure(test.measures, it), detail=fraction(part, test, it))
                    for it in ("sensitivity", "specificity", *more)
                ]
                yield Row(tuple(cells), "under")
