"""A table as the values that its template prints."""

import re
from dataclasses import replace
from itertools import groupby
from math import floor
from typing import Any

from rocreport.document.blocks import Cell, Document, Row, Table, Text
from rocreport.writers.latex.columns import GAP, INDENT, Columns, groups_of
from rocreport.writers.latex.escaping import escaped
from rocreport.writers.latex.prose import Prose

# In lines. A longer table may run over a page break.
_SHORT = 24
_SHORT_IF_NARROW = 48
_SHORT_GROUP = 8  # rows under one heading that stay on one page
_TIE = re.compile(r"(?<=\w{3})\u00a0(?=[\w(]{3})")
_PIECES = (10, 6, 3)  # letters between the places where a word may break, if the table fits no other way


def _loosened(table: Table) -> Table:
    """A header that breaks between tied words reads better than a table in small type."""
    columns = [replace(column, header=_TIE.sub(" ", column.header)) for column in table.columns]
    return replace(table, columns=tuple(columns))


def _with_breaks(table: Table, letters: int) -> Table:
    """Long words get places to break. Numbers stay whole."""
    piece = re.compile(rf"(?:[^\s\d.,\u200b]\d*){{{letters}}}(?=[^\s\d.,\u200b]{{2}})")

    def broken(text: str) -> str:
        return piece.sub("\\g<0>\u200b", text)

    def broken_text(text: Text) -> Text:
        if isinstance(text, str):
            return broken(text)
        return tuple(broken(part) if isinstance(part, str) else part for part in text)

    columns = [replace(column, header=broken(column.header), group=broken(column.group)) for column in table.columns]
    rows = []
    for row in table.rows:
        cells = [replace(cell, text=broken_text(cell.text), detail=broken(cell.detail)) for cell in row.cells]
        rows.append(replace(row, cells=tuple(cells)))
    return replace(table, columns=tuple(columns), rows=tuple(rows))


def _fitted(table: Table, document: Document) -> Table:
    if not Columns(table, document).cramped:
        return table
    fitted = loosened = _loosened(table)
    for letters in _PIECES:
        if Columns(fitted, document).overfull:
            fitted = _with_breaks(loosened, letters)
    return fitted


class TableValues:
    def __init__(self, table: Table, document: Document) -> None:
        table = _fitted(table, document)
        self._table = table
        self._document = document
        self._columns = Columns(table, document)
        self._prose = Prose(document, portable=True)
        self.long = self._columns.lines() > (_SHORT_IF_NARROW if table.narrow else _SHORT)

    def whole(self) -> dict[str, Any]:
        table = self._table
        runs = groups_of(self._table)
        columns = [
            {
                "header": escaped(column.header),
                "numeric": column.numeric,
                "width": self._width([position]),
                "room": room,
            }
            for position, (column, room) in enumerate(zip(table.columns, self._columns.widths, strict=True))
        ]
        groups = [{"name": escaped(name), "span": len(run), "width": self._width(run)} for name, run in runs]
        kept = self._kept_with_next()
        return {
            "id": table.id,
            "caption": escaped(table.caption),
            "continued": escaped(self._document.words["continued"]),
            "long": self.long,
            "least": self._columns.least,
            "air": self._air(),
            "gap": GAP,
            "indent": INDENT,
            "columns": columns,
            "groups": groups if any(name for name, _ in runs) else [],
            "rows": [
                {"role": row.role, "cells": self._cells(row), "kept": number in kept}
                for number, row in enumerate(table.rows)
            ],
            "notes": " ".join(map(self._prose, table.notes)),
        }

    def _air(self) -> float:
        """Above each row, in ems. Rows of several lines need more, to be told apart."""
        if self._table.narrow:
            return 0.05
        return 0.35 if self._columns.lines() > len(self._table.rows) else 0.18

    def _width(self, positions: list[int]) -> str:
        widths = [self._columns.widths[position] for position in positions]
        least = sum(width.least for width in widths) + GAP * (len(widths) - 1)
        share = (
            floor(1e4 * sum(width.share for width in widths)) / 1e4
        )  # rounded up, the shares would overfill the line
        return rf"\rrWidth{{{least:.2f}}}{{{max(share, 0.0):.4f}}}"

    def _kept_with_next(self) -> set[int]:
        rows = self._table.rows
        kept = {0, len(rows) - 2, len(rows) - 1} | {number for number, row in enumerate(rows) if row.role == "heading"}
        for role, run in groupby(range(len(rows)), lambda number: rows[number].role):
            numbers = list(run)
            if role == "under" and len(numbers) <= _SHORT_GROUP:
                kept.update(numbers[:-1])
        return kept

    def _cells(self, row: Row) -> list[str]:
        if row.role == "heading":
            return [rf"\textbf{{{self._marked(row.cells[0])}}} {escaped(row.cells[0].detail)}".rstrip()]
        cells = [self._cell(cell, position) for position, cell in enumerate(row.cells)]
        if row.role == "under" and not self._table.columns[0].numeric:
            cells[0] = rf"\rrUnder {cells[0]}"
        return [rf"\bfseries {cell}" for cell in cells] if row.role == "marked" else cells

    def _cell(self, cell: Cell, position: int) -> str:
        text = self._marked(cell)
        if whole := self._columns.whole_part(cell, position):
            text = rf"\rrNumber{{{escaped(whole)}}}{{{text}}}"
        return text + (rf"\rrDetail{{{escaped(cell.detail)}}}" if cell.detail else "")

    def _marked(self, cell: Cell) -> str:
        # An asterisk is raised already.
        mark = rf"\textsuperscript{{{escaped(cell.mark)}}}" if cell.mark.strip("*") else escaped(cell.mark)
        return self._prose(cell.text) + mark
