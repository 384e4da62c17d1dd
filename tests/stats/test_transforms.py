import numpy as np
import pytest

from rocreport.stats.regression.transforms import is_skewed, outside_domain, skewness, stand_in_for_zero, transformed


@pytest.mark.parametrize("unit", [1, 1e-150, 1e150])
@pytest.mark.parametrize(
    "name", ["lognormal", "with_zeros", "with_negative", "symmetric", "ten_values", "eleven_values", "worse_as_log"]
)
def test_skewness_and_the_rule_for_a_logarithm_match_r_in_any_unit(reference, name, unit):
    expected = reference("transforms")["samples"][name]
    values = np.array(expected["x"], dtype=float) * unit
    assert skewness(values) == pytest.approx(expected["skewness"], abs=1e-12)  # rounding error only
    assert is_skewed(values) == expected["takes_log"]


@pytest.mark.parametrize(
    ("transform", "refused"),
    [("none", []), ("sqrt", [-1]), ("log", [-1, 0]), ("log2", [-1, 0]), ("log10", [-1, 0]), ("logit", [-1, 0, 1, 2])],
)
def test_transforms_match_r_and_know_their_domains(reference, transform, refused):
    expected, values = reference("transforms")["functions"], np.array([-1, 0, 0.5, 1, 2])
    assert transformed(np.array(expected["none"]), transform) == pytest.approx(expected[transform], abs=1e-13)
    assert values[outside_domain(values, transform)].tolist() == refused


def test_a_zero_takes_half_the_smallest_positive_value():
    values = np.array([0.0, 8, 4])
    assert transformed(values, "log2", zero=stand_in_for_zero(values)).tolist() == [1, 3, 2]
    assert stand_in_for_zero(values[1:]) is None
    assert stand_in_for_zero(values[:1]) is None
