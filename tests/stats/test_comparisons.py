import numpy as np
import pytest

from rocreport.stats.compare.delong import paired_difference, place
from rocreport.stats.compare.multiplicity import holm


@pytest.mark.parametrize("name", ["dialysis", "tied", "imbalanced", "one_perfect"])
def test_paired_delong_matches_proc(reference, name):
    entry = reference("comparisons")[name]
    placed = (place(np.array(entry[key], dtype=float), np.array(entry["y"], dtype=bool)) for key in ("first", "second"))
    found = paired_difference(*placed, level=entry["level"])
    # Both sides use a closed form, so only rounding error may differ.
    assert [found.value, found.se, found.low, found.high, found.p] == pytest.approx(
        [entry["difference"], entry["se"], *entry["limits"], entry["p"]], rel=1e-11, abs=0
    )


def test_identical_rankings_differ_by_zero_and_have_no_p(sample):
    x, y, _ = sample("auc", "anp")
    found = paired_difference(place(x, y), place(np.log(x), y), level=0.95)
    assert (found.value, found.low, found.high, found.p) == (0, None, None, None)


def test_a_group_of_one_gives_the_difference_alone():
    x, y = np.array([1.0, 2, 3]), np.array([False, False, True])
    found = paired_difference(place(x, y), place(-x, y), level=0.95)
    assert (found.value, found.se, found.p) == (1, None, None)


def test_holm_matches_r(reference):
    entry = reference("comparisons")["holm"]
    assert holm(entry["p"]) == pytest.approx(entry["adjusted"], abs=1e-15)


def test_holm_leaves_one_test_or_none_alone():
    assert (holm([0.03]), holm([])) == ([0.03], [])
