"""Repeats are scored before they are averaged, selection is allowed for, and the file's order plays no part."""

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from scipy.special import expit, log_expit, logit
from scipy.stats import mannwhitneyu, norm

import rocreport
from rocreport.stats.resampling.fold_cutoffs import held_out_results
from rocreport.stats.risk.calibration import calibrate
from rocreport.stats.risk.smoothing import smooth_calibration
from rocreport.stats.roc.rules import youden
from rocreport.stats.roc.selection import Panel

OUTCOME = {"outcome": {"column": "ill", "positive": 1}}
SCREEN = OUTCOME | {"markers_from": {"pattern": "p*"}, "analysis": {"bootstrap": 0}}


def panel(seed, *, signal=0.0, patients=120):
    rng = np.random.default_rng(seed)
    ill, values = np.arange(patients) % 2, rng.normal(size=(patients, 150))
    values[:, 0] += signal * ill
    return pd.DataFrame(values).add_prefix("p").assign(ill=ill)


def test_each_repeat_is_scored_by_itself():
    rng = np.random.default_rng(0)
    signal = rng.normal(size=600)
    ill, risks = rng.random(600) < expit(signal), expit(signal + rng.normal(size=(4, 600)))

    def slope(row):
        return minimize(lambda b: -log_expit((b[0] + b[1] * logit(row)) * (2 * ill - 1)).sum(), [0, 1]).x[1]

    found = calibrate(risks, ill, level=0.95, fitted=True)
    assert found.slope.value == pytest.approx(np.mean([slope(row) for row in risks]), abs=1e-4)
    assert found.slope.low < 0.5 < found.slope.high < slope(risks.mean(axis=0))  # half of the variance is signal
    assert found.brier.value == pytest.approx(np.mean((risks - ill) ** 2))
    predicted, observed = smooth_calibration(risks, ill)
    assert np.interp(0.8, predicted, observed) == pytest.approx(expit(0.5 * logit(0.8)), abs=0.05)


def test_a_slope_that_rests_on_two_false_positives_still_covers():
    ill = np.arange(50) < 25
    positive = np.isin(np.arange(50), [*range(16), 25, 26])
    risks = np.where(positive, 0.70 / 0.71, 0.30 / 1.29)  # right for a sensitivity of 70% and a specificity of 99%
    assert calibrate(risks, ill, level=0.95, fitted=False).slope.high > 1


def test_a_fold_chooses_its_cutoff_without_the_patients_left_out():
    scores, ill = np.array([1, 2, 6, 7, 3.9, 4.1]), np.array([0, 0, 1, 1, 1, 0], dtype=bool)
    assert held_out_results(scores, ill, np.arange(6) > 3, youden).tolist() == [False, True]
    assert held_out_results(scores, ill, np.arange(6) > 3, 3.9).tolist() == [True, True]


def test_a_panel_ranks_as_mann_and_whitney_do_with_ties():
    ill = np.arange(100) < 40
    values = np.where(np.isin(np.arange(100), [*range(9), 50]), np.arange(100) + 1.0, 0)
    p = mannwhitneyu(values[ill], values[~ill], use_continuity=False).pvalue
    assert Panel([values], ill).aucs(np.ones(100, dtype=bool))[1] == pytest.approx([norm.isf(p / 2)])


def test_noise_is_corrected_to_chance():
    model = {"select": 4, "cutoffs": {"youden": "youden", "half": 0.5}}
    runs = [rocreport.run(SCREEN | {"models": {"m": model}}, panel(seed)) for seed in range(5)]
    for cutoff in ("youden", "half"):
        assert np.mean([run[f"cutoffs.m.{cutoff}.youden.value"] for run in runs]) > 0.3
        assert abs(np.mean([run[f"cutoffs.m.{cutoff}.corrected.youden.value"] for run in runs])) < 0.1
    assert runs[0]["cutoffs.m.youden.threshold_interval"] is None
    aucs = [run[f"screen.corrected_auc.{name}.value"] for run in runs for name in run["screen.top"]]
    assert np.mean(np.abs(np.subtract(aucs, 0.5))) < 0.03


def test_the_cutoffs_of_top_markers_allow_for_their_selection():
    found = rocreport.run(SCREEN | {"analysis": {"bootstrap": 100, "top_markers": 10}}, panel(4, signal=1.5))
    indices = {
        name: cutoffs["youden"]["corrected"]["youden"]["value"] for name, cutoffs in found["cutoffs"].items() if cutoffs
    }
    assert indices.pop("p0") > 0.4
    assert 0 <= np.mean(list(indices.values())) < 0.08


@pytest.mark.parametrize("signal", [1.5, -1.5])
def test_a_strong_marker_keeps_its_auc(signal):
    found = rocreport.run(SCREEN | {"models": {"m": {"select": 1}}}, panel(1, signal=signal))
    assert found["screen.corrected_auc.p0.value"] == pytest.approx(found["roc.p0.auc.value"], abs=0.01)
    true_index = 2 * norm.cdf(abs(signal) / 2) - 1
    assert found["cutoffs.m.youden.corrected.youden.value"] == pytest.approx(true_index, abs=0.15)


@pytest.mark.parametrize("sparse", [False, True])
def test_the_order_of_rows_and_columns_changes_nothing(sparse):
    data = panel(2, signal=1, patients=60)
    if sparse:  # many tied AUCs, and patients whom the first columns do not tell apart
        data = (data > 1.6).astype(int).assign(ill=data.ill)
    data["p_twin"] = data["p0"]
    study = SCREEN | {"models": {"m": {"select": 3}}}
    forwards, backwards = rocreport.run(study, data), rocreport.run(study, data.iloc[::-1, ::-1])
    for part in ("screen", "models", "calibration", "cutoffs", "roc"):
        assert forwards[part] == backwards[part]


def test_decision_curves_of_other_patients_stand_apart():
    rng = np.random.default_rng(3)
    risk = expit(rng.normal(size=200))
    ill, rows = (rng.random(200) < risk).astype(int), np.arange(200)
    data = pd.DataFrame({"ill": ill, "a": risk, "b": risk**2, "c": np.where(rows < 150, risk, np.nan)})
    data["d"] = np.where(rows >= 50, risk, np.nan)  # as many patients as c, but others
    markers = {name: {"probability": True} for name in "acbd"}
    found = rocreport.run(OUTCOME | {"markers": markers, "analysis": {"bootstrap": 0, "risk_thresholds": [0.3]}}, data)
    assert [found[f"decision_curves.{name}.patients"] for name in "abcd"] == [200, 200, 150, 150]
    blocks = {getattr(block, "id", None): block for section in found._document.sections for block in section.blocks}
    panels = blocks["decision_curve"].plot.panels
    assert [(each.title.split()[-1], len(each.layers)) for each in panels] == [("200", 4), ("150", 3), ("150", 3)]
    labels = [row.cells[0].text.split()[-1] for row in blocks["net_benefit"].rows]
    assert labels == ["200", "a", "b", "150", "c", "150", "d"]
