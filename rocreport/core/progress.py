"""How long work says where it stands."""

from collections.abc import Callable

# What is being done, and the share of it that is finished.
Progress = Callable[[str, float], None]


def silent(task: str, done: float) -> None:
    """Shows nothing."""
