import operator

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocreport.analysis.methods.discrimination import grade_of
from rocreport.report.thresholds import threshold_decimals, threshold_number

OPERATORS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}
awkward = st.sampled_from([1.0, float(np.nextafter(1, 2)), 0.1 + 0.2, 0.3, 1e-9, 2e-9, 123456.789, -5.0, 0.0])


@given(
    st.lists(awkward | st.floats(-1e3, 1e3).map(lambda value: round(value, 12)), min_size=2, max_size=12),
    st.sampled_from(["higher", "lower"]),
)
def test_printed_thresholds_classify_as_the_table_says(new_project, values, direction):
    disease = np.arange(len(values)) % 2
    study = f"""
        data: {{file: data.csv, missing: []}}
        outcome: {{column: disease, positive: 1}}
        markers: {{x: {{direction: {direction}}}}}
        analysis: {{bootstrap: 0}}"""
    report = new_project().report(study, {"disease": disease, "x": values})
    rows = report.results.roc["x"].coordinates
    decimals = threshold_decimals(row.threshold for row in rows)
    for row in rows:
        printed = float(threshold_number(row.threshold, report.numbers, decimals).replace(",", "").replace("−", "-"))
        for threshold in (printed, row.threshold.value):
            positive = OPERATORS[row.threshold.operator](np.array(values), threshold)
            assert positive[disease == 1].mean() == pytest.approx(row.sensitivity)
            assert positive[disease == 0].mean() == pytest.approx(row.false_positive_rate)


def test_neither_row_order_nor_another_marker_changes_a_number(project, dialysis_data):
    study = "markers: [anp, bnp%s]\ncomparisons: [[anp, bnp], [m, anp]]\nmodels: {m: {markers: [anp, bnp]}}"
    header, *rows = dialysis_data.splitlines()
    before = project.results(study % "", dialysis_data)
    after = project.results(study % ", patient", "\n".join([header, *rows[::-1]]))
    assert [it for it in before if not it.startswith(("notices", "omnibus")) and after[it] != before[it]] == []


def test_seed_confidence_and_replicates_take_effect(project, dialysis_data):
    def run(settings):
        return project.results(f"markers: [anp]\nanalysis: {{{settings}}}", dialysis_data)

    usual, corrected = run(""), "cutoffs.anp.youden.corrected.sensitivity.value"
    assert 0.66 < usual[corrected] < usual["cutoffs.anp.youden.sensitivity.value"]
    assert run("seed: 2")[corrected] != usual[corrected]
    assert run("bootstrap: 0")["cutoffs.anp.youden.corrected"] is None
    narrower = run("confidence: 80%")
    assert all(narrower[address] >= low for address, low in usual.items() if address.endswith(".low"))
    assert narrower["roc.anp.auc.low"] > usual["roc.anp.auc.low"]


def test_lower_mirrors_higher(project):
    disease, values = [0, 0, 0, 0, 1, 1, 1], np.array([1, 2, 3, 6, 3, 7, 8])
    higher = project.results('markers: {x: {cutoffs: {y: youden, a: 3, b: "> 3"}}}', {"disease": disease, "x": values})
    study = 'markers: {x: {direction: lower, cutoffs: {y: youden, a: -3, b: "< -3"}}}'
    lower = project.results(study, {"disease": disease, "x": -values})
    assert (higher["cutoffs.x.a.tp"], higher["cutoffs.x.b.tp"]) == (3, 2)
    for address in ("roc.x.auc.low", "cutoffs.x.a.fp", "cutoffs.x.b.tp", "cutoffs.x.y.corrected.specificity.value"):
        assert lower[address] == higher[address]
    assert lower["cutoffs.x.y.threshold"] == -higher["cutoffs.x.y.threshold"] == -6.5
    assert lower["cutoffs.x.y.threshold_interval.low"] == -higher["cutoffs.x.y.threshold_interval.high"]
    assert lower["roc.x.coordinates.0.threshold"] == -9


@pytest.mark.parametrize(
    ("disease", "values", "code"),
    [
        ([0, 0, 1, 1], [3, 4, 1, 3], "auc_below_half"),
        ([0, 0, 1, 1], [7, 7, 7, 7], "constant_marker"),
        ([0, 0, 1, 1], [1, 2, 3, 4], "perfect_separation"),
        ([0, 0, 0, 1], [1, 2, 5, 4], "too_few"),
        ([0, 1, 0, 1], [1, 2, 3, 4], "tied_cutoffs"),
        ([0, 0, 1, 1], ["<1", 2, 2, ">3"], "detection_limit"),
    ],
)
def test_awkward_data_get_a_notice(project, disease, values, code):
    assert code in project.notices("markers: [x]", {"disease": disease, "x": values})


def test_a_long_curve_is_thinned_but_keeps_its_ends_and_cutoffs(project):
    rng = np.random.default_rng(1)
    disease = rng.integers(2, size=500)
    data = {"disease": disease, "x": rng.normal(disease).round(4)}
    results = project.report("markers: {x: {cutoffs: [youden, 0.2]}}", data).results
    rows = results.roc["x"].coordinates
    assert len(rows) <= 40
    assert (rows[0].sensitivity, rows[-1].specificity) == (1, 1)
    assert {name for row in rows for name in row.cutoffs} == {"youden", "at_0_2"}


def test_limits_rank_beyond_the_value_and_refuse_a_cutoff_past_them(project):
    data = {"disease": [0, 0, 0, 1, 1], "x": ["<1", 1, 50, ">50", ">50"]}
    results = project.results("markers: [x]", data)
    assert [results[f"cutoffs.x.youden.{key}"] for key in ("operator", "threshold", "tp", "fp")] == [">", 50, 2, 0]
    assert "'>50' could lie on either side" in project.refusal("markers: {x: {cutoffs: [60]}}", data)


@pytest.mark.parametrize(
    ("auc", "swets", "wikiskripta"),
    [
        (0.49, None, None),
        (0.5, "not_informative", "fair"),
        (0.7, "low", "fair"),
        (0.9, "moderate", "good"),
        (0.97, "high", "very_good"),
        (1, "perfect", "excellent"),
    ],
)
def test_grades(auc, swets, wikiskripta):
    assert (grade_of(auc, "swets"), grade_of(auc, "wikiskripta"), grade_of(auc, "none")) == (swets, wikiskripta, None)
