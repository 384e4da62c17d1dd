import io
import os
import zipfile

import pytest

import rocreport
from rocreport.core.errors import InputError
from rocreport.core.fonts import REGULAR, advances
from rocreport.core.resources import CONFIGS

ARABIC = "بروتين سي"


def written(project, data, study, formats):
    rocreport.run(project.write(study, data).path).write(project.output, formats)
    return project.files()


@pytest.mark.parametrize(
    ("label", "code", "formats", "figures"),
    [
        (ARABIC, "U+0628 ARABIC LETTER BEH", "pdf", "svg"),
        ("Troponin חלבון", "U+05D7", "docx", "svg"),
        ("肌钙蛋白 T", "U+808C", "latex", "svg"),
        ("肌钙蛋白 T", "U+808C", "html", "tiff"),
    ],
)
def test_a_label_that_a_figure_cannot_print_is_named(project, dialysis_data, label, code, formats, figures):
    study = f"markers: {{anp: {{label: {label}}}}}\nreport: {{figures: {{formats: [{figures}]}}}}"
    with pytest.raises(InputError) as caught:
        written(project, dialysis_data, study, formats)
    assert code in caught.value.problem
    assert f"'{label}'" in caught.value.problem
    assert "--format html" in caught.value.fix
    assert not project.output.exists()


def test_a_box_stops_the_pdf_but_not_json(project, dialysis_data):
    project.write("markers: {anp: {label: ANP 钙}}\nreport: {after: {summary: note.md}}", dialysis_data)
    (project.folder / "note.md").write_text(f"{'Many words. ' * 9}Odd 肌 sign", encoding="utf-8")
    # A computer with no other fonts.
    (project.folder / "fonts.conf").write_text(f"<fontconfig><dir>{REGULAR.truetype.parent}</dir></fontconfig>")
    run = project.command("run", "study.yaml", env=os.environ | {"FONTCONFIG_FILE": str(project.folder / "fonts.conf")})
    assert run.returncode == 2
    assert "U+808C" in run.stderr
    assert "'ANP 钙'" in run.stderr
    assert "words. Odd" in " ".join(run.stderr.split())
    assert project.command("run", "study.yaml", "--format", "json").returncode == 0


def test_the_typeface_has_every_character_of_the_reports_own_wording():
    wording = "".join(path.read_text(encoding="utf-8") for path in CONFIGS.rglob("*.yaml"))
    assert "ř" in wording
    assert set(wording) - set(advances(REGULAR)) == {"\n"}


def test_latex_names_a_title_that_it_cannot_print(project, dialysis_data):
    with pytest.raises(InputError, match=r"U\+7814.* in '研究'"):
        written(project, dialysis_data, "title: 研究\nmarkers: [anp]", "latex")


def test_cyrillic_and_greek_print_in_the_pdf_and_its_figures(project, dialysis_data, pdf_pages):
    written(project, dialysis_data, "markers: {anp: {label: Тропонин}, bnp: {label: Πεπτίδιο}}", "pdf")
    legend = pdf_pages(project.output / "report.pdf")[0].partition("Table 1. ")[2]
    assert legend.count("Тропонин") >= 2
    assert legend.count("Πεπτίδιο") >= 2


def test_a_page_takes_any_script_and_keeps_numbers_on_their_side(project, dialysis_data, recwarn):
    files = written(project, dialysis_data, f"markers: {{anp: {{label: {ARABIC}}}, bnp: {{label: 肌钙}}}}", "html")
    for name in ("report.html", "figures/roc.svg"):
        assert f"{ARABIC}\u200e" in files[name].decode()
        assert "肌钙" in files[name].decode()
    assert not [warning for warning in recwarn if "Glyph" in str(warning.message)]


def test_word_marks_a_phrase_that_runs_from_right_to_left(project, dialysis_data):
    files = written(project, dialysis_data, f"title: {ARABIC} 2020\nmarkers: [anp]", "docx")
    body = zipfile.ZipFile(io.BytesIO(files["report.docx"])).read("word/document.xml").decode()
    assert f"<w:rtl/></w:rPr><w:t>{ARABIC}</w:t>" in body
