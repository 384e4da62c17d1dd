import io

import openpyxl
import pytest

from rocreport.data.readers.header import Wanted
from rocreport.data.readers.loading import read_table
from rocreport.spec.files import Data

PATIENTS = "0,1,10,5,50\n0,2,20,6,60\n1,3,30,7,70\n"
GROUPED = [
    ",Day 0,,Day 3,\ndisease,CRP,PCT,CRP,PCT\n",
    "disease,Day 0,,Day 3,\n,CRP,PCT,CRP,PCT\n",
    "disease,Day 0,Day 0,Day 3,Day 3\n,CRP,PCT,CRP,PCT\n",
    "Ward 3,,,,\ndisease,Day 0,,Day 3,\n,CRP,PCT,CRP,PCT\n,mg/L,ng/mL,mg/L,ng/mL\n",
]


def values(project, data, column="x"):
    return project.inputs(f"markers: {{m: {{column: {column}}}}}", data).cohort.markers["m"].values.tolist()


def names(text):
    return read_table(text.encode(), "a.csv", Data(file="a.csv"), Wanted(), language="en").names


def as_workbook(text):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in line.split(",")])
    for row in book.active.iter_rows(max_row=2):
        if (row[1].value, row[2].value) == ("Day 0", None):
            book.active.merge_cells(f"{row[1].coordinate}:{row[2].coordinate}")
            book.active.merge_cells(f"{row[3].coordinate}:{row[4].coordinate}")
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("save", [str, as_workbook])
@pytest.mark.parametrize("header", GROUPED)
def test_groups_above_repeated_names(project, header, save):
    data = save(header + PATIENTS)
    assert values(project, data, "Day 0 PCT") == [10, 20, 30]
    assert values(project, data, "day 3 crp") == [5, 6, 7]
    assert "'Day 0 CRP', 'Day 3 CRP'" in project.refusal("markers: [CRP]", data)
    assert "several headings" in project.refusal("markers: [CRP, Day 0 CRP]", data)
    assert names(header + PATIENTS) == ["disease", "Day 0 CRP", "Day 0 PCT", "Day 3 CRP", "Day 3 PCT"]


@pytest.mark.parametrize("header", [",Day 0,Day 3\ndisease,CRP,CRP\n", "disease,Day 0,Day 3\n,CRP,CRP\n"])
def test_a_group_of_one_column_also_names_it(project, header):
    data = header + "0,1,5\n1,2,6\n"
    assert values(project, data, "Day 3") == values(project, data, "Day 3 CRP") == [5, 6]
    assert "'Day 0 CRP', 'Day 3 CRP'" in project.refusal("markers: [CRP]", data)


def test_repeated_units_and_titles_are_no_groups():
    assert names("disease,CRP,SAA\n,mg/L,mg/L\n0,1,2\n1,3,4\n") == ["disease", "CRP", "SAA"]
    assert names("Ward 3\ndisease,x,x\n0,1,2\n1,3,4\n") == ["disease", "x", "x"]


@pytest.mark.parametrize("separator", [",", " ", "\t", ";"])
@pytest.mark.parametrize("row_names", [("1", "2", "7"), ("P-1", "P-2", "P-3")])
def test_row_names_of_r(project, separator, row_names):
    lines = ['"disease"|"note"|"x"', '"{}"|0|"a, b c"|1.5', '"{}"|0||2', '"{}"|1|NA|14']
    assert values(project, "\n".join(lines).format(*row_names).replace("|", separator)) == [1.5, 2, 14]


def test_whole_numbers_after_row_names_and_spaces_without_row_names(project):
    assert values(project, '"id","disease","x"\n"1",11,0,4\n"2",12,0,5\n"3",13,1,6\n') == [4, 5, 6]
    assert values(project, '"disease" "x"\n0 1,5\n1 2,25\n') == [1.5, 2.25]


@pytest.mark.parametrize(
    "data",
    [
        "disease,x\n0,1,5\n1,0,7\n",
        '"disease","x"\n0,1,5\n1,0,7\n',
        '"disease","x"\n"0",1,5\n"1",0,7\n"1",1,2\n',
        '"id","disease","x"\n"1",0,1,5\n"2",1,0,7\n"3",1,1,2\n',
        '"paziente","disease","x"\n"A",0,1,5\n"B",1,0,7\n"C",1,1,2\n',
        '"paziente","disease","x"\n"1",0,1,5\n"2",1,0,7\n"3",1,4,2\n',
    ],
)
def test_a_decimal_comma_that_splits_every_row_is_not_taken_for_row_names(project, data):
    assert "A decimal comma" in project.refusal("markers: [x]", data)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("<!DOCTYPE html>\n<html><body><table><tr><td>disease</td></tr></table>", "a web page"),
        ("\ufeff\r\n<TABLE border=1><TR><TD>disease</TD><TD>x</TD></TR></TABLE>", "a web page"),
        ("MIME-Version: 1.0\n\n<html><table><tr><td>x</td></tr></table>", "a web page"),
        ('<?xml version="1.0"?>\n<Workbook><Table><Row></Row></Table></Workbook>', "XML Spreadsheet 2003"),
    ],
)
def test_a_page_that_is_named_like_a_workbook(project, content, words):
    (project.folder / "a.xls").write_text(content, encoding="utf-8")
    assert words in project.refusal("data: a.xls\noutcome: {column: disease, positive: 1}\nmarkers: [x]")
