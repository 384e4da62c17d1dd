"""The flow of participants, as STARD 2015 asks for it."""

from dataclasses import dataclass, field

from rocreport.document.plot import Box, Diagram
from rocreport.report.context import Report, Test
from rocreport.report.parts import class_labels
from rocreport.results.participants import Participants


@dataclass
class _Flow:
    """The boxes so far. Each is known by its position."""

    boxes: list[Box] = field(default_factory=list)
    last: int = 0  # of the central column

    @property
    def next_row(self) -> int:
        return self.boxes[self.last].row + 1

    def add(self, lines: list[str], row: int, left: float, right: float, parent: int | None) -> int:
        self.boxes.append(Box(tuple(lines), row, left, right, parent, False))
        return len(self.boxes) - 1

    def step(self, staying: str, leaving: list[str]) -> None:
        self.boxes.append(Box(tuple(leaving), self.next_row, 0.58, 1.0, self.last, True))
        self.last = self.add([staying], self.next_row + 1, 0.3, 0.7, self.last)

    def divide(self, groups: list[list[str]]) -> None:
        share = 1 / len(groups)
        for position, lines in enumerate(groups):
            self.add(lines, self.next_row, (position + 0.04) * share, (position + 0.96) * share, self.last)


def flow(report: Report, cohort: Participants, test: Test | None) -> Diagram:
    """From the file's rows to the 2x2 table of one test or, with none, to the outcomes."""
    chart = _down_to_the_analysed(report, cohort)
    if cohort.classes:
        labels = class_labels(report)
        chart.divide([[report.numbers.count(size), labels[name]] for name, size in cohort.classes.items()])
    elif cohort.competing is not None:
        censored = cohort.groups["controls"] - cohort.competing
        sizes = {"cases": cohort.cases, "competing": cohort.competing, "controls": censored}
        chart.divide([[report.plain(f"flow.{group}", count=size)] for group, size in sizes.items()])
    elif test is None:
        chart.add([report.plain("flow.cases", count=cohort.cases)], chart.next_row, 0.12, 0.46, chart.last)
        chart.add([report.plain("flow.controls", count=cohort.controls)], chart.next_row, 0.54, 0.88, chart.last)
    else:
        _add_test(chart, report, test, cohort.analysed)
    return Diagram(tuple(chart.boxes))


def _down_to_the_analysed(report: Report, cohort: Participants) -> _Flow:
    total = cohort.analysed + sum(cohort.excluded.values())
    excluded = {reason: count for reason, count in cohort.excluded.items() if count}
    first = "flow.all_analysed"
    if excluded:
        first = "flow.rows" if total == cohort.rows else "flow.counted"
    chart = _Flow()
    chart.add([report.plain(first, count=total)], 0, 0.3, 0.7, None)
    if set_aside := excluded.pop("validation", 0):
        development = report.plain("flow.development", count=total - set_aside)
        chart.step(development, [report.plain("flow.validation", count=set_aside)])
    if excluded:
        leaving = [report.plain("flow.excluded", count=sum(excluded.values()))]
        leaving += [report.plain(f"flow.{reason}", count=count) for reason, count in excluded.items()]
        chart.step(report.plain("flow.analysed", count=cohort.analysed), leaving)
    return chart


def _add_test(chart: _Flow, report: Report, test: Test, analysed: int) -> None:
    counts = test.measures.counts
    if counts.total < analysed:
        unclear = (test.measures.best_case or test.measures).counts.total - counts.total
        leaving = [report.plain("flow.no_result", count=analysed - counts.total), test.label]
        if unclear:
            leaving.append(report.plain("flow.indeterminate", count=unclear))
        chart.step(report.plain("flow.with_result", count=counts.total), leaving)
    row = chart.next_row
    otherwise = report.rule(test.score, test.cutoff.threshold, negative=True) if test.cutoff else ""
    titles = {"positive": test.title, "negative": f"{test.label} {otherwise}".strip()}
    for left, result, called, cells in (
        (0.0, "positive", counts.positives, (("tp", counts.tp), ("fp", counts.fp))),
        (0.52, "negative", counts.negatives, (("fn", counts.fn), ("tn", counts.tn))),
    ):
        lines = [report.plain(f"flow.{result}", count=called), titles[result]]
        parent = chart.add(lines, row, left + 0.06, left + 0.42, chart.last)
        for offset, group, (cell, count) in zip((0.0, 0.25), ("cases", "controls"), cells, strict=True):
            lines = [report.plain(f"flow.{group}", count=count), report.plain(f"flow.{cell}")]
            chart.add(lines, row + 1, left + offset, left + offset + 0.23, parent)
