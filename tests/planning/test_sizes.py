import math

import numpy as np
import pytest
from scipy.special import ndtri

from rocreport.core.errors import InputError
from rocreport.planning.plans import plan_auc, plan_comparison, plan_precision
from rocreport.stats.compare.delong import place
from rocreport.stats.power.auc_power import placement_variances, spread_of_curve


@pytest.mark.parametrize(
    ("ratio", "smaller_groups"),
    [(0.25, [84, 20, 10]), (0.5, [101, 25, 10]), (1, [135, 33, 14]), (2, [102, 25, 11]), (4, [85, 21, 10])],
)
def test_obuchowskis_published_table(ratio, smaller_groups):
    # Obuchowski, Lieber and Wians 2004, Table 4, as pROC's tests transcribe it: one-sided 5%, at least 10 a group.
    plans = [plan_auc(auc, ratio=ratio, power=0.9, confidence=0.9, method="obuchowski") for auc in (0.6, 0.7, 0.8)]
    assert [min(plan.cases, plan.controls) for plan in plans] == smaller_groups


def test_one_auc_matches_proc(reference):
    for row in reference("sample_size")["one_auc"]:
        plan = plan_auc(row["auc"], ratio=row["ratio"], power=row["power"], method="obuchowski")
        assert min(plan.cases, plan.controls) == max(math.ceil(row["cases"] * min(row["ratio"], 1)), 10)
    power = plan_auc(0.73, cases=41, controls=72, method="obuchowski").power
    assert power == pytest.approx(reference("sample_size")["power"], abs=1e-12)


def test_a_pair_lies_between_procs_two_orders(reference):
    for row in reference("sample_size")["paired"]:
        assumed = {"correlation": row["correlation"], "ratio": row["ratio"], "method": "obuchowski"}
        plan = plan_comparison(row["first"], row["second"], **assumed)
        assert min(row["cases"]) < plan.cases < max(row["cases"])


def test_buderers_formula_matches_epir(reference):
    for row in reference("sample_size")["buderer"]:
        assumed = {name: value for name, value in row.items() if name != "patients"}
        assert plan_precision(**assumed, method="buderer").patients == row["patients"]


@pytest.mark.parametrize("method", ["wilson", "exact"])
def test_half_widths_match_r(reference, method):
    plan = plan_precision(0.9, cases=50, controls=7, method=method)
    assert plan.margins == pytest.approx({"sensitivity": reference("sample_size")["half_widths"][method]}, abs=1e-12)


def test_the_size_is_the_smallest_that_reaches_the_target():
    needed = plan_auc(0.85, null=0.75, prevalence=0.2).patients
    fewer, enough = (plan_auc(0.85, null=0.75, prevalence=0.2, patients=n).power for n in (needed - 1, needed))
    assert fewer < 0.8 <= enough


def test_dropout_adds_to_a_needed_size_and_takes_from_a_fixed_one():
    plain, with_loss = plan_auc(0.7), plan_auc(0.7, dropout=0.2)
    assert (with_loss.cases, with_loss.enrolled) == (plain.cases, 2 * math.ceil(plain.cases / 0.8))
    fixed = plan_auc(0.7, patients=100, dropout=0.2)
    assert (fixed.patients, fixed.enrolled, fixed.power) == (80, 100, plan_auc(0.7, cases=40).power)


def test_the_smaller_group_is_taken_to_vary_more():
    few_cases, few_controls = plan_auc(0.75, ratio=4), plan_auc(0.75, ratio=0.25)
    assert few_cases.cases == few_controls.controls > plan_auc(0.75, ratio=4, spread=1).cases
    assert "taken to be 2." in few_cases.paragraph
    assert "taken to be 0.5." in few_controls.paragraph


@pytest.mark.parametrize("spread", [0.5, 1, 3])
def test_a_large_sample_shows_the_binormal_variances_and_its_spread(spread):
    controls = ndtri((np.arange(20_000) + 0.5) / 20_000)
    cases = spread * controls + math.hypot(1, spread) * ndtri(0.8)
    is_case = np.arange(40_000) < 20_000
    placed = place(np.concatenate([cases, controls]), is_case)
    assert placement_variances(0.8, spread) == pytest.approx((placed.cases.var(), placed.controls.var()), rel=1e-3)
    assert spread_of_curve(placed.curve.fp / 20_000, placed.curve.tp / 20_000) == pytest.approx(spread, rel=1e-3)


def test_a_perfect_curve_shows_no_spread():
    assert spread_of_curve(np.array([0.0, 0, 1]), np.array([0.0, 1, 1])) is None


def test_small_groups_are_named():
    assert "minimum of 10" in plan_auc(0.97).paragraph
    assert "rough guide" in plan_auc(0.9, cases=6, controls=40).paragraph


@pytest.mark.parametrize(
    ("plan", "options", "message"),
    [
        (plan_auc, {}, "--auc: this is needed"),
        (plan_auc, {"auc": 75}, "write 0.75"),
        (plan_auc, {"auc": math.nan}, "--auc: nan is out of range"),
        (plan_auc, {"auc": 0.7, "null": 0.7}, "--null: the expected AUC"),
        (plan_auc, {"auc": 0.50001}, "more than 10,000,000"),
        (plan_auc, {"auc": 0.7, "power": 0.9, "patients": 50}, "--power: this cannot be given with --patients"),
        (plan_auc, {"auc": 0.7, "ratio": 2, "prevalence": 0.1}, "--ratio: this cannot"),
        (plan_auc, {"auc": 0.7, "controls": 20}, "needs --cases"),
        (plan_auc, {"auc": 0.7, "patients": 40, "prevalence": 0.05}, "fewer than 5"),
        (plan_auc, {"auc": 0.7, "dropout": 1}, "--dropout"),
        (plan_auc, {"auc": 0.7, "marker": "anp"}, "--from"),
        (plan_auc, {"auc": 0.7, "language": "de"}, "--language"),
        (plan_auc, {"auc": 0.7, "spread": 0}, "--spread: 0 is out of range"),
        (plan_auc, {"auc": 0.7, "spread": 2, "method": "obuchowski"}, "takes no spread"),
        (plan_comparison, {"auc": 0.8, "against": 0.8}, "no difference"),
        (plan_comparison, {"auc": 0.8, "against": 0.7, "correlation": 1}, "--correlation"),
        (plan_precision, {"prevalence": 0.1}, "--specificity is needed"),
        (plan_precision, {"sensitivity": 0.9}, "--prevalence: this is needed"),
        (plan_precision, {"sensitivity": 0.9, "ratio": 1, "method": "wald"}, "'buderer'"),
    ],
)
def test_refusals_say_what_to_fix(plan, options, message):
    with pytest.raises(InputError, match=message):
        plan(**options)
