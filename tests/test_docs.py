import re
import runpy
from pathlib import Path

from rocreport.core import limits

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *(ROOT / "examples").glob("*/README.md")]


def test_the_study_reference_follows_the_schema():
    script = runpy.run_path(str(ROOT / "scripts" / "study_reference.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "run scripts/study_reference.py"
    assert script["DESIGNS"].read_text(encoding="utf-8") == script["designs_page"](), "run scripts/study_reference.py"


def test_links_lead_somewhere():
    links = [
        (page, link) for page in PAGES for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_manual_states_each_limit():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = {name: value for name, value in vars(limits).items() if name.isupper() and isinstance(value, int)}
    shown = {
        name: f"{value // 10**6:,} MB" if name.endswith("BYTES") else f"{value:,}" for name, value in stated.items()
    }
    assert [name for name, text in shown.items() if f"| {text} |" not in page] == []


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(encoding="utf-8"))[1], {})
    assert "0.74 (95%" in capsys.readouterr().out
    assert (tmp_path / "report" / "report.docx").is_file()
