"""What the report says of the steps, formulas and criteria that prepared the data."""

import re

import pytest

from rocreport.core.resources import LANGUAGES
from rocreport.document.blocks import Facts, Items, Paragraph

PATIENTS = {
    "disease": [1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0],
    "crp": [48, 12, 95, 30, 22, 61, 5, 14, 3, 9, 25, 7],
    "age": [17, 40, 55, "", 81, 62, 16, 33, 47, 85, 58, 29],
    "mass": [130, 120, 140, 116, 100, 150, 80, 90, 70, 110, 85, 60],
}
CRITERIA = """
markers: [crp]
exclude:
  "Under 18 {n} <b>": age < 18
  Not 20 to 80: age < 20 or age > 80
  Giant: mass > 999
"""
VISITS = "id,visit,day,disease\n" + "".join(
    f"P{patient},{visit},{day},{patient % 2}\n"
    for patient in range(1, 9)
    for visit, day in (("ward", 1), ("ward", 2), ("home", 3))
)
LABORATORY = "id,crp\n" + "".join(f"P{patient},{patient * 7 % 11}\n" for patient in (1, 2, 3, 4, 5, 6, 7, 20, 21))
SHAPED = """
data: {file: data.csv, id: id, rows: visit == "ward", collapse: first, order_by: day, join: lab.csv}
outcome: {column: disease, positive: 1}
markers: [crp]
"""


def prose(document, section=None):
    texts = []
    for block in (block for part in document.sections if section in (None, part.id) for block in part.blocks):
        if isinstance(block, Paragraph):
            texts.append(block.text)
        elif isinstance(block, Items):
            texts += block.items
        elif isinstance(block, Facts):
            texts += [text for pair in block.pairs for text in pair]
    return " ".join(map(document.plain, texts)).replace("\u00a0", " ")


def boxes(document):
    diagram = next(figure.plot for figure in document.figures() if figure.id.startswith("flow"))
    return [[line.replace("\u00a0", " ") for line in box.lines] for box in diagram.boxes]


def rows(document, name):
    table = next(table for table in document.tables() if table.id == name)
    return [[document.plain(cell.text) for cell in row.cells] for row in table.rows]


def test_each_criterion_is_counted_in_the_users_words(project):
    document = project.document(CRITERIA + "report: {stard: true}", PATIENTS)
    assert boxes(document)[1] == ["Excluded: 4", "Under 18 {n} <b>: 2", "Not 20 to 80: 2", "Giant: 0"]
    methods = prose(document, "methods")
    assert "“Under 18 {n} <b>” (n = 2), “Not 20 to 80” (n = 2) and “Giant” (n = 0)." in methods
    assert "were kept: “Under 18 {n} <b>” (n = 1) and “Not 20 to 80” (n = 1)." in methods
    assert "could not be decided: “Under 18 {n} <b>” (n = 1)" in prose(document, "participants")
    assert ["Not 20 to 80", "age < 20 or age > 80"] in rows(document, "formulas")
    assert next(row[2] for row in rows(document, "stard") if row[0] == "6") == "In part"


def test_more_criteria_than_a_page_holds_still_add_up(project):
    criteria = "".join(f"  Reason {number}: age == {number}\n" for number in range(40))
    document = project.document(f"markers: [crp]\nexclude:\n{criteria}  Last: age == 85", PATIENTS)
    total, *reasons = [int(line.rpartition(" ")[2]) for line in boxes(document)[1]]
    assert (total, sum(reasons), len(reasons)) == (5, 5, 33)
    assert "“Last” (n = 1)" in prose(document, "methods")


def test_rows_become_patients_and_ids_without_a_partner_are_counted(project):
    (project.folder / "lab.csv").write_text(LABORATORY)
    document = project.document(SHAPED, VISITS)
    assert boxes(document)[:3] == [
        ["Rows in the file: 24"],
        ["Rows merged or set aside: 16", "Not selected: 8", "Further rows of the same patient: 8"],
        ["Patients, all analysed: 8"],
    ]
    methods = prose(document, "methods")
    assert 'Of the 24 rows of data.csv, 16 met the condition visit == "ward"; the other rows (8)' in methods
    assert "The 16 rows of data.csv became 8, one for each patient, by taking the first row by “day”." in methods
    assert "7 of the 8 rows found a partner" in methods
    assert re.search(
        r"joined\. 1 row of the study had no partner in lab\.csv.* 2 rows of lab\.csv", prose(document, "summary")
    )
    assert "Joined file lab.csv" in prose(document, "provenance")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_tells_it_all(project, language):
    (project.folder / "lab.csv").write_text(LABORATORY)
    document = project.document(f"{SHAPED}exclude: {{Mine: crp == 7}}\nlanguage: {language}", VISITS)
    assert "Mine: 1" in boxes(document)[3]
    assert all(part in prose(document, "methods") for part in ('visit == "ward"', "lab.csv", "day", "Mine"))


def test_the_validation_set_has_its_own_formulas_and_counts(project):
    (project.folder / "other.csv").write_text(
        "disease,crp,months,mass\n1,9,24,1\n1,8,400,1\n1,3,400,1\n0,4,,1\n0,2,500,1\n"
    )
    document = project.document(CRITERIA + "validation: {file: other.csv, derive: {age: months / 12}}", PATIENTS)
    assert ["age", "months / 12"] in rows(document, "formulas")
    assert "Excluded from that set: Under 18 {n} <b>: 1; Not 20 to 80: 0" in prose(document, "validation")
    assert "“Not 20 to 80” (n = 1 in the validation set)" in prose(document, "methods")


def test_an_outcome_from_a_measurement(project):
    study = 'data: data.csv\noutcome: {column: mass, positive: "> 115", negative: "<= 90"}\nmarkers: [crp]'
    document = project.document(study, PATIENTS)
    assert "had a value above 115 in the column “mass”; controls had a value of 90 or less." in prose(document)
    assert "mass > 115" in prose(document, "summary")
    assert boxes(document)[1] == ["Excluded: 2", "Between the limits: 2"]


def test_an_outcome_from_a_condition(project):
    study = "data: data.csv\nderive: {old: age > 50}\noutcome: {column: old, positive: true}\nmarkers: [crp]"
    methods = prose(project.document(study, PATIENTS), "methods")
    assert "Cases met the condition “old” (age > 50), and controls did not. Those for whom" in methods


def test_a_study_that_prepares_nothing_says_nothing_of_it(project):
    document = project.document("markers: [crp]", PATIENTS)
    assert "preparation" not in prose(document)
    assert "formulas" not in document.numbers
