"""Detection limits, small subgroups, unordered classes, and what the first page leads with."""

from itertools import permutations

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from rocreport.document.blocks import Table


def text_of(document, section):
    blocks = next(found for found in document.sections if found.id == section).blocks
    return " ".join(document.plain(item) for block in blocks for item in getattr(block, "items", ()))


def table_of(document, name):
    return next(
        block
        for section in document.sections
        for block in section.blocks
        if isinstance(block, Table) and block.id == name
    )


def test_values_under_another_assays_limit_tie_with_it(project):
    data = {"disease": [1, 1, 1, 1, 0, 0, 0, 0], "x": [14, "<10", 8, 22, "<10", 2, "<5", 11]}
    results = project.results("markers: [x]", data)
    assert results["roc.x.auc.value"] == roc_auc_score(data["disease"], [14, 0, 0, 22, 0, 0, 0, 11])
    assert "x (3)" in text_of(project.document("markers: [x]", data), "summary")


def test_one_stray_limit_does_not_flatten_a_marker_unasked(project):
    data = {"disease": [0] * 10 + [1] * 10, "x": [*range(1, 20), "<100"]}
    assert "tie_at_limits" in project.refusal("markers: [x]", data)
    assert project.results("markers: {x: {tie_at_limits: true}}", data)["roc.x.auc.value"] == 0.5


def test_a_frozen_cutoff_that_a_limit_hides_has_no_result(project):
    data = {"disease": [1, 1, 0, 0] * 2, "x": [8, 14, 2, 7, 15, "<10", "<10", 11], "set": ["old"] * 4 + ["new"] * 4}
    study = "markers: [x]\nvalidation: {column: set, value: new}"
    results = project.results(study, data)
    assert (results["cutoffs.x.youden.threshold"], results["validation.cutoffs.x.youden.specificity"]) == (7.5, None)
    titles = [section.title for section in project.document(study, data).sections]
    assert "Validation" in titles
    external = project.document(study.replace("new}", "new, external: true}"), data)
    assert "External validation" in [section.title for section in external.sections]


def test_a_tiny_subgroup_shows_counts_only(project):
    data = {"disease": [0, 1] * 7, "x": [*range(12), 41.37, 58.91], "ward": ["a"] * 12 + ["b"] * 2}
    results = project.results("markers: [x]\nsubgroups: [ward]", data)
    assert {address.split(".")[3] for address, value in results.items() if ".ward.b." in address and value} == {
        "cohort"
    }
    rows = table_of(project.document("markers: [x]\nsubgroups: [ward]", data), "subgroup_auc_ward").rows
    assert [cell.text for cell in rows[-1].cells] == ["b", "1", "1", "–", "–"]


def test_the_order_of_unordered_classes_changes_nothing(project):
    rng = np.random.default_rng(1)
    data = {"kind": [*"abc"] * 20, "x": (rng.normal(size=60) + [1, 2, 0] * 20).round(2)}
    study = (
        "data: data.csv\noutcome: {column: kind, classes: [%s], ordered: %s}\nmarkers: [x]\nanalysis: {bootstrap: 0}"
    )
    found = [project.results(study % (", ".join(order), "false"), data) for order in permutations("abc")]
    in_order = project.results(study % ("c, a, b", "true"), data)
    assert len({(results["overall.x.hand_till.value"], results["overall.x.hand_till.low"]) for results in found}) == 1
    assert found[0]["overall.x.hand_till.value"] == pytest.approx(in_order["overall.x.hand_till.value"])
    assert found[0]["overall.x.hand_till.low"] < in_order["overall.x.hand_till.low"]


def test_the_first_page_leads_with_what_to_expect(project, dialysis_data):
    study = "markers: [anp, bnp]\nmodels: {both: {markers: [anp, bnp]}}"
    results, document = project.results(study, dialysis_data), project.document(study, dialysis_data)
    anp, _, both = table_of(document, "main_results").rows
    assert anp.cells[1].text == "25"
    assert anp.cells[4].numbers[0] == results["cutoffs.anp.youden.corrected.sensitivity.value"]
    assert both.cells[2].numbers[0] == results["models.both.cv_auc.value"]
    assert f"{results['roc.both.auc.value']:.2f}" not in text_of(document, "summary").partition("The model")[2][:60]


def test_markers_of_other_patients_are_not_ranked(project):
    data = {"disease": [0, 0, 1, 1] * 2, "x": [1, 2, 3, 4, *[""] * 4], "y": [*[""] * 4, 1, 3, 2, 4]}
    assert "highest" not in text_of(project.document("markers: [x, y]", data), "summary")
    data = {"disease": [0, 0, 1, 1], "x": [1, 2, 3, 4], "y": [1, 3, 2, 4]}
    assert "x had the highest" in text_of(project.document("markers: [x, y]", data), "summary")


def test_without_resampling_nothing_is_called_corrected(project, dialysis_data):
    document = project.document(
        "markers: {anp: {cutoffs: {min_sensitivity: 0.8}}}\nanalysis: {bootstrap: 0}", dialysis_data
    )
    assert [table.id for table in document.tables() if "orrected" in table.caption] == []
    assert len(table_of(document, "cutoff_limits").columns) == 2
