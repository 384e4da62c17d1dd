"""The STARD 2015 checklist. An item is ticked only where a printed section meets it."""

from collections.abc import Collection

from rocreport.document.blocks import Block, Cell, Paragraph, Ref, Row, SectionRef, Table, Text, joined
from rocreport.report.context import Report
from rocreport.report.outcome_coding import stated_limits
from rocreport.report.side_by_side import heading


def stard(report: Report, printed: Collection[str]) -> list[Block]:
    met = {item: section for item, (section, applies) in _coverage(report).items() if applies and section in printed}
    rows = []
    for item in report.words.entry("stard.item"):
        if item in report.words.entry("stard.group"):
            rows.append(heading(report.plain(f"stard.group.{item}")))
        status, where = _status(report, item, met.get(item))
        cells = (item, report.plain(f"stard.item.{item}"), report.plain(f"stard.status.{status}"), where)
        rows.append(Row(tuple(map(Cell, cells))))
    columns = tuple(report.column(name, numeric=False) for name in ("item", "topic", "status", "where"))
    table = Table("stard", report.plain("stard.caption"), columns, tuple(rows))
    return [Paragraph(report.say("stard.lead", table=Ref(table.id))), table]


def _status(report: Report, item: str, section: str | None) -> tuple[str, Text]:
    """How far an item is met, and where."""
    where: Text = (SectionRef(section), ".") if section else ""
    if answer := (report.study.report.stard or {}).get(item):
        return "answered", joined([where, answer])
    if section is None:
        return "open", where
    if item in report.words.entry("stard.rest"):
        return "partly", joined([where, report.plain(f"stard.rest.{item}")])
    return "reported", where


def _coverage(report: Report) -> dict[str, tuple[str, bool]]:
    results = report.results
    steps = report.headline.steps
    estimates = steps[0].kind if steps else "cutoffs"  # horizons and classes have sections of those names
    return {
        "6": ("methods", bool(report.study.exclude)),
        "12a": ("cutoffs", any(test.cutoff for test in report.tests)),
        "12b": ("methods", stated_limits(report.study) > 0),
        "14": ("methods", True),
        "15": ("cutoffs", any(test.measures.best_case for test in report.tests)),
        "16": ("methods", results.cohort is not None),
        "17": ("subgroups", True),
        "19": ("participants", True),
        "20": ("participants", bool(results.baseline)),
        "23": ("cutoffs", True),
        "24": (estimates, all(test.measures.sensitivity and test.measures.specificity for test in report.tests)),
    }
