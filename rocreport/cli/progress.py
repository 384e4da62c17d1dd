"""Progress on standard error, once work has lasted long enough to wonder about."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rocreport.core.progress import Progress

_QUIET_SECONDS = 4.0


@contextmanager
def shown_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        with _logged() as progress:
            yield progress
        return
    from rich.console import Console
    from rich.progress import Progress as Display
    from rich.progress import SpinnerColumn, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    spinner = SpinnerColumn("line" if console.options.ascii_only else "dots")
    columns = spinner, TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    with Display(*columns, console=console, transient=True, refresh_per_second=5) as display:
        line = display.add_task("Starting", total=None)
        yield lambda task, done: display.update(line, description=f"{task} {done:.0%}" if done else task)


@contextmanager
def _logged() -> Iterator[Progress]:
    """For a file or a pipe: a line now and then, even during one long step."""
    line = "Starting…"
    finished = threading.Event()

    def note(task: str, done: float) -> None:
        nonlocal line
        line = f"{task} {done:.0%}" if done else f"{task}…"

    def keep_printing() -> None:
        while not finished.wait(_QUIET_SECONDS):
            with suppress(OSError):  # a log that cannot be written must not stop the work
                print(line, file=sys.stderr, flush=True)

    printer = threading.Thread(target=keep_printing, daemon=True)
    printer.start()
    try:
        yield note
    finally:
        finished.set()
        printer.join()
