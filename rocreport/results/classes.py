"""Several classes at once."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rocreport.core.values import Estimate, Threshold


@dataclass(frozen=True)
class Overall:
    """A marker across all classes."""

    patients: int
    hand_till: Estimate
    vus: Estimate | None = None
    cutoffs: tuple[Threshold, ...] = ()  # from where the second class is called, and the third
    correct: Mapping[str, Estimate] = field(default_factory=dict)  # the share of each class that they call rightly
