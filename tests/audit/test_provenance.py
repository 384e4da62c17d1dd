import getpass
import io
import json
import os
import zipfile

import pytest
from pypdf import PdfReader

from rocreport.results.provenance import sha256

STUDY = """
data: {file: %s, id: patient}
outcome: {column: disease, positive: 1}
markers: [anp, bnp]
models: {m: {markers: [anp, bnp]}}
report:
  sections: [summary, provenance]
  after: {summary: text/own.md}
  figures: {formats: [svg, pdf, eps, png, tiff], dpi: 72}"""


@pytest.fixture(scope="module")
def runs(new_project, dialysis_data):
    header, *rows = dialysis_data.splitlines()
    data, projects = "\n".join([header, *(f"SECRET{row}" for row in rows)]), []
    for zone, number in (("UTC", "1"), ("Asia/Tokyo", "2")):
        project = new_project().write(STUDY % "data.csv", data)
        (project.folder / "text").mkdir()
        (project.folder / "text" / "own.md").write_text("Mine.")
        varied = dict.fromkeys(("PYTHONHASHSEED", "OPENBLAS_NUM_THREADS"), number) | {
            "TZ": zone,
            "SOURCE_DATE_EPOCH": number * 9,
        }
        done = project.command("run", project.path, "--format", "pdf,html,docx,latex,xlsx", env=os.environ | varied)
        assert done.returncode == 0, done.stderr
        projects.append(project)
    return projects


def test_two_runs_give_the_same_bytes(runs):
    first, second = (project.files() for project in runs)
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_the_manifest_hashes_inputs_and_outputs_and_fills_in_defaults(runs):
    files = runs[0].files()
    manifest = json.loads(files.pop("manifest.json"))
    assert manifest["outputs"] == {name: sha256(content) for name, content in files.items()}
    assert manifest["inputs"]["data"][0]["sha256"] == sha256((runs[0].folder / "data.csv").read_bytes())
    assert manifest["inputs"]["study"]["sha256"] == sha256(runs[0].path.read_bytes())
    assert manifest["study"]["markers"]["anp"]["cutoffs"] == {"youden": "youden"}
    assert manifest["study"]["analysis"]["bootstrap"] == 2000
    assert manifest["format_version"] == json.loads(files["results.json"])["format_version"] == 1


def test_the_pdf_is_tagged_pdf_a_and_carries_all_but_the_data(runs, pdf_pages):
    path = runs[0].output / "report.pdf"
    pdf = PdfReader(path)
    assert set(pdf.attachments) == {"results.json", "manifest.json", "study.yaml", "own.md"}
    manifest = json.loads(pdf.attachments["manifest.json"][0])
    assert "outputs" not in manifest
    assert b"text/" not in pdf.attachments["study.yaml"][0]
    assert (pdf.xmp_metadata.pdfaid_part, pdf.xmp_metadata.pdfaid_conformance) == ("3", "B")
    assert "/StructTreeRoot" in pdf.root_object
    assert all(manifest["fingerprint"] in page for page in pdf_pages(path))


def test_no_output_names_a_patient_a_user_or_a_folder(runs, new_project):
    project = new_project().write(STUDY.partition("report:")[0] % (runs[0].folder / "data.csv"))
    assert project.command("run", "study.yaml", "--format", "html").returncode == 0
    contents = [*project.files().values(), *runs[0].files().values()]
    for archive in (zipfile.ZipFile(io.BytesIO(content)) for content in list(contents) if content.startswith(b"PK")):
        contents += map(archive.read, archive.namelist())
    for secret in ("SECRET", str(runs[0].folder.parent), f"/{getpass.getuser()}/"):
        assert not any(secret.encode() in content for content in contents)
