from dataclasses import astuple

import numpy as np
import pytest

from rocreport.stats.basics.quantiles import weighted_quantiles
from rocreport.stats.compare.delong import omnibus, paired_difference, place
from rocreport.stats.regression.transforms import is_skewed, skewness
from rocreport.stats.resampling.optimism import choose_again
from rocreport.stats.resampling.resample import replicates_of
from rocreport.stats.roc import rules
from rocreport.stats.roc.auc import area, delong_se
from rocreport.stats.roc.band import band_limits, sensitivities
from rocreport.stats.roc.curve import Curve, roc_curve

RULES = [
    rules.youden,
    rules.closest_to_corner,
    rules.equal_rates,
    rules.max_accuracy,
    rules.min_sensitivity(0.8),
    rules.min_specificity(0.9),
    rules.least_cost(3, 1, 0.2),
]


@pytest.mark.parametrize("seed", range(10))
def test_counts_equal_their_expanded_rows(seed):
    rng, y = np.random.default_rng(seed), np.arange(30) % 3 == 0
    markers, counts = np.exp(rng.normal(size=(3, 30)) + y).round(1), rng.integers(1, 9, 30)
    rows, x = np.repeat(np.arange(30), counts), markers[0]
    np.testing.assert_equal(astuple(roc_curve(x, y, counts=counts)), astuple(roc_curve(x[rows], y[rows])))
    counted, expanded = [place(m, y, counts=counts) for m in markers], [place(m[rows], y[rows]) for m in markers]
    found, expected = (paired_difference(*placed[:2], level=0.95) for placed in (counted, expanded))
    assert (found.value, found.se, found.p) == pytest.approx((expected.value, expected.se, expected.p), rel=1e-12)
    assert omnibus(counted) == omnibus(expanded)
    assert skewness(x, counts) == pytest.approx(skewness(x[rows]))
    assert is_skewed(x, counts=counts) == is_skewed(x[rows])
    shares = np.linspace(0, 1, 41)
    np.testing.assert_array_equal(weighted_quantiles(x, counts, shares), np.quantile(x[rows], shares))


def test_counts_whose_product_passes_32_bits():
    x, y, counts = np.tile([1.0, 2, 3], 2), np.arange(6) > 2, np.array([3, 2, 1, 1, 2, 3]) * 10_000
    curve = roc_curve(x, y, counts=counts)
    assert (curve.cases, area(curve), delong_se(curve)) == pytest.approx((60_000, 0.722222, 0.00137961), rel=1e-5)
    placed = [place(marker, y, counts=counts) for marker in (x, x * 0)]
    assert paired_difference(*placed, level=0.95).se == pytest.approx(delong_se(curve))


@pytest.mark.parametrize("weight", [0.013, 1.0, 1.37])
@pytest.mark.parametrize("seed", range(5))
def test_equal_weights_change_nothing(seed, weight):
    rng, y = np.random.default_rng(seed), np.arange(30) < 10
    curve = roc_curve((rng.normal(size=30) + y).round(1), y)
    cases, controls = (rng.poisson(at, (200, len(at))) for at in (curve.cases_at, curve.controls_at))
    weighted = Curve(curve.values, curve.cases_at * weight, curve.controls_at * weight)
    whole, scaled = replicates_of(curve, cases, controls), replicates_of(weighted, cases * weight, controls * weight)
    assert area(weighted) == pytest.approx(area(curve))
    found, expected = sensitivities(scaled), sensitivities(whole)
    np.testing.assert_allclose(found, expected, atol=1e-8)
    np.testing.assert_allclose(
        band_limits(weighted, found, level=0.95, units=(10, 20)), band_limits(curve, expected, level=0.95), atol=1e-8
    )
    for rule in RULES:
        assert rules.best_cuts(weighted, rule) == rules.best_cuts(curve, rule)
        found, expected = choose_again(weighted, scaled, rule), choose_again(curve, whole, rule)
        np.testing.assert_array_equal(found.cuts, expected.cuts)
        np.testing.assert_allclose(found.sensitivity_optimism, expected.sensitivity_optimism, atol=1e-9)


def test_replicates_of_different_sizes_keep_to_themselves():
    rng, y = np.random.default_rng(0), np.arange(40) < 15
    curve = roc_curve(rng.normal(size=40) + y, y)
    cases, controls = (at * rng.exponential(size=(6, 40)) for at in (curve.cases_at, curve.controls_at))
    cases[2] = 0
    alone = [sensitivities(replicates_of(curve, cases[[row]], controls[[row]])) for row in range(6)]
    assert len(alone[2]) == 0
    np.testing.assert_allclose(sensitivities(replicates_of(curve, cases, controls)), np.vstack(alone), atol=1e-9)


def test_a_perfect_weighted_marker_has_an_area_of_exactly_one():
    for weights in np.random.default_rng(0).exponential(size=(20, 30)):
        y = np.arange(30) >= 12
        assert area(Curve(np.arange(30.0), weights * y, weights * ~y)) == 1
