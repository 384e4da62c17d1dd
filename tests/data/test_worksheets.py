"""What a workbook shows, where that differs from what it stores."""

import io
import re
import tracemalloc
import zipfile

import openpyxl
import pytest
import xlsxwriter
import xlwt
from odf import opendocument, table, text

from rocreport.core import limits
from rocreport.core.errors import InputError
from rocreport.data.cells import NoNumber, Percent
from rocreport.data.readers.header import Wanted
from rocreport.data.readers.loading import read_table
from rocreport.data.readers.worksheets.worksheet import shows_percent
from rocreport.spec.files import Data

ROWS = [["disease", "x"], [0, 1], [0, 2], [1, 3], [1, 4]]
STUDY = "data: a.xlsx\noutcome: {column: disease, positive: 1}\nmarkers: [x]\n"


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


# Merges are (top, bottom, left, right) and hidden rows are indexes, all from 0.
def xlsx(rows, merges=(), hidden=()):
    book = openpyxl.Workbook()
    for index, row in enumerate(rows, 1):
        for position, value in enumerate(row, 1):
            cell = book.active.cell(index, position, value.shown if isinstance(value, Percent) else value)
            if isinstance(value, Percent):
                cell.number_format = "0.0%"
    for top, bottom, left, right in merges:
        book.active.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    for index in hidden:
        book.active.row_dimensions[index + 1].hidden = True
    return saved(book)


def xls(rows, merges=(), hidden=()):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet", cell_overwrite_ok=True)
    for index, row in enumerate(rows):
        for position, value in enumerate(row):
            if isinstance(value, Percent):
                sheet.write(index, position, value.shown, xlwt.easyxf(num_format_str="0%"))
            elif value is not None:
                sheet.write(index, position, value)
    for merge in merges:
        sheet.merge(*merge)
    for index in hidden:
        sheet.row(index).hidden = True
    return saved(book)


def ods_cell(value):
    if value is None:
        return table.TableCell()
    if isinstance(value, Percent):
        return table.TableCell(valuetype="percentage", value=value.shown)
    if not isinstance(value, str):
        return table.TableCell(valuetype="float", value=value)
    if value.startswith("="):
        return table.TableCell(formula=f"of:{value}")
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell


def ods_book(rows, merges=(), hidden=()):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet")
    cells = [[ods_cell(value) for value in row] for row in rows]
    for top, bottom, left, right in merges:
        cells[top][left].setAttribute("numberrowsspanned", bottom - top + 1)
        cells[top][left].setAttribute("numbercolumnsspanned", right - left + 1)
    for index, row in enumerate(cells):
        line = table.TableRow(visibility="filter" if index in hidden else "visible")
        for cell in row:
            line.addElement(cell)
        sheet.addElement(line)
    book.spreadsheet.addElement(sheet)
    return book, sheet


def ods(*arguments, **options):
    return saved(ods_book(*arguments, **options)[0])


def read(raw, *names):
    return read_table(raw, "a", Data(file="a"), Wanted(frozenset(names)), language="en")


def cells(found, name):
    column = found.column(name, where="")
    return [column.cells[code] for code in column.codes]


def with_sheet_xml(raw, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as source, zipfile.ZipFile(file, "w") as copy:
        for part in source.namelist():
            copy.writestr(part, change(source.read(part)) if "worksheets/" in part else source.read(part))
    return file.getvalue()


every_format = pytest.mark.parametrize("write", [xlsx, xls, ods])


@every_format
def test_percentages_are_read_as_shown_with_all_their_digits(write):
    stored = [0.12345, 0.07, 0.29, -1.1, 0]
    rows = [[None], [None, "x", "y"], *([None, Percent(value), value] for value in stored), [None, Percent("NA"), 1]]
    found = read(write(rows[:-1] if write is ods else rows))
    assert cells(found, "x")[:5] == [Percent(shown) for shown in (12.345, 7, 29, -110, 0)]
    assert cells(found, "y")[:5] == stored


def test_a_percent_sign_that_is_only_a_suffix():
    assert all(map(shows_percent, ["0%", "0.0 %", "[Red]0%;-0%", '"up "0%', r"0\ %"]))
    assert not any(map(shows_percent, ['0"%"', r"0.0\%", '0.0" %"', "0_%", "0 [$%-409]", "General"]))


@every_format
def test_merged_cells_give_their_value_to_each_row(write):
    rows = [
        ["Ward 3"],
        ["id", "disease", "x", "y"],
        [None, None, "mg/L", "mg/L"],
        ["a", "ill", 1, 5],
        [None, None, 2, None],
        ["b", None, "<1", None],
        ["c", "well", 4, 6],
        ["All values were measured twice"],
    ]
    merges = [(0, 0, 0, 3), (1, 2, 0, 0), (1, 2, 1, 1), (3, 4, 0, 0), (3, 5, 1, 1), (3, 4, 3, 3), (5, 5, 2, 3)]
    found = read(write(rows, [*merges, (7, 8, 0, 3)]), "id", "disease", "x", "y")
    assert found.row_numbers.tolist() == [4, 5, 6, 7, 8]
    assert cells(found, "id")[:4] == ["a", "a", "b", "c"]
    assert cells(found, "disease") == ["ill", "ill", "ill", "well", ""]
    assert cells(found, "y") == [5, 5, "<1", 6, ""]


def test_a_second_line_of_one_patient_is_not_counted_again():
    rows = [["disease", "x", "drug"], [1, 5, "aspirin"], [None, None, "heparin"], [0, 2, "none"]]
    merges = [(1, 2, 0, 0), (1, 2, 1, 1)]
    with pytest.raises(InputError, match="row 3: every cell that the study uses is merged"):
        read(xlsx(rows, merges), "disease", "x")
    rows[2][2] = None
    assert cells(read(xlsx(rows, merges), "disease", "x"), "x") == [5, 2]


@every_format
def test_hidden_rows_are_flagged(write):
    assert read(write([["Title"], *ROWS], hidden=[0, 3, 5])).hidden.tolist() == [False, True, False, True]
    assert read(write([["Title"], *ROWS], hidden=[0])).hidden is None


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_formula_without_a_result(write):
    found = read(write([["disease", "x"], [0, "=1+1"], ["=1", "=2"], [1, 3], ["=1", "=2"]]))
    assert [getattr(cell, "kind", cell) for cell in cells(found, "x")] == [
        *["uncomputed formula"] * 2,
        3,
        "uncomputed formula",
    ]


def test_a_placeholder_is_told_from_a_real_zero():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["disease", "placeholder", "real"])
        for row, result in enumerate([0, 2, "blank"], 1):
            sheet.write_row(row, 0, [1, "=A2*2"])
            sheet.write_formula(row, 2, "=A2-1", None, result)
    found = read(with_sheet_xml(file.getvalue(), lambda xml: xml.replace(b"blank", b"")))
    assert all(isinstance(cell, NoNumber) for cell in cells(found, "placeholder"))
    assert cells(found, "real") == [0, 2, ""]


def test_zeros_that_a_spreadsheet_computed_are_zeros():
    book = openpyxl.Workbook()
    book.calculation.fullCalcOnLoad = False
    for row in (["disease", "x"], [0, "=A2"], [0, "=A3"]):
        book.active.append(row)
    raw = with_sheet_xml(saved(book), lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", xml))
    assert cells(read(raw), "x") == [0, 0]


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: re.sub(rb' r="\w+"', b"", xml),
        lambda xml: re.sub(rb'<c (r="\w+")([^>]*)>', rb"<c\2 \1>", xml),
        lambda xml: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
    ],
)
def test_the_xml_of_other_programs(change):
    found = read(with_sheet_xml(xlsx([["disease", "x"], [0, Percent(0.1)], [1, Percent(0.2)]], hidden=[2]), change))
    assert (cells(found, "x"), found.hidden.tolist()) == ([Percent(10), Percent(20)], [False, True])


def with_stray(value, row, column, sheet="Sheet"):
    book = openpyxl.load_workbook(io.BytesIO(xlsx([[], *([None, *line] for line in ROWS)])))
    (book.active if sheet == "Sheet" else book.create_sheet(sheet)).cell(row, column, value)
    if sheet != "Sheet":
        book[sheet]["A1"] = "Notes"
    return saved(book)


@pytest.mark.parametrize("stray", [(" ", 6001, 16001), (" ", 1048576, 16384), ("x", 1048576, 16384, "Other")])
def test_a_stray_cell_far_away_costs_nothing(stray):
    raw = with_stray(*stray)
    tracemalloc.start()
    found = read(raw, "disease", "x")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (found.names, found.row_numbers.tolist()) == (["", "disease", "x"], [3, 4, 5, 6])
    assert cells(found, "x") == [1, 2, 3, 4]
    assert peak < 20_000_000


@pytest.mark.parametrize(("value", "rows"), [(" ", [2, 3, 4, 5]), ("x", [2, 3, 4, 5, 1048576])])
def test_a_stray_cell_in_an_ods(value, rows):
    book, sheet = ods_book(ROWS)
    gap, last = table.TableRow(numberrowsrepeated=1048570), table.TableRow()
    gap.addElement(table.TableCell())
    last.addElement(table.TableCell(numbercolumnsrepeated=16383))
    last.addElement(ods_cell(value))
    sheet.addElement(gap)
    sheet.addElement(last)
    assert read(saved(book), "disease", "x").row_numbers.tolist() == rows


def test_a_coloured_row_does_not_widen_the_sheet(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 100)
    coloured = b"".join(b'<c r="%c1" s="0"/>' % letter for letter in b"ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    coloured += b"".join(b'<c r="A%c1" s="0"></c>' % letter for letter in b"ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    row = b'<sheetData><row r="1">%b</row>' % coloured
    raw = with_sheet_xml(with_stray(" ", 6001, 16001), lambda xml: xml.replace(b"<sheetData>", row))
    assert cells(read(raw), "x") == [1, 2, 3, 4]


def test_a_refusal_names_the_sheet_and_the_cell(project, monkeypatch):
    (project.folder / "a.xlsx").write_bytes(with_stray("oops", 1048576, 16384))
    assert "sheet 'Sheet', row 1048576 (cell XFD1048576)" in project.refusal(STUDY)
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 10)
    assert "sheet 'Sheet', cell XFD1048576: up to here, the sheet passes the limit" in project.refusal(STUDY)
