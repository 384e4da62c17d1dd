"""Who was analysed."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Participants:
    rows: int
    cases: int
    controls: int
    excluded: Mapping[str, int]  # by reason; "validation" counts the rows set aside as the validation set
    patients: int  # with clusters, fewer than the cases and controls, which count units
    classes: Mapping[str, int] = field(default_factory=dict)
    competing: int | None = None  # those of the controls whose follow-up ended in a competing event


@dataclass(frozen=True)
class Spread:
    """A marker in one group. Ordered text has counts by level in place of the numbers."""

    measured: int
    missing: int
    median: float | None = None
    lower_quartile: float | None = None
    upper_quartile: float | None = None
    lowest: float | None = None
    highest: float | None = None
    at_level: tuple[int, ...] = ()
    indeterminate: int = 0
    beyond: Mapping[str, int] = field(default_factory=dict)  # those of the five that lie below (−1) or above a limit


@dataclass(frozen=True)
class MarkerSummary:
    cases: Spread
    controls: Spread
    below_limit: int
    above_limit: int
    skewed: bool
    classes: Mapping[str, Spread] = field(default_factory=dict)


@dataclass(frozen=True)
class Characteristic:
    cases: Spread
    controls: Spread
    levels: tuple[str, ...] | None
