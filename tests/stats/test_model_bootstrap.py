import numpy as np
import pytest

from rocreport.stats.regression.logistic import fit_logistic, linear_predictor
from rocreport.stats.resampling.model_bootstrap import validate_model, validate_on
from rocreport.stats.resampling.seeds import generator
from rocreport.stats.roc.rules import min_sensitivity, youden


def test_each_resample_matches_a_refit_in_r(sample):
    x, y, expected = sample("risks", "model")
    fit = fit_logistic(x, y, method="ml")
    found = validate_on(fit, {"youden": youden}, {"fixed": 0.0}, np.split(np.array(expected["counts"]), 2))
    assert [found.auc_optimism, found.slope] == pytest.approx([expected["auc_optimism"], expected["slope"]], abs=1e-8)
    apparent = np.unique(linear_predictor(fit.coefficients, x))
    for name, thresholds in (("youden", expected["thresholds"]), ("fixed", np.zeros(12))):
        optimism = np.hstack([[it.sensitivity_optimism, it.specificity_optimism] for it in found.choices[name]])
        np.testing.assert_allclose(optimism, expected[name], rtol=0, atol=1e-13)
        assert (np.hstack([it.cuts for it in found.choices[name]]) == np.searchsorted(apparent, thresholds)).all()


def test_optimism_and_slope_match_rms_validate(sample):
    x, y, expected = sample("risks", "model")
    found = validate_model(fit_logistic(x, y, method="ml"), {}, {}, replicates=2000, rng=generator(1, "model"))
    # About four standard errors of the difference between two runs of 2,000.
    assert found.auc_optimism == pytest.approx(expected["rms"]["auc_optimism"], abs=0.005)
    assert found.slope == pytest.approx(expected["rms"]["slope"], abs=0.025)


@pytest.mark.parametrize("name", ["dialysis", "complete", "quasi", "rare"])
def test_the_order_of_the_rows_plays_no_part(sample, name):
    x, y, _ = sample("firth", name)
    rules = {"youden": youden, "rule_out": min_sensitivity(0.9)}
    first, second = (
        validate_model(fit_logistic(x[::step], y[::step]), rules, {}, replicates=50, rng=generator(1, name))
        for step in (1, -1)
    )
    assert [first.auc_optimism, first.slope] == pytest.approx([second.auc_optimism, second.slope], abs=1e-7)
    assert (first.slope is None) == (name in ("complete", "quasi"))
    for rule in rules:
        assert first.choices[rule][0].cuts.tolist() == second.choices[rule][0].cuts.tolist()
