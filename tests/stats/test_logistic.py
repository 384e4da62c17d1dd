import numpy as np
import pytest
from scipy.optimize import brute
from scipy.special import expit

from rocreport.stats.regression.logistic import (
    coefficient_estimates,
    collinear_columns,
    fit_logistic,
    likelihood_ratio_test,
    linear_predictor,
)
from rocreport.stats.regression.newton import Problem

ML = ["dialysis", "three", "rare", "outlier", "contrary_outlier"]
FIRTH = ["dialysis", "three", "rare", "complete", "quasi"]


def close(expected):
    """Both sides iterate until the steps are about 1e-9."""
    return pytest.approx(expected, rel=1e-7, abs=0)


def column(estimates, field):
    return [getattr(estimate, field) for estimate in estimates]


@pytest.mark.parametrize("name", ML)
def test_maximum_likelihood_matches_glm(sample, name):
    x, y, expected = sample("logistic", name)
    fit = fit_logistic(x, y, method="ml")
    assert not fit.separated and not fit.problem.firth
    estimates = coefficient_estimates(fit, level=expected["level"])
    for field in ("value", "se", "low", "high", "p"):
        assert column(estimates, field) == close(expected[field])
    for test in expected["tests"]:
        assert likelihood_ratio_test(fit, test["dropped"]) == close((test["statistic"], test["p"]))


@pytest.mark.parametrize("name", FIRTH)
def test_firth_flic_and_profile_limits_match_logistf(sample, name):
    x, y, expected = sample("firth", name)
    fit = fit_logistic(x, y, method="firth")
    estimates = coefficient_estimates(fit, level=0.95)
    assert fit.to_raw @ fit.optimum == close(expected["firth"])
    assert column(estimates, "value") == close([expected["flic_intercept"], *expected["firth"][1:]])
    assert column(estimates, "se") == close(expected["se"])
    for field in ("low", "high", "p"):
        assert column(estimates[1:], field) == close(expected[field])
    assert column(estimates, "method") == ["wald"] + ["profile"] * x.shape[1]
    assert expit(linear_predictor(fit.coefficients, x)).mean() == close(y.mean())


@pytest.mark.parametrize("name", ["three", "rare", "quasi"])
def test_penalised_test_of_two_predictors_matches_logistf(sample, name):
    x, y, expected = sample("firth", name)
    assert likelihood_ratio_test(fit_logistic(x, y, method="firth"), [1, 2])[1] == close(expected["p_last_two"])


def test_firth_adds_a_half_to_each_cell_of_a_table():
    x, y = np.repeat([1.0, 0, 0], [6, 4, 9])[:, None], np.arange(19) < 10
    assert fit_logistic(x, y).coefficients[1] == close(np.log(6.5 * 9.5 / (0.5 * 4.5)))


@pytest.mark.parametrize(("cases", "firth"), [(29, True), (30, False)])
def test_auto_penalises_below_ten_patients_a_predictor(sample, cases, firth):
    x, y, _ = sample("firth", "three")
    rows = slice(45 - cases, None)
    assert fit_logistic(x[rows], y[rows]).problem.firth == firth
    assert fit_logistic(x[rows], ~y[rows]).problem.firth == firth


@pytest.mark.parametrize(
    ("controls", "cases", "separated"),
    [
        ([1, 2, 3], [4, 5, 6], True),
        ([1, 2, 3], [3, 5, 6], True),
        ([0, 0, 0], [0, 0, 1], True),
        ([1, 2, 3], [3.0001, 5, 1e9], True),
        ([1, 2, 3], [2.9999, 5, 6], False),
        ([1, 2, 4], [3, 5, 1e9], False),
        ([-1e9, 2, 4], [3, 5, 1e9], False),
        ([1, 2, 1e9], [4, 5, 6], False),
        ([[0, 3], [3, 0], [1, 1]], [[1, 3], [3, 1], [2, 2]], True),  # by the sum, though by neither alone
    ],
)
def test_only_separation_turns_maximum_likelihood_into_firth(controls, cases, separated):
    x, y = np.array(controls + cases, dtype=float).reshape(6, -1), np.arange(6) >= 3
    fit = fit_logistic(x, y, method="ml")
    assert fit.separated == fit.problem.firth == separated
    if not separated:  # the score equations hold, up to rounding error times the outlier
        residuals = y - expit(linear_predictor(fit.coefficients, x))
        assert [residuals.sum(), residuals @ x[:, 0]] == pytest.approx([0, 0], abs=1e-6)


@pytest.mark.parametrize("method", ["ml", "firth"])
def test_units_and_row_order_do_not_matter(sample, method):
    x, y, _ = sample("logistic", "dialysis")
    units = np.array([1e-12, 1e12])
    plain, converted = (
        coefficient_estimates(fit_logistic(*data, method=method), level=0.95)[1:]
        for data in ((x, y), ((x[::-1] + 1e6) * units, y[::-1]))
    )
    for field in ("value", "low", "high"):
        assert column(converted, field) * units == close(column(plain, field))


def penalised_on_grid(x, y, intercepts, slopes):
    """Firth's log-likelihood for one predictor, at every pair of an intercept and a slope."""
    eta = intercepts[:, None, None] + slopes[:, None] * x
    weights = expit(eta) * expit(-eta)
    determinant = np.einsum("asi,ij,asj->as", weights, (x[:, None] - x) ** 2 / 2, weights, optimize=True)
    return (eta * y - np.logaddexp(0, eta)).sum(axis=2) + np.log(determinant + 1e-300) / 2


@pytest.mark.parametrize("outlier", [60, 1e4])
def test_firth_finds_the_higher_of_the_peaks_that_an_outlier_makes(outlier):
    x, y = np.array([*range(-12, 12), outlier], dtype=float), np.arange(25) >= 12
    intercept, slope = (fit := fit_logistic(x[:, None], y)).to_raw @ fit.optimum
    grid = penalised_on_grid(x, y, np.linspace(-3, 3, 61), np.geomspace(1e-5, 10, 200))
    assert penalised_on_grid(x, y, np.array([intercept]), np.array([slope])).item() >= grid.max()


@pytest.mark.parametrize("seed", range(8))
def test_profile_limits_of_small_skewed_samples_match_a_grid_search(seed):
    y = np.arange(10) >= 6
    x = np.exp(np.random.default_rng(seed).normal(size=10) + 2 * y)
    fit = fit_logistic(x[:, None], y, method="firth")
    found = coefficient_estimates(fit, level=0.95)[1]
    peak = penalised_on_grid(x, y, *(fit.to_raw @ fit.optimum)[:, None]).item()
    profile = penalised_on_grid(x, y, np.arange(-150, 20, 0.01), np.array([found.low, found.high])).max(axis=0)
    # The grid misses the best intercept by up to 0.005, which costs under 1e-4.
    assert 2 * (peak - profile) == pytest.approx([3.841459] * 2, abs=1e-4)
    assert (found.p < 0.05) == (not found.low <= 0 <= found.high)


@pytest.mark.parametrize(
    "markers",
    [
        [[3, 26, 1, 3, 1, 47, 51, 8, 5, 27], [4, 10, 5, 6, 6, 179, 62, 351, 111, 15]],
        [[5, 10, 25, 3, 4, 36, 5, 15, 90, 35], [14, 10, 1, 1, 14, 61, 43, 218, 95, 68]],
    ],
)
def test_profile_limits_lie_on_the_highest_of_several_ridges(markers):
    design, y = np.column_stack([np.ones(10), *markers]), np.arange(10) >= 5
    fit = fit_logistic(design[:, 1:], y)

    def deviance(others, slope):
        eta = design @ [others[0], slope, others[1]]
        penalty = np.linalg.slogdet(design.T * expit(eta) * expit(-eta) @ design)[1]
        return 2 * (np.logaddexp(0, eta) - eta * y).sum() - penalty

    best, found = fit.to_raw @ fit.optimum, coefficient_estimates(fit, level=0.95)[1]
    for limit in (found.low, found.high):
        least = brute(deviance, [(-10, 0), (0, 0.5)], args=(limit,), Ns=30, full_output=True)[1]
        # The simplex that refines the grid's best point stops at 1e-4.
        assert least - deviance(best[[0, 2]], best[1]) == pytest.approx(3.841459, abs=1e-4)


@pytest.mark.parametrize("firth", [False, True])
def test_gradient_and_exact_curvature_are_the_derivatives(firth):
    rng = np.random.default_rng(0)
    problem = Problem(np.column_stack([np.ones(12), rng.normal(size=(12, 2))]), np.arange(12) < 5, firth)
    beta, weights, nudges = rng.normal(size=3), np.tile(rng.integers(3, size=12), (3, 1)), 1e-5 * np.eye(3)
    up, at, down = (problem.evaluate(beta + side * nudges, weights, exact=True) for side in (1, 0, -1))
    # Central differences err by about the square of the nudge.
    np.testing.assert_allclose((up[0] - down[0]) / 2e-5, at[1][0], rtol=0, atol=1e-8)
    np.testing.assert_allclose((down[1] - up[1]) / 2e-5, at[2][0], rtol=0, atol=1e-8)


def test_collinear_columns_are_named_and_merely_correlated_ones_are_not():
    a, b, c = np.random.default_rng(0).normal(100, 20, (3, 40))
    assert collinear_columns(np.column_stack([a, b, a + 0.05 * c])) == []
    assert collinear_columns(np.column_stack([a, np.full(40, 0.1), c])) == [1]
    assert collinear_columns(np.column_stack([a, b, (a / 18).round(3)])) == [0, 2]
    assert collinear_columns(np.column_stack([a, b, c, a - 2 * c])) == [0, 2, 3]
    assert collinear_columns(np.column_stack([a, b, c])[:3]) == [0, 1, 2]


def test_equal_rows_get_equal_scores():
    rng = np.random.default_rng(0)
    assert np.ptp(linear_predictor(rng.normal(size=8), np.tile(rng.normal(size=7), (37, 1)))) == 0
