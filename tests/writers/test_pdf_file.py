import io
import os
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import pytest
from PIL import Image
from pypdf import PdfReader

import rocreport
from rocreport.writers.html import PrintPage
from rocreport.writers.pdf import load_weasyprint, typeset


def metadata(project):
    return PdfReader(project.output / "report.pdf").root_object["/Metadata"].get_data()


def test_pictures_are_not_smoothed_and_both_standards_are_declared(project, dialysis_data):
    project.write("markers: [anp]\nreport: {logo: a.png, after: {summary: '![Teal](a.png)'}}", dialysis_data)
    Image.new("RGB", (40, 20), "teal").save(project.folder / "a.png")
    rocreport.run(project.path).write(project.output)
    page = PdfReader(project.output / "report.pdf").pages[0]
    pictures = [image.indirect_reference.get_object() for image in page.images]
    assert {picture["/Interpolate"].value for picture in pictures} == {False}
    assert b'pdfuaid:part="1"' in metadata(project)
    assert b'pdfaid:part="3"' in metadata(project)
    assert b"crisp-edges" not in project.files()["report.html"]


def test_the_authors_own_template_claims_no_accessibility(project, dialysis_data):
    project.write("markers: [anp]\nreport: {templates: {title: title.j2}}", dialysis_data)
    (project.folder / "title.j2").write_text("<h4>{{ title }}</h4>")
    rocreport.run(project.path).write(project.output, "pdf")
    assert b"pdfuaid" not in metadata(project)


@pytest.mark.parametrize(("title", "status"), [("Plain", 0), ("研究", 2)])
def test_a_run_leaves_nothing_in_the_temporary_folder(project, dialysis_data, tmp_path_factory, title, status):
    temporary = tmp_path_factory.mktemp("temporary")
    project.write(f"title: {title}\nmarkers: [anp]", dialysis_data)
    run = project.command("run", "study.yaml", "--format", "pdf,latex", env=os.environ | {"TMPDIR": str(temporary)})
    assert run.returncode == status
    assert list(temporary.iterdir()) == []


def test_fonts_carry_no_time_even_without_harfbuzz_subset(monkeypatch):
    monkeypatch.setattr(load_weasyprint().pdf.fonts, "harfbuzz_subset", None)
    made = []
    for seconds in ("1000000000", "1500000000"):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", seconds)
        made.append(typeset(PrintPage('<html lang="en"><p>Text</p>', {})))
    assert made[0] == made[1]
    assert PdfReader(io.BytesIO(made[0])).pages[0].extract_text() == "Text"


def test_threads_write_the_same_files_and_leave_the_process_as_it_was(project, dialysis_data):
    analysis = rocreport.run(project.write("markers: [anp]", dialysis_data).path)

    def files_in(name):
        return [path.read_bytes() for path in analysis.write(project.folder / name)]

    def state():
        return dict(os.environ), dict.copy(matplotlib.rcParams), list(warnings.filters), sys.stdout

    alone = files_in("alone")
    with matplotlib.rc_context({"figure.facecolor": "red", "svg.fonttype": "path"}), ThreadPoolExecutor(3) as threads:
        before = state()
        assert list(threads.map(files_in, "abc")) == [alone] * 3
        assert state() == before
