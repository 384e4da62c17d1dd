import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocreport.document.blocks import Items, Paragraph, Ref, inlines
from rocreport.report.build import build_document
from rocreport.report.cautions import cautions
from rocreport.writers.csv_tables import csv_files
from rocreport.writers.drawing.pictures import draw

RICH = """
markers: {anp: {cutoffs: [youden, 59]}, bnp: {direction: lower}, patient: {}}
models: {m: {markers: [anp, bnp]}}
tables: {t: {tp: 5, fp: 0, fn: 0, tn: 9}}
prevalence: [0.1]"""


def texts(document):
    for block in document.blocks():
        yield from [block.text] if isinstance(block, Paragraph) else block.items if isinstance(block, Items) else []


def test_the_text_refers_to_every_table_and_figure(project, dialysis_data):
    document = project.document(RICH, dialysis_data)
    referred = set()
    for parts in map(inlines, texts(document)):
        for first, dash, last in zip(parts, (*parts[1:], ""), (*parts[2:], "", ""), strict=False):
            if isinstance(first, Ref):
                ids = list(document.numbers)
                end = last if dash == "–" else first
                referred |= set(ids[ids.index(first.target) : ids.index(end.target) + 1])
    assert referred == set(document.numbers)


def test_each_caution_is_printed_once(project, dialysis_data):
    report = project.report(RICH, dialysis_data)
    printed = list(texts(build_document(report)))
    assert set(cautions(report)) == {notice.code for notice in report.results.notices}
    assert [printed.count(caution) for caution in cautions(report).values()] == [1] * len(cautions(report))


def test_the_methods_say_only_what_was_done(project, dialysis_data):
    def methods(study):
        document = project.document(study, dialysis_data)
        return " ".join(map(document.plain, texts(document)))

    bare, rich = methods("markers: {anp: {cutoffs: [59]}}\nanalysis: {bootstrap: 0}"), methods(RICH)
    for words in ("bootstrap resamples", "Firth", "Holm", "maximise Youden"):
        assert words in rich
        assert words not in bare


cells = st.sampled_from([0, 0, 1, 2, 2.5, 7, 1000, "<1", ""])


@settings(max_examples=25)
@given(st.lists(st.tuples(cells, cells), max_size=8), st.sampled_from(["higher", "lower"]))
def test_any_small_cohort_can_be_worded_and_drawn(new_project, rows, direction):
    a, b = zip(*[(3, 1), (3, 4), *rows], strict=True)
    study = f"markers: {{a: {{direction: {direction}}}, b: {{cutoffs: [youden, 2]}}}}\nanalysis: {{bootstrap: 50}}"
    document = new_project().document(study, {"disease": np.arange(len(a)) % 2, "a": a, "b": b})
    printed = [*map(document.plain, texts(document)), *(file.decode() for file in csv_files(document).values())]
    assert not re.findall(r"\bnan\b|\bNone\b(?! of)|−0\.0+\b", " ".join(printed))
    assert all(draw(figure.plot).get_figheight() > 0 for figure in document.figures())


@pytest.mark.parametrize("counts", ["tp: 0, fp: 0, fn: 3, tn: 4", "tp: 3, fp: 0, fn: 1, tn: 0"])
def test_counts_with_an_empty_margin_are_explained(project, counts):
    report = project.report(f"tables: {{t: {{{counts}}}}}")
    assert report.results.tables["t"].lr_positive is None
    assert set(cautions(report).values()) <= set(texts(build_document(report)))
    assert cautions(report)
