"""The audit of printed figures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hint:
    """What would give a printed figure: another `method` or `address`, the other `direction`, or a `percentage`."""

    kind: str
    name: str


@dataclass(frozen=True)
class Claim:
    address: str
    printed: str
    computed: float | str | None
    verdict: str
    hints: tuple[Hint, ...]
