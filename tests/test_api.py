import io

import matplotlib
import numpy as np
import pandas as pd
import pytest

import rocreport

STUDY = {
    "outcome": {"column": "disease", "positive": 1},
    "markers": {"anp": {"label": "<ANP>", "cutoffs": ["youden", 59]}, "bnp": None},
    "models": {"m": {"markers": ["anp", "bnp"], "fit": "ml", "transform": {"bnp": "log"}}},
}


@pytest.fixture(scope="module")
def patients(dialysis_data):
    return pd.read_csv(io.StringIO(dialysis_data))


@pytest.fixture(scope="module")
def analysis(patients):
    return rocreport.run(STUDY, patients)


def test_a_dict_and_a_frame_give_what_the_files_give(analysis, project, dialysis_data):
    study = "markers: {anp: {cutoffs: [youden, 59]}, bnp: {}}\n"
    study += "models: {m: {markers: [anp, bnp], fit: ml, transform: {bnp: log}}}"
    assert rocreport.run(project.write(study, dialysis_data).path).results == analysis.results
    assert rocreport.run(STUDY, project.folder / "data.csv")["roc.anp.auc.value"] == pytest.approx(0.73701299)
    assert rocreport.check(project.path)["is case"].sum() == 11


def test_results_by_address_and_as_frames(analysis, patients):
    assert analysis.frame().loc["bnp", "auc.value"] == analysis["roc.bnp.auc"]["value"]
    assert analysis.frame("cutoffs").loc[("anp", "at_59"), "tp"] == 7
    assert analysis.coordinates("anp").threshold[8] == 49.5
    assert analysis.tables["auc"]["Cases"].tolist() == [11, 11, 11]
    assert rocreport.run(STUDY, patients, language="cs").text("roc.anp.auc.value") == "0,74"
    with pytest.raises(rocreport.InputError, match="Did you mean 'value'"):
        analysis["roc.anp.auc.vlaue"]


def test_predictions_follow_the_printed_equation(analysis, patients):
    assert analysis.predict("m", patients).mean() == pytest.approx(11 / 25)
    new = pd.DataFrame({"ANP": [50, None, None], "bnp": [20, 30, None]}, index=list("xyz"))
    b = analysis.frame("models.m.coefficients").value
    expected = 1 / (1 + np.exp(-(b["intercept"] + 50 * b["anp"] + np.log(20) * b["bnp"])))
    assert analysis.predict("m", new).to_dict() == pytest.approx({"x": expected, "y": np.nan, "z": np.nan}, nan_ok=True)
    with pytest.raises(rocreport.InputError, match="has no log"):
        analysis.predict("m", new.assign(bnp=0))


def test_figures_and_files_leave_matplotlib_as_it_was(analysis, tmp_path):
    before = dict.copy(matplotlib.rcParams)
    figure = analysis.figure("roc", width=120)
    assert figure.get_figwidth() == pytest.approx(120 / 25.4)
    figure.savefig(tmp_path / "roc.png")
    assert tmp_path / "out" / "report.html" in analysis.write(tmp_path / "out", "html")
    assert dict.copy(matplotlib.rcParams) == before


def test_it_displays_in_a_notebook(analysis):
    assert "&lt;ANP&gt;" in analysis._repr_html_()
    assert "0.74 (0.48 to 0.90)" in repr(analysis)


def test_writing_again_warns_of_the_edit_that_it_kept(analysis, tmp_path):
    written = analysis.write(tmp_path, "json")
    (tmp_path / "results.json").write_text("my edits")
    with pytest.warns(rocreport.EditedFileKept) as caught:
        assert analysis.write(tmp_path, "json") == written
    (warning,) = caught
    assert warning.filename == __file__
    assert warning.message.original == tmp_path / "results.json"
    assert warning.message.kept.read_text() == "my edits"
