"""OpenDocument's .ods. The library gives the values, one sheet at a time; the rest is looked up in the XML."""

import re
import zipfile
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from rocreport.core import limits
from rocreport.data.readers.merged import Merge
from rocreport.data.readers.worksheets.worksheet import Marks, SheetTooLarge, Worksheet, refuse_if_too_wide, reopened

CONTENT = "content.xml"

_ATTRIBUTES = rb'(?=[\s/>])((?:[^>"]++|"[^"]*+")*+)>'
_TABLE = re.compile(rb"<table:table" + _ATTRIBUTES)
_TABLE_END = b"</table:table>"
_ROW_START = re.compile(rb"<table:table-row[\s/>]")
_CELL = re.compile(rb"<table:(?:covered-)?table-cell" + _ATTRIBUTES)
_ROWS_REPEATED = re.compile(rb'table:number-rows-repeated="([0-9]+)"')
_COLUMNS_REPEATED = re.compile(rb'table:number-columns-repeated="([0-9]+)"')
_ROWS_SPANNED = re.compile(rb'table:number-rows-spanned="([0-9]+)"')
_COLUMNS_SPANNED = re.compile(rb'table:number-columns-spanned="([0-9]+)"')
_WIDE_GAP = re.compile(rb'table:number-columns-repeated="[0-9]{3}')
_HIDDEN = re.compile(rb'table:visibility="(?:collapse|filter)"')
_ONLY_SPACES = re.compile(
    rb'<table:table-cell(?![^>]*(?:repeated|spanned|formula))[^>]*value-type="string"[^>]*(?<!/)>'
    rb"(?:\s|\xc2\xa0|</?text:(?:p|s|tab)\b[^>]*>)*+</table:table-cell>"
)
_VALUE = b"office:value-type="
_PERCENT = b'office:value-type="percentage"'
_FORMULA = b"table:formula="


class OdsBook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        content = archive.read(CONTENT)
        starts = list(_TABLE.finditer(content))
        self._before = content[: starts[0].start()]
        self._after = content[content.rindex(b"</office:spreadsheet>") :]
        tables = [(start[0], content[start.end() : content.find(_TABLE_END, start.end())]) for start in starts]
        tables = [(tag, body) for tag, body in tables if not tag.endswith(b"/>")]
        outline = b"".join(tag + _TABLE_END for tag, _ in tables)
        self.tabs = reopened(archive, {CONTENT: self._before + outline + self._after}).sheets_metadata
        self._tables = {tab.name: table for tab, table in zip(self.tabs, tables, strict=False)}

    def sheet(self, name: str) -> Worksheet:
        tag, body = self._tables[name]
        pieces, true_rows = _closed_up(name, body)
        book = reopened(self._archive, {CONTENT: b"".join([self._before, tag, *pieces, _TABLE_END, self._after])})
        return Worksheet(book.get_sheet_by_name(name, load_merged_cells=False), partial(_marks, body), true_rows)


def _count(attribute: re.Pattern[bytes], xml: bytes) -> int:
    found = attribute.search(xml)
    return int(found[1]) if found else 1


def _rows(body: bytes) -> Iterator[tuple[range, bytes]]:
    """Each row's XML, with the numbers of the equal rows that it stands for."""
    first = 1
    starts = [tag.start() for tag in _ROW_START.finditer(body)]
    for start, end in pairwise([*starts, len(body)]):
        row = body[start:end]
        numbers = range(first, first + _count(_ROWS_REPEATED, row[: row.find(b">")]))
        yield numbers, row
        first = numbers.stop


def _cells(row: bytes) -> Iterator[tuple[range, re.Match[bytes]]]:
    first = 0
    for cell in _CELL.finditer(row):
        positions = range(first, first + _count(_COLUMNS_REPEATED, cell[1]))
        yield positions, cell
        first = positions.stop


def _closed_up(name: str, body: bytes) -> tuple[list[bytes], list[int]]:
    """With one row for each stretch of empty ones, and without stray spaces far to the right."""
    kept: list[bytes] = []
    true_rows: list[int] = []
    farthest = (0, 1)  # a column, and its row
    for numbers, row in _rows(body):
        has_wide_gap = _WIDE_GAP.search(row, 0, row.rfind(_VALUE))
        if has_wide_gap:
            row = _ONLY_SPACES.sub(b"<table:table-cell/>", row)
        if _VALUE not in row and b"<text:p" not in row:
            kept.append(_ROWS_REPEATED.sub(b"", row))
            true_rows.append(numbers.start)
            continue
        if has_wide_gap and _VALUE in row:
            last = max(positions.stop - 1 for positions, cell in _cells(row) if _VALUE in cell[1])
            farthest = max(farthest, (last, numbers.start))
        if numbers.stop > limits.ROWS:
            raise SheetTooLarge(name, f"A{numbers.stop - 1}")
        kept.append(row)
        true_rows.extend(numbers)
    last_column, its_row = farthest
    refuse_if_too_wide(name, cells=len(true_rows) * (last_column + 1), row=its_row, column=last_column)
    first_row = _ROW_START.search(body)
    return [body[: first_row.start()] if first_row else body, *kept], true_rows


def _marks(body: bytes) -> Marks:
    marks = Marks()
    if not any(sign in body for sign in (_PERCENT, _FORMULA, b"-spanned=", b"table:visibility=")):
        return marks
    for numbers, row in _rows(body):
        if _VALUE in row and _HIDDEN.search(row):
            marks.hidden.extend(numbers)
        if _PERCENT in row or _FORMULA in row or b"-spanned=" in row:
            for positions, cell in _cells(row):
                _mark_cell(marks, numbers, positions, cell)
    return marks


def _mark_cell(marks: Marks, numbers: range, positions: range, cell: re.Match[bytes]) -> None:
    attributes = cell[1]
    if b"-spanned=" in attributes:
        bottom = numbers.start + _count(_ROWS_SPANNED, attributes) - 1
        right = positions.start + _count(_COLUMNS_SPANNED, attributes) - 1
        marks.merges.append(Merge(numbers.start, bottom, positions.start, right))
    # LibreOffice gives a result of "" no type, but an empty paragraph.
    if _FORMULA in attributes and _VALUE not in attributes and not re.match(rb"\s*<text:p", cell.string[cell.end() :]):
        for number in numbers:
            marks.uncomputed[number].extend(positions)
    elif _PERCENT in attributes:
        for number in numbers:
            marks.percent[number].extend(positions)
