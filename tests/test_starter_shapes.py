"""Each draft is answered as a user would answer it, and must then give the result of the tidy file."""

import openpyxl
import pytest
import yaml

from rocreport.core.errors import InputError
from rocreport.starter.draft import Draft

IDS = [f"H{4100 + 7 * n}" for n in range(24)]
ILL = [n % 3 // 2 for n in range(24)]
CRP = [round(5.3 + 5 * ill + n * 37 % 11, 1) for n, ill in enumerate(ILL)]
PATIENTS = list(zip(IDS, ILL, CRP, strict=True))
CASES = [crp for _, ill, crp in PATIENTS if ill]
CONTROLS = [crp for _, ill, crp in PATIENTS if not ill]
AUC = sum((case > control) + (case == control) / 2 for case in CASES for control in CONTROLS) / (8 * 16)


def as_csv(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def drafted(project, content):
    if isinstance(content, dict):
        path = project.folder / "data.xlsx"
        book = openpyxl.Workbook(write_only=True)
        for name, rows in content.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(path)
    else:
        path = project.folder / "data.csv"
        path.write_text(as_csv(content), encoding="utf-8")
    draft = Draft.of(path, project.path, sheet=None, language="en", encoding=None)
    text = draft.text(draft.outcome(None))
    assert not [patient for patient in IDS if patient in text]
    return text, yaml.safe_load(text)


def auc(project, text, marker="crp", **answers):
    for key, answer in ({"positive": 1} | answers).items():
        assert f" {key}:  # FILL IN" in text
        text = text.replace(f" {key}:  # FILL IN", f" {key}: {answer}  #")
    return project.results(text)[f"roc.{marker}.auc.value"]


def laboratory_rows():
    rows = [(patient, ill, "2024-03-20", "CRP", crp, "mg/L") for patient, ill, crp in PATIENTS]
    rows += [(patient, ill, "2024-03-21", "PCT", crp / 8, "ng/mL") for patient, ill, crp in PATIENTS]
    return [("patient", "disease", "date", "Test name", "Result", "Unit"), *rows]


def visit_rows():
    rows = [(patient, day, ill, 40.5 - crp if day else crp) for patient, ill, crp in PATIENTS for day in (7, 0)]
    return [("patient", "day", "disease", "crp"), *rows]


def redcap_rows(later=""):
    rows = [("study_no", "redcap_event_name", "crp", "disease", "labs_complete")]
    for patient, ill, crp in PATIENTS:
        rows += [(patient, "baseline_arm_1", crp, "", 2), (patient, "day28_arm_1", later, ill, 0)]
    return rows


def test_a_laboratory_export(project):
    text, study = drafted(project, laboratory_rows())
    assert study["data"] == {"file": "data.csv", "id": "patient", "long": {"name": "Test name", "value": "Result"}}
    assert list(study["markers"]) == ["crp", "pct"]
    assert auc(project, text) == pytest.approx(AUC)


def test_a_repeated_test_leaves_open_which_result_counts(project):
    text, study = drafted(project, [*laboratory_rows(), (IDS[0], ILL[0], "2024-03-25", "CRP", 70.5, "mg/L")])
    assert (study["data"]["collapse"], study["data"]["order_by"]) == (None, "date")
    assert auc(project, text, collapse="first") == pytest.approx(AUC)


def test_repeated_visits(project):
    text, study = drafted(project, visit_rows())
    assert study["data"] == {"file": "data.csv", "id": "patient", "collapse": None, "order_by": "day"}
    assert "collapse: first" in project.refusal(text.replace("positive: ", "positive: 1"))
    assert auc(project, text, collapse="first") == pytest.approx(AUC)
    assert auc(project, text.replace("order_by:", "#"), collapse="max") == pytest.approx(1 - AUC)


def test_visits_with_outcomes_of_their_own_are_clusters(project):
    rows = [(patient, day, ill * day, crp + day) for patient, ill, crp in PATIENTS for day in (0, 1)]
    assert drafted(project, [("patient", "visit", "disease", "crp"), *rows])[1]["data"]["cluster"] == "patient"


def test_a_redcap_export(project):
    text, study = drafted(project, redcap_rows())
    assert study["data"] == {"file": "data.csv", "id": "study_no", "collapse": "single"}
    assert list(study["markers"]) == ["crp"]
    assert auc(project, text) == pytest.approx(AUC)


def test_a_redcap_field_that_was_filled_in_twice_is_left_open(project):
    text, study = drafted(project, redcap_rows(later=1.5))
    assert study["data"]["collapse"] == {"crp": None}
    assert auc(project, text, crp="max") == pytest.approx(AUC)


@pytest.mark.parametrize("names", [("Healthy", "Sepsis"), ("Controls", "Patients"), ("Angina", "Infarction")])
def test_a_column_for_each_group(project, names):
    text, study = drafted(project, [names, *zip(CONTROLS, CASES + [""] * 8, strict=True)])
    assert study["data"]["stack"]["columns"] == list(names)
    assert study["outcome"] == {"column": "group", "positive": None}
    assert auc(project, text, marker="value", positive=names[1]) == pytest.approx(AUC)


def test_two_measurements_without_an_outcome_are_no_groups(project):
    with pytest.raises(InputError, match="no column has"):
        drafted(project, [("crp", "pct"), *((crp, crp / 8) for crp in CRP)])


@pytest.mark.parametrize("restarts", [False, True])
def test_a_sheet_for_each_group(project, restarts):
    sheets = {
        name: [("id", "sex", "crp"), *((IDS[start + n], "mf"[n % 2], crp) for n, crp in enumerate(values))]
        for name, values, start in (("Sepsis", CASES, 0), ("Controls", CONTROLS, 0 if restarts else 8))
    }
    text, study = drafted(project, sheets)
    assert (study["data"]["sheet"], "id" in study["data"]) == (["Sepsis", "Controls"], not restarts)
    assert study["outcome"] == {"column": "sheet", "positive": None}
    assert auc(project, text, positive="Sepsis") == pytest.approx(AUC)


def test_copies_of_a_sheet_are_neither_groups_nor_joined(project):
    rows = [("id", "disease", "crp"), *PATIENTS]
    with pytest.raises(InputError, match="several sheets"):
        drafted(project, {"Data": rows, "Data (2)": rows})


@pytest.mark.parametrize("is_long", [False, True])
def test_clinical_and_laboratory_sheets(project, is_long):
    wide = [("PatID", "crp"), *((patient, crp) for patient, _, crp in reversed(PATIENTS))]
    long = [(row[0], row[3], row[4]) for row in laboratory_rows()]
    clinical = [("patient", "disease"), *zip(IDS, ILL, strict=True)]
    text, study = drafted(project, {"Laboratory": long if is_long else wide, "Clinical": clinical})
    assert (study["data"]["sheet"], study["data"]["join"][0]["sheet"]) == ("Clinical", "Laboratory")
    assert auc(project, text) == pytest.approx(AUC)


@pytest.mark.parametrize(
    ("rows", "marker", "first"),
    [
        (laboratory_rows(), "Result", "long: {name: Test name, value: Result}"),
        (visit_rows(), "crp", "collapse: first"),
        (redcap_rows(), "crp", "collapse: single"),
        (
            [("patient", "eye", "date", "disease", "crp"), *((IDS[n // 2], 0, 0, n % 2, n) for n in range(8))],
            "crp",
            "cluster",
        ),
    ],
)
def test_the_refusal_of_a_repeated_id_starts_with_the_likeliest_shape(project, rows, marker, first):
    study = (
        f"data: {{file: data.csv, id: {rows[0][0]}}}\noutcome: {{column: disease, positive: 1}}\nmarkers: [{marker}]"
    )
    lines = [line.strip() for line in project.refusal(study, as_csv(rows)).splitlines() if line.startswith("    ")]
    assert lines[0].startswith(first)
    assert {"long", "collapse", "order_by", "cluster"} <= {line.partition(":")[0] for line in lines}
