import numpy as np
import pytest
from scipy.special import expit

from rocreport.stats.regression.absolute_risk import Histories, absolute_risks, fit_risk_model
from rocreport.stats.resampling.optimism import corrected_counts
from rocreport.stats.resampling.risk_validation import at_horizon, choose_after_refitting, cross_validated_risk_aucs
from rocreport.stats.roc.rules import best_cuts, youden
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.influence import ByInfluence


@pytest.fixture
def sample(reference):
    def load(name):
        entry = reference("competing")[name]
        data = {column: np.array(values, dtype=float) for column, values in entry["data"].items()}
        predictors = np.column_stack([data["a"], data["b"]])
        return Histories(predictors, data["time"], data["status"] == 1, data["status"] == 2), entry

    return load


def test_aucs_match_the_reference_package(sample):
    histories, entry = sample("untied")
    design = at_horizon(histories, entry["horizon"])
    found = [
        ByInfluence(design).auc(score, level=0.95) for score in (*histories.predictors.T, np.array(entry["risks"]))
    ]
    assert [auc.value for auc in found] == pytest.approx(entry["auc"], rel=1e-10)
    assert [auc.se for auc in found] == pytest.approx(entry["se"], rel=0.01)
    assert ByInfluence(design).difference(*histories.predictors.T, level=0.95).se == pytest.approx(
        entry["difference_se"], rel=0.01
    )


@pytest.mark.parametrize("name", ["untied", "tied"])
def test_the_risk_is_aalen_johansen_or_kaplan_meier(sample, name):
    histories, entry = sample(name)
    for competing, method in ((histories.competing, "aalen_johansen"), (None, "kaplan_meier")):
        risk = ByInfluence(Censored(histories.time, histories.event, entry["horizon"], competing)).risk(level=0.95)
        assert [risk.value, risk.se] == pytest.approx(entry[method][:2], rel=1e-8)
        assert [risk.low, risk.high] == pytest.approx(entry[method][2:], abs=0.015)  # on the log scale there


@pytest.mark.parametrize("name", ["untied", "tied"])
def test_absolute_risks_match_the_reference_package(sample, name):
    histories, entry = sample(name)
    model = fit_risk_model(histories)
    assert model.coefficients[1, 1:] == pytest.approx(entry["competing_coefficients"], rel=1e-6)
    gaps = np.sort(np.abs(expit(model.log_odds(histories.predictors, entry["horizon"])) - entry["risks"]))
    assert gaps[-2] < 1e-9
    # With tied times, the reference lets one patient's chance of being free of both events fall below zero.
    assert gaps[-1] < (0.01 if name == "tied" else 1e-9)


def test_merged_steps_give_nearly_the_same_risks(sample):
    histories, entry = sample("untied")
    merged = fit_risk_model(histories).log_odds(histories.predictors, entry["horizon"], steps=30)
    assert expit(merged) == pytest.approx(entry["risks"], abs=0.01)


def test_an_extreme_patient_still_has_a_probability():
    linear = np.array([[900, 5, -900, np.nan], [0, 5, 900, np.nan]])
    assert absolute_risks(linear, np.array([[0.1, 0.2], [0.3, 0.0]])) == pytest.approx(
        [1, 0.25, 0, np.nan], nan_ok=True
    )


def test_noise_is_found_out_by_cross_validation_and_by_refitting(sample):
    histories, entry = sample("untied")
    rng, horizon = np.random.default_rng(3), entry["horizon"]
    noise = Histories(rng.normal(size=(300, 25)), histories.time, histories.event, histories.competing)
    design, scores = at_horizon(noise, horizon), fit_risk_model(noise).log_odds(noise.predictors, horizon)
    assert ByInfluence(design).auc(scores, level=0.95).value > 0.62
    assert cross_validated_risk_aucs(noise, [horizon], [], rng=rng)[0][0] < 0.57
    curve = design.curve(scores)
    apparent = curve.counts(best_cuts(curve, youden)[0])
    choices = choose_after_refitting(noise, {horizon: scores}, {"youden": youden}, replicates=60, rng=rng)
    corrected = corrected_counts(apparent, choices[horizon]["youden"])
    assert (apparent.tp - corrected.tp) / apparent.cases + (apparent.tn - corrected.tn) / apparent.controls > 0.12
