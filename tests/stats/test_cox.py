import numpy as np
import pytest

from rocreport.stats.regression.cox import cross_validated_aucs, fit_cox
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.influence import ByInfluence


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


def test_cross_validation(reference):
    x, time, event = arrays(reference("cox")["tied"])
    found, again = (
        cross_validated_aucs(x[rows, :1], time[rows], event[rows], [5, 99], [x[rows, 0]], rng=np.random.default_rng(0))
        for rows in (slice(None), slice(None, None, -1))
    )
    (model, marker), beyond_follow_up = found
    assert found == again
    assert beyond_follow_up is None
    assert model == pytest.approx(marker)
    assert marker == pytest.approx(ByInfluence(Censored(time, event, 5)).auc(x[:, 0], level=0.95).value, abs=0.01)


def test_cross_validation_does_not_flatter_noise():
    rng, aucs = np.random.default_rng(0), []
    for _ in range(8):
        x, time = rng.normal(size=(60, 8)), rng.exponential(size=60)
        aucs.append(cross_validated_aucs(x, time, time > 0, [0.7], [], rng=rng)[0][0])
    assert np.mean(aucs) == pytest.approx(0.5, abs=0.08)


def test_folds_without_a_maximum_still_rank():
    time = np.arange(1.0, 31)
    x = np.column_stack([-time, time == 7])
    assert cross_validated_aucs(x, time, time % 3 > 0, [15], [], rng=np.random.default_rng(0))[0][0] > 0.95
