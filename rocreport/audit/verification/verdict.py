"""What a verification found."""

from dataclasses import dataclass, field
from typing import Literal

TOLERANCE = 1e-9  # relative


@dataclass(frozen=True)
class Verification:
    differences: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    explanations: list[str] = field(default_factory=list)  # why it is not identical, although nothing is wrong

    @property
    def verdict(self) -> Literal["differs", "incomplete", "equivalent", "identical"]:
        if self.differences:
            return "differs"
        if self.unchecked:
            return "incomplete"
        return "equivalent" if self.explanations else "identical"
