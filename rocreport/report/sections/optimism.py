"""How far each data-driven cut-off could move, and what its measures owe to its having been chosen here."""

from collections.abc import Sequence

from rocreport.core.values import Threshold
from rocreport.document.blocks import Block, Cell, Column, Paragraph, Ref, Row, Table
from rocreport.report.context import Report, Test
from rocreport.report.introduced import table_blocks
from rocreport.report.measures import RATES, measure, scale_of
from rocreport.report.numbers import UNDEFINED
from rocreport.report.thresholds import threshold_decimals, threshold_number


def optimism(report: Report) -> list[Block]:
    tests = [test for test in report.tests if test.cutoff and (test.cutoff.corrected or test.cutoff.threshold_interval)]
    if not any(test.cutoff and test.cutoff.corrected for test in tests):
        rows = [Row(tuple(_limit_cells(report, test))) for test in tests]
        return table_blocks(report, "cutoff_limits", _limit_columns(report), rows)
    table = _corrected_table(report, tests)
    return [Paragraph(report.say("cutoffs.optimism", table=Ref(table.id))), table]


def _corrected_table(report: Report, tests: Sequence[Test]) -> Table:
    percent = scale_of(report, "sensitivity")
    rows = []
    for test in tests:
        cells = _limit_cells(report, test)
        for rate in RATES:
            apparent = measure(test.measures, rate)
            corrected = measure(test.cutoff.corrected if test.cutoff else None, rate)
            cells += [percent.value_cell(apparent.value if apparent else None), percent.cell(corrected)]
        rows.append(Row(tuple(cells)))
    columns = _limit_columns(report)
    for rate in RATES:
        group = report.plain(f"measure.{rate}")
        columns += [report.column("apparent", group=group), report.column("corrected", group=group)]
    notes = [report.say("cutoffs.corrected_note")]
    if any(report.is_apparent(test.score) for test in tests):
        notes.append(report.say("cutoffs.refit_note"))
    return Table("corrected", report.plain("cutoffs.corrected_caption"), tuple(columns), tuple(rows), tuple(notes))


def _limit_columns(report: Report) -> list[Column]:
    return [report.column("test", numeric=False), report.column("threshold_interval", numeric=False)]


def _limit_cells(report: Report, test: Test) -> list[Cell]:
    return [Cell(test.label, detail=test.rule), Cell(_threshold_limits(report, test))]


def _threshold_limits(report: Report, test: Test) -> str:
    interval = test.cutoff and test.cutoff.threshold_interval
    if not interval:
        return UNDEFINED
    decimals = threshold_decimals(limit for limit in (interval.low, interval.high) if limit)

    def shown(limit: Threshold | None) -> str:
        return threshold_number(limit, report.numbers, decimals) if limit else report.plain("cutoffs.open")

    span = report.numbers.span(shown(interval.low), shown(interval.high))
    return f"{span} {report.unit(test.score)}".strip()
