import math
from dataclasses import replace

import numpy as np
import pytest

from rocreport.stats.survival import concordance, incidence
from rocreport.stats.survival.life_table import LifeTable
from rocreport.stats.survival.rank_sums import lower_minus_higher
from rocreport.stats.survival.two_groups import TwoGroups
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.influence import ByInfluence
from rocreport.stats.variance.sampling import Clusters, Independent

SAMPLES = ["untied", "tied", "competing", "competing_tied"]


class Sample:
    def __init__(self, entry):
        self.expected = entry
        data = {name: np.array(values) for name, values in entry["data"].items()}
        competing = data["status"] == 2
        self.follow_up = Censored(
            data["time"] * 1.0, data["status"] == 1, entry["horizon"], competing if competing.any() else None
        )
        self.a = data["a"] * 1.0
        self.b = data["b"]
        self.clusters = Clusters(data["cluster"])
        count = len(set(data["cluster"]))
        self.inflation = count / (count - 1)  # which R leaves out
        self.groups = TwoGroups(self.follow_up, self.a >= 0.5)


@pytest.fixture
def sample(reference, name):
    return Sample(reference("prognosis")[name])


def test_rank_sums_equal_those_of_listing_the_pairs():
    rng = np.random.default_rng(1)
    ranks, asked = rng.integers(37, size=(2, 200))
    weights = rng.random(200)
    first = rng.integers(201, size=200)
    listed = [weights[:count] @ np.sign(rank - ranks[:count]) for rank, count in zip(asked, first, strict=True)]
    assert lower_minus_higher(ranks, weights, asked, first) == pytest.approx(listed)


@pytest.mark.parametrize("name", SAMPLES)
def test_harrell_matches_survival(sample):
    first = concordance.harrell(sample.a, sample.follow_up)
    found = concordance.with_interval(first, Independent(), level=0.95)
    assert (found.value, found.se) == pytest.approx((sample.expected["harrell"], sample.expected["harrell_se"]))
    clustered = concordance.with_interval(first, sample.clusters, level=0.95)
    assert clustered.se == pytest.approx(sample.expected["harrell_cluster_se"] * math.sqrt(sample.inflation))
    gap = concordance.difference(first, concordance.harrell(sample.b, sample.follow_up), Independent(), level=0.95)
    assert (gap.value, gap.se) == pytest.approx((sample.expected["difference"], sample.expected["difference_se"]))


@pytest.mark.parametrize("name", ["untied", "tied", "competing"])
def test_uno_matches_survival_and_pec(sample):
    assert concordance.uno(sample.a, sample.follow_up).value == pytest.approx(sample.expected["uno"])


@pytest.mark.parametrize("name", SAMPLES)
def test_influence_is_the_effect_of_one_more_copy_of_a_patient(sample):
    """Among many copies of everyone, so that the effect is nearly linear. It includes that on the censoring weights."""
    copies = 60
    everyone = np.tile(np.arange(len(sample.a)), copies)
    index = concordance.uno(sample.a, sample.follow_up)
    for patient in range(12):
        rows = np.append(everyone, patient)
        moved = concordance.uno(sample.a[rows], sample.follow_up.take(rows)).value - index.value
        assert moved * copies == pytest.approx(index.influence[patient], rel=0.01, abs=2e-6)
        score = TwoGroups(sample.follow_up.take(rows), sample.groups.is_first[rows]).score
        assert score - copies * sample.groups.score == pytest.approx(sample.groups.influence[patient], abs=3e-3)


@pytest.mark.parametrize("name", SAMPLES)
def test_curves_match_survfit(sample):
    table = LifeTable(sample.follow_up, np.unique(sample.follow_up.time))
    steps = np.flatnonzero(table.events)
    assert table.risk[steps] == pytest.approx(sample.expected["curve"]["risk"])
    steps = steps[:-1]  # R has no SE where the risk reaches 1
    plain = incidence.standard_errors(table, steps, Independent())
    assert plain == pytest.approx(sample.expected["curve"]["se"][:-1])
    clustered = incidence.standard_errors(table, steps, sample.clusters) / math.sqrt(sample.inflation)
    assert clustered == pytest.approx(sample.expected["clustered_curve"]["se"][:-1])


@pytest.mark.parametrize("name", SAMPLES)
def test_the_band_is_the_interval_of_the_risk_by_a_horizon(sample):
    curve = incidence.incidence(sample.follow_up, Independent(), level=0.95)
    step = np.searchsorted(curve.times, sample.follow_up.horizon, side="right") - 1
    risk = ByInfluence(sample.follow_up).risk(level=0.95)
    assert curve.risk[step] == pytest.approx(risk.value)
    assert (curve.low[step], curve.high[step]) == pytest.approx((risk.low, risk.high), abs=0.004)


@pytest.mark.parametrize("name", SAMPLES)
def test_tests_match_survdiff_and_cuminc(sample):
    assert sample.groups.gray()[0] == pytest.approx(sample.expected["gray"])
    if "log_rank" in sample.expected:
        assert sample.groups.log_rank()[0] == pytest.approx(sample.expected["log_rank"])


@pytest.mark.parametrize(("name", "tolerance"), [("untied", 1e-6), ("tied", 1e-6), ("competing", 0.02)])
def test_robust_test_matches_coxph(sample, tolerance):
    """With competing events coxph takes the censoring weights as known."""
    statistic, _ = sample.groups.robust(sample.clusters)
    assert statistic * sample.inflation == pytest.approx(sample.expected["robust"], rel=tolerance)


@pytest.mark.parametrize("name", ["competing_tied"])
def test_the_order_of_rows_changes_no_digit(sample):
    order = np.random.default_rng(2).permutation(len(sample.a))
    found = [
        concordance.with_interval(
            concordance.uno(sample.a[rows], sample.follow_up.take(rows)), Independent(), level=0.9
        )
        for rows in (order, np.sort(order))
    ]
    assert found[0] == found[1]


def test_a_perfect_order_has_an_interval_and_a_constant_score_has_none():
    follow_up = Censored(np.arange(1.0, 21), np.arange(20) % 3 > 0, 15)
    for estimator in (concordance.harrell, concordance.uno):
        perfect = concordance.with_interval(estimator(-follow_up.time, follow_up), Independent(), level=0.95)
        assert 0.6 < perfect.low < perfect.value == perfect.high == 1
        constant = concordance.with_interval(estimator(np.ones(20), follow_up), Independent(), level=0.95)
        assert (constant.value, constant.low) == (0.5, None)
    assert concordance.uno(follow_up.time, replace(follow_up, horizon=30)) is None


def test_groups_that_never_meet_at_an_event_have_no_test():
    follow_up = Censored(np.arange(1.0, 7), np.arange(6) >= 3, 5)
    groups = TwoGroups(follow_up, np.arange(6) < 3)
    assert groups.log_rank() is groups.gray() is groups.robust(Clusters(np.arange(6))) is None


def test_a_long_curve_is_thinned_without_moving(monkeypatch):
    rng = np.random.default_rng(3)
    follow_up = Censored(rng.exponential(size=20_000), rng.random(20_000) < 0.6, 1)
    curve = incidence.incidence(follow_up, Independent(), level=0.95)
    assert len(curve.times) <= incidence.MOST_STEPS
    early = curve.times < 3
    assert np.diff(curve.risk[early]).max() < 0.007
    monkeypatch.setattr(incidence, "_MOST_READINGS", 10**9)
    exact = incidence.incidence(follow_up, Independent(), level=0.95)
    assert curve.low[early] == pytest.approx(exact.low[early], abs=2e-4)


def test_a_small_group_without_events_is_no_finding():
    """It expects about one event. Its residuals are all tiny, and their own variance would give p < 0.05."""
    rows = np.arange(400)
    groups = TwoGroups(Censored(1.0 + rows % 20, rows % 19 == 0, 10), (rows // 2 % 19 == 3) & (rows % 19 > 0))
    sampling = Clusters(rows // 2)
    assert groups.score**2 / sampling.covariance(groups.influence[None])[0, 0] > 4
    assert groups.robust(sampling) == groups.log_rank()
    assert groups.robust(sampling)[1] > 0.2
