"""`check` shows how the data were prepared, and `--save` writes the table."""

import csv
import re

import openpyxl
import pytest

from rocreport.cli.commands import check
from rocreport.core.errors import InputError

DATA = """code;born;seen;disease;crp;cells;ward
ZQ1;1950-01-21;2020-01-21;1;48,5;2;=1+1
ZQ2;2010-02-22;2020-02-22;1;12;4;=1+1
ZQ3;1960-03-23;2020-03-23;1;95;999;east
ZQ4;;2020-04-24;0;-5;2;east
ZQ5;1970-05-25;2020-05-25;0;14;7;=1+1
ZQ6;1980-06-26;2020-06-26;;3;3;east
"""
STUDY = """
data: {file: data.csv, id: code, missing: [999]}
derive:
  ratio: crp / cells
  age: round(days(born, seen) / 365.25)
exclude:
  "=Under 18": age < 18
outcome: {column: disease, positive: 1}
markers: [crp, ratio]
baseline: [ward]
"""


def saved(project, study=STUDY, data=DATA):
    path = project.folder / "prepared.csv"
    check(project.write(study, data).path, path)
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_check_shows_formulas_and_criteria(project, capsys):
    check(project.write(STUDY, DATA).path)
    shown = capsys.readouterr().out
    assert re.search(r"ratio +crp / cells +24.25 +3 +missing +-2.5 +2 +1\b", shown)
    assert re.search(r"=Under 18 +age < 18 +1 +1\b", shown)


def test_check_shows_each_step(project, capsys):
    study = "data: {file: data.csv, stack: {columns: [A, B]}}\noutcome: {column: group, positive: B}\nmarkers: [value]"
    check(project.write(study, "A,B\n1,4\n2,5\n3,\n").path)
    assert re.search(r"Step 1\. .*3 rows gave 5 results", capsys.readouterr().out)


def test_the_saved_table_has_every_row_as_read_and_no_identifier(project):
    rows = saved(project)
    assert list(rows[0]) == ["source_row", "excluded", "disease", "crp", "cells", "ward", "ratio", "age"]
    assert list(rows[0].values()) == ["2", "", "1", "48.5", "2", "'=1+1", "24.25", "70"]
    assert [row["excluded"] for row in rows] == ["", "'=Under 18", "", "", "", "no reference result"]
    assert (rows[2]["cells"], rows[3]["crp"]) == ("", "-5")


def test_a_workbook_holds_numbers_as_numbers_and_text_as_text(project):
    path = project.folder / "prepared.XLSX"
    check(project.write(STUDY, DATA).path, path)
    row = openpyxl.load_workbook(path).active[2]
    assert [(cell.value, cell.data_type) for cell in (row[3], row[5])] == [(48.5, "n"), ("=1+1", "s")]


def test_clusters_are_numbered_and_the_validation_file_follows(project):
    (project.folder / "other.csv").write_text("who,disease,set\nZQ7,1,5\nZQ8,0,4\nZQ7,0,1\n")
    study = "data: {file: data.csv, cluster: who}\noutcome: {column: disease, positive: 1}\nmarkers: [set]\n"
    rows = saved(project, study + "validation: other.csv", "who,disease,set\nZQ9,1,5\nZQ2,0,4\nZQ9,1,6\nZQ3,0,2\n")
    assert [row["set_"] for row in rows] == ["development"] * 4 + ["validation"] * 3
    assert [row["patient_number"] for row in rows] == list("1213565")
    assert "ZQ" not in str(rows)


def test_rows_that_a_column_marks_keep_their_reason(project):
    data = "disease,crp,site\n1,5,a\n0,4,a\n1,6,a\n0,1,a\n1,7,b\n0,2,b\n,3,b\n"
    rows = saved(project, "markers: [crp]\nvalidation: {column: site, value: b}", data)
    assert [(row["set"], row["excluded"]) for row in rows[3:]] == [
        ("development", ""),
        ("validation", ""),
        ("validation", ""),
        ("validation", "no reference result"),
    ]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("data.csv", "study's data"),
        ("mine.csv", "exists already"),
        ("no/x.csv", "cannot be written"),
        ("x.txt", "neither"),
    ],
)
def test_no_file_is_lost(project, name, message):
    (project.folder / "mine.csv").write_text("mine")
    with pytest.raises(InputError, match=message):
        check(project.write(STUDY, DATA).path, project.folder / name)
    assert [(project.folder / file).read_text() for file in ("mine.csv", "data.csv")] == ["mine", DATA]


def test_the_same_table_can_be_saved_twice(project):
    assert saved(project) == saved(project)
