"""Development beside external validation."""

from collections.abc import Iterator, Mapping

from rocreport.document.blocks import Block, Cell, Paragraph, Row, joined
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts
from rocreport.report.figures.parts import curves_by_part
from rocreport.report.introduced import figure_blocks, table_blocks
from rocreport.report.parts import accuracy_columns, accuracy_rows, auc_cells
from rocreport.report.scoping import scoped
from rocreport.report.sections.calibration import calibration
from rocreport.report.sections.clinical_use import decision_blocks
from rocreport.report.sections.comparisons import comparisons


def validation(report: Report) -> list[Block]:
    results, wanted, count = report.results.validation, report.study.validation, report.numbers.count
    if results is None or results.cohort is None or wanted is None:
        return []
    part, cohort, label = report.part(results), results.cohort, wanted.label or report.plain("validation.set")
    parts = {report.plain("validation.development"): report, label: part}
    sentences = [
        report.say(
            "validation.lead",
            count=cohort.cases + cohort.controls,
            cases=count(cohort.cases),
            controls=count(cohort.controls),
        )
    ]
    if reasons := [report.plain(f"flow.{reason}", count=size) for reason, size in cohort.excluded.items() if size]:
        sentences.append(report.say("validation.excluded", reasons="; ".join(reasons)))
    predictive = ("ppv", "npv") if any(test.measures.ppv for test in report.tests) else ()
    figures = in_parts(
        report, "validation_curves", list(results.roc), lambda _, some: curves_by_part(report, some, parts)
    )
    return [
        Paragraph(joined(sentences)),
        *caution_blocks(report, "validation"),
        *table_blocks(
            report, "validation_auc", report.columns("set", "cases", "controls", "auc"), _auc_rows(report, parts)
        ),
        *figure_blocks(report, "validation_curves", figures),
        *table_blocks(
            report,
            "validation_accuracy",
            accuracy_columns(report, "set", *predictive),
            accuracy_rows(report, parts, *predictive),
        ),
        *scoped([*comparisons(part), *calibration(part), *decision_blocks(part)], "validation", label),
    ]


def _auc_rows(report: Report, parts: Mapping[str, Report]) -> Iterator[Row]:
    for score in report.results.roc:
        yield Row((Cell(report.label(score)),), "heading")
        yield from (Row((Cell(title), *auc_cells(report, part, score)), "under") for title, part in parts.items())
