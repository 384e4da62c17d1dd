"""How a command ends: its exit status, and the message that explains it."""

import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rocreport.core.errors import InputError, MissingPango, RunFailed, explaining_failures
from rocreport.core.version import VERSION

DONE = 0
DIFFERS = 1
BAD_INPUT = 2
IN_PART = 3
FAILED = 4
INTERRUPTED = 130
_SHOW_TRACEBACK = "ROCREPORT_TRACEBACK"


class Differs(Exception):
    """The only way to status 1, which Python and the libraries would also give to a crash or a closed pipe."""


def status_of(command: Callable[[], object]) -> int:
    try:
        with explaining_failures():
            try:
                command()
            finally:
                print(end="", flush=True)  # a failure at the interpreter's own last flush could not be explained
    except Differs:
        return DIFFERS
    except SystemExit as stop:
        code = stop.code or DONE
        return code if isinstance(code, int) and code != DIFFERS else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        return _ending(BAD_INPUT, str(error))
    except MissingPango as error:
        return _ending(IN_PART, str(error))
    except RunFailed as error:
        return _ending(FAILED, str(error))
    except BaseException as error:  # a panic in a library's Rust code is no Exception
        return _ending(FAILED, _crash_message(error))
    return DONE


def _crash_message(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"rocreport {VERSION} stopped on a fault of its own, or of its installation.\n"
        f"  {type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})\n"
        f"  Please report it. To see the details, set the environment variable {_SHOW_TRACEBACK}=1 and run again."
    )


def _ending(status: int, message: str) -> int:
    with suppress(OSError):  # the message may be bound for the same full disk
        if os.environ.get(_SHOW_TRACEBACK):
            traceback.print_exc()
        print(message, file=sys.stderr)
    return status


def drop_unwritable_output() -> None:
    """Python would try it again as it exits, complain, and put its own status in place of ours."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
