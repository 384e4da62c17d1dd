"""Whole studies that shape, derive and exclude, each set against the same study on a table prepared in pandas."""

import json

import numpy as np
import pandas as pd
import pytest

import rocreport

OUTCOME = {"column": "disease", "positive": 1}
QUICK = {"bootstrap": 0}


@pytest.fixture
def patients():
    rng = np.random.default_rng(14)
    disease = np.arange(80) % 2
    return pd.DataFrame(
        {
            "patient": [f"P{number:03}" for number in range(80)],
            "disease": disease,
            "age": rng.integers(12, 80, 80).astype(float),
            "top": rng.lognormal(1 + disease * 0.6, 0.5).round(2),
            "bottom": rng.lognormal(0.5, 0.3, 80).round(2),
        }
    )


def study(**keys):
    return {"outcome": OUTCOME, "markers": ["ratio"], "derive": {"ratio": "top / bottom"}, "analysis": QUICK} | keys


def auc_by_pairs(patients):
    ratio = (patients.top / patients.bottom).round(12)
    differences = np.subtract.outer(ratio[patients.disease == 1].to_numpy(), ratio[patients.disease == 0].to_numpy())
    return (np.sign(differences).mean() + 1) / 2


def test_criteria_count_each_patient_once_and_keep_the_undecided(patients):
    patients.loc[[0, 1, 2], "age"] = np.nan
    found = rocreport.run(study(exclude={"Under 18": "age < 18", "Under 30": "age < 30"}), patients)
    assert found["cohort.excluded.under_18"] == (patients.age < 18).sum()
    assert found["cohort.excluded.under_30"] == patients.age.between(18, 29).sum()
    assert found["cohort.undecided.under_18"] == 3
    assert found["roc.ratio.auc.value"] == pytest.approx(auc_by_pairs(patients[~(patients.age < 30)]))


def test_criteria_whose_words_give_one_id_or_none_are_counted_apart(patients):
    criteria = {"Age < 20": "age < 20", "Age > 20": "age > 70", "Incomplete": "age == 50", "Пожилые": "age > 60"}
    excluded = rocreport.run(study(exclude=criteria), patients)["cohort.excluded"]
    assert excluded["age_20"] == (patients.age < 20).sum()
    assert excluded["age_20_2"] == (patients.age > 70).sum()
    assert excluded["incomplete_3"] == (patients.age == 50).sum()
    assert excluded["criterion_4"] == patients.age.between(61, 70).sum()


def test_an_excluded_patient_stops_nothing(patients):
    patients.loc[5, "bottom"] = 0
    with pytest.raises(rocreport.InputError, match="ratio"):
        rocreport.run(study(), patients)
    found = rocreport.run(study(exclude={"No cells": "bottom == 0"}), patients)
    assert found["roc.ratio.auc.value"] == pytest.approx(auc_by_pairs(patients.drop(index=5)))


def test_a_criterion_that_leaves_nobody_is_named(patients):
    with pytest.raises(rocreport.InputError, match="'Adults' leaves no patient"):
        rocreport.run(study(exclude={"Adults": "age > 0"}), patients)


def test_a_criterion_that_removes_every_case_is_blamed(patients):
    with pytest.raises(rocreport.InputError, match="after the exclusions, no row"):
        rocreport.run(study(exclude={"Ill": "disease == 1"}), patients)


def test_criteria_are_counted_in_each_set(patients):
    patients["site"] = np.repeat(["here", "there"], 40)
    keys = {"exclude": {"Young": "age < 30"}, "validation": {"column": "site", "value": "there"}}
    found = rocreport.run(study(**keys), patients)
    assert found["cohort.excluded.young"] == (patients.age[:40] < 30).sum()
    assert found["validation.cohort.excluded.young"] == (patients.age[40:] < 30).sum()
    assert found["cohort.excluded.validation"] == 40


def test_a_validation_file_needs_only_the_columns_behind_what_is_used(patients, tmp_path):
    others = patients.rename(columns={"top": "upper"}).drop(columns="age")[40:]
    others.to_csv(tmp_path / "others.csv", index=False)
    derive = {"decades": "age / 10", "ratio": "top / bottom"}
    validation = {"file": str(tmp_path / "others.csv"), "derive": {"top": "upper"}}
    found = rocreport.run(study(derive=derive, validation=validation), patients[:40])
    assert found["validation.roc.ratio.auc.value"] == pytest.approx(auc_by_pairs(patients[40:]))


def test_predict_computes_the_formulas_anew(patients):
    models = {"m": {"markers": ["ratio"], "covariates": ["age"]}}
    derived = rocreport.run(study(models=models), patients)
    by_hand = patients.assign(ratio=patients.top / patients.bottom)
    plain = rocreport.run(study(models=models, derive={}), by_hand)
    risks = derived.predict("m", patients[["top", "bottom", "age"]])
    np.testing.assert_allclose(risks, plain.predict("m", by_hand), rtol=1e-6)


def test_predict_takes_one_patient_but_no_new_spelling_of_a_compared_text(patients):
    patients["sex"] = np.repeat(["F", "M"], 40)
    derive = {"ratio": 'top / ifelse(sex == "F", 2, 3)'}
    found = rocreport.run(study(derive=derive, models={"m": {"markers": ["ratio"]}}), patients)
    assert found.predict("m", patients[-1:]).iloc[0] == pytest.approx(found.predict("m", patients).iloc[-1])
    with pytest.raises(rocreport.InputError, match="never held 'female'"):
        found.predict("m", patients.replace({"sex": {"F": "female"}}))


def test_a_condition_is_a_yes_no_test_and_its_report_verifies(patients, tmp_path):
    patients.to_csv(tmp_path / "patients.csv", index=False)
    found = rocreport.run(study(derive={"high": "top > 4"}, markers=["high"]), tmp_path / "patients.csv")
    assert found["cutoffs.high.positive.tp"] == ((patients.top > 4) & (patients.disease == 1)).sum()
    found.write(tmp_path / "report", ["html", "json"])
    assert rocreport.verify(tmp_path / "report", tmp_path / "patients.csv").verdict == "identical"


def test_a_formula_may_start_with_a_backtick(project):
    data = {"disease": [1, 1, 0, 0], "CRP (mg/L)": [40, 30, 10, 20]}
    results = project.results("derive:\n  crp: `CRP (mg/L)` / 10\nmarkers: [crp]", data)
    assert results["markers.crp.cases.median"] == 3.5


def test_a_pattern_picks_derived_columns_and_their_sources(patients):
    keys = {"markers": [], "derive": {"top_ratio": "top / bottom"}, "markers_from": {"pattern": "top*"}}
    assert list(rocreport.run(study(**keys), patients)["roc"]) == ["top", "top_ratio"]


def test_preparing_keys_need_a_validation_file(patients):
    validation = {"column": "age", "value": 50, "derive": {"top": "bottom"}}
    with pytest.raises(rocreport.InputError, match="'derive' needs a validation file"):
        rocreport.run(study(validation=validation), patients)


def test_joined_files_are_each_hashed_and_verified(patients, tmp_path):
    clinic = tmp_path / "clinic.csv"
    laboratory = tmp_path / "laboratory.csv"
    patients[["patient", "disease"]].to_csv(clinic, index=False)
    results = patients[["patient", "top", "bottom"]][:1:-1]
    results.to_csv(laboratory, index=False)
    found = rocreport.run(study(data={"file": str(clinic), "id": "patient", "join": [str(laboratory)]}))
    assert found["roc.ratio.auc.value"] == pytest.approx(auc_by_pairs(patients[2:]))
    assert "unmatched_ids" in [notice["code"] for notice in found["notices"]]

    written = found.write(tmp_path / "report", ["html", "json"])
    manifest = json.loads((tmp_path / "report" / "manifest.json").read_text(encoding="utf-8"))
    assert [entry["file"] for entry in manifest["inputs"]["data"]] == ["clinic.csv", "laboratory.csv"]
    for path in written:
        assert str(tmp_path).encode() not in path.read_bytes()
    assert rocreport.verify(tmp_path / "report", [laboratory, clinic]).verdict == "identical"

    results.assign(top=results.top + 1).to_csv(laboratory, index=False)
    differences = rocreport.verify(tmp_path / "report", [laboratory, clinic]).differences
    assert [line for line in differences if line.startswith("the data in")] == [
        "the data in laboratory.csv are not those that were analysed"
    ]


def test_a_workbook_whose_sheets_are_joined_is_named_once(patients, tmp_path):
    workbook = tmp_path / "both.xlsx"
    with pd.ExcelWriter(workbook, engine="xlsxwriter") as writer:
        patients[["patient", "disease"]].to_excel(writer, sheet_name="Clinic", index=False)
        patients[["patient", "top", "bottom"]].to_excel(writer, sheet_name="Laboratory", index=False)
    data = {"id": "patient", "sheet": "Clinic", "join": {"sheet": "Laboratory"}}
    found = rocreport.run(study(data=data), workbook)
    assert found["roc.ratio.auc.value"] == pytest.approx(auc_by_pairs(patients))
    found.write(tmp_path / "report", ["html", "json"])
    assert rocreport.verify(tmp_path / "report", workbook).verdict == "identical"
