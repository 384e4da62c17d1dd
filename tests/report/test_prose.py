"""Each design's whole report, read in each language."""

import re
from dataclasses import replace

import pytest

from rocreport.core.resources import LANGUAGES
from rocreport.document.blocks import Facts, Figure, Heading, Items, Paragraph, Table
from rocreport.document.plot import Chart
from rocreport.report.build import build_document
from rocreport.report.wording import words_for

DESIGNS = [(outcome, clustered, False) for outcome in ("yes_no", "time", "competing") for clustered in (False, True)]
DESIGNS += [("classes", False, False), ("yes_no", False, True), ("yes_no", True, True)]
ACCURACY = {"en": r"sensitiv|specific", "it": r"sensibil|specifici|più specifico", "cs": r"senzitiv|specifici"}
PATIENTS = {"en": r"patients?\b", "it": r"pazient[ei]\b", "cs": r"pacient\w*"}
UNITS = {"en": r"\bunits?\b", "it": r"unità", "cs": r"jednot[ek]"}
# These rightly speak of patients in a study of units: those who were sampled, or whom a model is fitted on or for.
TRULY_PATIENTS = {
    "calibration.held_out_note",
    "caution.data_driven_cutoff",
    "clinical_use.compare_within",
    "clinical_use.other_patients",
    "combination.validation",
    "cutoffs.optimism",
    "figures.decision_curve.note",
    "figures.flow.caption",
    "slider.apparent",
    "slider.weighted",
    "figures.flow_outcome.caption",
    "finding.at_chosen_cutoff",
    "finding.model",
    "methods.auc_interval.logit_score",
    "methods.band",
    "methods.held_out_risks",
    "note.apparent_model",
    "primer.interval",
    "primer.predictive",
    "prognosis.cross_validated_note",
    "prognosis.fitted_difference_note",
    "prognosis.methods.untested",
    "prognosis.untested_note.chosen",
    "section.participants",
    "summary.basis.apparent",
    "summary.term.patients",
}


def texts_of(block):
    match block:
        case Paragraph(text) | Heading(text):
            return [text]
        case Items(items, role) if role != "references":
            return items
        case Facts(pairs):
            return [text for pair in pairs for text in pair]
        case Table():
            headers = [text for column in block.columns for text in (column.header, column.group)]
            cells = [text for row in block.rows for cell in row.cells for text in (cell.text, cell.detail)]
            return [block.caption, *headers, *cells, *block.notes]
        case Figure():
            return [block.caption, block.note, *lettering_of(block.plot)]
    return []


def lettering_of(plot):
    if not isinstance(plot, Chart):
        return [line for box in plot.boxes for line in box.lines]
    panels = [text for panel in plot.panels for text in (panel.title, panel.subtitle, panel.x.label, panel.y.label)]
    return [*panels, *(key.text for key in plot.keys)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("outcome", "clustered", "agreement"), DESIGNS)
def test_the_prose_suits_the_design(nested, outcome, clustered, agreement, language, monkeypatch):
    report = nested(outcome, clustered=clustered, agreement=agreement)._report
    words = words_for(report.study, language)
    messages = {}
    worded = words._message
    monkeypatch.setattr(words, "_message", lambda key, count: messages.setdefault(key, worded(key, count)))
    document = build_document(replace(report, words=words))

    def saying(patterns):
        """The keys of the printed messages."""
        return {key for key, text in messages.items() if re.search(patterns[language], re.sub("{.*?}", "", text), re.I)}

    texts = [document.plain(text) for block in document.blocks() for text in texts_of(block)]
    assert [text for text in texts if re.search(r"[{}~]|\bnan\b|\bNone\b(?! of)|\(\)", text)] == []
    names = [block.id for block in (*document.tables(), *document.figures())]
    assert len(names) == len(set(names))
    if agreement:
        assert saying(ACCURACY) == set()
    else:
        assert "measure_short.sensitivity" in saying(ACCURACY)
    if clustered:
        assert saying(PATIENTS) - saying(UNITS) - TRULY_PATIENTS == set()
    else:
        assert "summary.patients" not in saying(UNITS)
