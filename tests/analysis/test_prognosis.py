import numpy as np
import pytest

from rocreport.document.blocks import Figure, Table
from rocreport.document.plot import Label
from rocreport.report.methods.prognosis import prognosis_methods
from rocreport.report.sections.prognosis import concordance, risk_groups

STUDY = """
data: {{file: data.csv{data}}}
outcome: {{column: status, positive: 1, negative: 0{outcome}, time: time, horizons: {{late: 9, early: 5}}}}
markers: {{a: {{cutoffs: {{set: 0.5, best: youden}}}}, b: {{}}}}
analysis: {{bootstrap: 0}}
"""


def study(more="", *, data="", outcome=""):
    return STUDY.format(data=data, outcome=outcome) + more


@pytest.fixture
def expected(reference):
    return reference("prognosis")["untied"]


@pytest.fixture
def data(expected):
    rows = np.arange(len(expected["data"]["a"]))
    return expected["data"] | {"half": np.where(rows % 2, "odd", "even"), "site": np.where(rows < 5, "tiny", "large")}


def words(texts):
    return " ".join(part for text in texts for part in text if isinstance(part, str))


def test_a_study_gives_what_survival_gives(project, data, expected):
    found = project.results(study(), data)
    assert found["concordance.a.harrell.value"] == pytest.approx(expected["harrell"])
    assert found["concordance.a.uno.value"] == pytest.approx(expected["uno"])
    assert found["concordance.a.versus.b.harrell.se"] == pytest.approx(expected["difference_se"])
    assert found["risk_groups.a.set.statistic"] == pytest.approx(expected["log_rank"])
    assert found["risk_groups.a.best.threshold"] == found["horizons.late.cutoffs.a.best.threshold"]


def test_competing_events_get_gray_and_clusters_the_robust_variance(project, reference):
    expected = reference("prognosis")["competing"]
    found = project.results(study(outcome=", competing: 2"), expected["data"])
    assert found["risk_groups.a.set.statistic"] == pytest.approx(expected["gray"])
    assert found["concordance.a.uno.value"] == pytest.approx(expected["uno"])
    found = project.results(study(outcome=", competing: 2", data=", cluster: cluster"), expected["data"])
    assert found["risk_groups.a.set.test"] == "robust_gray"
    assert found["risk_groups.a.set.statistic"] == pytest.approx(expected["robust"], rel=0.05)
    assert found["concordance.a.harrell.se"] == pytest.approx(expected["harrell_cluster_se"], rel=0.02)


def test_a_chosen_cutoff_is_tested_only_on_other_patients(project, data):
    found = project.results(study("validation: {column: half, value: odd}\nsubgroups: [site]"), data)
    for scope in ("", "subgroups.site.large."):
        assert found[f"{scope}risk_groups.a.best.untested"] == "chosen"
        assert found[f"{scope}risk_groups.a.best.p"] is found[f"{scope}risk_groups.a.best.statistic"] is None
        assert found[f"{scope}risk_groups.a.set.p"] < 0.05
    assert found["validation.risk_groups.a.best.threshold"] == found["risk_groups.a.best.threshold"]
    assert found["validation.risk_groups.a.best.p"] < 0.05


def test_a_model_is_apparent_and_untested_on_its_own_patients(project, data):
    more = "models: {both: {markers: [a, b], cutoffs: {third: 0.33}}}\nvalidation: {column: half, value: odd}"
    found = project.results(study(more), data)
    assert found["concordance.both.apparent"]
    assert found["concordance.both.harrell.p"] is found["concordance.both.versus.a.harrell.low"] is None
    assert 0.5 < found["concordance.both.cv_harrell.value"] < found["concordance.both.harrell.value"]
    assert (found["risk_groups.both.third.untested"], found["risk_groups.both.third.p"]) == ("fitted", None)
    assert not found["validation.concordance.both.apparent"]
    assert found["validation.concordance.both.versus.a.harrell.p"] > 0
    assert found["validation.risk_groups.both.third.p"] < 0.05


def test_a_tiny_subgroup_shows_no_curve(project, data):
    levels = project.report(study("subgroups: [site]"), data).results.subgroups["site"]
    assert levels["large"].risk_groups and levels["large"].concordance
    assert not levels["tiny"].risk_groups and not levels["tiny"].concordance


@pytest.mark.parametrize(("direction", "positives"), [("higher", 5), ("lower", 4)])
def test_a_patient_censored_early_falls_on_the_side_of_the_cutoff(project, direction, positives):
    """Nobody else has a value between 4 and 9."""
    data = {"x": [1, 2, 3, 5, 9, 10, 11, 12], "time": [8, 7, 3, 1, 2, 9, 4, 3], "status": [0, 1, 1, 0, 1, 0, 1, 1]}
    found = project.results(
        "data: data.csv\noutcome: {column: status, positive: 1, negative: 0, time: time, horizons: {h: 5}}\n"
        f"markers: {{x: {{direction: {direction}, cutoffs: {{set: 5}}}}}}",
        data,
    )
    assert found["risk_groups.x.set.positive.patients"] == found["risk_groups.x.set.positive.at_risk.0"] == positives
    assert found["risk_groups.x.set.negative.patients"] == 8 - positives


def test_a_difference_is_among_those_who_have_both(project, data):
    gaps = project.results(study(), data | {"b": [""] * 30 + data["b"][30:]})
    complete = project.results(study(), {name: values[30:] for name, values in data.items()})
    for address in ("patients", "harrell.value", "uno.value", "uno.low"):
        assert gaps[f"concordance.a.versus.b.{address}"] == complete[f"concordance.a.versus.b.{address}"]
    assert gaps["concordance.a.patients"] == 150


def test_the_figure_prints_the_numbers_at_risk_and_the_table_explains_a_missing_p(project, data):
    report = project.report(study(), data)
    blocks = risk_groups(report)
    figure = next(block for block in blocks if isinstance(block, Figure))
    panel = figure.plot.panels[0]
    times = np.array(data["time"])
    high = np.array(data["a"]) >= 0.5
    counts = [str(np.sum(times[side] >= tick)) for side in (high, ~high) for tick, _ in panel.x.ticks]
    assert [layer.text for layer in panel.layers if isinstance(layer, Label)] == ["Number at risk", *counts]
    assert "log-rank" in panel.subtitle
    assert "no test" in figure.plot.panels[1].subtitle
    notes = words(next(block for block in blocks if isinstance(block, Table)).notes)
    assert "chosen on these data has no p" in notes
    assert "last horizon" in notes


@pytest.mark.parametrize("language", ["en", "it", "cs"])
def test_the_words_follow_the_design(project, reference, language):
    more = f"language: {language}"
    text = study(more, outcome=", competing: 2", data=", cluster: cluster")
    report = project.report(text, reference("prognosis")["competing"]["data"])
    methods = words(prognosis_methods(report))
    assert "Gray" in methods and "Johansen" in methods and "robust" in methods
    assert "log-rank" not in methods and "Kaplan" not in methods
    assert "Wolbers" in words(concordance(report)[1].notes)
    assert "Johansen" in risk_groups(report)[1].note


def test_a_study_without_follow_up_has_none_of_it(project, data):
    report = project.report("data: data.csv\noutcome: {column: status, positive: 1}\nmarkers: [a]", data)
    assert concordance(report) == risk_groups(report) == list(prognosis_methods(report)) == []
