"""A table as a spreadsheet holds it: one value to a cell, and an interval in three."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rocreport.document.blocks import Cell, Column, Document, Table, inlines


@dataclass(frozen=True)
class Number:
    value: float
    decimals: int
    percent: bool


Entry = str | Number


def looks_like_formula(text: str) -> bool:
    """Whether a spreadsheet would run it."""
    return text.lstrip().startswith(("=", "+", "-", "@"))


def grid_of(table: Table, document: Document) -> list[list[Entry]]:
    """The header, then the rows. A heading becomes a column of its own."""
    headings = []
    rows = []
    heading = ""
    for row in table.rows:
        cells = [_with_mark(cell) for cell in row.cells]
        if row.role == "heading":
            heading = " ".join(filter(None, (document.plain(cells[0].text), cells[0].detail)))
        else:
            headings.append(heading if row.role == "under" else "")
            rows.append(cells)
    columns: list[list[Entry]] = [["", *headings]] if any(headings) else []
    for position, column in enumerate(table.columns):
        columns += _spread(column, [cells[position] for cells in rows], document)
    return [list(row) for row in zip(*columns, strict=True)]


def _with_mark(cell: Cell) -> Cell:
    """A number cannot hold the mark of a note, so it goes beside it."""
    if cell.numbers:
        return replace(cell, detail=f"{cell.detail} {cell.mark}".strip())
    return replace(cell, text=(*inlines(cell.text), cell.mark))


def _spread(column: Column, cells: list[Cell], document: Document) -> Iterator[list[Entry]]:
    header = f"{column.group}: {column.header}" if column.group else column.header
    yield [header, *(_entry(cell, 0) if cell.numbers else document.plain(cell.text) for cell in cells)]
    if any(len(cell.numbers) == 3 for cell in cells):
        for position, limit in ((1, "lower_limit"), (2, "upper_limit")):
            yield [f"{header}: {document.words[limit]}", *(_entry(cell, position) for cell in cells)]
    if any(cell.detail for cell in cells):
        yield [f"{header}: {document.words['detail']}", *(cell.detail for cell in cells)]


def _entry(cell: Cell, position: int) -> Entry:
    value = cell.numbers[position] if position < len(cell.numbers) else None
    if value is None:
        return ""
    if abs(value) < float("inf"):
        return Number(value, cell.decimals, cell.percent)
    return "∞" if value > 0 else "−∞"
