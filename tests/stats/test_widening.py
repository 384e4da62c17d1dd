"""Where a published interval was widened or withheld to keep its coverage."""

import numpy as np
import pytest

from rocreport.stats.compare.delong import omnibus, place
from rocreport.stats.resampling.crossval import Folds, cross_validated_auc
from rocreport.stats.resampling.optimism import Choices, corrected_counts, cut_limits
from rocreport.stats.resampling.resample import resample
from rocreport.stats.resampling.seeds import generator
from rocreport.stats.roc.auc import delong_se
from rocreport.stats.roc.auc_interval import logit_score_interval
from rocreport.stats.roc.band import band_limits, percentile_limits, sensitivities
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.tables.proportions import modified_wilson_interval, wilson_interval


def test_the_modified_wilson_interval_matches_binconf(reference):
    for successes, *expected in reference("risks")["modified_wilson"]:
        found = modified_wilson_interval(successes, 14, level=0.95)
        assert [found.value, found.low, found.high] == pytest.approx(expected, abs=1e-13)


@pytest.mark.parametrize("name", ["anp", "ratings", "imbalanced", "reversed", "separated"])
def test_the_band_rises_holds_the_percentile_band_and_never_collapses(sample, name):
    curve = roc_curve(*sample("auc", name)[:2])
    replicated = np.vstack([sensitivities(chunk) for chunk in resample(curve, 500, rng=generator(1, name))])
    (low, high), (inner_low, inner_high) = (
        band_limits(curve, replicated, level=0.95),
        percentile_limits(replicated, level=0.95),
    )
    assert np.diff([np.zeros(101), low, inner_low, inner_high, high, np.ones(101)], axis=0).min() >= 0
    assert np.diff([low, high]).min() > -1e-12
    assert (low[0], low[-1]) == (0, 1)
    assert (low < high)[:-1].all()
    if name == "separated":
        assert low[50] == wilson_interval(11, 11, level=0.95).low


def test_the_cross_validated_auc_is_widened_more_for_more_predictors(sample):
    _, y, expected = sample("logistic", "cv_ml")
    predicted, folds = np.array(expected["predicted"]), Folds(np.array(expected["folds"], dtype=np.int8), 5)
    one, five = (cross_validated_auc(predicted, y, folds, level=0.95, predictors=count) for count in (1, 5))
    curve = roc_curve(predicted.mean(axis=0), y)
    plain = logit_score_interval(one.value, delong_se(curve), curve.cases, curve.controls, level=0.95)
    assert one.value == pytest.approx(expected["auc"], abs=1e-14)
    assert five.low <= one.low < plain.low < plain.high < one.high < five.high


@pytest.mark.parametrize(
    ("outcomes", "cut", "limits"),
    [("00100011101", 6, (3, 8)), ("0101010101", 5, (4, 6)), ("0000000000111111", 10, (6, 11))],
)
def test_a_cutoffs_limits_move_out_to_the_next_patient_of_the_other_group(outcomes, cut, limits):
    curve = roc_curve(np.arange(len(outcomes), dtype=float), np.array(list(outcomes)) == "1")
    assert cut_limits([Choices(curve, np.array([cut]), np.zeros(1), np.zeros(1))], level=0.95) == limits


def test_calling_everyone_positive_needs_no_correction():
    curve = roc_curve(np.arange(10.0), np.arange(10) % 2 == 0)
    choices = [Choices(curve, np.array([1]), np.array([0.2]), np.array([-0.2]))]
    assert corrected_counts(curve.counts(0), choices) == curve.counts(0)


@pytest.mark.parametrize(("cases", "tested"), [(29, False), (30, True)])
def test_yes_no_tests_in_a_small_group_get_no_omnibus_test(cases, tested):
    results, y = np.random.default_rng(0).integers(2, size=(3, 100)).astype(float), np.arange(100) < cases
    assert (omnibus([place(result, y) for result in results]) is not None) == tested
