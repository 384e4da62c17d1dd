"""What several topics hold."""

from dataclasses import dataclass

from rocreport.core.values import Floats


@dataclass(frozen=True, eq=False)
class Path:
    """A line to draw."""

    x: Floats
    y: Floats


@dataclass(frozen=True)
class Statistic:
    statistic: float
    df: int | None
    p: float
