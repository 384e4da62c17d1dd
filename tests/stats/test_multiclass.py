from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np
import pytest

from rocreport.stats.roc.multiclass import best_cut_pair, hand_till, volume_under_surface


@pytest.mark.parametrize("name", ["three", "tied", "four"])
def test_hand_till_matches_proc(reference, name):
    entry = reference("multiclass")[name]
    x, each, classes = np.array(entry["x"], dtype=float), np.array(entry["each"]), np.array(entry["y"])
    found = hand_till(x, classes, level=0.95)
    assert found.value == pytest.approx(entry["marker"], rel=1e-12)
    assert found == hand_till(x[::-1], classes[::-1], level=0.95)
    assert hand_till(-x, classes, level=0.95).value == pytest.approx(1 - entry["marker"])
    assert hand_till(list(each), classes, level=0.95).value == pytest.approx(entry["m"], rel=1e-12)


@pytest.mark.parametrize("name", ["three", "tied"])
def test_volume_matches_a_count_of_every_triple(reference, name):
    entry = reference("multiclass")[name]
    found = volume_under_surface(np.array(entry["x"], dtype=float), np.array(entry["y"]), level=0.95)
    assert [found.value, found.low, found.high] == pytest.approx([entry["volume"], *entry["limits"]], rel=1e-10)


@pytest.mark.parametrize(("measure", "chance"), [(hand_till, 1 / 2), (volume_under_surface, 1 / 6)])
def test_constant_and_perfect_markers(measure, chance):
    classes = np.repeat([0, 1, 2], [7, 9, 11])
    constant, perfect = (measure(x, classes, level=0.95) for x in (np.zeros(27), np.arange(27.0)))
    assert (constant.value, constant.low) == (pytest.approx(chance), None)
    assert 0.5 < perfect.low < perfect.value == perfect.high == 1


@pytest.mark.parametrize("seed", range(20))
def test_best_cut_pair_is_the_lowest_of_the_best(seed):
    rng, classes = np.random.default_rng(seed), np.repeat([0, 1, 2], [6, 3, 9])
    values, rank = np.unique(rng.integers(6, size=18) + classes * (seed % 3 - 1), return_inverse=True)

    def table(cuts):
        return np.bincount(3 * classes + np.digitize(rank, cuts), minlength=9).reshape(3, 3).tolist()

    best = max(
        combinations_with_replacement(range(len(values) + 1), 2),
        key=lambda cuts: sum(Fraction(row[code], sum(row)) for code, row in enumerate(table(cuts))),
    )
    low, high, found = best_cut_pair(1.0 * values[rank], classes)
    assert ((low, high), found.tolist()) == (best, table(best))
