"""The STARD 2015 checklist. An item is ticked only where a printed section meets it."""

from collections.abc import Collection

from rocreport.document.blocks import Block, Cell, Paragraph, Ref, Row, SectionRef, Table, Text, joined
from rocreport.report.context import Report


def stard(report: Report, printed: Collection[str]) -> list[Block]:
    met = {item: section for item, (section, applies) in _coverage(report).items() if applies and section in printed}
    answers, groups, rest = (
        report.study.report.stard or {},
        report.words.entry("stard.group"),
        report.words.entry("stard.rest"),
    )
    rows = []
    for item in report.words.entry("stard.item"):
        if item in groups:
            rows.append(Row((Cell(report.plain(f"stard.group.{item}")),), "heading"))
        status = "open" if item not in met else "partly" if item in rest else "reported"
        where: Text = (SectionRef(met[item]), ".") if item in met else ""
        if answers.get(item):
            status, where = "answered", joined([where, answers[item]])
        elif status == "partly":
            where = joined([where, report.plain(f"stard.rest.{item}")])
        cells = (item, report.plain(f"stard.item.{item}"), report.plain(f"stard.status.{status}"), where)
        rows.append(Row(tuple(map(Cell, cells))))
    columns = tuple(report.column(name, numeric=False) for name in ("item", "topic", "status", "where"))
    table = Table("stard", report.plain("stard.caption"), columns, tuple(rows))
    return [Paragraph(report.say("stard.lead", table=Ref(table.id))), table]


def _coverage(report: Report) -> dict[str, tuple[str, bool]]:
    results = report.results
    return {
        "12a": ("cutoffs", any(test.cutoff for test in report.tests)),
        "14": ("methods", True),
        "15": ("cutoffs", any(test.measures.best_case for test in report.tests)),
        "16": ("methods", results.cohort is not None),
        "17": ("subgroups", True),
        "19": ("participants", True),
        "20": ("participants", bool(results.baseline)),
        "23": ("cutoffs", True),
        "24": (
            "horizons" if results.horizons else "classes" if results.classes else "cutoffs",
            all(test.measures.sensitivity and test.measures.specificity for test in report.tests),
        ),
    }
