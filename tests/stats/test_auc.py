"""Closed forms, and roots found to the last digit: only rounding error may differ from R."""

import numpy as np
import pytest

from rocreport.stats.roc.auc import area, delong_se, hanley_mcneil_se
from rocreport.stats.roc.auc_interval import auc_interval, wald_interval
from rocreport.stats.roc.curve import Curve, roc_curve
from rocreport.stats.roc.rules import best_cuts, youden

OVERLAPPING = ["anp", "bnp", "ratings", "skewed", "imbalanced", "reversed", "yes_no", "tied_optima"]
SAMPLES = [*OVERLAPPING, "separated"]
METHODS = ["logit_score", "logit", "score", "wald", "hanley_mcneil"]
CELLS = ["tp", "fp", "fn", "tn"]


@pytest.mark.parametrize("name", SAMPLES)
def test_coordinates_match_proc(sample, name):
    x, y, expected = sample("auc", name)
    curve = roc_curve(x, y)
    assert {cell: getattr(curve, cell).tolist() for cell in CELLS} == expected["coordinates"]


@pytest.mark.parametrize("name", SAMPLES)
def test_area_and_standard_errors_match_r(sample, name):
    x, y, expected = sample("auc", name)
    curve = roc_curve(x, y)
    assert [area(curve), delong_se(curve), hanley_mcneil_se(curve)] == pytest.approx(
        [expected["auc"], expected["delong_se"], expected["hanley_mcneil_se"]], abs=1e-13
    )


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", OVERLAPPING)
def test_intervals_and_p_match_r(sample, name, method):
    x, y, entry = sample("auc", name)
    for expected in entry["intervals"]:
        found = auc_interval(roc_curve(x, y), method=method, level=expected["level"])
        by_youden = (name, method) == ("yes_no", "logit_score")
        assert [found.low, found.high] == pytest.approx(expected[method][:2], rel=1e-11, abs=0)
        # R finds Youden's p from 1 − p/2, and so with fewer digits.
        assert found.p == pytest.approx(expected[method][2], rel=1e-5 if by_youden else 1e-11, abs=0)
        assert found.method == ("youden" if by_youden else method)


def test_a_marker_that_is_mostly_zero_is_found():
    """Fisher's test gives 0.00002 for 22 of 200 cases against 2 of 200 controls above zero."""
    graded = Curve(np.arange(4.0), np.array([178, 10, 7, 5]), np.array([198, 1, 1, 0]))
    assert auc_interval(graded, method="logit_score", level=0.95).p < 0.005
    yes_no = Curve(np.arange(2.0), np.array([178, 22]), np.array([198, 2]))
    assert auc_interval(yes_no, method="logit_score", level=0.95).p < 0.0001


def test_a_yes_no_test_has_half_of_newcombes_interval():
    """Stat Med 1998;17:873, Table II, method 10: 56/70 − 48/80 has limits 0.0524 and 0.3339."""
    found = auc_interval(
        Curve(np.arange(2.0), np.array([14, 56]), np.array([32, 48])), method="logit_score", level=0.95
    )
    assert (2 * found.low - 1, 2 * found.high - 1) == pytest.approx((0.0524, 0.3339), abs=5e-5)


def test_the_interval_for_reconciling_is_procs(sample):
    x, y, entry = sample("auc", "imbalanced")
    found = wald_interval(roc_curve(x, y), level=0.95)
    assert [found.low, found.high, found.p] == pytest.approx(entry["intervals"][0]["wald"], rel=1e-11, abs=0)


@pytest.mark.parametrize("method", METHODS)
def test_perfect_separation_gets_the_score_interval(sample, method):
    x, y, entry = sample("auc", "separated")
    low, high, p = entry["intervals"][0]["score"]
    for sign, expected in ((1, [low, high, p]), (-1, [1 - high, 1 - low, p])):
        found = auc_interval(roc_curve(sign * x, y), method=method, level=0.95)
        assert [found.low, found.high, found.p] == pytest.approx(expected, abs=1e-12)
        assert found.method == "score"


def test_wald_interval_shrinks_to_a_point_under_separation(sample):
    x, y, _ = sample("auc", "separated")
    found = wald_interval(roc_curve(x, y), level=0.95)
    assert (found.low, found.high, found.p) == (1, 1, None)


@pytest.mark.parametrize(("scores", "cases", "auc"), [([7, 7, 7, 7], 2, 0.5), ([3, 1, 2, 4], 1, 2 / 3)])
def test_a_constant_marker_or_a_group_of_one_has_no_interval(scores, cases, auc):
    curve = roc_curve(np.array(scores, dtype=float), np.arange(4) < cases)
    for found in (auc_interval(curve, method="logit_score", level=0.95), wald_interval(curve, level=0.95)):
        assert (found.value, found.low, found.high, found.p) == (auc, None, None, None)


@pytest.mark.parametrize("name", [name for name in SAMPLES if name != "reversed"])
def test_youden_cutoffs_match_proc(sample, name):
    x, y, entry = sample("auc", name)
    curve, expected = roc_curve(x, y), entry["youden"]
    cuts = best_cuts(curve, youden)
    assert cuts == [curve.cut_at(threshold) for threshold in expected["threshold"]]
    for cell in CELLS:
        assert [getattr(curve.counts(cut), cell) for cut in cuts] == expected[cell]


def test_equally_good_cutoffs_are_all_found_most_sensitive_first(sample):
    x, y, _ = sample("auc", "tied_optima")
    curve = roc_curve(x, y)
    assert [curve.counts(cut).tp for cut in best_cuts(curve, youden)] == [5, 4, 3, 2]


def test_a_strict_cut_leaves_its_own_value_negative():
    curve = roc_curve(np.array([1.0, 2, 2, 3]), np.array([False, True, False, True]))
    assert curve.counts(curve.cut_at(2)).positives == 3
    assert curve.counts(curve.cut_at(2, strict=True)).positives == 1


def test_neighbouring_floats_and_infinities_keep_their_ranks():
    scores = np.array([-np.inf, 1, np.nextafter(1, 2), np.inf])
    assert area(roc_curve(scores, np.array([False, False, True, True]))) == 1


def test_a_billion_patients_do_not_overflow():
    curve = Curve(np.array([0.0, 1.0]), np.array([1, 4]) * 10**8, np.array([4, 1]) * 10**8)
    assert area(curve) == 0.8
    assert best_cuts(curve, youden) == [1]
    # For a yes/no test the AUC is the mean of two binomial proportions.
    assert delong_se(curve) == pytest.approx(np.sqrt(2 * 0.8 * 0.2 / (5e8 - 1)) / 2, rel=1e-12, abs=0)
