"""Excel's .xlsx. The library gives values and merges; formats, hidden rows and formulas are looked up here.

A sheet's XML is searched and not parsed, which would take several times as long as reading its values.
"""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, partial
from pathlib import PurePosixPath
from xml.etree import ElementTree

from python_calamine import CalamineSheet, CalamineWorkbook

from rocreport.data.readers.merged import Merge
from rocreport.data.readers.worksheets.worksheet import Marks, Worksheet, refuse_if_too_wide, reopened, shows_percent
from rocreport.data.table import column_letters

_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%", "67": "t0%", "68": "t0.00%"}
_SMALL_SHEET_CELLS = 1_000_000
_SPARSE = 10  # places for each cell that the file holds

_ADDRESS = re.compile(rb"""\sr=["']([A-Z]*)([0-9]+)["']""")
_CELL = re.compile(rb'<c r="([A-Z]+)([0-9]+)"')
_FILLED_COLUMN = re.compile(rb'<c r="([A-Z]++)[^>]*+(?<!/)>(?!</c>)')
_EMPTY_CELL = re.compile(rb"<c [^>]*+(?:(?<=/)>|></c>)")  # it has only a colour or a border
_ROW_OR_CELL = re.compile(rb"<(row|c)(?=[\s/>])([^>]*)>")
_HIDDEN_ROW = re.compile(rb"""<row r="([0-9]+)"[^>]*\s(?:hidden=["'](?:1|true)|ht=["']0(?:\.0*)?)["']""")
_MERGE = re.compile(rb"""<mergeCell\s+ref=["']([A-Z]+)([0-9]+):([A-Z]+)([0-9]+)""")
_FORMULA = re.compile(
    _CELL.pattern + rb"([^>]*+)>\s*+<f\b[^>]*+>(?:[^<]*+</f>)?\s*+(?P<result><(?:v|is)\b[^>]*+>(?P<value>[^<]*+))?"
)


class XlsxBook:
    def __init__(self, raw: bytes, archive: zipfile.ZipFile, main_part: str) -> None:
        self._archive = archive
        self._folder = PurePosixPath(main_part).parent
        self._parts = {part.replace("\\", "/").lower(): part for part in archive.namelist()}
        self._outline = ElementTree.fromstring(archive.read(main_part))
        self._links = ElementTree.fromstring(archive.read(self._part("_rels/workbook.xml.rels")))
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        self.tabs = self._book.sheets_metadata

    def sheet(self, name: str) -> Worksheet:
        part = self._sheet_part(name)
        xml = _in_usual_form(self._archive.read(part))
        columns = sorted(map(_position, set(_FILLED_COLUMN.findall(xml))))
        find_marks = partial(self._marks, xml)
        last_cell = _CELL.match(xml, max(xml.rfind(b'<c r="'), 0))
        places = int(last_cell[2]) * (columns[-1] + 1) if last_cell and columns else 0
        if places <= max(_SMALL_SHEET_CELLS, _SPARSE * xml.count(b"</c>")):
            return Worksheet(_values(self._book, name), find_marks)
        xml = _EMPTY_CELL.sub(b"", xml)
        rows = sorted({int(row) for _, row in _CELL.findall(xml)})
        refuse_if_too_wide(name, cells=len(rows) * len(columns), row=rows[-1], column=columns[-1])
        book = reopened(self._archive, {part: _closed_up(xml, rows, columns)})
        return Worksheet(_values(book, name), find_marks, rows, columns)

    def _part(self, target: str) -> str:
        path = str(self._folder / target).lstrip("/").lower()
        return self._parts.get(path) or self._parts[target.lower()]

    def _sheet_part(self, name: str) -> str:
        entries = self._outline.iterfind("{*}sheets/{*}sheet")
        entry = dict(zip(self._book.sheet_names, entries, strict=False))[name]
        link_ids = [value for key, value in entry.items() if key.endswith("}id")]
        targets = {link.get("Id"): link.get("Target", "") for link in self._links}
        return self._part(targets[link_ids[0]])

    def _marks(self, xml: bytes) -> Marks:
        marks = Marks(hidden=[int(row) for row in _HIDDEN_ROW.findall(xml)])
        for left, top, right, bottom in _MERGE.findall(xml):
            marks.merges.append(Merge(int(top), int(bottom), _position(left), _position(right)))
        for letters, row in _cells_in_styles(xml, self._percent_styles):
            marks.percent[int(row)].append(_position(letters))
        calculation = self._outline.find("{*}calcPr")
        is_stale = calculation is not None and calculation.get("fullCalcOnLoad") in ("1", "true")
        for letters, row in _uncomputed_cells(xml, is_stale=is_stale):
            marks.uncomputed[int(row)].append(_position(letters))
        return marks

    @cached_property
    def _percent_styles(self) -> list[int]:
        try:
            styles = ElementTree.fromstring(self._archive.read(self._part("styles.xml")))
        except KeyError:  # a workbook need not have any
            return []
        formats = dict(_BUILT_IN_FORMATS)
        for entry in styles.iterfind("{*}numFmts/{*}numFmt"):
            formats[entry.get("numFmtId", "")] = entry.get("formatCode", "")
        used = [formats.get(style.get("numFmtId", "0"), "") for style in styles.iterfind("{*}cellXfs/{*}xf")]
        return [index for index, number_format in enumerate(used) if shows_percent(number_format)]


def _values(book: CalamineWorkbook, name: str) -> CalamineSheet:
    return book.get_sheet_by_name(name, load_merged_cells=False)


@cache
def _position(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number - 1


def _in_usual_form(xml: bytes) -> bytes:
    """As Excel writes it, with no prefix on tags and an address first in each row and cell."""
    if prefixed := re.search(rb"<(\w+:)worksheet\b", xml[:2000]):
        xml = xml.replace(b"<" + prefixed[1], b"<").replace(b"</" + prefixed[1], b"</")
    if re.search(rb'<c(?! r=")[\s/>]', xml) or re.search(rb'<row(?! r=")[\s/>]', xml):
        xml = _ROW_OR_CELL.sub(_Addresser().addressed, xml)
    return xml


class _Addresser:
    """A row or a cell without an address follows the one before it."""

    row = 0
    column = -1

    def addressed(self, tag: re.Match[bytes]) -> bytes:
        given = _ADDRESS.search(tag[2])
        others = _ADDRESS.sub(b"", tag[2])
        if tag[1] == b"row":
            self.row = int(given[2]) if given else self.row + 1
            self.column = -1
            return b'<row r="%d"%b>' % (self.row, others)
        self.column = _position(given[1]) if given else self.column + 1
        return b'<c r="%b%d"%b>' % (column_letters(self.column).encode(), self.row, others)


def _closed_up(xml: bytes, rows: list[int], columns: list[int]) -> bytes:
    """Without the rows and columns that hold no cell."""
    new_rows = {row: index + 1 for index, row in enumerate(rows)}
    new_columns = {column: column_letters(index).encode() for index, column in enumerate(columns)}

    def moved(cell: re.Match[bytes]) -> bytes:
        return b'<c r="%b%d"' % (new_columns[_position(cell[1])], new_rows[int(cell[2])])

    return _CELL.sub(moved, re.sub(rb"<dimension\b[^>]*/>", b"", xml, count=1))


def _cells_in_styles(xml: bytes, styles: list[int]) -> list[tuple[bytes, bytes]]:
    if not styles:
        return []
    named = rb"""[^>]*?\ss=["'](?:%b)["']""" % b"|".join(b"%d" % style for style in styles)
    by_default = rb"|(?![^>]*\ss=)" if 0 in styles else b""
    return re.findall(_CELL.pattern + b"(?:" + named + by_default + b")", xml)


def _uncomputed_cells(xml: bytes, *, is_stale: bool) -> Iterator[tuple[bytes, bytes]]:
    """A program that cannot compute stores no result, or stores 0 for all and asks Excel to compute on opening."""
    if b"<f>" not in xml and b"<f " not in xml:
        return
    zeros: defaultdict[bytes, list[bytes]] = defaultdict(list)
    computed_columns = set()
    for letters, row, attributes, result, value in _FORMULA.findall(xml):
        if value == b"0":
            zeros[letters].append(row)
        elif value or (result and re.search(rb"""\st=["'](str|inlineStr)""", attributes)):  # "" is a result too
            computed_columns.add(letters)
        else:
            yield letters, row
    for letters, rows in zeros.items():
        if is_stale and letters not in computed_columns:
            yield from ((letters, row) for row in rows)
