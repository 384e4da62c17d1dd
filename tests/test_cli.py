import os
import signal
import subprocess
import sys

import pytest

from rocreport.cli.spelling import spelled_out

DATA = {"disease": [0, 0, 0, 1, 1, 1], "marker": [1, 2, 5, 4, 6, 7]}


def with_weasyprint(project, source):
    """An environment in which importing WeasyPrint runs `source`."""
    (project.folder / "shadow").mkdir()
    (project.folder / "shadow" / "weasyprint.py").write_text(source)
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(project.folder / "shadow"), *sys.path])}


@pytest.fixture
def no_pango(project):
    """An environment in which WeasyPrint fails to load, as it does without Pango."""
    return with_weasyprint(project, "print('banner')\nraise OSError('cannot load library')")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["absent.yaml"], "there is no study file 'absent.yaml'"),
        (["study.yaml", "--format", "pfd"], "'pfd' is not a format"),
        (["study.yaml", "--format", "json", "-o", "data.csv"], "a file, not a folder"),
        (["data.csv"], "this is not a study"),
    ],
)
def test_bad_input_exits_with_2_and_no_traceback(project, arguments, words):
    done = project.write("markers: [marker]", DATA).command("run", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_json_writes_two_files_and_a_failed_run_keeps_them(project):
    project.write("markers: [marker]", DATA).command("run", "study.yaml", "--format", "json")
    before = project.files()
    assert set(before) == {"results.json", "manifest.json"}
    assert project.write("markers: [other]", DATA).command("run", "study.yaml").returncode == 2
    assert project.files() == before


def test_without_pango_the_html_is_written(project, no_pango):
    done = project.write("markers: [marker]", DATA).command("run", "study.yaml", "--format", "pdf", env=no_pango)
    assert done.returncode == 3
    assert "libpango-1.0-0" in done.stderr
    assert "banner" not in done.stdout + done.stderr
    assert "report.html" in project.files()


def test_without_pango_an_earlier_pdf_is_kept_whole(project, no_pango):
    project.write("markers: [marker]", DATA).command("run", "study.yaml")
    before = project.files()
    assert "report.pdf" in before
    assert (
        project.write("markers: {marker: {unit: g}}", DATA).command("run", "study.yaml", env=no_pango).returncode == 3
    )
    assert project.files() == before


def test_help_imports_no_numerical_library():
    command = [sys.executable, "-X", "importtime", "-m", "rocreport", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "pandas", "scipy", "matplotlib", "pydantic"}


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_long_work_shows_progress_and_ctrl_c_keeps_the_earlier_report(project):
    project.write("markers: [marker]", DATA).command("run", "study.yaml", "--format", "json")
    before, rows = project.files(), range(40_000)
    data = {"disease": [row % 2 for row in rows], "a": list(rows), "b": [row * 7919 % 40_009 for row in rows]}
    project.write("markers: [a, b]\nanalysis: {bootstrap: 100000, venkatraman: true}", data)
    command = [sys.executable, "-m", "rocreport", "run", "study.yaml"]
    with subprocess.Popen(
        command,
        cwd=project.folder,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as process:
        assert any(b"%" in line for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the helper too
        rest = process.stderr.read()  # ends only when both processes have
    assert process.returncode == 130
    assert b"Traceback" not in rest
    assert project.files() == before


def test_edits_are_kept_and_named_and_the_new_report_verifies(project):
    project.write("markers: [marker]", DATA).command("run", "study.yaml", "--format", "docx")
    made = project.files()
    kept = {"report.docx": "report-edited.docx", "inputs/study.yaml": "inputs/study-edited.yaml"}
    for name in kept:
        (project.output / name).write_bytes(b"my edits")
    done = project.command("run", "study.yaml", "--format", "docx")
    assert done.returncode == 0
    assert f"kept as study-report{os.sep}report-edited.docx" in done.stderr
    assert project.files() == made | dict.fromkeys(kept.values(), b"my edits")
    assert project.command("verify", "study-report").returncode == 0


def test_a_kept_edit_is_named_even_without_pango(project, no_pango):
    project.write("markers: [marker]", DATA).command("run", "study.yaml", "--format", "json")
    (project.output / "results.json").write_text("my edits")
    done = project.command("run", "study.yaml", env=no_pango)
    assert done.returncode == 3
    assert "results-edited.json" in done.stderr


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import os; os.kill(os.getpid(), 9)", "was stopped from outside"),
        ("raise MemoryError", "ran out of memory"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_failing_helper_exits_with_4_and_keeps_the_earlier_report(project, source, words):
    project.write("markers: [marker]", DATA).command("run", "study.yaml", "--format", "json")
    before = project.files()
    done = project.command("run", "study.yaml", env=with_weasyprint(project, source))
    assert done.returncode == 4
    assert words in done.stderr
    assert "Traceback" not in done.stderr
    assert project.files() == before


def test_a_full_disk_is_no_difference(project):
    resource = pytest.importorskip("resource")
    project.write("markers: [marker]", DATA).command("run", "study.yaml", "--format", "pdf,xlsx")
    before = project.files()
    for arguments in (["run", "study.yaml"], ["verify", "study-report"]):
        done = project.command(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        assert done.returncode == 4
        assert "disk is full" in done.stderr
        assert "Traceback" not in done.stderr
    assert project.files() == before


@pytest.mark.parametrize("arguments", [["schema"], ["--version"]])
def test_a_closed_pipe_is_no_difference(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, "-m", "rocreport", *arguments], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.returncode == 4
    assert b"Traceback" not in done.stderr


def test_an_old_console_gets_the_cut_off_s_sign(project):
    project.write("markers: {marker: {cutoffs: [4.5]}}", DATA)
    command = [sys.executable, "-m", "rocreport", "run", project.path, "--format", "json"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    shown = done.stdout.decode("cp1252")
    assert ">= 4.5" in shown
    assert "?" not in shown
    assert len({len(line) for line in shown.splitlines() if "|" in line}) == 1


@pytest.mark.parametrize(
    ("text", "encoding", "shown"),
    [
        ("≤ −0.5 to ∞", "cp1252", "<= -0.5 to inf"),
        ("χ², Δ, μg", "cp1252", "chi², Delta, ug"),
        ("10⁹/l, 10⁻¹², 1½, SpO₂", "ascii", "10^9/l, 10^-12, 1 1/2, SpO2"),
        ("Citlivý řez", "cp1252", "Citlivý rez"),
        ("≠ ≮ Т", "cp437", r"!= \u226e \u0422"),
        ("≥ Т", "utf-8", "≥ Т"),
    ],
)
def test_what_a_console_lacks_keeps_its_meaning(text, encoding, shown):
    assert spelled_out(text, encoding) == shown
