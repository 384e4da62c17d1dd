import errno
import hashlib
import json
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rocreport.core.errors import InputError, RunFailed
from rocreport.core.files import create_file
from rocreport.output import locking
from rocreport.output.folder import replace_report


def report(**files):
    files = {name.replace("__", "/"): content.encode() for name, content in files.items()}
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return files | {"manifest.json": json.dumps({"program": "rocreport", "outputs": hashes}).encode()}


def hidden(project):
    return [path.name for path in project.output.glob(".*")]


def test_a_run_replaces_the_earlier_files_and_no_others(project):
    replace_report(project.output, report(old="1", figures__a="1", tables__b="1"), inputs=[])
    (project.output / "tables" / "mine").write_text("kept")
    replace_report(project.output, report(new="2"), inputs=[])
    assert project.files() == report(new="2") | {"tables/mine": b"kept"}
    assert not (project.output / "figures").exists()


def test_a_manifest_cannot_point_outside_or_at_an_input(project):
    outside, data = project.folder / "outside", project.output / "data.csv"
    project.output.mkdir()
    outside.write_text("kept")
    data.write_text("kept")
    (project.output / "link").symlink_to(project.folder)
    listed = dict.fromkeys(
        ["../outside", str(outside), "link/outside", "data.csv", ".", ""], hashlib.sha256(b"kept").hexdigest()
    )
    (project.output / "manifest.json").write_text(json.dumps({"program": "rocreport", "outputs": listed}))
    replace_report(project.output, report(new="2"), inputs=[data])
    assert outside.read_text() == data.read_text() == "kept"


@pytest.mark.parametrize(("name", "is_input"), [("new", True), ("new", False), ("manifest.json", False)])
def test_a_file_of_the_user_is_never_overwritten(project, name, is_input):
    project.output.mkdir()
    (project.output / name).write_text("{}")
    with pytest.raises(InputError, match="overwrite"):
        replace_report(project.output, report(new="2"), inputs=[project.output / name] * is_input)
    assert project.files() == {name: b"{}"}


@pytest.mark.parametrize("failing_move", range(7))
@pytest.mark.parametrize("trouble", [KeyboardInterrupt, PermissionError])
def test_an_interrupted_swap_leaves_the_earlier_report_whole(project, monkeypatch, failing_move, trouble):
    replace_report(project.output, report(a="1", figures__b="1"), inputs=[])
    (project.output / "a").write_text("edited")
    (project.output / "c").write_text("mine")
    earlier = project.files()
    moves, real_replace = iter(range(100)), Path.replace

    def replace(source, target):
        if next(moves) == failing_move:
            raise trouble
        return real_replace(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises((KeyboardInterrupt, InputError)):
        replace_report(project.output, report(a="2", c="2"), inputs=[])
    assert project.files() == earlier
    assert not hidden(project)


def test_each_edit_is_kept_under_a_name_of_its_own(project):
    files = report(**{"report.docx": "made", "figures__roc.svg": "made"})
    replace_report(project.output, files, inputs=[])
    for edit, name in (("first", "report-edited.docx"), ("second", "report-edited-2.docx")):
        (project.output / "report.docx").write_text(edit)
        (kept,) = replace_report(project.output, files, inputs=[])
        assert (kept.original, kept.kept) == (project.output / "report.docx", project.output / name)
    assert replace_report(project.output, files, inputs=[]) == []
    assert project.files() == files | {"report-edited.docx": b"first", "report-edited-2.docx": b"second"}


def test_an_edit_outlives_its_format_and_a_file_of_the_user_gives_way_to_a_new_one(project):
    replace_report(project.output, report(figures__a="1"), inputs=[])
    (project.output / "figures" / "a").write_text("edited")
    (project.output / "b").write_text("mine")
    files = report(**{"b": "2", "b-edited": "2"})
    assert len(replace_report(project.output, files, inputs=[])) == 2
    assert project.files() == files | {"figures/a-edited": b"edited", "b-edited-2": b"mine"}


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        (None, "is missing"),
        ('{"program": "rocrep', "is damaged"),
        ("[]", "is damaged"),
        ('{"program": "rocreport", "outputs": ["a"]}', "is damaged"),
    ],
)
def test_without_a_sound_manifest_nothing_is_touched(project, manifest, words):
    project.output.mkdir()
    (project.output / "a").write_text("edited")
    if manifest:
        (project.output / "manifest.json").write_text(manifest)
    before = project.files()
    with pytest.raises(InputError, match=f"overwrite 'a'.*manifest.json {words}"):
        replace_report(project.output, report(a="1"), inputs=[])
    assert project.files() == before


def test_a_lost_manifest_is_no_obstacle_where_nothing_would_be_lost(project):
    replace_report(project.output, report(a="1"), inputs=[])
    (project.output / "manifest.json").unlink()
    assert replace_report(project.output, report(a="1"), inputs=[]) == []
    assert project.files() == report(a="1")


def test_a_file_that_word_holds_open_is_named(project, monkeypatch):
    earlier = report(**{"a": "1", "report.docx": "1"})
    replace_report(project.output, earlier, inputs=[])
    real_replace = Path.replace

    def replace(source, target):
        if source.name == "report.docx":
            raise PermissionError(errno.EACCES, "It is being used by another process", str(source))
        return real_replace(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(InputError, match=r"(?s)'report.docx' cannot be replaced.*open in Word"):
        replace_report(project.output, report(a="2"), inputs=[])
    assert project.files() == earlier


def test_a_full_disk_leaves_the_earlier_report(project, monkeypatch):
    replace_report(project.output, report(a="1"), inputs=[])

    def write_bytes(path, content):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(RunFailed, match="the disk is full"):
        replace_report(project.output, report(a="2"), inputs=[])
    assert project.files() == report(a="1")


@pytest.mark.parametrize("last_move", range(6))
def test_the_run_after_a_killed_one_loses_no_edit_and_clears_up(project, last_move):
    replace_report(project.output, report(a="1", b="1"), inputs=[])
    (project.output / "a").write_text("edited")
    script = f"""
import os, pathlib
from rocreport.output.folder import replace_report
moves, real = iter(range(9)), os.replace
os.replace = lambda *paths: os._exit(9) if next(moves) == {last_move} else real(*paths)
replace_report(pathlib.Path({str(project.output)!r}), {report(a="2", b="2")!r}, inputs=[])
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    replace_report(project.output, report(a="3"), inputs=[])
    assert project.files() == report(a="3") | {"a-edited": b"edited"}
    assert not hidden(project)


def test_simultaneous_runs_take_turns(project):
    reports = [report(**{f"figures__{name}": str(run) for name in range(run, run + 30)}) for run in range(8)]
    with ThreadPoolExecutor(8) as runs:
        kept = list(runs.map(lambda files: replace_report(project.output, files, inputs=[]), reports))
    assert not any(kept)
    assert project.files() in reports
    assert not hidden(project)


def test_a_run_that_gets_no_turn_says_so(project, monkeypatch):
    project.output.mkdir()
    monkeypatch.setattr(locking, "_PATIENCE", 0)
    with locking.sole_writer(project.output), pytest.raises(RunFailed, match="another run of rocreport is writing"):
        replace_report(project.output, report(a="1"), inputs=[])
    assert not list(project.output.iterdir())


def test_files_are_made_in_a_folder_with_the_usual_rights(project, monkeypatch):
    """On Windows a file inherits the rights of the folder that it is made in, and keeps them when moved."""
    rights, real_write = set(), Path.write_bytes

    def write_bytes(path, content):
        rights.add(stat.S_IMODE(path.parent.stat().st_mode))
        return real_write(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    umask = os.umask(0o022)
    try:
        replace_report(project.output, report(a="1"), inputs=[])
    finally:
        os.umask(umask)
    assert rights == {stat.S_IMODE(project.output.stat().st_mode)}


def test_a_single_file_is_created_whole_or_not_at_all(tmp_path):
    resource = pytest.importorskip("resource")
    path, limits = tmp_path / "study.yaml", resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2, limits[1]))
    try:
        with pytest.raises(RunFailed, match="disk is full"):
            create_file(path, b"first", where="-o", fix="")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    create_file(path, b"second", where="-o", fix="")
    with pytest.raises(InputError, match="exists already"):
        create_file(path, b"third", where="-o", fix="")
    assert path.read_bytes() == b"second"
