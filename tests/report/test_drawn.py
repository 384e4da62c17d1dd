"""What the figures draw is in the results, and does not clutter their frames and differences."""

import copy
import json

import numpy as np
import pandas as pd
import pytest

from rocreport.audit.verification.numbers import result_changes
from rocreport.document.plot import Area, Bars, Line


@pytest.fixture(scope="module")
def analysis(analyse):
    return analyse("yes_no", subgroups=["sex"], analysis={"binormal": True, "precision_recall": True})


def layers(analysis, name, kind):
    figure = next(figure for figure in analysis._document.figures() if figure.id == name)
    return [layer for layer in figure.plot.panels[0].layers if isinstance(layer, kind)]


@pytest.mark.parametrize(
    ("figure", "position", "address"),
    [
        ("binormal", 2, "roc.alpha.binormal.curve.y"),
        ("precision_recall", 1, "roc.alpha.precision_recall.y"),
        ("adjusted_sex", 2, "across_subgroups.sex.alpha.adjusted_curve.y"),
        ("predictive_values", 0, "cutoffs.alpha.youden.predictive_curve.ppv"),
    ],
)
def test_a_drawn_line_is_stored(analysis, figure, position, address):
    assert list(layers(analysis, figure, Line)[position].y) == analysis[address]


def test_the_curve_and_its_band_are_stored(analysis):
    assert list(layers(analysis, "curves", Area)[0].low) == analysis["roc.alpha.band.low"]
    sensitivities = np.array(analysis["roc.alpha.curve.tp"]) / analysis["roc.alpha.cases"]
    assert layers(analysis, "curves", Line)[1].y == pytest.approx(sensitivities)


def test_a_large_cohort_is_stored_in_few_numbers(analyse):
    rng = np.random.default_rng(1)
    disease = rng.integers(2, size=50_000)
    values = np.exp(rng.normal(disease)) * (rng.random(len(disease)) > 0.05)
    analysis = analyse("yes_no", data=pd.DataFrame({"disease": disease, "alpha": values}), markers=["alpha"])
    assert len(json.dumps(analysis.results)) < 60_000
    histogram = analysis["roc.alpha.histogram"]
    cases = np.histogram(values[disease == 1], histogram["edges"])[0]
    assert histogram["cases"] == cases.tolist()
    assert (cases[0], cases.sum()) == (((values == 0) & (disease == 1)).sum(), disease.sum())
    whole, rightly = (np.array(bars.top) for bars in layers(analysis, "distributions", Bars)[:2])
    assert whole / whole.sum() == pytest.approx(cases / cases.sum())
    assert rightly.sum() / whole.sum() == pytest.approx(analysis["cutoffs.alpha.youden.sensitivity.value"])


def test_a_line_has_a_frame_of_its_own_and_no_columns_elsewhere(analysis):
    for address in ("roc", "cutoffs"):
        assert [name for name in analysis.frame(address) if "curve" in name or "band" in name] == []
    assert list(analysis.frame("roc.alpha.band")) == ["false_positive_rates", "low", "high"]


@pytest.mark.parametrize(("outcome", "kind", "target"), [("time", "horizons", "late"), ("classes", "classes", "mild")])
def test_a_frame_gathers_the_horizons_or_classes(nested, outcome, kind, target):
    analysis = nested(outcome)
    assert analysis.frame().loc[(target, "beta"), "auc.value"] == analysis[f"{kind}.{target}.roc.beta.auc.value"]
    threshold = analysis.frame("validation.cutoffs").loc[(target, "beta", "youden"), "threshold"]
    assert threshold == analysis[f"{kind}.{target}.cutoffs.beta.youden.threshold"]


def test_a_changed_line_is_one_difference(analysis):
    changed = copy.deepcopy(analysis.results)
    changed["roc"]["alpha"]["band"]["low"][3:] = [0.001] * 5
    assert [change.address for change in result_changes(analysis.results, changed)] == ["roc.alpha.band.low.3"]
