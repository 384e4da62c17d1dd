"""The report, read as an editor would."""

import re
from dataclasses import replace
from itertools import combinations

import pandas as pd
import pytest

from rocreport.core.resources import config
from rocreport.core.values import Threshold
from rocreport.document.blocks import Facts, Items, Paragraph
from rocreport.document.plot import Label, Line, Style
from rocreport.document.words import Words
from rocreport.report.build import build_document
from rocreport.report.figures.point_labels import ValuedPoint, point_labels
from rocreport.report.numbers import Numbers
from rocreport.report.thresholds import threshold_number
from rocreport.report.wording import within_sentence, words_for
from rocreport.writers.drawing.lettering import DETAIL

LABELLED = {"label": "Sepsis"}
# Ratings 1 to 5. Below 2 are 1 of 40 cases and 29 of 60 controls; 2 and 3 hold 9 cases and 26 controls.
RATINGS = pd.DataFrame(
    [(1, rating) for rating, n in enumerate((1, 3, 6, 12, 18), 1) for _ in range(n)]
    + [(0, rating) for rating, n in enumerate((29, 16, 10, 4, 1), 1) for _ in range(n)],
    columns=["disease", "rating"],
)
ZONE = {"rating": {"cutoffs": {"low": 2, "high": 4}, "grey_zone": ["low", "high"]}}


@pytest.fixture(scope="module")
def report_of(analyse):
    def run(kind="yes_no", *, language="en", outcome=LABELLED, **more):
        report = analyse(kind, analysis={"bootstrap": 0}, **more)._report
        study = report.study.model_copy(update={"outcome": report.study.outcome.model_copy(update=outcome)})
        return replace(report, study=study, words=words_for(study, language))

    return run


def prose(report):
    document = build_document(report)
    texts = []
    for block in document.blocks():
        match block:
            case Paragraph(text):
                texts.append(text)
            case Items(items):
                texts += items
            case Facts(pairs):
                texts += [text for _, text in pairs]
    return " ".join(map(document.plain, texts)).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("language", "named", "rating"),
    [
        ("en", "patients with sepsis from those without it", "cut-off 4 or more"),
        ("it", "i pazienti con sepsis da quelli senza", "cut-off 4 o più"),
        ("cs", "pacienty s onemocněním „sepsis“ od", "prahu 4 a více"),
    ],
)
def test_sentences_name_the_disease_and_a_whole_rating(report_of, language, named, rating):
    text = prose(report_of(data=RATINGS, markers=["rating"], language=language))
    assert named in text
    assert rating in text
    assert not re.search(r"the condition|con la malattia|≥ \d[.,]5", text)


@pytest.mark.parametrize("language", ["en", "it", "cs"])
def test_every_phrase_that_names_the_outcome_is_in_the_catalogue(language):
    messages = dict(config(f"locales/{language}"))
    naming = messages.pop("naming")
    phrases = [line.split(" => ")[0] for kind in ("disease", "event") for line in naming[kind].splitlines()]
    assert [phrase for phrase in phrases if phrase not in str(messages)] == []


def test_a_label_stays_text_and_keeps_a_capital_of_its_own(report_of):
    names = Words("en").entry("naming.proper_names").split()
    assert within_sentence("Heart failure", names) == "heart failure"
    for label in ("HIV infection", "Crohn's disease", "Alzheimer disease", "Heart Failure", "B-cell lymphoma"):
        assert within_sentence(label, names) == label
    assert "with {n} ~x from" in prose(report_of(outcome={"label": "{n} ~x"}))


@pytest.mark.parametrize(("design", "rule"), [("cohort", "predicted risk ≥"), ("case_control", "score ≥")])
def test_a_models_cutoff_is_no_sum_and_its_figure_no_repeat(report_of, design, rule):
    report = report_of(markers=["alpha", "beta"], models={"both": {"markers": ["alpha", "beta"]}}, design=design)
    assert report.tests_of("both")[0].rule.startswith(rule)
    figures = {figure.id: figure for figure in build_document(report).figures()}
    assert "model_both" not in figures
    labels = [layer.text for layer in figures["roc"].plot.panels[0].layers if isinstance(layer, Label)]
    assert len(labels) == 3
    assert report.tests_of("alpha")[0].rule in labels


def test_a_lone_curve_without_a_band_is_drawn_once(report_of):
    names = [figure.id for figure in build_document(report_of(markers=["alpha"])).figures()]
    assert "roc" in names
    assert "curves_plain" not in names


def test_a_rule_out_summary_gives_the_share_and_the_predictive_value(report_of):
    text = prose(report_of(data=RATINGS, markers=ZONE))
    assert "< 2 ruled out sepsis in 30% of those tested, with a negative predictive value of 97% (95% CI" in text
    assert "The grey zone held 35%." in text


def test_a_case_control_study_rules_out_only_at_a_stated_prevalence(report_of):
    study = {"data": RATINGS, "markers": ZONE, "design": "case_control"}
    assert "of those tested" not in prose(report_of(**study))
    # Of 1000 with 200 cases, 5 cases and 386.7 controls are negative.
    text = prose(report_of(**study, prevalence={"clinic": 0.2}))
    assert "would rule out sepsis in 39% of those tested, with a negative predictive value of 99%" in text


@pytest.mark.parametrize(
    ("language", "unit", "one"), [("en", "years", "by 1 year"), ("it", "anni", "entro 1 anno"), ("cs", "let", "1 roku")]
)
def test_one_unit_of_time_is_singular(report_of, language, unit, one):
    report = report_of("time", markers=["alpha"], language=language, outcome={"time_unit": unit})
    assert report.by_time(1).endswith(one)
    assert report.by_time(5).endswith(f"5 {unit}")


def test_a_threshold_a_hair_beyond_the_data_is_printed_round():
    numbers = Numbers(Words("en"))
    assert threshold_number(Threshold(-1e-8, ">=", (float("-inf"), 0.0)), numbers) == "0"
    assert threshold_number(Threshold(-1e-8, "<=", (float("-inf"), 0.0)), numbers) == "−0.001"
    assert threshold_number(Threshold(1e-8, ">=", (0.0, 2e-8)), numbers) == "0.00000001"


def test_subgroups_of_cases_alone_are_not_said_to_be_compared(report_of, patients):
    staged = patients.assign(grade=patients["sex"].where(patients["disease"] == 1))
    text = prose(report_of(data=staged, markers=["alpha"], subgroups=["grade"]))
    assert "No difference between subgroups was tested" in text
    assert not re.search("AUCs were compared|AUC in each subgroup", text)


def test_labels_of_crowded_points_do_not_collide():
    style = Style("#000000")
    points = [ValuedPoint(0.2 + 0.01 * step, 0.8, f"≥ 10{step}.5", style) for step in range(5)]
    layers = point_labels(points, [Line((0, 0.2, 1), (0, 0.8, 1), style)], 52)
    boxes = []
    for label in (layer for layer in layers if isinstance(layer, Label)):
        left = label.x * 52 - (DETAIL.width(label.text) if label.align == "right" else 0)
        boxes.append((left, left + DETAIL.width(label.text), label.y * 52))
    assert len(boxes) == 5
    for one, other in combinations(boxes, 2):
        assert one[1] < other[0] or other[1] < one[0] or abs(one[2] - other[2]) > 2.7
