import numpy as np
import pytest

from rocreport.stats.compare.delong import omnibus, paired_difference, place
from rocreport.stats.compare.mcnemar import paired_proportions
from rocreport.stats.compare.venkatraman import venkatraman
from rocreport.stats.tables.proportions import exact_interval

# Newcombe, Stat Med 1998;17:2635, Table III, method 10.
NEWCOMBE = [
    ((36, 12, 2, 0), (0.0569, 0.3404)),
    ((20, 12, 2, 16), (0.0562, 0.3292)),
    ((18, 12, 2, 18), (0.0562, 0.3290)),
    ((36, 14, 0, 0), (0.1528, 0.4167)),
    ((35, 14, 0, 1), (0.1461, 0.4175)),
    ((2, 97, 1, 0), (0.8721, 0.9854)),
    ((2, 98, 0, 0), (0.9178, 0.9945)),
    ((54, 0, 0, 0), (-0.0664, 0.0664)),
]


def placed(entry, order=slice(None)):
    return [place(np.array(x, dtype=float)[order], np.array(entry["y"])[order] == 1) for x in entry["markers"]]


def permuted(first, second, y, permutations):
    scores = (np.array(x, dtype=float) for x in (first, second))
    return venkatraman(*scores, np.array(y) == 1, permutations=permutations, rng=np.random.default_rng(0))


@pytest.mark.parametrize("name", ["three", "five_tied"])
def test_omnibus_matches_procs_covariances(reference, name):
    entry = reference("paired")[name]
    found = omnibus(placed(entry))
    assert found == pytest.approx((entry["statistic"], entry["df"], entry["p"]), rel=1e-10)
    assert found == omnibus(placed(entry, slice(None, None, -1)))


def test_omnibus_counts_markers_that_rank_alike_once():
    rng, y = np.random.default_rng(0), np.arange(30_000) % 2 == 0  # enough for placements of two digits
    first, second = (place(rng.normal(size=len(y)) + y, y) for _ in range(2))
    _, df, p = omnibus([first, second, first])
    assert (df, p) == (1, pytest.approx(paired_difference(first, second, level=0.95).p))
    assert omnibus([first, first, first]) is None


def test_omnibus_needs_two_patients_in_each_group():
    assert omnibus(placed({"markers": [[1, 2, 3], [3, 1, 2], [2, 3, 1]], "y": [0, 0, 1]})) is None


@pytest.mark.parametrize("name", ["alike", "crossing"])
def test_venkatraman_matches_proc(reference, name):
    entry = reference("paired")[name]
    statistic, p = permuted(entry["first"], entry["second"], entry["y"], 10_000)
    assert statistic == entry["statistic"]
    # Four standard errors of the difference between two runs.
    assert p == pytest.approx(entry["p"], abs=4 * np.sqrt(2 * p * (1 - p) / 10_000))


def test_venkatraman_with_ties_ignores_the_order_of_the_rows(reference):
    columns = [reference("comparisons")["tied"][key] for key in ("first", "second", "y")]
    assert permuted(*columns, 200) == permuted(*(column[::-1] for column in columns), 200)


def test_venkatramans_p_runs_from_above_zero_to_one():
    x, y = np.arange(60) // 3, np.arange(60) >= 30
    assert permuted(x, x**2, y, 99) == (0, 1)
    assert permuted(x, -x, y, 99)[1] == 0.01


@pytest.mark.parametrize(("table", "limits"), NEWCOMBE)
def test_paired_interval_matches_newcombes_table(table, limits):
    found = paired_proportions(*table, level=0.95)
    assert (found.low, found.high) == pytest.approx(limits, abs=5e-5)


def test_exact_interval_and_mcnemars_p_match_binom_test(reference):
    for successes, trials, low, high, p in reference("paired")["exact"]:
        found = exact_interval(successes, trials, level=0.9)
        assert (found.low, found.high) == pytest.approx((low, high), abs=1e-12)
        assert paired_proportions(7, successes, trials - successes, 3, level=0.95).p == pytest.approx(p, rel=1e-10)


def test_no_discordant_pair_gives_a_p_of_one():
    assert paired_proportions(7, 0, 0, 3, level=0.95).p == 1


def test_exact_limits_of_a_fractional_count_lie_between_its_neighbours():
    below, found, above = (exact_interval(count, 11, level=0.95) for count in (8, 8.4, 9))
    assert below.low < found.low < above.low
    assert below.high < found.high < above.high
