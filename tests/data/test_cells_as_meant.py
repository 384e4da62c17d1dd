"""Codes, noise, recodings, percentages and ids: each is read as it was meant, or asked about."""

import math
import re

import numpy as np
import openpyxl
import pandas
import pyreadstat
import pytest

from rocreport.data.cleaning.missing_codes import Tally, likely_codes
from rocreport.data.cleaning.noise import without_noise

LOW = [14, 22, 9, 31, 12, 18, 4, 11, 7, 3, 8, 5]


def study(options="", markers="[x]", more=""):
    return f"data: {{file: data.csv, {options}}}\noutcome: {{column: disease, positive: 1}}\nmarkers: {markers}\n{more}"


def table(**columns):
    rows = len(next(iter(columns.values())))
    return {"disease": [row % 2 for row in range(rows)], **columns}


def read(project, text, data, name="x"):
    values = project.inputs(text, data).cohort.markers[name].values.tolist()
    return [None if math.isnan(value) else value for value in values]


def offered(message):
    """The lines that a message gives to write, in its order."""
    return re.findall(r"(?m)^ +((?:missing|real|recode): \{.*)$", message)


def test_a_listed_code_among_ordinary_values_is_a_question_whose_answers_work(project):
    data = table(x=[131, 99, 88, 104], pain=[7, 99, 2, 3])
    as_real, as_code = offered(project.refusal(study("missing: [99]", "[x, pain]"), data))
    assert read(project, study(f"missing: [99], {as_real}", "[x, pain]"), data) == [131, 99, 88, 104]
    assert read(project, study(as_code, "[x, pain]"), data) == [131, None, 88, 104]
    for options in ("missing: {Pain: 99}", 'missing: {"*": [99], x: []}'):
        assert read(project, study(options, "[x, pain]"), data) == [131, 99, 88, 104]
        assert read(project, study(options, "[x, pain]"), data, "pain") == [7, None, 2, 3]


def test_a_code_for_a_misspelt_column_is_refused(project):
    assert "Did you mean 'pain'?" in project.refusal(study("missing: {pian: [99]}"), table(x=[1, 2], pain=[1, 2]))


@pytest.mark.parametrize(
    ("options", "extra", "code"),
    [
        ("missing: [n.d.]", [999, "n.d."], 999),
        ("missing: {x: [999]}", [999, 888], 888),
        ("", [612.7, 999], 999),
        ("", [612, 1500, 999, 999], 999),
        ("", [777], 777),
        ("", [88, 88], 88),
        ("", [-1, -1], -1),
    ],
)
def test_an_unlisted_code_is_a_question(project, options, extra, code):
    data = table(x=LOW + extra)
    message = project.refusal(study(options), data)
    assert f"{code} may be a code" in message
    as_code, as_real = offered(message)
    assert code not in read(project, study(as_code), data)
    assert code in read(project, study(", ".join(filter(None, (options, as_real)))), data)


def tally(values):
    return Tally(*np.unique(np.asarray(values, dtype=float), return_counts=True))


def test_a_heap_of_codes_is_found_inside_the_range():
    ferritin = np.round(np.random.default_rng(1).lognormal(6, 1, 400))
    assert likely_codes(tally([*ferritin, *[999] * 12])) == [999]


def test_real_results_are_seldom_taken_for_codes():
    rng = np.random.default_rng(2)
    columns = [
        np.round(rng.lognormal(rng.uniform(1, 7), rng.uniform(0.1, 1.3), rng.choice([25, 100, 2000])), rng.integers(2))
        for _ in range(2000)
    ]
    assert sum(bool(likely_codes(tally(column))) for column in columns) <= 4


def test_a_code_that_the_file_labels_is_a_question(project):
    frame = pandas.DataFrame(table(x=[0, 3, 9, 10, 7, 2]), dtype=float)
    text = "data: {file: data.sav%s}\noutcome: {column: disease, positive: 1}\nmarkers: [x]"
    labels = {0: "no pain", 10: "worst pain"}
    pyreadstat.write_sav(frame, str(project.folder / "data.sav"), variable_value_labels={"x": labels})
    assert read(project, text % "", None) == [0, 3, 9, 10, 7, 2]
    labels[9] = "Not done"
    pyreadstat.write_sav(frame, str(project.folder / "data.sav"), variable_value_labels={"x": labels})
    as_code, _ = offered(project.refusal(text % ""))
    assert read(project, text % f", {as_code}", None) == [0, 3, None, 10, 7, 2]


@pytest.mark.parametrize(
    ("computed", "typed"),
    [
        ([1.4 - 1.1, 0.1 + 0.2, 1000.4 - 1000.1, 0.299999999999955], [0.3] * 4),
        ([0.1 + 0.2 - 0.3, 5.55112e-17, -0.7, 1.1 * 3], [0, 0, -0.7, 3.3]),
        ([float(np.float32(value)) for value in (0.7, 6.1, 2)], [0.7, 6.1, 2]),
        ([0.1 / 0.3, 1 / 3, 0.7 / 2.1], [min(0.1 / 0.3, 1 / 3, 0.7 / 2.1)] * 3),
    ],
)
def test_noise_goes(computed, typed):
    assert without_noise(np.array(computed)).tolist() == typed


@pytest.mark.parametrize(
    "values",
    [
        [0.3, 0.3000000001, 0.2999999999],
        [1234.567891, 1234.567892, 12.0000000001, 12.0000000002, 12],
        [1e-20, 3e-15, 0.2, 0.9],
        [1.2345678e-16, 2.3456789e-5, 0.123456789],
        [1234567890123, 1234567890124],
    ],
)
def test_real_differences_stay(values):
    assert without_noise(np.array(values, dtype=float)).tolist() == values


def test_a_computed_change_meets_its_cutoff_and_ties(project):
    data = {"disease": [1, 1, 0, 0], "x": [1.4 - 1.1, 0.7, 0.3, 0.1 + 0.2 - 0.3]}
    results = project.results(study(markers="{x: {cutoffs: {kdigo: 0.3}}}"), data)
    assert (results["cutoffs.x.kdigo.tp"], results["roc.x.auc.value"]) == (2, 0.875)


@pytest.mark.parametrize(
    ("cell", "first_remedy"),
    [
        ("Undetermined", 'recode: {x: {Undetermined: "> 31"}}'),
        ("not detected", 'recode: {x: {not detected: "< 3"}}'),
        ("3-5", "recode: {x: {3-5: 4}}"),
        ("trace", "recode: {x: {trace: NUMBER}}"),
        ("haemolysed", "missing: {x: [haemolysed]}"),
    ],
)
def test_the_usual_remedy_comes_first(project, cell, first_remedy):
    assert offered(project.refusal(study(), table(x=[*LOW, cell])))[0] == first_remedy


def test_recoded_cells_are_results_and_the_report_says_so(project):
    text = study('recode: {X: {undetermined: "> 40", 3-5: 4}, disease: {ill: 1}}')
    data = {"disease": [0, "Ill", 0, 1], "x": ["UNDETERMINED", "3-5", 40, 21]}
    measured = project.inputs(text, data).cohort.markers["x"]
    assert (measured.values.tolist(), measured.beyond.tolist()) == ([40, 4, 40, 21], [1, 0, 0, 0])
    document = project.document(text, data)
    said = " ".join(document.plain(text) for _, text in document.sections[-1].blocks[-1].pairs)
    assert "Recoded in “X”: “undetermined” as “> 40” and “3-5” as “4”." in said


def test_identifiers_are_not_recoded(project):
    assert "identifiers" in project.refusal(study("id: p, recode: {p: {a: b}}"), table(x=[1, 2], p="ac"))


@pytest.mark.parametrize(("cells", "unit"), [(["12.3%", "7%", "55%", "9%"], ""), ([12.3, 7, 55, 9], 'unit: "%", ')])
def test_a_risk_in_percent_is_a_probability(project, cells, unit):
    text = study(markers=f"{{x: {{{unit}probability: true, cutoffs: {{a: 12.3%, b: 0.123}}}}}}")
    assert read(project, text, table(x=cells)) == [0.123, 0.07, 0.55, 0.09]
    results = project.results(text, table(x=cells))
    assert results["cutoffs.x.a.fp"] == results["cutoffs.x.b.fp"] == 2
    assert "write 10% or 0.1" in project.refusal(text.replace("0.123", "10"), table(x=cells))


def test_a_fraction_beside_percentages_is_a_question(project):
    data = table(x=["12%", "7%", "55%", "9%"])
    assert "0.1% or 10%" in project.refusal(study(markers="{x: {cutoffs: [0.1]}}"), data)
    assert project.results(study(markers="{x: {cutoffs: {at: 10%}}}"), data)["cutoffs.x.at.fp"] == 2
    (project.folder / "new.csv").write_text("disease,x\n0,0.12\n1,0.3\n")
    assert "fractions" in project.refusal(study(more="validation: new.csv"), data)


def test_one_id_in_several_spellings_is_one_patient(project):
    data = table(x=range(8), p=["1", "1.0", "100000", "1e+05", "2.1", "2.10", "a", "A "])
    assert project.results(study("cluster: p"), data)["cohort.patients"] == 5
    (project.folder / "new.csv").write_text("disease,x,p\n0,1,7.0\n1,2,2.0\n")
    assert "in both" in project.refusal(study("id: p", more="validation: new.csv"), table(x=[1, 2], p=[1, 2]))


def test_leading_zeros_are_a_question(project):
    data = table(x=range(4), p=["001", "1", "2", "3"])
    assert "ids: numbers" in project.refusal(study("cluster: p"), data)
    assert project.results(study("cluster: p, ids: numbers"), data)["cohort.patients"] == 3
    assert project.results(study("cluster: p, ids: text"), data)["cohort.patients"] == 4
    (project.folder / "new.csv").write_text("disease,x,p\n0,1,007\n1,2,002\n")
    assert "leading zeros" in project.refusal(study("id: p", more="validation: new.csv"), table(x=[1, 2], p=[1, 2]))


@pytest.mark.parametrize(
    ("options", "code"), [("", 999), ("", "unknown"), ("missing: [n.r.]", "n.r."), ("missing: [5555]", 5555)]
)
def test_a_missing_code_is_no_patient(project, options, code):
    data = table(x=range(10), p=[1, 1, 2, 2, 3, 3, *[code] * 4])
    assert "must name its patient" in project.refusal(study(f"cluster: p, {options}"), data)


def test_patient_99_is_a_patient(project):
    data = table(x=range(6), p=[98, 98, 99, 99, 100, 100])
    assert project.results(study("cluster: p, missing: [99]"), data)["cohort.patients"] == 3


def test_hidden_rows_are_a_question_and_are_counted(project):
    book = openpyxl.Workbook()
    for row in [("disease", "x"), (0, 1), (1, 5), ("pilot", "oops"), (1, 0), (0, 2)]:
        book.active.append(row)
    book.active.row_dimensions.group(4, 5, hidden=True)
    book.save(project.folder / "data.xlsx")
    assert "2 of the 5 rows are hidden" in project.refusal(study().replace("csv", "xlsx"))
    results = project.results(study("hidden_rows: exclude").replace("csv", "xlsx"))
    assert [results[f"cohort.{key}"] for key in ("rows", "cases", "excluded.hidden")] == [5, 1, 2]
    assert "'pilot'" in project.refusal(study("hidden_rows: include").replace("csv", "xlsx"))
