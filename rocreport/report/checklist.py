"""A reporting guideline as a table. An item is ticked only where a printed section meets it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from rocreport.document.blocks import Block, Cell, Paragraph, Ref, Row, SectionRef, Table, Text, joined
from rocreport.report.context import Report
from rocreport.report.side_by_side import heading

# By item: the section that meets it, and whether it does so in this study.
Coverage = Mapping[str, tuple[str, bool]]


@dataclass(frozen=True)
class Checklist:
    name: str  # of its section, its table, its wording and its key under `report`
    coverage: Callable[[Report], Coverage]
    suits: Callable[[Report], bool] = lambda _: True  # whether an appendix has it unasked

    def blocks(self, report: Report, printed: Collection[str]) -> list[Block]:
        wanted = report.study.report
        is_asked = self.name in wanted.checklists or self.name in (wanted.sections or ())
        if not is_asked and not self.suits(report):
            return []
        coverage = self.coverage(report)
        met = {item: section for item, (section, applies) in coverage.items() if applies and section in printed}
        rows = []
        for item in report.words.entry(f"{self.name}.item"):
            if item in report.words.entry(f"{self.name}.group"):
                rows.append(heading(report.plain(f"{self.name}.group.{item}")))
            status, where = self._status(report, item, met.get(item))
            cells = (item, report.plain(f"{self.name}.item.{item}"), report.plain(f"checklist.{status}"), where)
            rows.append(Row(tuple(map(Cell, cells))))
        columns = tuple(report.column(name, numeric=False) for name in ("item", "topic", "status", "where"))
        table = Table(self.name, report.plain(f"{self.name}.caption"), columns, tuple(rows))
        return [Paragraph(report.say(f"{self.name}.lead", table=Ref(table.id))), table]

    def _status(self, report: Report, item: str, section: str | None) -> tuple[str, Text]:
        """How far an item is met, and where."""
        where: Text = (SectionRef(section), ".") if section else ""
        if answer := report.study.report.checklists.get(self.name, {}).get(item):
            return "answered", joined([where, answer])
        if section is None:
            return "open", where
        if item in report.words.entry(f"{self.name}.rest"):
            return "partly", joined([where, report.plain(f"{self.name}.rest.{item}")])
        return "reported", where
