import numpy as np
import pytest
from scipy import stats

STUDY = "data: %s\noutcome: {column: ill, positive: 1}\nmarkers: [a, b, c]\nanalysis: {bootstrap: 0, %s}\n"


@pytest.fixture
def analysed(project):
    def analyse(settings, data="data.csv"):
        rng, ill = np.random.default_rng(1), np.arange(80) % 5 == 0
        columns = [np.arange(80) // 4, ill, *(rng.normal(size=80) + shift * ill for shift in (2.5, 1.5, 1))]
        path = project.folder / "data.csv"
        np.savetxt(path, np.transpose(columns), "%g", ",", header="patient,ill,a,b,c", comments="")
        return project.report(STUDY % (data, settings)).results

    return analyse


def test_delongs_p_stays_in_sight_and_is_the_p_of_the_classical_options(analysed):
    default = analysed("").comparisons["a_vs_b"]
    assert default.difference.method == "square_and_add"
    assert default.p_adjusted >= default.p > default.delong_p
    for method in ("wald", "hanley_mcneil"):
        classical = analysed(f"auc_interval: {method}").comparisons["a_vs_b"]
        assert (classical.p, classical.delong_p, classical.difference.method) == (default.delong_p, None, "delong")


@pytest.mark.parametrize("data", ["data.csv", "{file: data.csv, cluster: patient}"])
def test_non_inferiority_follows_the_interval(analysed, data):
    low = analysed("", data).comparisons["b_vs_c"].difference.low
    assert low < 0
    found = analysed(f"non_inferiority: {-low + 1e-9}", data).comparisons["b_vs_c"].non_inferiority
    assert found.non_inferior
    assert found.p == pytest.approx(0.025, abs=1e-6)


@pytest.mark.parametrize("data", ["data.csv", "{file: data.csv, cluster: patient}"])
def test_the_omnibus_statistic_is_the_one_that_gives_p(analysed, data):
    omnibus = analysed("", data).omnibus
    assert omnibus.test.p == pytest.approx(stats.f.sf(omnibus.test.statistic, 2, omnibus.denominator_df))
