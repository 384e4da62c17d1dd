"""Splines, and tests of added value that no predictor's shape can mislead."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit

import rocreport
from rocreport.analysis.models.families.cox import Cause
from rocreport.analysis.models.predictors import Predictors
from rocreport.report.sections.coefficients import coefficients_table, equation
from rocreport.results.models import Term
from rocreport.stats.variance.sampling import Independent

STUDY = "markers: [marker]\nanalysis: {bootstrap: 0}\nmodels: {m: {markers: [marker], covariates: [age]%s}}\n"
SPLINE = STUDY % ", transform: {age: spline, marker: none}, fit: ml"


def columns(entry):
    return {"disease": entry["y"], "marker": entry["marker"], "age": entry["age"]}


def words(text):
    return "".join(map(str, text)).replace("\u00a0", " ").replace("\u202f", " ")


@pytest.mark.parametrize("size", ["small", "large"])
def test_a_spline_matches_rms(project, reference, size):
    entry = reference("splines")[size]
    model = project.report(SPLINE, columns(entry)).results.models["m"]
    assert model.terms["age"].knots == pytest.approx(entry["knots"])
    assert [estimate.value for estimate in model.coefficients.values()] == pytest.approx(entry["coefficients"])
    assert (model.added_value["age"].df, model.added_value["age"].p) == (3, pytest.approx(entry["age_p"]))
    ratio = model.odds_ratios["marker"]
    assert [ratio.low, ratio.high] == pytest.approx(entry["marker_limits"], rel=1e-3)  # R interpolates
    assert list(model.odds_ratios) == ["marker"]
    curve = model.risk_curves["age"]
    assert [curve.risk[0], curve.risk[-1]] == pytest.approx(entry["curve"])
    assert [curve.low[0], curve.low[-1]] == pytest.approx(entry["curve_low"], rel=1e-5)
    assert rocreport.run(project.path).predict("m", pd.DataFrame(entry["new"])).tolist() == pytest.approx(
        entry["risks"]
    )


def test_the_printed_equation_gives_the_risks(project, reference):
    entry = reference("splines")["large"]
    report = project.report(SPLINE, columns(entry))
    model = report.results.models["m"]
    formula = words(equation(report, "m", model)).split("=")[1]
    for note in map(words, coefficients_table(report, "m", model).notes):
        if found := re.fullmatch(r"(s.\(age\)) = \[(.*)\](.*), where x is age\.", note):
            formula = formula.replace(found[1], f"({found[2]}){found[3]}".replace("(x", "(age"))
    formula = formula.translate(str.maketrans({"−": "-", "×": "*", ";": ",", "³": "**3"}))
    risks = [expit(eval(formula, row)) for row in pd.DataFrame(entry["new"]).to_dict("records")]
    assert risks == pytest.approx(entry["risks"], abs=1e-4)


def test_a_joint_test_has_a_row_of_its_own(project, reference):
    report = project.report(SPLINE, columns(reference("splines")["large"]))
    rows = coefficients_table(report, "m", report.results.models["m"]).rows
    assert [row.role for row in rows[2:]] == ["body", "under", "under", "under"]
    assert [row.cells[-1] == rows[0].cells[-1] for row in rows[2:]] == [False, True, True, True]


def test_the_test_frees_a_shape_unless_the_study_states_it(project, reference):
    entry = reference("splines")["large"]
    free = project.results(STUDY % "", columns(entry))
    assert free["models.m.added_value.marker.p"] == pytest.approx(entry["marker_p"])
    assert free["comparisons.m_vs_m_covariates.p"] == pytest.approx(entry["marker_p"])
    limits = [free[f"models.m.added_value.marker.ratios.marker.{end}"] for end in ("low", "high")]
    assert limits == pytest.approx(entry["marker_limits"], rel=1e-3)
    stated = project.results(STUDY % ", transform: {age: none}", columns(entry))
    assert "models.m.added_value.marker.reshaped.0" not in stated
    assert stated["models.m.added_value.marker.p"] < entry["marker_p"]


def test_the_cox_test_and_its_interval_match_survival(reference):
    entry = reference("splines")["large"]
    terms = {name: Term(name, "none", True, None, 1.0) for name in ("marker", "age")}
    matrix = np.column_stack([entry["marker"], entry["age"]])
    predictors = Predictors(
        np.arange(len(matrix)), matrix, np.array(entry["event"]) == 1, terms, Independent(), is_timed=True
    )
    test = Cause.fitted(predictors, np.array(entry["time"])).added_value(["marker"])
    assert test.p == pytest.approx(entry["cox_p"])
    assert [test.ratios["marker"].low, test.ratios["marker"].high] == pytest.approx(entry["cox_limits"], rel=1e-5)


def test_a_missed_shape_is_no_gain_in_auc(project):
    rng = np.random.default_rng(1)
    age = rng.normal(size=600)
    data = {"disease": rng.binomial(1, expit(1.5 * age**2 - 1.5)), "marker": rng.normal(age**2, 0.7), "age": age}
    results = project.results(STUDY % "", data)
    assert results["roc.m.auc.value"] - results["roc.m_covariates.auc.value"] > 0.15
    assert results["comparisons.m_vs_m_covariates.p"] > 0.05
    assert abs(results["comparisons.m_vs_m_covariates.difference.value"]) < 0.01
    assert abs(results["comparisons.m_vs_m_covariates.cv_difference.value"]) < 0.01


def test_an_interval_excludes_one_just_where_the_test_rejects(project):
    # Wald's p is 0.08 and the likelihood ratio's 0.04.
    data = {"disease": [1] * 20 + [0] * 20, "marker": [1] * 6 + [0] * 14 + [1] + [0] * 19}
    results = project.results("markers: [marker]\nmodels: {m: {markers: [marker]}}", data)
    assert results["models.m.added_value.marker.p"] < 0.05 < results["models.m.coefficients.marker.p"]
    assert results["models.m.odds_ratios.marker.low"] > 1


def test_a_spline_needs_three_values(project):
    data = {"disease": [0, 0, 0, 1, 1, 1], "marker": [2, 1, 5, 4, 6, 8], "age": [0, 1, 0, 1, 0, 1]}
    assert "three values or more" in project.refusal(SPLINE, data)


def test_a_case_control_model_has_one_scale_of_risk(project, reference):
    entry = reference("splines")["large"]
    study = "design: case_control\n" + SPLINE.replace("[age]", "[age], cutoffs: {youden: youden, tenth: 0.1}")
    assert "gives no risks" in project.refusal(study, columns(entry))
    results = project.results(study + "prevalence: {clinic: 0.05}", columns(entry))
    shift = logit(0.05) - logit(np.mean(entry["y"]))
    assert results["models.m.coefficients.intercept.value"] == pytest.approx(entry["coefficients"][0] + shift)
    risks = rocreport.run(project.path).predict("m", project.folder / "data.csv")
    for cutoff in ("youden", "tenth"):
        called = results[f"cutoffs.m.{cutoff}.tp"] + results[f"cutoffs.m.{cutoff}.fp"]
        assert (risks >= results[f"cutoffs.m.{cutoff}.threshold"]).sum() == called


def test_a_new_zero_takes_the_stand_in_of_an_automatic_logarithm(project):
    rng = np.random.default_rng(2)
    disease = rng.integers(2, size=100)
    marker = np.exp(rng.normal(disease, 1.2)).round(3)
    project.write("markers: [marker]\nmodels: {m: {markers: [marker]}}", {"disease": disease, "marker": marker})
    risks = rocreport.run(project.path).predict("m", pd.DataFrame({"marker": [0, -1, marker.min() / 2]}))
    assert risks.tolist() == pytest.approx([risks[2]] * 3)


@pytest.mark.parametrize(
    ("first", "place"), [([1, 2, 3, 4, 5, 6, 7, 8], "models.m.terms.a"), ([1, 5, 0, 5, 3, 7, 7, 4], "models.m")]
)
def test_separation_is_laid_at_the_predictor_that_causes_it(project, first, place):
    data = {"disease": [0, 0, 0, 0, 1, 1, 1, 1], "a": first, "b": [3, 1, 4, 1, 5, 2, 2, 6]}
    notices = project.report("markers: [a, b]\nmodels: {m: {markers: [a, b]}}", data).results.notices
    assert [notice.where for notice in notices if notice.code == "separation"] == [place]


def test_a_cox_model_is_tested_and_compared_with_free_shapes(project, reference):
    entry = reference("splines")["large"]
    data = columns(entry) | {"disease": entry["event"], "day": entry["time"]}
    outcome = "data: data.csv\noutcome: {column: disease, positive: 1, time: day, horizons: {h: 0.5}}\n"
    free = project.results(outcome + STUDY % "", data)
    spline = project.results(outcome + SPLINE, data)
    pair = "horizons.h.comparisons.m_vs_m_covariates"
    assert free["models.m.added_value.marker.p"] == pytest.approx(entry["cox_p"])
    assert free[f"{pair}.p"] == pytest.approx(entry["cox_p"])
    assert free[f"{pair}.difference.value"] == pytest.approx(spline[f"{pair}.difference.value"])
    first = {"marker": [np.sort(entry["marker"])[64]], "age": [spline["horizons.h.models.m.risk_curves.age.values.0"]]}
    risk = rocreport.run(project.path).predict("m", pd.DataFrame(first), horizon="h")[0]
    assert spline["horizons.h.models.m.risk_curves.age.risk.0"] == pytest.approx(risk)


@pytest.mark.parametrize("model", ["markers: [marker, age]", "select: 1"])
@pytest.mark.parametrize("more", ["", "prevalence: {clinic: 0.05}\nanalysis: {risk_thresholds: [0.05]}"])
def test_a_case_control_model_keeps_its_scale_in_validation(project, reference, model, more):
    entry = reference("splines")["large"]
    data = {name: values * 2 for name, values in columns(entry).items()} | {"set": ["old"] * 130 + ["new"] * 130}
    study = "design: case_control\nmarkers: [marker, age]\nvalidation: {column: set, value: new}\n"
    results = project.results(f"{study}models: {{m: {{{model}}}}}\n{more}", data)
    for cell in ("tp", "fp"):
        assert results[f"validation.cutoffs.m.youden.{cell}"] == results[f"cutoffs.m.youden.{cell}"]
    if more:
        assert results["cutoffs.m.youden.threshold"] < 0.15
        treated = rocreport.run(project.path).predict("m", pd.DataFrame(columns(entry))).to_numpy() >= 0.05
        is_case = np.array(entry["y"]) == 1
        benefit = 0.05 * (treated[is_case].mean() - treated[~is_case].mean())
        assert results["validation.net_benefit.m.at_0_05.value"] == pytest.approx(benefit)
