import numpy as np
import pytest

from rocreport.stats.regression.cox import fit_cox


def arrays(entry):
    return np.array(entry["x"], dtype=float), np.array(entry["time"], dtype=float), np.array(entry["event"]) == 1


@pytest.mark.parametrize("name", ["small", "tied"])
def test_fit_matches_coxph(reference, name):
    entry = reference("cox")[name]
    x, time, event = arrays(entry)
    fit = fit_cox(x, time, event)
    assert fit.coefficients == pytest.approx(entry["coefficients"], rel=1e-7)
    assert [term.se for term in fit.estimates(0.95)] == pytest.approx(entry["se"], rel=1e-7)
    assert fit.likelihood_ratio_test([0, 1, 2])[0] == pytest.approx(entry["against_null"])
    assert fit.likelihood_ratio_test([1, 2])[0] == pytest.approx(entry["against_first"])
    assert fit.baseline_survival(5) == pytest.approx(entry["survival_at_5"])
    assert fit.linear_predictor == pytest.approx(x @ fit.coefficients - fit.centre)
    assert fit.linear_predictor.mean() == pytest.approx(0, abs=1e-12)
    assert fit.linear_predictor.tolist() == fit_cox(x[::-1], time[::-1], event[::-1]).linear_predictor[::-1].tolist()


def test_no_fit_without_a_single_finite_maximum(reference):
    x, time, event = arrays(reference("cox")["small"])
    assert fit_cox(x, time, event & False) is None
    for extra in (-time, ~event, 2 * x[:, 0], np.full(len(time), 0.1)):
        assert fit_cox(np.column_stack([x, extra]), time, event) is None
