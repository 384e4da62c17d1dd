from fractions import Fraction

import numpy as np
import pytest

from rocreport.core.values import Counts
from rocreport.stats.resampling.optimism import Choices, choose_again, corrected_counts, percentile_cuts
from rocreport.stats.resampling.resample import Draws, Group, Replicates, resample
from rocreport.stats.resampling.seeds import generator
from rocreport.stats.roc.band import FALSE_POSITIVE_RATES, percentile_limits, sensitivities
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.rules import best_cuts, youden

EXACT = ["anp", "ratings", "skewed", "imbalanced", "reversed", "yes_no", "tied_optima", "separated"]
SIMULATED = ["anp", "ratings", "skewed"]


def drawn_by_hand(x, y, replicates=20):
    """Resamples of actual patients, as (cases, controls), and the same as Replicates."""
    rng, curve = np.random.default_rng(0), roc_curve(x, y)
    scores = [rng.choice(group, (replicates, len(group))) for group in (x[y], x[~y])]
    draws = [
        Draws(group, (drawn[:, :, None] == curve.values[group.held]).sum(axis=1))
        for group, drawn in zip((Group(curve.cases_at), Group(curve.controls_at)), scores, strict=True)
    ]
    return list(zip(*scores, strict=True)), Replicates(*draws)


def height_of_curve(cases, controls):
    points = [(0, 0)] + [((controls >= t).sum(), (cases >= t).mean()) for t in np.unique([*cases, *controls])[::-1]]
    for percent in range(101):
        fp = Fraction(percent * len(controls), 100)
        last = max(index for index, point in enumerate(points) if point[0] * 100 <= percent * len(controls))
        (left, low), (right, high) = points[last], points[min(last + 1, len(points) - 1)]
        yield low if left == fp else low + (high - low) * float((fp - left) / (right - left))


@pytest.mark.parametrize("name", EXACT)
def test_each_replicates_sensitivities_lie_on_its_own_curve(sample, name):
    resamples, replicates = drawn_by_hand(*sample("auc", name)[:2])
    expected = [list(height_of_curve(*resampled)) for resampled in resamples]
    np.testing.assert_allclose(sensitivities(replicates), expected, rtol=0, atol=1e-13)


@pytest.mark.parametrize("name", EXACT)
def test_each_replicates_choice_matches_a_search_of_every_threshold(sample, name):
    x, y, _ = sample("auc", name)
    resamples, replicates = drawn_by_hand(x, y)
    found, thresholds = choose_again(roc_curve(x, y), replicates, youden), [*np.unique(x), np.inf]
    for row, (cases, controls) in enumerate(resamples):
        tables = [(int((cases >= t).sum()), int((controls < t).sum())) for t in thresholds]
        best = max(tables, key=lambda table: Fraction(table[0], len(cases)) + Fraction(table[1], len(controls)))
        alike = [cut for cut, table in enumerate(tables) if table == best]
        cut = (alike[0] + alike[-1] + row % 2) // 2
        t = thresholds[cut]
        assert found.cuts[row] == cut
        assert [found.sensitivity_optimism[row], found.specificity_optimism[row]] == pytest.approx(
            [(cases >= t).mean() - (x[y] >= t).mean(), (controls < t).mean() - (x[~y] < t).mean()], abs=1e-15
        )


@pytest.mark.parametrize("name", SIMULATED)
def test_band_matches_proc(sample, name):
    x, y, expected = sample("bootstrap", name)
    chunks = resample(roc_curve(x, y), expected["replicates"], rng=generator(1, name))
    percents = expected["false_positive_percents"]
    replicated = np.concatenate([sensitivities(chunk)[:, percents] for chunk in chunks])
    assert FALSE_POSITIVE_RATES[percents].tolist() == [percent / 100 for percent in percents]
    # Two runs of 10,000 differ in a 2.5% tail's share with an SD of 0.22%. Allow 0.8%: tails of 1.7% to 3.3%.
    outer, inner = (percentile_limits(replicated, level=level) for level in (0.966, 0.934))
    for ordered in ([outer[0], expected["low"], inner[0]], [inner[1], expected["high"], outer[1]]):
        assert np.diff(ordered, axis=0).min() > -1e-12


@pytest.mark.parametrize("name", SIMULATED)
def test_optimism_and_cutoff_interval_match_a_naive_bootstrap(sample, name):
    x, y, expected = sample("bootstrap", name)
    curve = roc_curve(x, y)
    chunks = resample(curve, expected["replicates"], rng=generator(1, name))
    choices = [choose_again(curve, chunk, youden) for chunk in chunks]
    apparent = curve.counts(best_cuts(curve, youden)[0])
    corrected = corrected_counts(apparent, choices)
    optimism = np.array([(apparent.tp - corrected.tp) / curve.cases, (apparent.tn - corrected.tn) / curve.controls])
    # Four standard errors of the difference between two independent means.
    allowed = 4 * np.array(expected["optimism_sd"]) * np.sqrt(2 / expected["replicates"])
    np.testing.assert_array_less(np.abs(optimism - expected["optimism"]), allowed)
    low, high = percentile_cuts(choices, level=0.95)
    assert expected["low_cut"][0] <= low <= expected["low_cut"][1]
    assert expected["high_cut"][0] <= high <= expected["high_cut"][1]


@pytest.mark.parametrize("name", ["skewed", "imbalanced", "yes_no"])  # drawn by patient, with ties, and multinomially
def test_resampled_counts_are_binomial_within_each_group(sample, name):
    curve = roc_curve(*sample("auc", name)[:2])
    chunks, cuts = list(resample(curve, 4001, rng=generator(1, name))), np.arange(len(curve.values) + 1)
    for group, original in (("cases", curve.fn), ("controls", curve.tn)):
        below = np.concatenate([getattr(chunk, group).below(cuts) for chunk in chunks])
        assert below[:, -1].tolist() == [original[-1]] * 4001
        variance = original * (1 - original / original[-1])
        # Four standard errors for the mean; that of a variance from 4,001 draws is under 3%.
        assert (np.abs(below.mean(axis=0) - original) <= 4 * np.sqrt(variance / 4001)).all()
        assert below.var(axis=0) == pytest.approx(variance, rel=0.12)


def test_corrected_cells_stay_within_their_groups():
    choices = [
        Choices(roc_curve(np.arange(20.0), np.arange(20) % 2 == 0), np.array([1]), np.array([0.5]), np.array([-0.5]))
    ]
    assert corrected_counts(Counts(tp=1, fp=1, fn=9, tn=9), choices) == Counts(tp=0, fp=0, fn=10, tn=10)


def test_a_stream_depends_on_its_seed_and_address_alone():
    draws = [generator(*key).random() for key in [(1, "roc.a"), (1, "roc.b"), (2, "roc.a"), (1, "roc.a")]]
    assert draws[0] == draws[3]
    assert len(set(draws)) == 3
