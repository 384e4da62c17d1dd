import datetime
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from rocreport.core import limits


def study(file, markers="[x]", outcome="positive: 1", data=""):
    return f"data: {{file: {file}{data}}}\noutcome: {{column: disease, {outcome}}}\nmarkers: {markers}\n"


def write_xls(frame, path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Data")
    for row, cells in enumerate([frame.columns, *frame.itertuples(index=False)]):
        for position, cell in enumerate(cells):
            if pd.notna(cell):
                sheet.write(row, position, cell)
    book.save(path)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


WRITERS = {
    "a.csv": lambda frame, path: frame.to_csv(path, index=False),
    "b.csv": lambda frame, path: frame.to_csv(path, index=False, sep=";", decimal=",", encoding="cp1252"),
    "a.tsv": lambda frame, path: frame.to_csv(path, index=False, sep="\t", na_rep="NA", encoding="utf-16"),
    "text.xls": lambda frame, path: frame.to_csv(path, index=False, sep="\t"),
    "a.xlsx": lambda frame, path: frame.to_excel(path, index=False, startrow=2, startcol=1, engine="openpyxl"),
    "a.ods": lambda frame, path: frame.to_excel(path, index=False),
    "a.xls": write_xls,
    "a.sav": pyreadstat.write_sav,
    "a.dta": lambda frame, path: frame.astype({"x": "float32"}).to_stata(path, write_index=False, version=118),
    "a.parquet": lambda frame, path: frame.astype({"x": "float32"}).to_parquet(path),
}
patients = st.tuples(
    st.sampled_from([0, 1]),
    st.integers(-5000, 5000).map(lambda hundredths: hundredths / 100) | st.just(np.nan),
    st.sampled_from(["None", "lieve", "più grave", None]),
)


@settings(max_examples=8)
@given(st.lists(patients, max_size=15))
def test_every_format_and_convention_gives_the_same_results(new_project, rows):
    frame = pd.DataFrame([(0, 0.7, "None"), (1, 0.7, "più grave"), *rows], columns=["disease", "x", "grade"])
    markers = "{x: {cutoffs: [youden, 0.7]}, grade: {levels: [None, lieve, più grave]}}\nanalysis: {bootstrap: 20}"
    project, found = new_project(), {}
    for name, write in WRITERS.items():
        write(frame, project.folder / name)
        found[name] = project.results(study(name, markers, data=", missing: []"))
    assert [name for name in found if found[name] != found["a.csv"]] == []


def test_spss_labels_codes_and_missing_values(project):
    frame = pd.DataFrame({"disease": [1, 1, 2, 2, 9], "x": [1, 999, 3, 4, 5], "g": [2, 3, 1, 1, 2]})
    labels = {"disease": {1: "well", 2: "ill", 9: "unknown"}, "g": {1: "high", 2: "low", 3: "medium"}}
    ranges = {"disease": [9], "x": [{"lo": 900, "hi": 1000}]}
    pyreadstat.write_sav(frame, project.folder / "a.sav", variable_value_labels=labels, missing_ranges=ranges)
    by_label = project.results(study("a.sav", "{x: {}, g: {levels: [low, medium, high]}}", "positive: ill"))
    by_code = project.results(study("a.sav", "{x: {}, g: {levels: [2, 3, 1]}}", "positive: 2"))
    for results in (by_label, by_code):
        assert (results["roc.g.auc.value"], results["roc.x.controls"]) == (1, 1)
        assert results["cohort.excluded.missing_outcome"] == 1
    assert "levels: [LOWEST, ..., HIGHEST]" in project.refusal(study("a.sav", "[g]", "positive: ill"))


def test_a_stored_date_is_no_number(project):
    frame = pd.DataFrame({"disease": [0, 1], "x": [datetime.date(2024, 5, 3)] * 2})
    pyreadstat.write_sav(frame, project.folder / "a.sav")
    pyreadstat.write_dta(frame, project.folder / "a.dta")
    assert all("is a date" in project.refusal(study(name)) for name in ("a.sav", "a.dta"))


@pytest.mark.parametrize(
    ("cell", "words"),
    [(datetime.date(2024, 5, 3), "is a date"), ("#VALUE!", "spreadsheet error"), (True, "'TRUE' is not")],
)
def test_a_workbook_cell_that_is_no_number(project, cell, words):
    workbook(project.folder / "a.xlsx", Ward=[["disease", "x"], [0, 1.5], [1, 2], [1, cell]])
    message = project.refusal(study("a.xlsx"))
    assert "sheet 'Ward', row 4, column 'x'" in message
    assert words in message


def test_the_sheet_is_found_or_asked_for(project):
    rows = [["disease", "x"], [0, 1], [1, 2]]
    workbook(project.folder / "a.xlsx", Notes=[["About"], ["x"]], Data=rows, Empty=[])
    assert project.inputs(study("a.xlsx")).cohort.reading.sheet == "Data"
    workbook(project.folder / "a.xlsx", Before=rows, After=[*rows, [1, 3]])
    assert "'Before', 'After'" in project.refusal(study("a.xlsx"))
    assert project.inputs(study("a.xlsx", data=", sheet: after")).cohort.rows == 3
    assert "Did you mean 'After'?" in project.refusal(study("a.xlsx", data=", sheet: Afetr"))


def test_workbooks_past_the_limits(project, monkeypatch):
    workbook(project.folder / "a.xlsx", Data=[["disease", "x"], [0, 1], [1, 2]])
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    assert "unpacked" in project.refusal(study("a.xlsx"))


@pytest.mark.parametrize("name", ["a.xlsx", "a.ods", "a.xls", "a.sav", "a.dta", "a.parquet"])
def test_a_truncated_file_is_an_input_error(project, name):
    path = project.folder / name
    WRITERS[name](pd.DataFrame({"disease": [0, 1], "x": [1.5, 2.5]}), path)
    path.write_bytes(path.read_bytes()[:200])
    assert name in project.refusal(study(name))


def test_an_archive_that_is_no_workbook(project):
    with zipfile.ZipFile(project.folder / "a.zip", "w") as archive:
        archive.writestr("a.csv", "disease,x")
    assert "is damaged" in project.refusal(study("a.zip"))
