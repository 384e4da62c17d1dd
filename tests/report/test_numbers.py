import pytest

from rocreport.core.values import Estimate
from rocreport.document.words import Words
from rocreport.report.numbers import Numbers
from rocreport.report.scales import Scale

numbers = Numbers(Words("en"))


@pytest.mark.parametrize(
    ("value", "printed"),
    [(0.625, "0.63"), (0.145, "0.15"), (-0.001, "0.00"), (-0.02, "−0.02"), (float("inf"), "∞"), (None, "–")],
)
def test_rounding_is_half_up_with_a_real_minus(value, printed):
    assert numbers.fixed(value, 2) == printed


@pytest.mark.parametrize(("p", "printed"), [(1e-9, "<0.001"), (0.0312, "0.031"), (0.04996, "0.04996"), (1, "1.000")])
def test_p_values(p, printed):
    assert numbers.p(p) == printed


@pytest.mark.parametrize(
    ("kind", "decimals", "estimate", "printed"),
    [
        ("share", 2, Estimate(0.998, 0.97, 1), "0.998 (0.970 to 1.000)"),
        ("share", 2, Estimate(0.9999999), ">0.9999"),
        ("percent", 0, Estimate(0.996), "99.6%"),
        ("ratio", 2, Estimate(0.004, 0.0001, float("inf")), "0.004 (<0.001 to ∞)"),
    ],
)
def test_no_false_zero_or_one(kind, decimals, estimate, printed):
    assert Scale.fitting(numbers, kind, decimals, [estimate]).text(estimate) == printed
