from fractions import Fraction

import numpy as np
import pytest

from rocreport.stats.resampling.optimism import choose_again
from rocreport.stats.resampling.resample import resample
from rocreport.stats.roc import rules
from rocreport.stats.roc.curve import Curve, roc_curve
from rocreport.stats.roc.order_statistics import target_cut_limits
from rocreport.stats.roc.rules import best_cuts

SAMPLES = ["anp", "bnp", "ratings", "skewed", "imbalanced", "tied_optima", "separated"]
# Each rule, and its merit from sensitivity, specificity and the group sizes, in fractions.
RULES = {
    "closest_to_corner": (rules.closest_to_corner, lambda se, sp, m, n: -((1 - se) ** 2) - (1 - sp) ** 2),
    "equal_rates": (rules.equal_rates, lambda se, sp, m, n: -abs(se - sp)),
    "max_accuracy": (rules.max_accuracy, lambda se, sp, m, n: se * m + sp * n),
    "min_sensitivity": (rules.min_sensitivity(0.8), lambda se, sp, m, n: (se >= Fraction(4, 5), sp, se)),
    "min_specificity": (rules.min_specificity(0.9), lambda se, sp, m, n: (sp >= Fraction(9, 10), se, sp)),
    "least_cost": (rules.least_cost(0.3, 0.1, None), lambda se, sp, m, n: 3 * se * m + sp * n),
    "least_cost_at": (rules.least_cost(5, 1, 0.1), lambda se, sp, m, n: 5 * se + 9 * sp),
}


def curve_of(cases_at, controls_at):
    return Curve(np.arange(len(cases_at), dtype=float), np.array(cases_at), np.array(controls_at))


def by_fractions(fn, tn, merit):
    m, n = int(fn[-1]), int(tn[-1])
    merits = [merit(1 - Fraction(int(a), m), Fraction(int(b), n), m, n) for a, b in zip(fn, tn, strict=True)]
    best = max(merits)
    return [cut for cut, value in enumerate(merits) if value == best]


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("rule", RULES)
def test_cuts_match_cutpointr(sample, name, rule):
    x, y, entry = sample("rules", name)
    # cutpointr leaves a target's ties unbroken.
    kept = {"min_sensitivity": slice(1), "min_specificity": slice(-1, None)}.get(rule, slice(None))
    assert best_cuts(roc_curve(x, y), RULES[rule][0]) == entry[rule][kept]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("scale", [1, 10**8])
def test_ties_and_near_ties_are_exact(rule, scale):
    rng = np.random.default_rng(0)
    for _ in range(200):
        counts = rng.multinomial(10, [1 / 6] * 6, 2) * scale + rng.integers(2, size=(2, 6)) * rng.integers(2)
        curve = curve_of(*counts)
        assert best_cuts(curve, RULES[rule][0]) == by_fractions(curve.fn, curve.tn, RULES[rule][1])


def test_a_distance_too_close_for_floats_is_still_the_least():
    k = 3 * 10**8  # k² + k² against (k + 1)² + (k − 1)²
    assert best_cuts(curve_of([k, 1, 10**9 - k - 1], [10**9 - k, 1, k - 1]), rules.closest_to_corner) == [1]


def test_a_target_is_the_decimal_that_was_typed():
    assert 0.07 * 100 > 7
    assert best_cuts(curve_of([92, 1, 7], [1, 1, 0]), rules.min_sensitivity(0.07)) == [2]


@pytest.mark.parametrize("name", ["anp", "ratings", "skewed", "separated"])
@pytest.mark.parametrize("rule", RULES)
def test_each_replicates_choice_is_the_best_of_all_its_cuts(sample, name, rule):
    curve = roc_curve(*sample("rules", name)[:2])
    replicates, cuts = next(resample(curve, 30, rng=np.random.default_rng(0))), np.arange(len(curve.values) + 1)
    chosen = choose_again(curve, replicates, RULES[rule][0]).cuts
    for cut, fn, tn in zip(chosen, replicates.cases.below(cuts), replicates.controls.below(cuts), strict=True):
        best = by_fractions(fn, tn, RULES[rule][1])[0]
        assert (fn[cut], tn[cut]) == (fn[best], tn[best])


def test_order_statistic_limits_match_qbinom(reference):
    for row in reference("rules")["ranks"]:
        size = row["size"]
        curve = curve_of([1] * size, [1] * size)
        for group, sensitivity in (("cases", True), ("controls", False)):
            ranks = (row[f"{group}_low"], row[f"{group}_high"])
            expected = tuple(rank - sensitivity if 1 <= rank <= size else None for rank in ranks)
            assert target_cut_limits(curve, sensitivity=sensitivity, target=row["target"], level=0.95) == expected


@pytest.mark.parametrize("sensitivity", [True, False])
def test_order_statistic_limits_hold_the_chosen_cut_of_separated_groups(sensitivity):
    curve = curve_of([0] * 50 + [1] * 50, [1] * 50 + [0] * 50)
    low, high = target_cut_limits(curve, sensitivity=sensitivity, target=0.8, level=0.95)
    assert low <= 50 <= high
