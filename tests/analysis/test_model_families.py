"""Cox and multinomial models along the one path: fitted, cross-validated, corrected and applied."""

import numpy as np
import pandas as pd
import pytest

import rocreport

QUICK = {"bootstrap": 0}
GRADES = ["none", "mild", "severe"]
AS_THEY_ARE = {"markers": ["a", "b"], "transform": {"a": "none", "b": "none"}}
WITH_STAGE = AS_THEY_ARE | {"covariates": ["stage"]}


def timed(model, horizon=5, **more):
    outcome = {"column": "status", "positive": 1, "negative": 0, "time": "time", "horizons": {"h": horizon}}
    return {"outcome": outcome, "markers": model["markers"], "models": {"m": model}, "analysis": QUICK} | more


def graded(model=AS_THEY_ARE, **more):
    outcome = {"column": "grade", "classes": GRADES}
    return {"outcome": outcome, "markers": ["a", "b"], "models": {"m": model}, "analysis": QUICK} | more


def text_of(analysis, folder):
    analysis.write(folder, formats="html")
    return (folder / "report.html").read_text(encoding="utf-8")


@pytest.fixture
def cox(reference):
    return reference("model_checks")["cox"]


@pytest.fixture
def multinomial(reference):
    return reference("model_checks")["multinomial"]


def test_proportional_hazards_match_cox_zph(cox, tmp_path):
    patients = pd.DataFrame(cox["data"]).drop(columns="patient")
    found = rocreport.run(timed(WITH_STAGE), patients)
    check = found["models.m.proportional_hazards"]
    tests = [*check["terms"].values(), check["overall"]]
    for ours, theirs in (("statistic", "chisq"), ("df", "df"), ("p", "p")):
        assert [test[ours] for test in tests] == pytest.approx(cox["zph"][theirs], rel=1e-6)
    assert found.predict("m", patients[:6], horizon="h").tolist() == pytest.approx(cox["risk_at_5"])
    assert "most clearly that of b" in text_of(found, tmp_path)


def test_hazards_that_are_proportional_get_no_warning(cox, tmp_path):
    patients = pd.DataFrame(cox["data"]).drop(columns="patient")
    text = text_of(rocreport.run(timed({"markers": ["a"]}), patients), tmp_path)
    assert "Test of proportional hazards" in text
    assert "change with time" not in text


def test_clustered_cox_matches_survival(cox, tmp_path):
    study = timed(
        WITH_STAGE, data={"file": "eyes.csv", "cluster": "patient"}, analysis={"bootstrap": 20, "model_bootstrap": 10}
    )
    patients = pd.DataFrame(cox["data"])
    found = rocreport.run(study, patients)
    slopes = list(found["models.m.coefficients"].values())[1:]
    assert [slope["se"] for slope in slopes] == pytest.approx(cox["robust_se"], rel=1e-6)
    assert [slope["p"] for slope in slopes] == pytest.approx(cox["robust_p"], rel=1e-5)
    # The test allows for 80 clusters and four coefficients.
    assert found["models.m.added_value.stage.statistic"] == pytest.approx(cox["robust_stage"] * 75 / 80, rel=1e-6)
    assert found["horizons.h.comparisons.m_vs_a.test"] == "robust_wald"
    assert "likelihood-ratio" not in text_of(found, tmp_path)
    shuffled = rocreport.run(study, patients.sample(frac=1, random_state=1))
    for address in ("models.m.cv_auc.low", "cutoffs.m.youden.corrected.youden.value"):
        assert shuffled[f"horizons.h.{address}"] == pytest.approx(found[f"horizons.h.{address}"])


def test_copies_within_a_cluster_neither_leak_nor_narrow_the_interval():
    rng = np.random.default_rng(2)
    noise = pd.DataFrame(rng.normal(size=(60, 8)), columns=list("abcdefgh"))
    patients = noise.assign(time=rng.exponential(size=60), status=[0] + [1] * 59)
    study = timed({"markers": list(noise)}, horizon=0.7, comparisons=[])
    once = rocreport.run(study, patients)["horizons.h.models.m.cv_auc"]
    copies = pd.concat([patients.assign(patient=range(60))] * 4)
    found = rocreport.run(study | {"data": {"file": "eyes.csv", "cluster": "patient"}}, copies)
    again = found["horizons.h.models.m.cv_auc"]
    assert found["horizons.h.roc.m.auc.value"] > again["value"] + 0.1
    assert again["value"] == pytest.approx(once["value"], abs=0.04)
    assert again["high"] - again["low"] == pytest.approx(once["high"] - once["low"], rel=0.15)


def test_noise_is_found_out_under_competing_events(reference):
    patients = pd.DataFrame(reference("competing")["untied"]["data"])[["time", "status"]]
    noise = pd.DataFrame(np.random.default_rng(3).normal(size=(300, 18))).add_prefix("x")
    model = {"markers": ["x0"], "covariates": list(noise)[1:], "transform": dict.fromkeys(noise, "none")}
    study = timed(model, horizon=6.5, analysis={"bootstrap": 20, "model_bootstrap": 40}, comparisons=[])
    study["outcome"]["competing"] = 2
    found = rocreport.run(study, patients.join(noise))["horizons.h"]
    assert found["roc"]["m"]["auc"]["value"] > 0.6
    assert found["models"]["m"]["cv_auc"]["low"] < 0.5 < found["models"]["m"]["cv_auc"]["high"]
    cutoff = found["cutoffs"]["m"]["youden"]
    assert cutoff["youden"]["value"] - cutoff["corrected"]["youden"]["value"] > 0.12


def test_a_frozen_model_gives_the_same_patients_the_same_absolute_risks(reference):
    entry = reference("competing")["untied"]
    patients = pd.DataFrame(entry["data"])
    both = pd.concat([patients.assign(site="here"), patients.assign(site="there")])
    study = timed({"markers": ["a", "b"]}, horizon=6.5, validation={"column": "site", "value": "there"})
    study["outcome"]["competing"] = 2
    assert rocreport.run(study, both)["validation.horizons.h.roc.m.auc.value"] == pytest.approx(entry["auc"][2])


def test_folds_without_a_maximum_still_rank():
    time = np.arange(1.0, 41)
    a = -time
    a[[3, 4]] = a[[4, 3]]
    patients = pd.DataFrame({"a": a, "time": time, "status": 1 * (time % 3 > 0)})
    assert rocreport.run(timed({"markers": ["a"]}, horizon=20), patients)["horizons.h.models.m.cv_auc.value"] > 0.95


def test_multinomial_matches_nnet(multinomial, tmp_path):
    patients = pd.DataFrame(multinomial["data"])
    found = rocreport.run(graded(), patients)
    for position, grade in enumerate(GRADES[1:]):
        estimates = found[f"models.m.against_first.{grade}.coefficients"].values()
        assert [own["value"] for own in estimates] == pytest.approx(multinomial["coefficients"][position], rel=1e-4)
        assert [own["se"] for own in estimates] == pytest.approx(multinomial["se"][position], rel=1e-4)
    assert found["models.m.added_value.b.statistic"] == pytest.approx(multinomial["added_by_b"])
    assert found["models.m.added_value.b.df"] == 2
    assert multinomial["hand_till"] - 0.03 < found["models.m.cv_auc.value"] < multinomial["hand_till"]
    assert "severe against none" in text_of(found, tmp_path)


def test_a_class_is_scored_by_its_risk_and_a_pair_by_their_ratio(multinomial):
    patients = pd.DataFrame(multinomial["data"])
    both = pd.concat([patients.assign(site="here"), patients.assign(site="there")])
    found = rocreport.run(graded(validation={"column": "site", "value": "there"}), both)
    none, mild, severe = np.array(multinomial["risks"]).T
    grade = patients.grade.to_numpy()
    expected = {
        "classes.mild": (mild[grade == "mild"], mild[grade != "mild"]),
        "class_pairs.severe_vs_mild": ((severe / mild)[grade == "severe"], (severe / mild)[grade == "mild"]),
        "classes.none": (none[grade == "none"], none[grade != "none"]),
    }
    for address, (cases, controls) in expected.items():
        auc = np.mean(np.sign(cases[:, None] - controls)) / 2 + 0.5
        assert found[f"{address}.roc.m.auc.value"] == pytest.approx(auc)
        assert found[f"validation.{address}.roc.m.auc.value"] == pytest.approx(auc)


@pytest.mark.parametrize("language", ["en", "it", "cs"])
def test_a_class_that_lies_apart_gets_a_penalised_fit(multinomial, language, tmp_path):
    patients = pd.DataFrame(multinomial["data"])
    patients["a"] += 20 * (patients.grade == "severe")
    model = {"markers": ["a"], "covariates": ["b"], "transform": {"b": "spline"}}
    found = rocreport.run(graded(model, language=language, analysis={"bootstrap": 20, "model_bootstrap": 5}), patients)
    assert found["models.m.fit"] == "penalised_multinomial"
    assert found["models.m.against_first.severe.odds_ratios.a.low"] is None
    assert found["models.m.added_value.a.p"] < 1e-20
    assert found["classes.severe.models.m.cv_auc.value"] == 1
    assert found["classes.mild.cutoffs.m.youden.corrected.youden.value"] > 0
    assert "severe" in text_of(found, tmp_path)


def test_a_class_without_the_predictors_is_refused(multinomial):
    patients = pd.DataFrame(multinomial["data"])
    patients.loc[patients.grade == "mild", "b"] = np.nan
    with pytest.raises(rocreport.InputError, match="nobody in the class 'mild'"):
        rocreport.run(graded(), patients)


def test_a_model_of_classes_has_an_overall_auc_and_predicts_each_risk(multinomial, tmp_path):
    patients = pd.DataFrame(multinomial["data"]).assign(sex=["f", "m"] * 70)
    both = pd.concat([patients.assign(site="here"), patients.assign(site="there")])
    found = rocreport.run(graded(validation={"column": "site", "value": "there"}, subgroups=["sex"]), both)
    assert found["overall.m.hand_till"] == found["models.m.cv_auc"]
    assert found["validation.overall.m.hand_till.value"] == pytest.approx(multinomial["hand_till"])
    assert found["subgroups.sex.f.overall.m.patients"] == 70
    assert "cross-validated overall" in text_of(found, tmp_path)
    risks = found.predict("m", patients)
    assert list(risks) == GRADES
    np.testing.assert_allclose(risks, multinomial["risks"], atol=1e-5)
