import numpy as np
import pandas as pd
import pytest
from scipy.stats import false_discovery_control, mannwhitneyu

import rocreport
from rocreport.stats.roc.selection import Panel

STUDY = {"outcome": {"column": "ill", "positive": 1}, "markers_from": {"pattern": "P-*"}, "analysis": {"bootstrap": 50}}


def proteins(*, signal):
    rng = np.random.default_rng(11)
    ill, values = np.arange(80) % 2, rng.normal(size=(80, 300)).round(1)
    values[:, :2] += np.outer(ill, [signal, -signal])
    return pd.concat([pd.DataFrame({"ill": ill, "age": 50 + ill}), pd.DataFrame(values).add_prefix("P-")], axis=1)


@pytest.fixture(scope="module")
def data():
    found = proteins(signal=2)
    return found.assign(**{"P-8": 1.0, "P-9": found["P-9"].where(found.ill == 1)})


@pytest.fixture(scope="module")
def analysis(data):
    return rocreport.run(STUDY, data)


def test_every_marker_has_its_auc_and_rate_and_none_is_flipped(analysis, data):
    table = analysis.frame("roc")
    assert len(table) == analysis["screen.markers"] == 300
    pairs = mannwhitneyu(data["P-77"][data.ill == 1], data["P-77"][data.ill == 0]).statistic
    assert analysis["roc.p_77.auc.value"] == pytest.approx(pairs / 1600)
    tested = table.dropna(subset="auc.p")
    assert tested.fdr.tolist() == pytest.approx(false_discovery_control(tested["auc.p"]))
    assert set(analysis["screen.top"][:2]) == {"p_0", "p_1"}
    assert analysis["roc.p_1.auc.value"] < 0.2
    assert (analysis["screen.discoveries_above"], analysis["screen.discoveries_below"]) == (1, 1)
    assert (analysis["roc.p_8.fdr"], analysis["roc.p_9.auc"]) == (None, None)


def test_only_the_top_get_detail_and_the_report_verifies(analysis, data, tmp_path):
    assert set(analysis["cutoffs"]) == set(analysis["screen.top"])
    assert analysis["comparisons"] == {}
    analysis.write(tmp_path / "out", "html,xlsx")
    written = pd.read_csv(tmp_path / "out" / "tables" / "screen.csv")
    assert (len(written), written.auc[0]) == (300, pytest.approx(analysis[f"roc.{written.id[0]}.auc.value"]))
    assert "nan" not in (tmp_path / "out" / "tables" / "screen.csv").read_text()
    data.to_csv(tmp_path / "data.csv", index=False)
    assert rocreport.verify(tmp_path / "out", tmp_path / "data.csv").verdict == "identical"


def test_in_pure_noise_selection_explains_the_top_aucs_and_the_model():
    noise = rocreport.run(STUDY | {"models": {"m": {"select": 4}}}, proteins(signal=0))
    assert noise["screen.top_auc"] > 0.65
    assert noise["screen.top_auc"] - noise["screen.optimism"] == pytest.approx(0.5, abs=0.1)
    assert noise["roc.m.auc.value"] > 0.75
    assert noise["models.m.cv_auc.low"] < 0.5 < noise["models.m.cv_auc.high"]
    assert noise["models.m.added_value"] == {}
    assert len(noise.tables["model_m_terms"]) == 5


def test_a_selecting_model_finds_real_markers_in_any_row_order(data):
    study = STUDY | {"models": {"m": {"select": 2}}}
    forwards, backwards = rocreport.run(study, data), rocreport.run(study, data[::-1])
    assert set(forwards["models.m.terms"]) == {"p_0", "p_1"}
    assert forwards["models.m.cv_auc.value"] == backwards["models.m.cv_auc.value"] > 0.9
    assert forwards["screen"] == backwards["screen"]
    assert forwards.predict("m", data).mean() == pytest.approx(0.5)


def test_a_range_of_columns(data):
    picking = {"first": "ill", "last": "P-3", "without": ["age", "p-2"]}
    study = STUDY | {"markers_from": picking, "models": {"m": {"markers": ["P-0", "P-3"]}}}
    assert list(rocreport.run(study, data)["roc"]) == ["p_0", "p_1", "p_3", "m"]
    with pytest.raises(rocreport.InputError, match="picks no column"):
        rocreport.run(STUDY | {"markers_from": {"pattern": "q*"}}, data)
    with pytest.raises(rocreport.InputError, match="'p_7' is not among"):
        rocreport.run(study | {"models": {"m": {"markers": ["P-7"]}}}, data)


def test_a_panel_counts_ties_and_missing_values_in_any_subset():
    values, ill = np.array([1, 2, 2, np.nan, 2, 3, 0.0]), np.array([0, 0, 1, 1, 0, 1, 1], dtype=bool)
    assert Panel([values], ill).aucs(np.arange(7) < 6)[0] == pytest.approx([5 / 6])


def test_a_range_of_columns_stops_at_an_identifier(data):
    numbered = data.assign(ref=np.random.default_rng(1).choice(900_000, len(data), replace=False) + 100_000)
    with pytest.raises(rocreport.InputError, match="without"):
        rocreport.run(STUDY | {"markers_from": {"first": "P-3"}}, numbered)
