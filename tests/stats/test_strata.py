from dataclasses import astuple

import numpy as np
import pytest
from scipy.special import ndtri

from rocreport.core import values
from rocreport.stats.roc.auc_interval import auc_interval
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.strata import adjusted_roc, heterogeneity


def auc(value, se):
    return values.Tested(value, se=se)


def area_under(x, y):
    return np.diff(x) @ (y[1:] + y[:-1]) / 2


@pytest.mark.parametrize("name", ["strata", "tied_strata"])
def test_adjusted_area_matches_a_count_of_every_pair(reference, name):
    entry = reference("multiclass")[name]
    rows = np.array(entry["x"], dtype=float), np.array(entry["y"]) == 1, np.array(entry["stratum"])
    found, x, y = adjusted_roc(*rows, level=0.95)
    assert [found.value, area_under(x, y)] == pytest.approx([entry["auc"]] * 2, rel=1e-12)
    assert (x[0], y[0], x[-1], y[-1]) == (0, 0, 1, 1)
    assert found == adjusted_roc(*(each[::-1] for each in rows), level=0.95)[0]
    counts = np.arange(len(rows[0])) % 4
    expanded = adjusted_roc(*(each.repeat(counts) for each in rows), level=0.95)
    assert adjusted_roc(*rows, level=0.95, counts=counts)[0] == expanded[0]


def test_one_stratum_with_controls_gives_its_ordinary_curve():
    is_case, stratum = np.arange(3000) % 3 == 0, np.zeros(3000, dtype=int)
    scores = np.random.default_rng(0).normal(is_case)
    stratum[:300:3] = 1
    found, x, y = adjusted_roc(scores, is_case, stratum, level=0.9)
    plain = auc_interval(roc_curve(scores[stratum == 0], is_case[stratum == 0]), method="logit_score", level=0.9)
    assert astuple(found) == pytest.approx(astuple(plain)[:4])
    assert (x[0], y[0], x[-1], y[-1]) == (0, 0, 1, 1)
    assert len(x) <= 200
    assert area_under(x, y) == pytest.approx(found.value, abs=1e-3)
    assert adjusted_roc(scores, is_case, 1 * is_case, level=0.9) is None


def test_large_groups_give_the_usual_z_test():
    statistic, df, _ = heterogeneity([auc(0.8, 0.004), auc(0.81, 0.003)], [(5000, 6000), (9000, 9000)])
    assert (statistic, df) == (pytest.approx(0.01**2 / (0.004**2 + 0.003**2), rel=0.02), 1)


def test_small_perfect_groups_prove_little():
    assert heterogeneity([auc(1, 0), auc(0.8, 0.05)], [(3, 4), (40, 50)])[2] > 0.2
    assert heterogeneity([auc(1, 0), auc(0.6, 0.06)], [(30, 40), (40, 50)])[2] < 0.001
    assert heterogeneity([auc(1, 0), auc(1, 0)], [(3, 4), (40, 50)]) == (0, 1, 1)
    assert heterogeneity([auc(1, None), auc(0.8, 0.05)], [(1, 4), (40, 50)]) is None


def share_rejected(sizes, aucs, spread, studies=300):
    rng, rejected = np.random.default_rng(0), 0
    for _ in range(studies):
        found = []
        for (cases, controls), true_auc in zip(sizes, aucs, strict=True):
            is_case = np.arange(cases + controls) < cases
            scores = rng.normal(is_case * np.hypot(1, spread) * ndtri(true_auc), np.where(is_case, spread, 1))
            found.append(auc_interval(roc_curve(scores, is_case), method="wald", level=0.95))
        rejected += heterogeneity(found, sizes)[2] < 0.05
    return rejected / studies


@pytest.mark.parametrize("true_auc", [0.6, 0.95])
def test_many_small_groups_whose_cases_spread_widely_hold_the_level(true_auc):
    sizes = [(3, 12)] * 5 + [(8, 30)] * 3 + [(50, 150)] * 2
    assert share_rejected(sizes, [true_auc] * len(sizes), spread=3) < 0.08


def test_a_real_difference_is_found():
    assert share_rejected([(50, 150), (25, 75)], [0.88, 0.68], spread=1) > 0.85
