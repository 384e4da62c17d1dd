"""The real PDFs of the examples."""

import json
import re

import pytest
from pypdf import PdfReader

# Tabella III of D'Arrigo et al. (2011), with its rounding slips mended.
TABELLA_III = """
19.0 1.00 1.00 0.00 | 21.5 1.00 0.93 0.07 | 29.0 0.91 0.93 −0.02 | 36.0 0.91 0.79 0.12 | 37.5 0.82 0.79 0.03
38.5 0.82 0.71 0.10 | 42.0 0.82 0.64 0.18 | 47.0 0.82 0.43 0.39 | 49.5 0.82 0.36 0.46 | 52.0 0.64 0.29 0.35
59.0 0.64 0.21 0.42 | 67.0 0.55 0.21 0.33 | 75.0 0.45 0.21 0.24 | 81.5 0.36 0.00 0.36 | 84.0 0.27 0.00 0.27
86.5 0.18 0.00 0.18 | 93.5 0.09 0.00 0.09 | 100.0 0.00 0.00 0.00"""


def flat(*pages):
    return " ".join(" ".join(pages).split())


@pytest.fixture(scope="module")
def dialysis(new_project, examples, pdf_pages):
    project = new_project()
    project.done = project.command("run", examples / "dialysis" / "study.yaml", "-o", project.output)
    assert project.done.returncode == 0, project.done.stderr
    project.pages = pdf_pages(project.output / "report.pdf")
    return project


def test_the_first_page_gives_the_answer(dialysis):
    page = flat(dialysis.pages[0])
    assert re.search(r"ANP 25 0\.74 \(0\.53 to 0\.95\) ≥ 49\.5 pg/mL\* 7\d% \(.*?\) [56]\d% ", page)  # corrected
    assert "BNP 25 0.74 (0.54 to 0.94)" in page
    assert "ANP + BNP 0.78" not in page  # the apparent AUC stays in the body
    assert "had a cross-validated AUC of 0.7" in page
    assert "in 74 of 100 pairs" in page
    assert "Figure 1." in page
    assert "Methods" not in page


def test_the_coordinates_are_tabella_iii(dialysis):
    rows = [row.strip() for row in re.split(r"[|\n]", TABELLA_III.strip())]
    text = flat(*dialysis.pages)
    assert len(rows) == 18
    assert [row for row in rows if row not in text] == []


def test_pages_are_few_numbered_and_bookmarked(dialysis):
    pages = dialysis.pages
    assert len(pages) <= 12
    assert all(f"{number}/{len(pages)}" in page.replace(" ", "") for number, page in enumerate(pages, start=1))
    titles = [item.title for item in PdfReader(dialysis.output / "report.pdf").outline if not isinstance(item, list)]
    assert titles[:4] == ["Summary", "Methods", "Participants", "Discrimination"]


def test_no_programming_value_is_printed(dialysis):
    assert not re.findall(r"\bnan\b|\bNone\b|\binf\b|−0\.0+\b|[{}]", flat(*dialysis.pages))


def test_the_manifest_lists_what_was_written(dialysis):
    files = dialysis.files()
    assert {*json.loads(files["manifest.json"])["outputs"], "manifest.json"} == set(files)
    assert {"report.html", "results.json", "figures/roc.svg", "tables/auc.csv"} <= set(files)
    assert len(files["tables/coordinates_anp.csv"].splitlines()) == 19


def test_the_page_is_self_contained(dialysis):
    page = dialysis.files()["report.html"].decode()
    assert not re.findall(r'(?:src|href)="(?!#|data:)|url\("?(?!#|data:|")', page)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)


def test_the_terminal_shows_figures_cautions_and_the_report(dialysis):
    assert "0.74 (0.53 to 0.95)" in dialysis.done.stdout
    assert "Only 11 patients" in dialysis.done.stdout
    assert "report.pdf" in dialysis.done.stdout


def test_counts_alone_give_the_wikiskripta_figures(project, examples, pdf_pages):
    assert project.command("run", examples / "occult_blood" / "study.yaml", "-o", project.output).returncode == 0
    text = flat(*pdf_pages(project.output / "report.pdf"))
    for row in ("Sensitivity 20/30 66.7%", "Specificity 1820/2000 91.0%", "20/200 10.0%", "1820/1830 99.5%"):
        assert row in text
    assert "20% (referred) 64.9%" in text
