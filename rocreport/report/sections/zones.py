"""Results that are neither positive nor negative: grey zones, intervals, and indeterminate results."""

from collections.abc import Iterator

from rocreport.core.values import Operator, Threshold
from rocreport.document.blocks import Block, Cell, Row
from rocreport.report.context import Report
from rocreport.report.introduced import table_blocks
from rocreport.report.measures import measure, scale_of
from rocreport.report.numbers import UNDEFINED
from rocreport.results.curves import Interval

_OPPOSITE: dict[Operator, Operator] = {">=": "<", ">": "<=", "<=": ">", "<": ">="}
_RATES = ("sensitivity", "specificity")


def zones(report: Report) -> list[Block]:
    limits = tuple(report.column(name, numeric=False) for name in ("marker", "rule_out", "rule_in"))
    cases = [
        report.column(case, group=report.plain(f"measure.{it}"))
        for it in _RATES
        for case in ("worst_case", "best_case")
    ]
    return [
        *table_blocks(
            report,
            "grey_zone",
            (*limits, *map(report.column, ("cases_inside", "controls_inside", "share_inside"))),
            _grey_rows(report),
        ),
        *table_blocks(
            report,
            "intervals",
            report.columns("result", "cases", "controls", "likelihood_ratio"),
            _interval_rows(report),
        ),
        *table_blocks(
            report, "indeterminate", (*report.columns("test", "indeterminate"), *cases), _indeterminate_rows(report)
        ),
    ]


def _short_of(threshold: Threshold) -> Threshold:
    return Threshold(threshold.value, _OPPOSITE[threshold.operator], threshold.between)


def _grey_rows(report: Report) -> Iterator[Row]:
    percent = scale_of(report, "sensitivity")
    for name, marker in report.study.markers.items():
        if marker.grey_zone and (zone := report.results.roc[name].grey_zone):
            rule_out, rule_in = (report.results.cutoffs[name][it] for it in marker.grey_zone)
            limits = (
                Cell(report.rule(name, threshold), mark="*" * bool(cutoff.rule))
                for cutoff, threshold in ((rule_out, _short_of(rule_out.threshold)), (rule_in, rule_in.threshold))
            )
            inside = (
                Cell(f"{report.numbers.count(count)} ({percent.number(share.value)})", (count,))
                for count, share in ((zone.cases, zone.share_of_cases), (zone.controls, zone.share_of_controls))
            )
            yield Row((Cell(report.label(name)), *limits, *inside, percent.cell(zone.share)))


def _interval_rows(report: Report) -> Iterator[Row]:
    for name, roc in report.results.roc.items():
        ratio = report.scale("ratio", [interval.likelihood_ratio for interval in roc.intervals])
        yield from [Row((Cell(report.label(name)),), "heading")] * bool(roc.intervals)
        for it in roc.intervals:
            counts = map(report.count_cell, (it.cases, it.controls))
            yield Row((Cell(_interval_text(report, name, it)), *counts, ratio.cell(it.likelihood_ratio)), "under")


def _interval_text(report: Report, marker: str, interval: Interval) -> str:
    ends = (interval.start, interval.end and _short_of(interval.end))
    return report.words.listed(report.rule(marker, end) for end in ends if end) or UNDEFINED


def _indeterminate_rows(report: Report) -> Iterator[Row]:
    percent = scale_of(report, "sensitivity")
    for test in report.tests:
        if best := test.measures.best_case:
            bounds = (percent.cell(measure(case, name)) for name in _RATES for case in (test.measures.worst_case, best))
            unclear = report.count_cell(best.counts.total - test.measures.counts.total)
            yield Row((Cell(test.label, detail=test.rule), unclear, *bounds))
