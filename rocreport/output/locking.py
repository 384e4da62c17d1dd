"""One writer at a time in a folder. The system lifts the lock even from a killed run, and no file stays behind."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rocreport.core.errors import RunFailed

_PATIENCE = 20.0  # seconds; a run holds the lock only while it saves files that are already made
_PAUSE = 0.05


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Waits for its turn, so that simultaneous runs end as if one had followed the other."""
    deadline = time.monotonic() + _PATIENCE
    while (lock := _try_to_lock(folder)) is None:
        if time.monotonic() >= deadline:
            problem = f"{folder}: another run of rocreport is writing its report there. This run wrote nothing."
            raise RunFailed(problem, "Let it finish and run again, or choose another folder with -o.")
        time.sleep(_PAUSE)
    try:
        yield
    finally:
        os.close(lock)


if sys.platform == "win32":

    def _try_to_lock(folder: Path) -> int | None:
        try:
            return os.open(folder / ".rocreport-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            return None

else:
    import fcntl

    def _try_to_lock(folder: Path) -> int | None:
        lock = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(lock)
            return None
        except OSError:
            pass  # some network drives have no locks, and must still take a report
        return lock
