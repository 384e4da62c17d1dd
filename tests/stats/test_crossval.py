import numpy as np
import pytest

from rocreport.stats.regression.logistic import fit_logistic, linear_predictor, refit
from rocreport.stats.resampling.crossval import Folds, draw_folds, mean_fold_auc, out_of_fold
from rocreport.stats.resampling.seeds import generator


@pytest.mark.parametrize("name", ["cv_ml", "cv_firth", "cv_separated_folds", "cv_constant_folds"])
def test_predictions_and_auc_match_refits_in_r(sample, name):
    x, y, expected = sample("logistic", name)
    assert (expected["separated_folds"] > 0) == (name == "cv_separated_folds")
    folds = Folds(np.array(expected["folds"], dtype=np.int8), 5)
    predicted = out_of_fold(fit_logistic(x, y, method=expected["method"]), folds)
    # Both sides iterate until the steps are about 1e-9.
    np.testing.assert_allclose(predicted, expected["predicted"], rtol=0, atol=1e-7)
    assert mean_fold_auc(predicted, y, folds) == pytest.approx(expected["auc"], abs=1e-14)


def test_batches_of_folds_match_fits_made_one_at_a_time():
    rng, y = np.random.default_rng(0), np.arange(12_000) < 3000
    x = rng.normal(size=(len(y), 2)) + y[:, None]
    folds = draw_folds(y, repeats=2, rng=rng)
    predicted = out_of_fold(fit_logistic(x, y), folds)
    for repeat, rows in folds.held_out():
        alone = linear_predictor(fit_logistic(x[~rows], y[~rows]).coefficients, x[rows])
        np.testing.assert_allclose(predicted[repeat, rows], alone, rtol=0, atol=1e-9)


@pytest.mark.parametrize("method", ["ml", "firth"])
def test_weights_act_as_repeated_rows(sample, method):
    x, y, _ = sample("logistic", "outlier")
    fit, weights = fit_logistic(x, y, method=method), np.arange(1, 26) % 4 + (np.arange(25) == 11)
    repeated = fit_logistic(np.repeat(x, weights, axis=0), np.repeat(y, weights), method=method)
    assert fit.to_raw @ refit(fit, weights[None] * 1.0)[0] == pytest.approx(repeated.coefficients, rel=1e-7, abs=0)


def test_a_predictor_that_a_fold_makes_a_copy_gets_no_weight(sample):
    x, y, _ = sample("logistic", "dialysis")
    x[1:, 1] = x[1:, 0]
    fit = fit_logistic(x, y, method="firth")
    found = fit.to_raw @ refit(fit, (np.arange(25) > 0)[None] * 1.0)[0]
    assert found == pytest.approx([*fit_logistic(x[1:, :1], y[1:], method="firth").coefficients, 0], abs=1e-7)


@pytest.mark.parametrize(("cases", "controls", "count"), [(11, 14, 5), (5, 200, 5), (3, 40, 3), (9, 2, 2)])
def test_folds_are_stratified_and_even(cases, controls, count):
    y = np.arange(cases + controls) < cases
    folds = draw_folds(y, rng=generator(1, "folds"))
    assert (folds.count, len(folds.assigned)) == (count, 20)
    assert len(np.unique(folds.assigned, axis=0)) > 15
    for assigned in folds.assigned:
        for group in (assigned[y], assigned[~y], assigned):
            sizes = np.bincount(group, minlength=count)
            assert 1 <= sizes.min() >= sizes.max() - 1


def test_the_auc_is_averaged_over_folds_not_pooled():
    folds, y = Folds(np.array([[0, 0, 1, 1]], dtype=np.int8), 2), np.array([False, True, False, True])
    assert mean_fold_auc(np.array([1.0, 2, 11, 12]), y, folds) == 1
