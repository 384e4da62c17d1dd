"""The manual's recipes, run as they are printed, against values that are worked out here in another way."""

import re
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import mannwhitneyu

PAGE = (Path(__file__).parent.parent / "docs" / "preparing.md").read_text(encoding="utf-8")
PATIENTS = 80


def recipe(title):
    study = re.search(rf"(?s)### {re.escape(title)}\n.*?```yaml\n(.*?)```", PAGE)[1]
    return re.sub(r"\w+\.csv", "data.csv", study)


def auc(cases, controls):
    return mannwhitneyu(cases, controls).statistic / len(cases) / len(controls)


def test_neutrophil_to_lymphocyte_ratio(project):
    random = np.random.default_rng(1)
    ill = np.arange(PATIENTS) % 3 == 0
    age = random.integers(10, 85, PATIENTS)
    neutrophils = random.lognormal(1.5 + 0.4 * ill, 0.4).round(3)
    lymphocytes = random.lognormal(0.5 - 0.3 * ill, 0.4).round(2)
    data = {"age": age, "sepsis": np.where(ill, "yes", "no"), "neutrophils": neutrophils, "lymphocytes": lymphocytes}
    results = project.results(recipe("Neutrophil-to-lymphocyte ratio"), data)
    ratio = neutrophils / lymphocytes
    assert results["cohort.excluded.under_18"] == (age < 18).sum() > 0
    assert results["roc.nlr.auc.value"] == pytest.approx(auc(ratio[ill & (age >= 18)], ratio[~ill & (age >= 18)]))


def egfr(sex, creatinine, age):
    """The equation as four cases, without min and max."""
    if sex == "F":
        return 143.704 * (creatinine / 0.7) ** (-0.241 if creatinine <= 0.7 else -1.2) * 0.9938**age
    return 142 * (creatinine / 0.9) ** (-0.302 if creatinine <= 0.9 else -1.2) * 0.9938**age


def test_ckd_epi_2021(project):
    random = np.random.default_rng(2)
    sex = ["F", "M"] * (PATIENTS // 2)
    age = random.integers(18, 88, PATIENTS)
    creatinine = random.lognormal(0.1, 0.45, PATIENTS).round(2)
    expected = np.array(list(map(egfr, sex, creatinine, age)))
    measured = (expected * random.lognormal(0, 0.2, PATIENTS)).round(1)
    data = {"sex": sex, "age": age, "creatinine": creatinine, "measured_gfr": measured}
    cohort = project.inputs(recipe("CKD-EPI 2021"), data).cohort
    assert cohort.markers["egfr"].values == pytest.approx(expected)
    results = project.results(recipe("CKD-EPI 2021"), data)
    assert results["cutoffs.egfr.usual.tp"] == ((measured < 60) & (expected <= 60)).sum()
    assert results["roc.egfr.auc.value"] == pytest.approx(auc(expected[measured >= 60], expected[measured < 60]))


def test_troponin_rule(project):
    patients = [  # at 0 h, at 1 h, hours, infarction; then by hand: not ruled out, ruled in
        ("<5", "", 6, "no", 0, 0),
        (4, 4, 2, "no", 0, 0),
        (4, 10, 2, "yes", 1, 1),
        (11, 13, 5, "no", 0, 0),
        (11, 14, 5, "no", 1, 0),
        (12, 12, 5, "no", 1, 0),
        (8, 9, 1, "yes", 0, 0),
        (30, 34, 4, "yes", 1, 0),
        (30, 25, 4, "no", 1, 1),
        (52, "", 4, "yes", 1, 1),
        (60, 61, 8, "yes", 1, 1),
        (9, "", 8, "no", None, None),
    ]
    first, second, hours, infarction, not_ruled_out, ruled_in = zip(*patients, strict=True)
    data = {"troponin_0h": first, "troponin_1h": second, "hours": hours, "infarction": infarction}
    markers = project.inputs(recipe("A troponin 0/1-hour rule"), data).cohort.markers
    np.testing.assert_array_equal(markers["not_ruled_out"].values, np.array(not_ruled_out, dtype=float))
    np.testing.assert_array_equal(markers["ruled_in"].values, np.array(ruled_in, dtype=float))
    results = project.results(recipe("A troponin 0/1-hour rule"), data)
    assert (results["cutoffs.not_ruled_out.positive.tp"], results["cutoffs.not_ruled_out.positive.fn"]) == (4, 1)


def test_redcap_export(project):
    random = np.random.default_rng(3)
    ill = np.arange(PATIENTS) % 3 == 0
    crp = random.lognormal(3 + ill, 0.7).round(2)
    rows = ["record_id,redcap_event_name,redcap_repeat_instrument,crp,drug,sepsis"]
    for patient in range(PATIENTS):
        rows.append(f"{patient + 1},baseline_arm_1,,{crp[patient]},,")
        rows += [f"{patient + 1},baseline_arm_1,medication,,{drug}," for drug in ("aspirin", "heparin")]
        rows.append(f"{patient + 1},day_28_arm_1,,{patient % 7 + 1},,{int(ill[patient])}")
    rows += ["81,baseline_arm_1,,,,", "81,day_28_arm_1,,2,,1"]  # no result at baseline
    results = project.results(recipe("A REDCap export"), "\n".join(rows))
    assert (results["cohort.cases"], results["roc.crp.cases"], results["cohort.controls"]) == (28, 27, 53)
    assert results["roc.crp.auc.value"] == pytest.approx(auc(crp[ill], crp[~ill]))
