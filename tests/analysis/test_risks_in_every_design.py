"""Calibration, net benefit and partial areas, from a study to its results."""

import numpy as np
import pytest

RISK = """
markers: {risk: {probability: true}}
analysis: {risk_thresholds: {treat: 0.3}, partial_auc: {specific: {specificity: [0.8, 1]}}, bootstrap: 200}
"""
FOLLOW_UP = "outcome: {column: status, positive: 1, negative: 0, competing: 2, time: time, horizons: {late: 5}}"
MEASURES = [
    *(f"calibration.risk.{name}" for name in ("observed_expected", "intercept", "slope", "brier")),
    "net_benefit.risk.treat",
    "roc.risk.partial.specific.raw",
]


def assert_has_limits(found, prefix=""):
    for measure in MEASURES:
        assert found[f"{prefix}{measure}.low"] < found[f"{prefix}{measure}.value"] < found[f"{prefix}{measure}.high"]


@pytest.mark.parametrize("data", ["data.csv", "{file: data.csv, cluster: family}"])
def test_at_a_horizon_the_weights_come_from_those_who_have_the_risk(project, reference, data):
    expected = reference("robust_risks")["competing"]
    without_risks = {"time": [0.5, 1, 2, 9] * 5, "status": [0, 0, 1, 0] * 5, "risk": [""] * 20}
    columns = {name: values + without_risks[name] for name, values in expected["data"].items()}
    columns["family"] = [row // 2 for row in range(220)]
    found = project.results(f"data: {data}\n{FOLLOW_UP}{RISK}", columns)
    assert found["horizons.late.calibration.risk.brier.value"] == pytest.approx(expected["brier"][0])
    assert found["horizons.late.net_benefit.risk.treat.value"] == pytest.approx(expected["benefits"][1])
    assert found["horizons.late.decision_curves.risk.benefits.29"] == pytest.approx(expected["benefits"][1])
    treat_all = (expected["observed"] - 0.3) / 0.7
    assert found["horizons.late.decision_curves.risk.treat_all.treat"] == pytest.approx(treat_all)
    assert_has_limits(found, "horizons.late.")


def test_clusters_have_every_interval(project, reference):
    expected = reference("robust_risks")["clustered"]
    study = "data: {file: data.csv, cluster: id}\noutcome: {column: y, positive: 1}" + RISK
    found = project.results(study, expected["data"])
    assert found["calibration.risk.observed_expected.value"] == pytest.approx(expected["ratio"][0])
    assert found["calibration.risk.slope.high"] > expected["slope"][0] + 1.96 * expected["slope"][1]
    assert_has_limits(found)


def test_counted_rows_give_the_partial_areas_of_single_ones(project):
    counted = {"a": [1, 2, 3, 1, 2, 3], "b": [2, 1, 3, 3, 1, 2], "y": [0, 0, 0, 1, 1, 1], "n": [30, 9, 4, 3, 8, 20]}
    single = {name: np.repeat(values, counted["n"]).tolist() for name, values in counted.items()}
    rest = "\noutcome: {column: y, positive: 1}\nmarkers: [a, b]\nanalysis: {partial_auc: {s: {specificity: [0.8, 1]}}}"
    expected = project.results("data: data.csv" + rest, single)
    found = project.results("data: {file: data.csv, count: n}" + rest, counted)
    partial = {address: value for address, value in expected.items() if ".partial.s." in address}
    assert partial["comparisons.a_vs_b.partial.s.p"] < 0.05
    assert {address: found[address] for address in partial} == pytest.approx(partial)
