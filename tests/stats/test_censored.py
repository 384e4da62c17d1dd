from dataclasses import astuple

import numpy as np
import pytest
from scipy.special import fdtrc

from rocreport.stats.compare.delong import hotelling_f, omnibus, paired_difference, place
from rocreport.stats.compare.mcnemar import paired_proportions
from rocreport.stats.roc.auc_interval import auc_interval
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.influence import ByInfluence


@pytest.fixture
def study(reference):
    def load(name, order=slice(None)):
        entry = reference("censored")[name]
        time, event = np.array(entry["time"], dtype=float)[order], np.array(entry["event"])[order] == 1
        return Censored(time, event, entry["horizon"]), np.array(entry["markers"], dtype=float)[:, order], entry

    return load


def resampled_sensitivities(design, scores, replicates):
    cut = np.array([design.curve(scores).cut_at(0, strict=True)])
    chunks = ByInfluence(design).resample(scores, replicates, rng=np.random.default_rng(0))
    return np.concatenate([1 - it.cases.below(cut) / it.cases.size for it in chunks]).ravel()


def test_aucs_match_the_reference_package(study):
    design, markers, entry = study("untied")
    found = [ByInfluence(design).auc(marker, level=0.95) for marker in markers]
    assert [auc.value for auc in found] == pytest.approx(entry["auc"], rel=1e-10)
    # The reference has one n − 1 for the whole sample, where there is one for each group here.
    assert [auc.se for auc in found] == pytest.approx(entry["se"], rel=0.01)
    assert ByInfluence(design).difference(*markers[:2], level=0.95).se == pytest.approx(
        entry["difference_se"], rel=0.01
    )


def test_tied_times_match_the_definition_and_its_derivatives(study):
    design, markers, entry = study("tied")
    errors = np.sqrt(np.diag(entry["covariance"]))
    assert design.weights == pytest.approx(entry["weights"], rel=1e-10)
    assert design.weights.sum() == pytest.approx(len(design.time))
    for marker, value, se in zip(markers, entry["values"], errors, strict=False):
        auc = ByInfluence(design).auc(marker, level=0.95)
        assert auc.value == pytest.approx(value, rel=1e-10)
        assert 1 < auc.se / se < 1.02
    table = ByInfluence(design).table(markers[0] > 0, level=0.95)
    cells = np.array(astuple(table.counts))
    for other, value, se in zip((2, 1), entry["values"][3:], errors[3:], strict=True):  # sensitivity, then PPV
        whole = cells[0] + cells[other]
        gradient = (np.eye(4)[0] * cells[other] - np.eye(4)[other] * cells[0]) / whole**2
        assert cells[0] / whole == pytest.approx(value, rel=1e-10)
        assert np.sqrt(gradient @ table.covariance @ gradient) == pytest.approx(se, rel=1e-5)


def test_without_censoring_it_is_the_ordinary_analysis(study):
    design, markers, _ = study("tied")
    design = Censored(design.time, np.ones_like(design.event), design.horizon)
    placed, is_case = [place(marker, design.is_case) for marker in markers], design.is_case
    plain = auc_interval(roc_curve(markers[0], is_case), method="logit_score", level=0.9)
    assert astuple(ByInfluence(design).auc(markers[0], level=0.9)) == pytest.approx(astuple(plain))
    assert ByInfluence(design).difference(*markers[:2], level=0.9).se == pytest.approx(
        paired_difference(*placed[:2], level=0.9).se
    )
    assert ByInfluence(design).omnibus(list(markers))[:2] == pytest.approx(omnibus(placed)[:2])
    calls = markers[:2] > 0
    for found, (one, other) in zip(
        ByInfluence(design).paired_rates(*calls, level=0.9), (calls[:, is_case], ~calls[:, ~is_case]), strict=True
    ):
        expected = paired_proportions(*np.bincount(2 * one + other)[::-1].tolist(), level=0.9)
        for field in ("value", "low", "high", "se", "p"):
            assert getattr(found, field) == pytest.approx(getattr(expected, field))


def test_who_is_a_case_a_control_or_neither():
    design = Censored(np.array([1.0, 2, 5, 5, 6]), np.array([True, False, True, False, True]), 5)
    assert design.is_case.tolist() == [True, False, True, False, False]
    assert design.is_control.tolist() == [False, False, False, True, True]
    assert design.weights == pytest.approx([1, 0, 4 / 3, 4 / 3, 4 / 3])
    assert design.curve(np.arange(5.0)).values.tolist() == [0, 2, 3, 4]
    assert design.take(design.time != 2).weights.tolist() == [1] * 4


def test_degenerate_markers(study):
    design, markers, _ = study("tied")
    perfect, constant = (
        ByInfluence(design).auc(-design.time, level=0.95),
        ByInfluence(design).auc(markers[0] * 0, level=0.95),
    )
    assert (perfect.value, perfect.se, perfect.method) == (1, 0, "score")
    assert (constant.value, constant.low) == (0.5, None)
    assert ByInfluence(design).difference(markers[0], markers[0] * 2, level=0.95).p is None
    assert ByInfluence(design).omnibus([markers[0], markers[0] * 2]) is None
    assert ByInfluence(design).omnibus([markers[0], markers[0] * 2, markers[1]])[1] == 1
    assert (
        ByInfluence(design.take(design.is_case)).table(markers[0][design.is_case] > 0, level=0.95).counts.controls == 0
    )


def test_resamples_vary_as_the_influence_function_says(study):
    design, markers, entry = study("tied")
    found = resampled_sensitivities(design, markers[0], 2000)
    assert len(found) == 2000
    assert found.mean() == pytest.approx(entry["values"][3], abs=0.005)
    assert found.std() == pytest.approx(entry["covariance"][3][3] ** 0.5, rel=0.06)


def test_the_order_of_the_rows_changes_nothing(study):
    def results(design, markers, _):
        return (
            ByInfluence(design).auc(markers[0], level=0.95),
            ByInfluence(design).difference(*markers[:2], level=0.95),
            ByInfluence(design).omnibus(list(markers)),
            ByInfluence(design).paired_rates(*(markers[:2] > 0), level=0.95),
            ByInfluence(design).table(markers[0] > 0, level=0.95).covariance.tolist(),
            resampled_sensitivities(design, markers[0], 20).tolist(),
        )

    assert results(*study("tied")) == results(*study("tied", np.random.default_rng(0).permutation(150)))


def test_a_difference_excludes_zero_just_where_its_p_says(study):
    design, markers, _ = study("tied")
    p = ByInfluence(design).difference(*markers[:2], level=0.95).p
    assert ByInfluence(design).difference(*markers[:2], level=1 - p).low == pytest.approx(0, abs=1e-6)


def test_the_omnibus_p_is_that_of_the_printed_f(study):
    design, markers, _ = study("tied")
    statistic, df, p, denominator_df = ByInfluence(design).omnibus(list(markers))
    assert fdtrc(df, denominator_df, hotelling_f(statistic, df, denominator_df)) == pytest.approx(p)
