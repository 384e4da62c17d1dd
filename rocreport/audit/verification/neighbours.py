"""Finding a report's inputs. Only the report's folder and the current one are searched, by file name alone."""

from collections.abc import Iterator
from pathlib import Path

from rocreport.spec.companions import file_name


def files_named(stored_name: str, report_folder: Path) -> Iterator[Path]:
    """The nearest to the report first. No link and no stored path leads out of the two folders."""
    name = file_name(stored_name)
    here = Path.cwd().resolve()
    folder = report_folder.resolve()
    if not name.isprintable() or len(name.encode()) > 255:
        return
    homes = [
        home for home in dict.fromkeys([folder, folder.parent, here]) if home == folder or home.is_relative_to(here)
    ]
    paths = [home / name for home in homes]
    for home in homes[-2:-1] or homes:
        paths += [inner / name for inner in _folders_in(home)]
    for path in paths:
        try:
            real = path.resolve()
            if any(real.is_relative_to(root) for root in (folder, here)) and real.is_file():
                yield real
        except (OSError, RuntimeError):  # not ours to read, or a loop of links
            continue


def _folders_in(home: Path) -> list[Path]:
    return sorted(
        path for path in home.glob("*") if path.is_dir() and not path.name.startswith(".") and path.name != "inputs"
    )
