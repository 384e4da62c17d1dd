"""The flow of participants, as STARD 2015 asks for it."""

from rocreport.plot import Box, Diagram
from rocreport.report.context import Report, Test
from rocreport.results.participants import Participants


def flow(report: Report, cohort: Participants, test: Test | None) -> Diagram:
    """From the file's rows to the 2x2 table of one test or, with none, to the two outcomes."""
    boxes: list[Box] = []

    def add(lines: list[str], row: int, left: float, right: float, parent: int | None, *, aside: bool = False) -> int:
        boxes.append(Box(tuple(lines), row, left, right, parent, aside))
        return len(boxes) - 1

    def step(lines: list[str], leaving: list[str], parent: int) -> int:
        row = boxes[parent].row + 1
        if leaving:
            add(leaving, row, 0.58, 1.0, parent, aside=True)
        return add(lines, row + bool(leaving), 0.3, 0.7, parent)

    analysed = cohort.cases + cohort.controls
    reasons = [report.plain(f"flow.{reason}", count=count) for reason, count in cohort.excluded.items() if count]
    total = analysed + sum(cohort.excluded.values())
    first = "flow.all_analysed" if not reasons else "flow.rows" if total == cohort.rows else "flow.counted"
    last = add([report.plain(first, count=total)], 0, 0.3, 0.7, None)
    if reasons:
        leaving = [report.plain("flow.excluded", count=total - analysed), *reasons]
        last = step([report.plain("flow.analysed", count=analysed)], leaving, last)
    for position, (name, size) in enumerate(cohort.classes.items()):
        share = 1 / len(cohort.classes)
        lines = [report.numbers.count(size), report.results.classes[name].name]
        add(lines, boxes[last].row + 1, (position + 0.04) * share, (position + 0.96) * share, last)
    if cohort.classes:
        return Diagram(tuple(boxes))
    if test is None:
        row = boxes[last].row + 1
        add([report.plain("flow.cases", count=cohort.cases)], row, 0.12, 0.46, last)
        add([report.plain("flow.controls", count=cohort.controls)], row, 0.54, 0.88, last)
        return Diagram(tuple(boxes))
    counts = test.measures.counts
    if counts.total < analysed:
        unclear = (test.measures.best_case or test.measures).counts.total - counts.total
        leaving = [report.plain("flow.no_result", count=analysed - counts.total), test.label]
        leaving += [report.plain("flow.indeterminate", count=unclear)] * bool(unclear)
        last = step([report.plain("flow.with_result", count=counts.total)], leaving, last)
    row = boxes[last].row + 1
    otherwise = report.rule(test.score, test.cutoff.threshold, negative=True) if test.cutoff else ""
    titles = {"positive": test.title, "negative": f"{test.label} {otherwise}".strip()}
    for left, result, called, cells in (
        (0.0, "positive", counts.positives, (("tp", counts.tp), ("fp", counts.fp))),
        (0.52, "negative", counts.negatives, (("fn", counts.fn), ("tn", counts.tn))),
    ):
        lines = [report.plain(f"flow.{result}", count=called), titles[result]]
        parent = add(lines, row, left + 0.06, left + 0.42, last)
        for offset, group, (cell, count) in zip((0.0, 0.25), ("cases", "controls"), cells, strict=True):
            lines = [report.plain(f"flow.{group}", count=count), report.plain(f"flow.{cell}")]
            add(lines, row + 1, left + offset, left + offset + 0.23, parent)
    return Diagram(tuple(boxes))
