import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocreport.stats.compare.delong import paired_difference, place
from rocreport.stats.resampling.optimism import choose_again
from rocreport.stats.resampling.resample import resample
from rocreport.stats.resampling.seeds import generator
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.auc_interval import auc_interval
from rocreport.stats.roc.band import sensitivities
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.rules import best_cuts, youden
from rocreport.stats.tables.proportions import wilson_interval
from rocreport.stats.tables.ratios import odds_ratio, risk_ratio

METHODS = ["logit_score", "logit", "score", "wald", "hanley_mcneil"]
levels = st.sampled_from([0.5, 0.8, 0.95, 0.999])
cells = st.one_of(st.integers(0, 3), st.integers(0, 10**7), st.integers(0, 300).map(lambda count: count / 100))


@st.composite
def patients(draw):
    """Two markers, neither constant, from heavily tied to untied and from reversed to separated; and the outcome."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    is_case = rng.permutation(np.repeat([True, False], [draw(st.integers(2, 30)), draw(st.integers(2, 30))]))
    scores = (rng.normal(size=(2, len(is_case))) + draw(st.integers(-3, 5)) * is_case).round(draw(st.integers(0, 3)))
    scores[:, 0] += np.ptp(scores, axis=1) == 0
    return scores[0], scores[1], is_case


def rank_statistics(first, second, is_case):
    curve = roc_curve(first, is_case)
    (replicates,) = resample(curve, 10, rng=generator(1, "test"))
    return (
        [auc_interval(curve, method=method, level=0.95) for method in METHODS],
        [curve.counts(cut) for cut in best_cuts(curve, youden)],
        paired_difference(place(first, is_case), place(second, is_case), level=0.95),
        sensitivities(replicates).tolist(),
        choose_again(curve, replicates, youden).cuts.tolist(),
    )


@given(patients())
def test_auc_equals_the_pair_count(data):
    x, _, y = data
    pairs = [1 if case > control else 0.5 if case == control else 0 for case in x[y] for control in x[~y]]
    assert area(roc_curve(x, y)) == place(x, y).auc == sum(pairs) / len(pairs)


@given(patients())
def test_row_order_changes_no_digit(data):
    order = np.random.default_rng(0).permutation(len(data[0]))
    assert rank_statistics(*(column[order] for column in data)) == rank_statistics(*data)


@given(patients())
def test_monotone_transforms_change_no_digit(data):
    first, second, y = data
    assert rank_statistics(np.exp(first), second**3 * 1e-20, y) == rank_statistics(*data)


@given(patients(), levels)
def test_reversing_the_direction_mirrors_the_auc_and_its_interval(data, level):
    x, _, y = data
    for method in METHODS:
        up, down = (auc_interval(roc_curve(sign * x, y), method=method, level=level) for sign in (1, -1))
        assert [1 - down.value, 1 - down.high, 1 - down.low, down.p] == pytest.approx(
            [up.value, up.low, up.high, up.p], abs=1e-12
        )


@given(patients(), levels)
def test_auc_intervals_hold_their_estimate_and_agree_with_p(data, level):
    x, _, y = data
    for method in METHODS:
        found = auc_interval(roc_curve(x, y), method=method, level=level)
        assert 0 <= found.low <= found.value <= found.high <= 1
        assert (found.p < 1 - level) == (not found.low <= 0.5 <= found.high)


@given(patients(), levels)
def test_a_difference_lies_in_its_interval_and_agrees_with_p(data, level):
    first, second, y = data
    found = paired_difference(place(first, y), place(second, y), level=level)
    if found.se == 0:
        assert (found.low, found.high, found.p) == (None, None, None)
    else:
        assert -1 <= found.low <= found.value <= found.high <= 1
        assert (found.p < 1 - level) == (not found.low <= 0 <= found.high)


groups = st.tuples(cells, cells).filter(lambda pair: sum(pair) >= 1).map(lambda pair: (pair[0], sum(pair)))


@given(groups, levels)
def test_wilson_interval_holds_its_estimate(group, level):
    found = wilson_interval(*group, level=level)
    assert 0 <= found.low <= found.value <= found.high <= 1


@pytest.mark.parametrize("ratio", [risk_ratio, odds_ratio])
@given(groups, groups, levels)
def test_ratios_lie_in_their_intervals_and_invert_with_the_groups(ratio, first, second, level):
    found, swapped = ratio(*first, *second, level=level), ratio(*second, *first, level=level)
    if found is None:
        assert swapped is None
        return
    assert 0 <= found.low <= found.value <= found.high
    assert found.low < np.inf and found.high > 0
    # With millions of patients, 1 − proportion keeps only about seven digits.
    assert found.low == pytest.approx(1 / swapped.high, rel=1e-6, abs=0)
