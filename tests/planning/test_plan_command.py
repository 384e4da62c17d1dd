import re
import subprocess
import sys
from pathlib import Path

import pytest

from rocreport.core.errors import InputError
from rocreport.planning.plans import plan_auc, plan_comparison, plan_precision

PAGE = Path(__file__).parent.parent.parent / "docs" / "planning.md"


def test_the_manuals_example_prints_what_it_shows(project):
    command, shown = re.search(r"(?s)```sh\nrocreport (.*?)\n```\n\n(.*?)\n\n", PAGE.read_text("utf-8")).groups()
    done = project.command(*command.split())
    assert done.stdout.split("\n\n")[0].split() == shown.replace(">", "").split()
    assert "3. Bamber D" in done.stdout
    assert "Power (%)" in (project.folder / "power.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "plan"),
    [
        ("compare --auc 0.8 --against 0.7 --cases 90", lambda: plan_comparison(0.8, 0.7, cases=90)),
        ("precision --specificity 0.9 --ratio 2 --margin 0.1", lambda: plan_precision(None, 0.9, ratio=2, margin=0.1)),
    ],
)
def test_the_command_prints_the_plan(project, arguments, plan):
    assert project.command("plan", *arguments.split()).stdout == f"{plan()}\n"


def test_bad_input_has_status_2(project):
    done = project.command("plan", "auc", "--auc", "0.7", "--power", "80")
    assert (done.returncode, done.stdout) == (2, "")
    assert "write 0.8" in done.stderr


def test_the_commands_import_no_numerical_library():
    code = "import sys, rocreport.cli.commands; sys.exit(bool({'numpy', 'scipy', 'pandas'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(("language", "words"), [("it", "pazienti valutabili"), ("cs", "hodnotitelných pacientů")])
def test_other_languages(language, words):
    paragraph = plan_comparison(0.85, 0.75, dropout=0.1, language=language).paragraph
    assert words in paragraph
    assert "0,85" in paragraph


@pytest.mark.parametrize(
    ("ending", "start"), [("svg", b"<?xml"), ("pdf", b"%PDF"), ("eps", b"%!PS"), ("png", b"\x89PNG"), ("tiff", b"II*")]
)
def test_figures(tmp_path, ending, start):
    plan_precision(0.9, 0.8, prevalence=0.3).save_figure(tmp_path / f"curve.{ending}")
    assert (tmp_path / f"curve.{ending}").read_bytes().startswith(start)


@pytest.mark.parametrize(("name", "message"), [("a.svg", "exists"), ("a.jpg", "no format"), ("b/a.svg", "be written")])
def test_a_figure_never_overwrites(tmp_path, name, message):
    (tmp_path / "a.svg").write_text("mine")
    with pytest.raises(InputError, match=message):
        plan_auc(0.7).save_figure(tmp_path / name)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.svg": "mine"}
