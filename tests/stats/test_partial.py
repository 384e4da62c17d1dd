import numpy as np
import pytest

from rocreport.stats.compare.delong import paired_difference, place
from rocreport.stats.roc import partial
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.partial import partial_auc, partial_difference
from rocreport.stats.roc.partial_area import Span

SAMPLES = ["anp", "bnp", "ratings", "skewed", "imbalanced", "reversed", "yes_no", "tied_optima", "separated"]


def options(replicates, level=0.95):
    return {"level": level, "replicates": replicates, "rng": np.random.default_rng(0)}


def pair(entry):
    return np.array(entry["first"], dtype=float), np.array(entry["second"], dtype=float), np.array(entry["y"]) == 1


@pytest.fixture
def spans(reference):
    return [Span(*span) for span in reference("partial")["spans"]]


@pytest.mark.parametrize("name", SAMPLES)
def test_areas_match_proc(sample, spans, name):
    x, y, entry = sample("partial", name)
    raw, standardised = zip(*(partial_auc(roc_curve(x, y), span, **options(0)) for span in spans), strict=True)
    assert [area.value for area in raw] == pytest.approx(entry["raw"], abs=1e-13)
    assert [area.value for area in standardised] == pytest.approx(entry["standardised"], abs=1e-13)
    assert {area.low for area in raw + standardised} == {None}


@pytest.mark.parametrize("name", ["anp", "ratings", "separated"])
def test_limits_match_a_naive_bayesian_bootstrap(reference, sample, spans, name):
    curve = roc_curve(*sample("partial", name)[:2])
    for span, expected in zip(spans, reference("partial")["small"][name], strict=False):
        raw, standardised = partial_auc(curve, span, **options(40_000))
        assert expected["low"][0] - 1e-9 <= raw.low <= expected["low"][1] + 1e-9
        assert expected["high"][0] - 1e-9 <= raw.high <= expected["high"][1] + 1e-9
        assert standardised.low < standardised.value <= standardised.high <= 1


@pytest.mark.parametrize("index", range(3))
def test_large_samples_agree_with_procs_bootstrap(reference, spans, index):
    entry = reference("partial")["large"]
    (first, second, y), expected = pair(entry), entry["spans"][index]
    raw = partial_auc(roc_curve(first, y), spans[index], **options(4000))[0]
    # The added half patients move a limit by up to a tenth of the interval, even here.
    assert [raw.low, raw.high] == pytest.approx(expected["limits"], abs=0.1 * np.ptp(expected["limits"]))
    found = partial_difference(first, second, y, spans[index], **options(4000))
    assert found.value == pytest.approx(expected["difference"], abs=1e-13)
    assert found.se == pytest.approx(expected["se"], rel=0.1)
    assert found.high - found.low == pytest.approx(2 * 1.96 * expected["se"], rel=0.15)


@pytest.mark.parametrize("of_sensitivity", [False, True])
def test_the_whole_span_has_delongs_standard_error(reference, of_sensitivity):
    first, second, y = pair(reference("comparisons")["tied"])
    found = partial_difference(first, second, y, Span(of_sensitivity, 0, 1), **options(100))
    expected = paired_difference(place(first, y), place(second, y), level=0.95)
    assert [found.value, found.se] == pytest.approx([expected.value, expected.se])


def test_p_is_the_level_at_which_the_interval_reaches_zero(reference, spans):
    data = pair(reference("comparisons")["tied"])
    p = partial_difference(*data, spans[0], **options(4000)).p
    assert 0.001 < p < 0.9
    for alpha in (p * 0.9, p * 1.1):
        found = partial_difference(*data, spans[0], **options(4000, 1 - alpha))
        assert (found.low > 0, found.p) == (p < alpha, pytest.approx(p))


def test_the_order_of_the_rows_changes_nothing(reference, spans):
    data = pair(reference("comparisons")["tied"])
    found = partial_difference(*data, spans[1], **options(200))
    assert found == partial_difference(*(column[::-1] for column in data), spans[1], **options(200))


def test_resampling_a_long_curve_in_stretches_keeps_its_limits(monkeypatch, spans):
    y = np.arange(4000) % 2 == 0
    curve = roc_curve(np.random.default_rng(0).normal(size=4000) + y, y)
    whole = partial_auc(curve, spans[0], **options(3000))[0]
    monkeypatch.setattr(partial, "_STRETCHES", 100)
    short = partial_auc(curve, spans[0], **options(3000))[0]
    assert [short.low, short.high] == pytest.approx([whole.low, whole.high], abs=0.05 * (whole.high - whole.low))


def test_identical_rankings_a_constant_and_a_group_of_one_get_no_limits(sample, spans):
    x, y, _ = sample("partial", "anp")
    alone = np.arange(len(x)) == 0
    for found in (
        partial_difference(x, np.log(x), y, spans[0], **options(100)),
        partial_difference(x, -x, alone, spans[0], **options(100)),
        *partial_auc(roc_curve(x, alone), spans[0], **options(100)),
        *partial_auc(roc_curve(x * 0, y), spans[0], **options(100)),
    ):
        assert (found.low, found.high) == (None, None)
