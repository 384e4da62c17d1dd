"""How each design reaches its statistics, which tests/stats pins."""

import re

import numpy as np
import pandas as pd
import pytest

import rocreport

RECIPES = ["subgroups", "validation", "clusters", "counts", "survival", "classes"]
QUICK = {"analysis": {"bootstrap": 100, "model_bootstrap": 20}}
BASE = QUICK | {"outcome": {"column": "disease", "positive": 1}, "markers": ["alpha", "beta"]}
MODEL = {"models": {"m": {"markers": ["alpha", "beta"]}}}
SURVIVAL = {"column": "status", "positive": "died", "negative": "alive", "time": "months", "horizons": {"h": 24}}


@pytest.fixture(scope="module")
def patients(examples):
    return pd.read_csv(examples / "designs" / "simulated_patients.csv")


def refusal(study, data):
    with pytest.raises(rocreport.InputError) as caught:
        rocreport.run(study, data)
    return str(caught.value)


@pytest.mark.parametrize(("recipe", "language"), list(zip(RECIPES, ["en", "it", "cs"] * 2, strict=True)))
def test_each_recipe_is_in_the_manual_runs_and_verifies(examples, tmp_path, recipe, language):
    path = examples / "designs" / f"{recipe}.yaml"
    manual = [page.read_text(encoding="utf-8") for page in (examples.parent / "docs").glob("*.md")]
    assert any(path.read_text(encoding="utf-8") in page for page in manual)
    rocreport.run(path, language=language).write(tmp_path, "xlsx,latex")
    data = path.with_name(re.search(r"simulated_\w+\.csv", path.read_text(encoding="utf-8"))[0])
    assert rocreport.verify(tmp_path, data).verdict == "identical"


def test_a_subgroup_is_the_analysis_of_its_rows_at_the_whole_cutoff(patients):
    whole, alone = (
        rocreport.run(BASE | {"subgroups": ["sex"]}, patients),
        rocreport.run(BASE, patients[patients.sex == "male"]),
    )
    men = whole["subgroups.sex.male"]
    assert (men["roc"]["alpha"]["auc"], men["comparisons"]) == (alone["roc.alpha.auc"], alone["comparisons"])
    assert men["own_cutoffs"]["alpha"]["youden"]["threshold"] == alone["cutoffs.alpha.youden.threshold"]
    assert (
        men["cutoffs"]["alpha"]["youden"]["tp"] + whole["subgroups.sex.female.cutoffs.alpha.youden.tp"]
        == whole["cutoffs.alpha.youden.tp"]
    )
    assert whole["across_subgroups.sex.alpha.difference.df"] == 1


def test_a_level_of_cases_alone_gets_its_sensitivity(patients):
    analysis = rocreport.run(BASE | {"subgroups": ["stage"]}, patients)
    late = patients[patients.stage == "late"].alpha
    assert (
        analysis["subgroups.stage.late.cutoffs.alpha.youden.sensitivity.value"]
        == (late >= analysis["cutoffs.alpha.youden.threshold"]).mean()
    )
    assert analysis["subgroups.stage.late.cutoffs.alpha.youden.specificity"] is None
    assert any("alpha [stage = early]" in caution for caution in analysis.cautions)
    assert "subgroup_accuracy_stage" in analysis.tables


def test_validation_freezes_everything(patients, tmp_path):
    north, south = patients[patients.hospital == "North"], patients[patients.hospital == "South"]
    south.to_csv(tmp_path / "south.csv", index=False)
    developed = rocreport.run(BASE | MODEL, north)
    by_file = rocreport.run(BASE | MODEL | {"validation": str(tmp_path / "south.csv")}, north)
    by_column = rocreport.run(BASE | MODEL | {"validation": {"column": "hospital", "value": "south"}}, patients)
    assert by_file["validation"] == by_column["validation"]
    assert by_column["models"] == developed["models"]
    risks = developed.predict("m", south)
    assert (
        by_file["validation.cutoffs.m.youden.tp"]
        == (risks[south.disease == 1] >= developed["cutoffs.m.youden.threshold"]).sum()
    )
    assert by_file["validation.calibration.m.brier.value"] == pytest.approx(((risks - south.disease) ** 2).mean())
    assert by_file["validation.calibration.m.intercept.low"] is not None
    assert "is in both" in refusal(
        BASE | {"data": {"id": "patient"}, "validation": str(tmp_path / "south.csv")}, patients
    )


def test_copying_each_patient_into_a_cluster_gains_no_precision(patients):
    single = rocreport.run(BASE | MODEL, patients)
    doubled = rocreport.run(BASE | MODEL | {"data": {"cluster": "patient"}}, pd.concat([patients, patients]))
    assert (doubled["cohort.patients"], doubled["cohort.cases"]) == (400, 2 * single["cohort.cases"])
    for address in (
        "roc.alpha.auc.se",
        "comparisons.alpha_vs_beta.difference.se",
        "cutoffs.alpha.youden.sensitivity.low",
    ):
        assert doubled[address] == pytest.approx(single[address], rel=0.02)
    assert doubled["models.m.coefficients.beta.se"] == pytest.approx(single["models.m.coefficients.beta.se"], rel=0.15)
    for address in ("models.m.cv_auc.low", "calibration.m.slope.low", "calibration.m.observed_expected.low"):
        assert doubled[address] == pytest.approx(single[address], abs=0.03)


@pytest.mark.parametrize("more", [{"subgroups": ["sex"]}, MODEL])
def test_counts_give_what_their_rows_give(patients, more):
    rows = patients.assign(alpha=patients.alpha // 15, beta=patients.beta // 10)[["disease", "alpha", "beta", "sex"]]
    table = pd.concat([rows.value_counts().reset_index(name="n"), rows[:1].assign(alpha=500, n=0)])
    counted, expanded = rocreport.run(BASE | more | {"data": {"count": "n"}}, table), rocreport.run(BASE | more, rows)
    for address in ("roc", "cutoffs", "comparisons", "markers", "models"):
        pd.testing.assert_frame_equal(counted.frame(address), expanded.frame(address), rtol=1e-9)
    assert all("whole number" in refusal(BASE | {"data": {"count": "n"}}, table.assign(n=wrong)) for wrong in (-1, 1.5))


def test_without_censoring_a_horizon_is_a_plain_outcome(patients):
    followed = patients.assign(status=np.where(patients.months <= 24, "died", patients.status))
    timed = rocreport.run(BASE | MODEL | {"outcome": SURVIVAL}, followed)
    plain = rocreport.run(BASE, patients.assign(disease=(patients.months <= 24).astype(int)))
    for address in ("roc.alpha.auc.value", "cutoffs.alpha.youden.threshold", "cutoffs.alpha.youden.ppv.value"):
        assert timed[f"horizons.h.{address}"] == pytest.approx(plain[address])
    assert timed["horizons.h.follow_up"] == {
        "time": 24,
        "events": plain["cohort.cases"],
        "censored": 0,
        "at_risk": plain["cohort.controls"],
        "competing": None,
    }
    assert timed["horizons.h.comparisons.m_vs_alpha.p"] == timed["models.m.added_value.beta.p"]
    assert timed.predict("m", followed, horizon="h").mean() == pytest.approx(plain["cohort.cases"] / 400, abs=0.02)


def test_what_a_time_to_event_refuses(patients):
    competing = patients.assign(status=patients.status.mask(patients.patient % 9 == 0, "transplant"))
    assert "'transplant'" in refusal(BASE | {"outcome": SURVIVAL}, competing)
    assert "beyond the end of follow-up" in refusal(BASE | {"outcome": SURVIVAL | {"horizons": [99]}}, patients)


def test_classes_in_pairs_against_the_rest_and_overall(patients):
    outcome = {"column": "stage", "classes": ["none", "early", "late"]}
    analysis = rocreport.run(BASE | {"outcome": outcome, "claims": {"overall.alpha.vus": "> 0.2"}}, patients)
    pair = rocreport.run(BASE | {"outcome": {"column": "stage", "positive": "late", "negative": "early"}}, patients)
    assert analysis["class_pairs.late_vs_early.roc.alpha.auc"] == pair["roc.alpha.auc"]
    assert analysis["classes.none.roc.alpha.auc.value"] == pytest.approx(
        rocreport.run(BASE, patients)["roc.alpha.auc.value"]
    )
    pairs = [part["roc"]["alpha"]["auc"]["value"] for part in analysis["class_pairs"].values()]
    assert analysis["overall.alpha.hand_till.value"] == pytest.approx(np.mean(pairs))
    assert analysis["claims.0.verdict"] == "agrees"
    own = {
        "a": {"column": "alpha", "predicts": "late"},
        "b": {"column": "beta", "predicts": "early"},
        "c": {"column": "alpha", "direction": "lower", "predicts": "none"},
    }
    unordered = rocreport.run(BASE | {"outcome": outcome | {"ordered": False}, "markers": own}, patients)
    assert 0.5 < unordered.tables["overall"].iloc[0, 2] == unordered["hand_till.value"] < 1


@pytest.mark.parametrize(
    ("study", "words"),
    [
        ({"data": {"cluster": "patient"}, "analysis": {"auc_interval": "hanley_mcneil"}}, "clustered data"),
        ({"outcome": SURVIVAL, "analysis": {"venkatraman": True}}, "has no valid analysis with a time to event"),
        ({"outcome": SURVIVAL, "analysis": {"binormal": True}}, "'binormal' is not implemented for a time to event"),
    ],
)
def test_an_invalid_combination_is_refused_by_name(patients, study, words):
    assert words in refusal(BASE | study, patients)


def test_validation_rows_are_not_drawn_as_excluded(project):
    data = {"disease": [1, 0] * 10 + [""], "x": range(21), "set": ["new"] * 8 + ["old"] * 13}
    study = (
        "data: data.csv\noutcome: {column: disease, positive: 1}\nmarkers: [x]\nvalidation: {column: set, value: new}"
    )
    flow = next(figure for figure in project.document(study, data).figures() if figure.id == "flow")
    assert [box.lines[0] for box in flow.plot.boxes[:5]] == [
        "Rows in the data: 21",
        "Validation set: 8",
        "Development set: 13",
        "Excluded: 1",
        "Analysed: 12",
    ]
    shown = project.command("check", "study.yaml").stdout
    assert re.search(r"Validation set +8", shown)
    assert shown.count("Excluded") == 1
