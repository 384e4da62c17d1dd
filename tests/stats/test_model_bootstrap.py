from types import SimpleNamespace

import numpy as np
import pytest

from rocreport.stats.regression.logistic import fit_logistic, linear_predictor, refit
from rocreport.stats.resampling.model_bootstrap import Optimism, resamples, settled_mean
from rocreport.stats.resampling.seeds import generator
from rocreport.stats.risk.calibration import calibration_slopes
from rocreport.stats.roc.rules import min_sensitivity, youden
from rocreport.stats.variance.sampling import Independent
from rocreport.stats.variance.weighting import Known


def validate_on(fit, cutoffs, batches):
    is_case = fit.problem.is_case
    optimism = Optimism(Known(is_case), linear_predictor(fit.coefficients, fit.predictors), cutoffs)
    slopes = []
    for copies in batches:
        scores = linear_predictor(refit(fit, 1.0 * copies), fit.problem.design[:, 1:])
        optimism.add(1.0 * copies, scores)
        slopes.extend(calibration_slopes(scores, is_case)[0])
    slope = None if fit.separated else settled_mean(np.array(slopes))
    return SimpleNamespace(auc_optimism=optimism.of_auc, slope=slope, choices=optimism.choices)


def validate_model(fit, cutoffs, *, replicates, rng):
    strata = 1 - fit.problem.is_case
    return validate_on(fit, cutoffs, resamples(Independent(), strata, fit.predictors, replicates, rng=rng))


def test_each_resample_matches_a_refit_in_r(sample):
    x, y, expected = sample("risks", "model")
    fit = fit_logistic(x, y, method="ml")
    found = validate_on(fit, {"youden": youden, "fixed": 0.0}, np.split(np.array(expected["counts"]), 2))
    assert [found.auc_optimism, found.slope] == pytest.approx([expected["auc_optimism"], expected["slope"]], abs=1e-8)
    apparent = np.unique(linear_predictor(fit.coefficients, x))
    for name, thresholds in (("youden", expected["thresholds"]), ("fixed", np.zeros(12))):
        optimism = np.hstack([[it.sensitivity_optimism, it.specificity_optimism] for it in found.choices[name]])
        np.testing.assert_allclose(optimism, expected[name], rtol=0, atol=1e-13)
        assert (np.hstack([it.cuts for it in found.choices[name]]) == np.searchsorted(apparent, thresholds)).all()


def test_optimism_and_slope_match_rms_validate(sample):
    x, y, expected = sample("risks", "model")
    found = validate_model(fit_logistic(x, y, method="ml"), {}, replicates=2000, rng=generator(1, "model"))
    # About four standard errors of the difference between two runs of 2,000.
    assert found.auc_optimism == pytest.approx(expected["rms"]["auc_optimism"], abs=0.005)
    assert found.slope == pytest.approx(expected["rms"]["slope"], abs=0.025)


@pytest.mark.parametrize("name", ["dialysis", "complete", "quasi", "rare"])
def test_the_order_of_the_rows_plays_no_part(sample, name):
    x, y, _ = sample("firth", name)
    rules = {"youden": youden, "rule_out": min_sensitivity(0.9)}
    first, second = (
        validate_model(fit_logistic(x[::step], y[::step]), rules, replicates=50, rng=generator(1, name))
        for step in (1, -1)
    )
    assert [first.auc_optimism, first.slope] == pytest.approx([second.auc_optimism, second.slope], abs=1e-7)
    for rule in rules:
        assert first.choices[rule][0].cuts.tolist() == second.choices[rule][0].cuts.tolist()
