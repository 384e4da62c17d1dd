"""Results that are neither positive nor negative: grey zones, intervals, and indeterminate results."""

from rocreport.core.values import Estimate
from rocreport.document.blocks import Block, Cell, Row
from rocreport.report.context import Report
from rocreport.report.expected import markers_with_curves
from rocreport.report.introduced import table_blocks
from rocreport.report.measures import RATES, measure, scale_of
from rocreport.report.numbers import UNDEFINED
from rocreport.report.side_by_side import heading
from rocreport.results.curves import Interval
from rocreport.results.cutoffs import Cutoff


def zones(report: Report) -> list[Block]:
    return [*_grey_zones(report), *_intervals(report), *_indeterminate(report)]


def _grey_zones(report: Report) -> list[Block]:
    percent = scale_of(report, "sensitivity")

    def limit(marker: str, cutoff: Cutoff, *, negative: bool) -> Cell:
        return Cell(report.rule(marker, cutoff.threshold, negative=negative), mark="*" if cutoff.rule else "")

    def inside(count: int, share: Estimate) -> Cell:
        return Cell(f"{report.numbers.count(count)} ({percent.number(share.value)})", (count,))

    rows = []
    for marker in markers_with_curves(report):
        zone = report.results.roc[marker].grey_zone
        names = report.markers[marker].grey_zone
        if zone and names:
            rule_out, rule_in = names
            cutoffs = report.results.cutoffs[marker]
            cells = (
                Cell(report.label(marker)),
                limit(marker, cutoffs[rule_out], negative=True),
                limit(marker, cutoffs[rule_in], negative=False),
                inside(zone.cases, zone.share_of_cases),
                inside(zone.controls, zone.share_of_controls),
                percent.cell(zone.share),
            )
            rows.append(Row(cells))
    columns = [report.column(name, numeric=False) for name in ("marker", "rule_out", "rule_in")]
    columns += map(report.column, ("cases_inside", "controls_inside", "share_inside"))
    return table_blocks(report, "grey_zone", columns, rows)


def _intervals(report: Report) -> list[Block]:
    rows = []
    for marker, roc in report.results.roc.items():
        ratio = report.scale("ratio", [interval.likelihood_ratio for interval in roc.intervals])
        if roc.intervals:
            rows.append(heading(report.label(marker)))
        for interval in roc.intervals:
            name = Cell(_interval_text(report, marker, interval))
            counts = map(report.count_cell, (interval.cases, interval.controls))
            rows.append(Row((name, *counts, ratio.cell(interval.likelihood_ratio)), "under"))
    return table_blocks(report, "intervals", report.columns("result", "cases", "controls", "likelihood_ratio"), rows)


def _interval_text(report: Report, marker: str, interval: Interval) -> str:
    rules = []
    if interval.start:
        rules.append(report.rule(marker, interval.start))
    if interval.end:
        rules.append(report.rule(marker, interval.end, negative=True))
    return report.words.listed(rules) or UNDEFINED


def _indeterminate(report: Report) -> list[Block]:
    percent = scale_of(report, "sensitivity")
    rows = []
    for test in report.tests:
        if best := test.measures.best_case:
            unclear = best.counts.total - test.measures.counts.total
            cells = [Cell(test.label, detail=test.rule), report.count_cell(unclear)]
            for rate in RATES:
                cells += [percent.cell(measure(case, rate)) for case in (test.measures.worst_case, best)]
            rows.append(Row(tuple(cells)))
    columns = list(report.columns("test", "indeterminate"))
    for rate in RATES:
        group = report.plain(f"measure.{rate}")
        columns += [report.column("worst_case", group=group), report.column("best_case", group=group)]
    return table_blocks(report, "indeterminate", columns, rows)
