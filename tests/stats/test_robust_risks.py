"""Risks, partial areas and the adjusted AUC through influence values."""

import numpy as np
import pytest

from rocreport.stats.risk.calibration import calibrate
from rocreport.stats.risk.net_benefit import decision_curve, net_benefit
from rocreport.stats.risk.outcomes import pseudo_outcomes
from rocreport.stats.risk.robust_calibration import (
    brier_with_se,
    calibrate_by_influence,
    fit_intercept,
    fit_slope,
    observed_to_expected,
)
from rocreport.stats.risk.robust_net_benefit import net_benefit_by_influence, positives, weighted_decision_curve
from rocreport.stats.risk.smoothing import smooth_calibration
from rocreport.stats.roc.partial import partial_auc, partial_difference
from rocreport.stats.roc.partial_area import Span
from rocreport.stats.roc.robust_partial import partial_auc_by_influence, partial_difference_by_influence
from rocreport.stats.roc.robust_strata import allowing_for_sampling
from rocreport.stats.roc.strata import adjusted_roc
from rocreport.stats.tables.robust import t_for
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.influence import ByInfluence
from rocreport.stats.variance.sampling import Clusters, Independent
from rocreport.stats.variance.weighting import Known

SPAN = Span(False, 0.8, 1.0)


def numbers(estimate):
    return [estimate.value, estimate.low, estimate.high]


def drawing():
    return {"level": 0.95, "replicates": 4000, "rng": np.random.default_rng(0)}


@pytest.fixture(params=["censored", "competing"])
def followed(request, reference):
    expected = reference("robust_risks")[request.param]
    time, status, risks = (np.array(expected["data"][name]) for name in ("time", "status", "risk"))
    return risks, ByInfluence(Censored(time, status == 1, expected["horizon"], status == 2)), expected


@pytest.fixture
def clustered(reference):
    expected = reference("robust_risks")["clustered"]
    patient, outcome, risks = (np.array(expected["data"][name]) for name in ("id", "y", "risk"))
    return risks, ByInfluence(Known(outcome == 1), Clusters(patient)), expected


def test_brier_and_slope_at_a_horizon_match_riskregression(followed):
    risks, design, expected = followed
    value, se = brier_with_se(risks, design)
    assert value == pytest.approx(expected["brier"][0], abs=1e-10)
    assert se == pytest.approx(expected["brier"][1], rel=0.01)
    slope = fit_slope(risks, design)
    assert slope.value == pytest.approx(expected["slope"][0], abs=1e-6)
    assert slope.se == pytest.approx(expected["slope"][1], rel=0.01)


def test_observed_risks_and_net_benefit_at_a_horizon_match_prodlim(followed, reference):
    risks, design, expected = followed
    thresholds = np.array(reference("robust_risks")["thresholds"])
    assert observed_to_expected(risks, design, level=0.95).value == pytest.approx(expected["observed"] / risks.mean())
    assert weighted_decision_curve(risks, design.weighting, thresholds) == pytest.approx(expected["benefits"])
    named = [net_benefit_by_influence(risks, design, threshold, level=0.95).value for threshold in thresholds]
    assert named == pytest.approx(expected["benefits"])


def test_the_curve_at_a_horizon_matches_loess_of_survivals_pseudo_values(followed):
    risks, design, expected = followed
    observed = smooth_calibration(risks, pseudo_outcomes(design.weighting))[1]
    assert observed == pytest.approx(np.clip(expected["smooth"], 0, 1), abs=1e-6)


def test_the_order_of_the_rows_plays_no_part(followed):
    risks, design, _ = followed
    order = np.random.default_rng(1).permutation(len(risks))

    def judged(risks, design):
        return (
            calibrate_by_influence(risks, design, level=0.95, fitted=False),
            observed_to_expected(risks, design, level=0.95),
            net_benefit_by_influence(risks, design, 0.3, level=0.95),
            partial_auc_by_influence(risks, design, SPAN, **drawing()),
        )

    assert judged(risks[order], design.take(order)) == judged(risks, design)


def test_risks_with_clusters_match_survey(clustered):
    risks, design, expected = clustered
    assert brier_with_se(risks, design) == pytest.approx(expected["brier"])
    for name, fit in (("intercept", fit_intercept(risks, design)), ("slope", fit_slope(risks, design))):
        assert [fit.value, fit.se] == pytest.approx(expected[name], rel=1e-5)
    true, false = positives(risks, design.weighting, 0.3)
    benefits = true - false * 0.3 / 0.7
    se = design.standard_error((benefits - benefits.mean()) / len(risks))
    found = net_benefit_by_influence(risks, design, 0.3, level=0.95)
    assert [found.value, se] == pytest.approx(expected["benefit"])
    assert (found.high - found.low) / 2 == pytest.approx(1.96 * expected["benefit"][1], rel=0.1)
    value, se = expected["ratio"]
    ratio = observed_to_expected(risks, design, level=0.95)
    assert ratio.value == pytest.approx(value)
    assert ratio.high >= value * np.exp(t_for(0.95, design.units[0]) * se / value)


def test_plain_rows_give_the_closed_forms(clustered):
    risks, design, _ = clustered
    is_case = design.weighting.is_case
    plain = ByInfluence(design.weighting)
    closed = calibrate(risks, is_case, level=0.95, fitted=False)
    found = calibrate_by_influence(risks, plain, level=0.95, fitted=False)
    assert numbers(found.brier) == pytest.approx(numbers(closed.brier))
    assert (found.intercept.value, found.slope.value) == pytest.approx((closed.intercept.value, closed.slope.value))
    benefit = net_benefit_by_influence(risks, plain, 0.3, level=0.95)
    assert numbers(benefit) == pytest.approx(numbers(net_benefit(risks, is_case, 0.3, level=0.95)))
    thresholds = np.array([0.1, risks[0], 0.9999])
    for prevalence in (None, 0.1):
        curve = decision_curve(risks, is_case, thresholds, prevalence)
        assert weighted_decision_curve(risks, plain.weighting, thresholds, prevalence) == pytest.approx(curve)
        at_one = net_benefit_by_influence(risks, design, 0.1, level=0.95, prevalence=prevalence)
        assert at_one.value == pytest.approx(curve[0])


def test_the_partial_area_with_clusters_matches_proc(clustered):
    risks, design, expected = clustered
    assert partial_auc_by_influence(risks, design, SPAN, **drawing())[0].value == pytest.approx(expected["partial"])


def test_copies_of_a_row_add_no_precision(clustered):
    risks, design, _ = clustered
    is_case = design.weighting.is_case
    other = risks + np.random.default_rng(2).normal(0, 0.2, len(risks))
    stratum = np.arange(len(risks)) % 2
    rows = np.repeat(np.arange(len(risks)), 4)
    copied = ByInfluence(Known(is_case[rows]), Clusters(rows))

    def assert_alike(found, once):
        assert found.value == pytest.approx(once.value)
        assert found.high - found.low == pytest.approx(once.high - once.low, rel=0.08)

    once = partial_auc(design.curve(risks), SPAN, **drawing())[0]
    assert_alike(partial_auc_by_influence(risks[rows], copied, SPAN, **drawing())[0], once)
    once = partial_difference(risks, other, is_case, SPAN, **drawing())
    assert_alike(partial_difference_by_influence(risks[rows], other[rows], copied, SPAN, **drawing()), once)
    once = adjusted_roc(risks, is_case, stratum, level=0.95)[0]
    assert allowing_for_sampling(once, risks, is_case, stratum, Independent(), level=0.95) == once
    columns = risks[rows], is_case[rows], stratum[rows]
    naive = adjusted_roc(*columns, level=0.95)[0]
    assert_alike(allowing_for_sampling(naive, *columns, copied.sampling, level=0.95), once)


def test_counted_rows_give_the_difference_of_single_ones():
    rng = np.random.default_rng(3)
    first, second, counts = rng.integers(1, 6, (3, 40))
    is_case = np.arange(40) % 2 == 0
    columns = (first + is_case).astype(float), second.astype(float), is_case
    single = partial_difference(*(column.repeat(counts) for column in columns), SPAN, **drawing())
    counted = partial_difference(*columns, SPAN, counts=counts, **drawing())
    assert [*numbers(counted), counted.se] == pytest.approx([*numbers(single), single.se])
