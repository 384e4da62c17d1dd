"""How wide a table's columns are, in digits. Each has the least that it needs, and a share of what the page leaves."""

import re
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from rocreport.document.blocks import Cell, Document, Row, Table
from rocreport.writers.latex.measuring import BOLD, longest_word, width

GAP = 1.8  # between columns
INDENT = 2.0  # of a row under a heading
_TEXT_WIDTH = 110.0  # in the report
_HALF_WIDTH = 53.0  # in the report
_LABEL = 13.0
_GOOD_LABEL = 30.0
_LONGEST_NUMBER = 28  # characters; a longer cell is a phrase, and wraps
_DETAIL = 0.94
_SMALLER_TYPE = 1.08  # so much more fits in the next size down
_SMALL_TYPE = 1.2  # and in the smallest that reads well


@dataclass(frozen=True)
class Width:
    least: float
    share: float
    whole: float  # the room before the decimal mark
    number: float  # and that of the whole number


class Columns:
    def __init__(self, table: Table, document: Document) -> None:
        self._table = table
        self._document = document
        self._rows = [row for row in table.rows if row.role != "heading"]
        self._whole = re.compile(rf"[<>≤≥−+\u00a0 ]*(∞|[0-9]+({re.escape(document.words['group_mark'])}[0-9]{{3}})*)")
        halves = [self._halves(position) for position in range(len(table.columns))]
        stages = [self._stages(position, sum(pair)) for position, pair in enumerate(halves)]
        least = [stage[0] for stage in stages]
        gaps = GAP * (len(stages) - 1)
        self.least = sum(least) + gaps
        room = _HALF_WIDTH if table.narrow else _TEXT_WIDTH
        self.cramped = self.least > _SMALLER_TYPE * room
        spare = max(room - self.least, 1.0)
        self.overfull = self.least > _SMALL_TYPE * room
        self._in_report = _grown(stages, spare)
        self.widths = [
            Width(start, (end - start) / spare, left, left + right)
            for start, end, (left, right) in zip(least, self._in_report, halves, strict=True)
        ]

    def whole_part(self, cell: Cell, position: int) -> str:
        """What stands before the decimal mark, if the cell is a number."""
        text = self._document.plain(cell.text)
        match = self._whole.match(text)
        return match[0] if match and self._table.columns[position].numeric and len(text) <= _LONGEST_NUMBER else ""

    def lines(self) -> int:
        """About how many the rows take in the report."""
        return sum(1 if row.role == "heading" else self._lines(row) for row in self._table.rows)

    def _lines(self, row: Row) -> int:
        return max(
            ceil(width(self._document.plain(cell.text)) / room) + ceil(_DETAIL * width(cell.detail) / room)
            for cell, room in zip(row.cells, self._in_report, strict=True)
        )

    def _halves(self, position: int) -> tuple[float, float]:
        left = right = 0.0
        for row in self._rows:
            cell = row.cells[position]
            weight = BOLD if row.role == "marked" else 1.0
            if whole := self.whole_part(cell, position):
                rest = self._document.plain(cell.text).removeprefix(whole) + cell.mark
                left = max(left, weight * width(whole))
                right = max(right, weight * width(rest))
        return left, right

    def _stages(self, position: int, number: float) -> list[float]:
        """The column's widths from the least to the most comfortable."""
        column = self._table.columns[position]
        span = next(len(run) for _, run in groups_of(self._table) if position in run)
        least = max(number, BOLD * longest_word(column.header), BOLD * longest_word(column.group) / span, 1.0)
        body = 0.0
        for row in self._rows:
            cell = row.cells[position]
            weight = BOLD if row.role == "marked" else 1.0
            indent = INDENT if row.role == "under" and position == 0 else 0.0
            for text, scale in ((self._document.plain(cell.text) + cell.mark, weight), (cell.detail, _DETAIL * weight)):
                unbroken = column.numeric and len(text) <= _LONGEST_NUMBER
                least = max(least, indent + scale * (width(text) if unbroken else longest_word(text)))
                body = max(body, indent + scale * width(text))
        header = BOLD * max(width(column.header), width(column.group) / span)
        return [max(least, min(body, _LABEL)), max(min(body, _GOOD_LABEL), 0.4 * header), 0.6 * header, body, header]


def groups_of(table: Table) -> list[tuple[str, list[int]]]:
    """Each shared header, with the positions of its columns."""
    positions = range(len(table.columns))
    return [(name, list(run)) for name, run in groupby(positions, lambda position: table.columns[position].group)]


def _grown(stages: list[list[float]], spare: float) -> list[float]:
    """All columns reach one stage before any goes on to the next."""
    widths, *later = map(list, zip(*stages, strict=True))
    for targets in later:
        wants = [max(target - now, 0.0) for target, now in zip(targets, widths, strict=True)]
        granted = min(spare / sum(wants), 1.0) if any(wants) else 0.0
        widths = [now + granted * want for now, want in zip(widths, wants, strict=True)]
        spare -= granted * sum(wants)
    return [now + spare / len(widths) for now in widths]
