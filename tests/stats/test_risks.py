import numpy as np
import pytest

from rocreport.stats.risk.calibration import calibrate
from rocreport.stats.risk.net_benefit import decision_curve, net_benefit
from rocreport.stats.risk.smoothing import smooth_calibration

SAMPLES = ["small", "overfitted", "bent", "tied", "extreme"]


def numbers(estimate):
    return [estimate.value, estimate.low, estimate.high]


@pytest.mark.parametrize("name", SAMPLES)
def test_calibration_matches_glm_and_val_prob(sample, name):
    risks, y, expected = sample("risks", name)
    found = calibrate(risks, y, level=0.95, fitted=False)
    for part in ("intercept", "slope", "brier"):
        assert numbers(getattr(found, part)) == pytest.approx(expected[part], abs=1e-6)
    assert found.extreme == (4 if name == "extreme" else 0)
    assert found.slope.value == pytest.approx(expected["val_prob"]["Slope"], abs=1e-4)  # lrm stops early
    assert found.extreme or found.brier.value == pytest.approx(expected["val_prob"]["Brier"], abs=1e-14)
    assert calibrate(risks[::-1], y[::-1], level=0.95, fitted=False) == found


@pytest.mark.parametrize("name", SAMPLES)
def test_the_smooth_curve_matches_loess(sample, name):
    risks, y, expected = sample("risks", name)
    np.testing.assert_allclose(smooth_calibration(risks, y)[1], expected["smooth"], rtol=0, atol=1e-7)


def test_a_few_risks_are_not_smoothed():
    found = smooth_calibration(np.repeat([0.1, 0.6], 4), np.array([0, 0, 0, 1, 0, 1, 1, 0], dtype=bool))
    assert np.array(found).tolist() == [[0.1, 0.6], [0.25, 0.5]]


def test_the_smooth_curve_copes_where_most_risks_are_equal():
    risks = np.concatenate([np.zeros(90), np.arange(1, 11) / 10])
    assert np.isfinite(smooth_calibration(risks, np.arange(100) % 3 == 0)).all()


@pytest.mark.parametrize(("name", "has_limits"), [("small", False), ("overfitted", True)])
def test_a_model_gets_no_intercept_and_a_weak_one_no_limits_for_its_slope(sample, name, has_limits):
    found = calibrate(*sample("risks", name)[:2], level=0.95, fitted=True)
    assert (found.intercept, found.slope.low is not None) == (None, has_limits)


@pytest.mark.parametrize(
    "risks", [[0.1, 0.2, 0.7, 0.8], [0.8, 0.7, 0.2, 0.1], [0.1, 0.5, 0.5, 0.8], [0.3] * 4, [0.0, 1, 0, 1]]
)
def test_separated_or_constant_risks_have_no_slope(risks):
    found = calibrate(np.array(risks), np.arange(4) >= 2, level=0.95, fitted=False)
    assert found.slope is None
    assert 0 <= found.brier.low <= found.brier.value <= found.brier.high <= 1


@pytest.mark.parametrize("scale", [1e-4, 1, 8, -8])
def test_the_slope_is_found_however_wrong_the_risks(scale):
    rng = np.random.default_rng(0)
    for _ in range(50):
        y = np.arange(8) < 3
        log_odds = scale * (rng.normal(size=8) + y) - 30
        slope = calibrate(1 / (1 + np.exp(-log_odds)), y, level=0.95, fitted=False).slope
        assert slope is None or -np.inf < slope.low < slope.value < slope.high < np.inf


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize(("key", "prevalence"), [("own", None), ("stated", 0.2)])
def test_net_benefit_matches_its_formula(sample, name, key, prevalence):
    risks, y, expected = sample("risks", name)
    for row in expected["benefit"]:
        found = net_benefit(risks, y, row["threshold"], level=0.95, prevalence=prevalence)
        assert numbers(found) == pytest.approx(row[key], abs=1e-13)
        assert decision_curve(risks, y, np.array([row["threshold"]]), prevalence) == pytest.approx([found.value])
