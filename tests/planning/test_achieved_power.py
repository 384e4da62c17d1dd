"""Studies of the planned size, analysed as a report would. Run this file for the table in docs/planning.md."""

import numpy as np
import pytest
from scipy.special import ndtri

from rocreport.planning.plans import plan_auc, plan_comparison, plan_precision
from rocreport.stats.compare.delong import paired_difference, place, square_and_add
from rocreport.stats.roc.auc_interval import auc_interval
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.tables.proportions import wilson_interval

ONE = [(0.6, 0.5, 1), (0.7, 0.5, 1), (0.8, 0.5, 1), (0.75, 0.5, 4), (0.85, 0.75, 1), (0.95, 0.85, 2)]
PAIRS = [(0.8, 0.7, 0.0, 1), (0.85, 0.75, 0.5, 2), (0.95, 0.88, 0.5, 1)]


def scores(noise, auc, is_case, spread):
    """Normal in each group, with `spread` times the controls' SD in cases."""
    return np.where(is_case, spread * noise + np.hypot(1, spread) * ndtri(auc), noise)


def p_of_difference(first, second):
    se = paired_difference(first, second, level=0.95).se
    return square_and_add(first, second, se).tested(level=0.95).p


def power_of_one(auc, null, ratio, *, studies, spread=2, planned=None):
    plan, rng = plan_auc(auc, null=null, ratio=ratio, spread=planned), np.random.default_rng(1)
    is_case = np.arange(plan.patients) < plan.cases
    samples = scores(rng.normal(size=(studies, plan.patients)), auc, is_case, spread)
    curves = (roc_curve(sample, is_case) for sample in samples)
    return plan, np.mean([auc_interval(curve, method="logit_score", level=0.95).low > null for curve in curves])


def power_of_pair(first, second, of_scores, ratio, *, studies, spread=2, planned=None):
    """The plan is given the correlation of the estimates, which is a little lower than that of the scores."""
    rng = np.random.default_rng(1)

    def placed(cases, controls):
        is_case = np.arange(cases + controls) < cases
        one, own = rng.normal(size=(2, len(is_case)))
        other = of_scores * one + np.sqrt(1 - of_scores**2) * own
        return [place(scores(noise, auc, is_case, spread), is_case) for noise, auc in ((one, first), (other, second))]

    estimates = [[each.auc for each in placed(100, 100 * ratio)] for _ in range(studies)]
    correlation = np.corrcoef(np.transpose(estimates))[0, 1] if of_scores else 0
    plan = plan_comparison(first, second, correlation=correlation, ratio=ratio, spread=planned)
    return plan, np.mean([p_of_difference(*placed(plan.cases, plan.controls)) < 0.05 for _ in range(studies)])


# 500 studies give a standard error under 0.02.
@pytest.mark.parametrize("setting", ONE[1::2])
@pytest.mark.parametrize(("spread", "planned"), [(2, None), (1, 1)])
def test_one_auc_has_the_planned_power(setting, spread, planned):
    assert 0.76 < power_of_one(*setting, studies=500, spread=spread, planned=planned)[1] < 0.88


def test_a_small_study_of_a_near_perfect_marker_keeps_its_power():
    plan, achieved = power_of_one(0.97, 0.7, 1, studies=500)
    assert achieved == pytest.approx(plan.power, abs=0.06)


def test_a_pair_has_the_planned_power():
    assert 0.76 < power_of_pair(*PAIRS[1], studies=500)[1] < 0.88


def test_a_cohort_has_the_planned_precision_on_average():
    plan, rng = plan_precision(0.9, prevalence=0.2, margin=0.05), np.random.default_rng(1)
    cases = rng.binomial(plan.patients, 0.2, 1000)
    intervals = [
        wilson_interval(found, n, level=0.95) for found, n in zip(rng.binomial(cases, 0.9), cases, strict=True)
    ]
    assert np.mean([(it.high - it.low) / 2 for it in intervals]) == pytest.approx(0.05, abs=0.001)


if __name__ == "__main__":
    for simulate, settings in ((power_of_one, ONE), (power_of_pair, PAIRS)):
        for setting in settings:
            cells = []
            for spread, planned in ((2, None), (1, None), (1, 1)):
                plan, achieved = simulate(*setting, studies=2000, spread=spread, planned=planned)
                cells.append(f"{plan.cases} + {plan.controls}: {achieved:.0%}")
            print(setting, *cells, sep=" | ")
