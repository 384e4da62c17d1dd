import numpy as np
import pytest
from scipy.stats import chisquare

from rocreport.stats.resampling.resample import Group, resample
from rocreport.stats.roc.auc_bootstrap import ResampledAreas
from rocreport.stats.roc.auc_interval import auc_interval
from rocreport.stats.roc.binormal import fit_binormal
from rocreport.stats.roc.curve import Curve, roc_curve
from rocreport.stats.roc.precision_recall import average_precision, precisions

FITTED = ["anp", "bnp", "ratings", "skewed", "imbalanced", "reversed", "long"]


def bootstrapped(curve, replicates, level=0.95):
    areas = ResampledAreas(curve)
    for chunk in resample(curve, replicates, rng=np.random.default_rng(0)):
        areas.add(chunk)
    return areas.interval(curve, level=level)


@pytest.mark.parametrize("name", ["anp", "ratings", "imbalanced", "reversed", "yes_no", "separated"])
@pytest.mark.parametrize(("prevalence", "suffix"), [(None, ""), (0.05, "_at_5_percent")])
def test_precision_matches_scikit_learn(reference, sample, name, prevalence, suffix):
    curve, expected = roc_curve(*sample("auc", name)[:2]), reference("precision_recall")[name]
    found = average_precision(curve, level=0.95, prevalence=prevalence)
    assert found.value == pytest.approx(expected["average" + suffix], abs=1e-13)
    assert precisions(curve, prevalence) == pytest.approx(expected["precisions" + suffix], abs=1e-13)
    assert 0 <= found.low < found.value <= found.high <= 1


@pytest.mark.parametrize(("cases", "controls", "prevalence"), [(11, 14, None), (30, 970, None), (25, 25, 0.1)])
def test_average_precisions_interval_covers(cases, controls, prevalence):
    rng, y = np.random.default_rng(0), np.arange(cases + controls) < cases
    everyone = np.arange(200_000) % 2 == 0
    population = roc_curve(rng.normal(size=200_000) + 1.8 * everyone, everyone)
    truth = average_precision(population, level=0.95, prevalence=prevalence or y.mean()).value
    curves = (roc_curve(rng.normal(size=len(y)) + 1.8 * y, y) for _ in range(500))
    found = [average_precision(curve, level=0.95, prevalence=prevalence) for curve in curves]
    assert np.mean([interval.low <= truth <= interval.high for interval in found]) > 0.92


@pytest.mark.parametrize("name", FITTED)
def test_binormal_fit_matches_ordinal(sample, name):
    x, y, entry = sample("curves", name)
    fit = fit_binormal(roc_curve(x, y))
    # The reference keeps every run; beyond 50 we merge them.
    assert [fit.a, fit.b] == pytest.approx([entry["a"], entry["b"]], abs=1e-6 if entry["runs"] <= 50 else 0.02)


def test_binormal_curve_of_hanley_and_mcneils_ratings(sample):
    fit = fit_binormal(roc_curve(*sample("curves", "ratings")[:2]))
    rates = np.linspace(0, 1, 20_001)
    heights = fit.sensitivities(rates)
    assert (round(fit.auc, 3), heights[0], heights[-1]) == (0.911, 0, 1)
    assert np.trapezoid(heights, rates) == pytest.approx(fit.auc, abs=1e-5)


@pytest.mark.parametrize(
    ("cases_at", "controls_at"),
    [([5], [5]), ([2, 8], [8, 2]), ([0, 0, 5], [3, 2, 0]), ([0, 1, 9], [9, 1, 0]), ([0, 3, 7], [6, 4, 0])],
)
def test_a_degenerate_curve_has_no_binormal_fit(cases_at, controls_at):
    assert fit_binormal(Curve(np.arange(len(cases_at), dtype=float), np.array(cases_at), np.array(controls_at))) is None


@pytest.mark.parametrize("name", FITTED)
def test_bootstrap_interval_matches_proc(sample, name):
    x, y, entry = sample("curves", name)
    # Two runs of 10,000 differ in a 2.5% tail's share with an SD of 0.22%. Allow tails of 1.7% to 3.3%.
    outer, inner = (bootstrapped(roc_curve(x, y), 10_000, level) for level in (0.966, 0.934))
    assert outer.low <= entry["bootstrap"][0] <= inner.low
    assert inner.high <= entry["bootstrap"][1] <= outer.high


def test_bootstrap_p_agrees_with_the_interval(sample):
    curve = roc_curve(*sample("curves", "anp")[:2])
    for percent in range(70, 100):
        found = bootstrapped(curve, 399, percent / 100)
        assert (found.low > 0.5) == (found.p < (100 - percent) / 100)


@pytest.mark.parametrize(("name", "replicates"), [("separated", 1000), ("anp", 0), ("anp", 20)])
def test_the_default_interval_stands_in_where_the_bootstrap_has_none(sample, name, replicates):
    curve = roc_curve(*sample("auc", name)[:2])
    assert bootstrapped(curve, replicates) == auc_interval(curve, method="logit_score", level=0.95)


def test_every_patient_of_a_large_group_is_drawn_equally_often():
    # 6,000 does not divide 2^16, so one lot in twelve is spare.
    draws = Group(np.ones(6000, dtype=np.int64)).draw(400, np.random.default_rng(2))
    counts = np.diff(draws.below(np.arange(6001)))
    assert (counts.sum(axis=1) == 6000).all()
    assert 0.01 < chisquare(counts.sum(axis=0)).pvalue < 0.99
    assert counts.var() == pytest.approx(1, abs=0.01)
