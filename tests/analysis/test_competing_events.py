"""A time to event with competing events, from the study to the page."""

import numpy as np
import pandas as pd
import pytest
import yaml

import rocreport

OUTCOME = {"column": "status", "positive": 1, "negative": 0, "competing": 2, "time": "time", "horizons": {"h": 6.5}}
MODEL = {"models": {"m": {"markers": ["a", "b"]}}}


def study(**changes):
    outcome = {key: value for key, value in (OUTCOME | changes).items() if value is not None}
    return {"outcome": outcome, "markers": ["a", "b"], "analysis": {"bootstrap": 100, "model_bootstrap": 20}}


@pytest.fixture
def entry(reference):
    return reference("competing")["untied"]


@pytest.fixture
def patients(entry):
    return pd.DataFrame(entry["data"])


def test_a_model_is_scored_by_its_absolute_risk(patients, entry):
    found = rocreport.run(study() | MODEL, patients)
    assert [found[f"horizons.h.roc.{name}.auc.value"] for name in "abm"] == pytest.approx(entry["auc"])
    assert found["horizons.h.risk.value"] == pytest.approx(entry["aalen_johansen"][0])
    assert found["competing_models.m.coefficients.b.value"] == pytest.approx(entry["competing_coefficients"][1])
    assert found["cohort.competing"] == (patients.status == 2).sum()
    assert sum(found[f"horizons.h.follow_up.{it}"] for it in ("events", "competing", "censored", "at_risk")) == 300
    assert entry["auc"][2] - 0.04 < found["horizons.h.models.m.cv_auc.value"] < entry["auc"][2]


def test_added_value_is_tested_in_both_hazards(patients, entry):
    linear = {"models": {"m": {"markers": ["a", "b"], "transform": {"a": "none", "b": "none"}}}}
    found = rocreport.run(study() | linear, patients)
    assert found["horizons.h.comparisons.m_vs_a.p"] == pytest.approx(entry["added_by_b"], rel=1e-4, abs=0)


def test_without_censoring_competing_events_are_plain_controls(patients):
    followed = patients[patients.status > 0]
    timed = rocreport.run(study(), followed)
    plain = study() | {"outcome": {"column": "ill", "positive": 1}}
    plain = rocreport.run(plain, followed.assign(ill=1 * ((followed.status == 1) & (followed.time <= 6.5))))
    for address in ("roc.a.auc.value", "roc.a.auc.se", "cutoffs.a.youden.ppv.value", "cutoffs.a.youden.npv.value"):
        assert timed[f"horizons.h.{address}"] == pytest.approx(plain[address])


@pytest.mark.parametrize("changes", [{}, {"negative": [0, 2], "competing": []}])
def test_a_model_has_corrected_cutoffs_whatever_the_order_of_rows(patients, changes):
    found, turned = (rocreport.run(study(**changes) | MODEL, rows) for rows in (patients, patients[::-1]))
    cutoff = found["horizons.h.cutoffs.m.youden"]
    assert 0 < cutoff["youden"]["value"] - cutoff["corrected"]["youden"]["value"] < 0.15
    assert turned["horizons.h"] == found["horizons.h"]


def test_the_one_status_left_is_censoring(patients):
    assert rocreport.run(study(negative=None), patients)["horizons"] == rocreport.run(study(), patients)["horizons"]


def test_a_competing_event_too_rare_to_fit_is_penalised(patients):
    status = np.where(patients.a == patients.a.max(), 2, patients.status % 2)
    found = rocreport.run(study() | MODEL, patients.assign(status=status))
    assert found.tables["competing_m_terms"].shape[0] == 3
    assert found["competing_models.m.fit"] == "penalised_cox"
    assert found["competing_models.m.hazard_ratios.a.low"] is None


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"negative": [0, 2], "competing": None}, r"(?s)negative: \[0\]\n\s+competing: \[2\].*competing: \[\]"),
        ({"competing": None}, r"competing: \[2\]"),
        ({"negative": None, "competing": []}, "does not say what these statuses mean"),
        ({"negative": [0, 2]}, "both negative and competing"),
        ({"positive": [1, 2]}, "both positive and competing"),
        ({"time": None, "horizons": None}, "'competing' needs a time to event"),
        ({"competing": 3}, "has '3' in the column"),
    ],
)
def test_an_unclear_status_is_a_question(patients, changes, words):
    with pytest.raises(rocreport.InputError, match=words):
        rocreport.run(study(**changes), patients)


def test_a_horizon_may_end_the_follow_up_of_all(patients):
    closed = patients.assign(time=patients.time.clip(upper=6.5), status=patients.status.mask(patients.time > 6.5, 0))
    for marker in ("a", "b"):
        address = f"horizons.h.roc.{marker}.auc"
        assert rocreport.run(study(), closed)[address] == rocreport.run(study(), patients)[address]
    with pytest.raises(rocreport.InputError, match="nobody is left without an event"):
        rocreport.run(study(), closed.assign(status=closed.status.mask(closed.time == 6.5, 1)))


def test_new_patients_get_the_absolute_risk(patients, entry):
    risks = rocreport.run(study() | MODEL, patients).predict("m", patients, horizon="h")
    assert list(risks) == pytest.approx(entry["risks"], abs=1e-8)


@pytest.mark.parametrize("language", ["en", "it", "cs"])
def test_the_report_tells_competing_events_from_censoring(project, patients, language):
    written = yaml.safe_dump(study() | MODEL | {"data": "data.csv", "language": language})
    document = project.document(written, patients.to_csv(index=False))
    flow = next(figure for figure in document.figures() if figure.id == "flow_outcome")
    counts = [int(box.lines[0].split()[-1]) for box in flow.plot.boxes]
    assert counts == [300, *patients.status.value_counts()[[1, 2, 0]]]
    assert "competing_m_terms" in document.numbers


def test_a_spline_has_a_curve_of_absolute_risk(patients):
    found = rocreport.run(study() | {"models": {"m": {"markers": ["a"], "transform": {"a": "spline"}}}}, patients)
    curve = found["horizons.h.models.m.risk_curves.a"]
    predicted = found.predict("m", pd.DataFrame({"a": curve["values"]}), horizon="h")
    assert list(predicted) == pytest.approx(curve["risk"])
