"""Excel's binary formats. The values come from calamine, and the formats and hidden rows of an .xls from xlrd."""

import io
from functools import partial

import xlrd  # type: ignore[import-untyped]
from python_calamine import CalamineSheet, CalamineWorkbook

from rocreport.data.readers.merged import Merge
from rocreport.data.readers.worksheets.worksheet import Marks, Worksheet, shows_percent


class BinaryBook:
    def __init__(self, raw: bytes) -> None:
        self._raw = raw
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        self.tabs = self._book.sheets_metadata

    def sheet(self, name: str) -> Worksheet:
        values = self._book.get_sheet_by_name(name, load_merged_cells=True)
        return Worksheet(values, partial(self._marks, values))

    def _marks(self, values: CalamineSheet) -> Marks:
        marks = Marks()
        for (top, left), (bottom, right) in values.merged_cell_ranges:
            marks.merges.append(Merge(top + 1, bottom + 1, left, right))
        if self._raw.startswith(b"PK"):  # an .xlsb, of which the library tells no more
            return marks
        try:
            _add_formats(marks, self._raw, values.name)
        except Exception as error:  # xlrd fails on a damaged file in many ways
            raise ValueError(error) from error
        return marks


def _add_formats(marks: Marks, raw: bytes, name: str) -> None:
    book = xlrd.open_workbook(
        file_contents=raw,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        logfile=io.StringIO(),
    )
    sheet = book.sheet_by_name(name)
    marks.hidden = [index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden]
    formats = {key for key, entry in book.format_map.items() if shows_percent(entry.format_str or "")}
    styles = {style.xf_index for style in book.xf_list if style.format_key in formats}
    if not styles:
        return
    for index in range(sheet.nrows):
        for position, kind in enumerate(sheet.row_types(index)):
            if kind == xlrd.XL_CELL_NUMBER and sheet.cell_xf_index(index, position) in styles:
                marks.percent[index + 1].append(position)
