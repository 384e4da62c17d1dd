import itertools
import math

import pytest
from scipy import stats

from rocreport.core.values import Estimate
from rocreport.stats.tables.bayes import negative_predictive_value, positive_predictive_value
from rocreport.stats.tables.proportions import weighted_sum, wilson_interval
from rocreport.stats.tables.ratios import odds_ratio, risk_ratio

FULL = ["dialysis", "harmful", "big", "fractional"]
SPARSE = [
    *("no_tp", "no_fp", "no_fn", "no_tn", "perfect", "all_wrong", "all_positive", "all_negative", "two_patients"),
    *("under_one", "under_one_and_empty", "big_no_fp", "big_no_fn", "big_perfect", "big_all_positive", "lopsided"),
]


def numbers(estimate):
    return [estimate.value, estimate.low, estimate.high]


def ratios(tp, fp, fn, tn):
    return {
        "lr_positive": risk_ratio(tp, tp + fn, fp, fp + tn, level=0.95),
        "lr_negative": risk_ratio(fn, tp + fn, tn, fp + tn, level=0.95),
        "odds_ratio": odds_ratio(tp, tp + fn, fp, fp + tn, level=0.95),
    }


@pytest.mark.parametrize("name", [*FULL, "ones", *SPARSE])
def test_wilson_and_newcombe_intervals_match_r(reference, name):
    expected = reference("tables")[name]
    tp, fp, fn, tn = expected["cells"]
    sensitivity, specificity = wilson_interval(tp, tp + fn, level=0.95), wilson_interval(tn, fp + tn, level=0.95)
    # Closed forms: only rounding error may differ.
    assert numbers(sensitivity) == pytest.approx(expected["sensitivity"], abs=1e-13)
    assert numbers(specificity) == pytest.approx(expected["specificity"], abs=1e-13)
    as_sum = weighted_sum((1, sensitivity), (1, specificity), plus=-1)
    as_difference = weighted_sum((1, sensitivity), (-1, wilson_interval(fp, fp + tn, level=0.95)))
    assert numbers(as_sum) == pytest.approx(expected["youden"], abs=1e-13)
    assert numbers(as_difference) == pytest.approx(expected["youden"], abs=1e-13)


@pytest.mark.parametrize("name", FULL)
def test_log_intervals_match_epir(reference, name):
    expected = reference("tables")[name]
    for measure, found in ratios(*expected["cells"]).items():
        assert numbers(found) == pytest.approx(expected[measure], rel=1e-12, abs=0)
        assert found.method == "log"


def test_a_count_of_one_gives_a_likelihood_ratio_its_poisson_limit(reference):
    expected = reference("tables")["ones"]
    found, fewest = ratios(*expected["cells"]), stats.gamma.ppf(0.05, 1)
    assert numbers(found["lr_positive"]) == pytest.approx([1, fewest, 1 / fewest])
    assert numbers(found["odds_ratio"]) == pytest.approx(expected["odds_ratio"], rel=1e-12)


def test_the_ratio_of_a_very_specific_test_is_covered_in_a_small_sample():
    coverage = 0
    for tp, fp in itertools.product(range(1, 12), range(15)):
        found = risk_ratio(tp, 11, fp, 14, level=0.95)
        coverage += stats.binom.pmf(tp, 11, 0.9) * stats.binom.pmf(fp, 14, 0.01) * (found.low <= 90 <= found.high)
    assert coverage > 0.95


@pytest.mark.parametrize("name", SPARSE)
def test_score_intervals_match_a_numerical_solution(reference, name):
    expected = reference("tables")[name]
    for measure, found in ratios(*expected["cells"]).items():
        if expected[measure] is None:  # 0/0
            assert found is None
            continue
        # With millions of patients, 1 − proportion keeps only nine digits.
        assert numbers(found) == pytest.approx([float(value) for value in expected[measure]], rel=1e-8, abs=0)
        assert found.method == "score"


@pytest.mark.parametrize("ratio", [risk_ratio, odds_ratio])
def test_a_cell_that_is_only_rounding_error_acts_as_empty(ratio):
    nearly, empty = ratio(9, 11, 1e-17, 14, level=0.95), ratio(9, 11, 0, 14, level=0.95)
    assert nearly.low == pytest.approx(empty.low, rel=1e-12)
    assert nearly.value <= nearly.high


@pytest.mark.parametrize("name", FULL)
def test_predictive_values_match_mercaldos_formulas(reference, name):
    entry = reference("tables")[name]
    found = ratios(*entry["cells"])
    for expected in entry["predictive"]:
        ppv = positive_predictive_value(expected["prevalence"], found["lr_positive"])
        npv = negative_predictive_value(expected["prevalence"], found["lr_negative"])
        assert numbers(ppv) + numbers(npv) == pytest.approx(expected["ppv"] + expected["npv"], abs=1e-13)
        assert ppv.method == npv.method == "mercaldo"


def test_an_empty_cell_passes_the_score_limits_through_bayes_theorem():
    # At a prevalence of 0.2 the odds are 1 to 4.
    ppv = positive_predictive_value(0.2, Estimate(math.inf, 4, math.inf, "score"))
    npv = negative_predictive_value(0.2, Estimate(0, 0, 1, "score"))
    assert numbers(ppv) + numbers(npv) == pytest.approx([1, 0.5, 1, 1, 0.8, 1], abs=1e-15)
    assert ppv.method == npv.method == "score"


def test_values_without_limits_give_results_without_limits():
    assert positive_predictive_value(0.5, Estimate(3)) == Estimate(0.75)
    assert negative_predictive_value(0.5, Estimate(3)) == Estimate(0.25)
    assert weighted_sum((2, Estimate(0.25)), plus=1) == Estimate(1.5)


def test_a_column_that_is_only_rounding_error_says_nothing_of_the_odds_ratio():
    found = odds_ratio(1, 1 + 1e-15, 1000, 1000, level=0.95)
    assert found.low == 0 and found.high > 1e6
