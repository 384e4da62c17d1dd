import numpy as np
import pytest
from scipy import stats

from rocreport.stats.compare.auc_difference import AucDifference, BoundedAuc
from rocreport.stats.compare.delong import (
    cautious_omnibus,
    hotelling_f,
    omnibus,
    paired_difference,
    place,
    square_and_add,
)
from rocreport.stats.roc.auc_limits import logit_limits, tie_factor
from rocreport.stats.roc.curve import Curve, roc_curve


def wilson(successes, trials):
    def limits(z):
        level = 1 - 2 * stats.norm.sf(z)
        return tuple(stats.binomtest(successes, trials).proportion_ci(level, method="wilson"))

    return BoundedAuc(successes / trials, limits)


def markers(seed, cases, controls, shifts):
    rng, is_case = np.random.default_rng(seed), np.arange(cases + controls) < cases
    shared = rng.normal(size=len(is_case))
    return [place(shared + rng.normal(size=len(is_case)) + shift * is_case, is_case) for shift in shifts]


def test_squaring_and_adding_matches_newcombes_tables():
    """Stat Med 1998;17:873, Table II, and 17:2635, Table III: method 10 in both."""
    apart = AucDifference(wilson(56, 70), wilson(48, 80), 0.0, 0.0).tested(level=0.95)
    assert (apart.low, apart.high) == pytest.approx((0.0524, 0.3339), abs=5e-5)
    phi = (20 * 16 - 12 * 2 - 25) / np.sqrt(32 * 18 * 22 * 28)
    paired = AucDifference(wilson(32, 50), wilson(22, 50), phi, 0.0).tested(level=0.95)
    assert (paired.low, paired.high) == pytest.approx((0.0562, 0.3292), abs=5e-5)


@pytest.mark.parametrize("method", ["logit_score", "logit", "score"])
@pytest.mark.parametrize("seed", range(8))
def test_each_p_is_the_level_at_which_a_limit_meets_its_null(seed, method):
    first, second = markers(seed, 15, 40, (3, 2))
    wald = paired_difference(first, second, level=0.95)
    difference = square_and_add(first, second, wald.se, method=method)
    found = difference.tested(level=0.95)
    assert found.p >= wald.p - 1e-12
    assert min(map(abs, difference.limits(stats.norm.isf(found.p / 2)))) < 1e-9
    assert difference.non_inferiority_p(-found.low, level=0.95) == pytest.approx(0.025)
    mirrored = square_and_add(second, first, wald.se, method=method).tested(level=0.95)
    assert (-mirrored.high, -mirrored.low, mirrored.p) == pytest.approx((found.low, found.high, found.p))


def test_a_large_sample_agrees_with_delong():
    first, second = markers(0, 20_000, 20_000, (1.02, 1))
    wald = paired_difference(first, second, level=0.95)
    found = square_and_add(first, second, wald.se).tested(level=0.95)
    assert (found.low, found.high) == pytest.approx((wald.low, wald.high), abs=1e-4)


def test_a_t_quantile_can_take_the_place_of_z():
    assert logit_limits(0.8, 0.05, df=7)(stats.norm.ppf(0.975)) == pytest.approx(
        logit_limits(0.8, 0.05)(stats.t.ppf(0.975, 7))
    )


def test_the_tie_factor_is_the_rank_tests_for_a_group_with_one_more_patient():
    curve = Curve(np.arange(3.0), np.array([8, 1, 1]), np.array([50, 0, 0]))
    assert tie_factor(curve, 10, 50) == pytest.approx(stats.tiecorrect([0] * 8 + [1, 2, 3]))
    assert tie_factor(roc_curve(np.arange(9.0), np.arange(9) < 3), 3, 6) == 1


def test_only_a_lopsided_sample_gets_hotellings_f():
    balanced = markers(0, 30, 40, (1, 1, 2))
    assert cautious_omnibus(balanced) == (*omnibus(balanced), None)
    first, second = markers(0, 20, 200, (1, 2))
    statistic, df, p, denominator_df = cautious_omnibus([first, second])
    wald = paired_difference(first, second, level=0.95)
    assert p == pytest.approx(2 * stats.t.sf(abs(wald.value) / wald.se, 19))
    assert p == pytest.approx(stats.f.sf(hotelling_f(statistic, df, denominator_df), df, denominator_df))
