"""Many markers, ranked."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rocreport.core.addresses import UNSTORED
from rocreport.core.values import Estimate, Tested


@dataclass(frozen=True)
class Screened:
    """A marker of a screen."""

    label: str = field(metadata=UNSTORED)
    cases: int
    controls: int
    auc: Tested | None
    rank: int
    fdr: float | None


@dataclass(frozen=True)
class Screen:
    markers: int
    discoveries_above: int  # with an FDR under 1 − confidence, and an AUC above 0.5
    discoveries_below: int
    top: tuple[str, ...]
    # The mean of the top markers' AUCs, each measured in its own direction: as seen, and less what selection adds.
    top_auc: float
    optimism: float
    corrected_auc: Mapping[str, Estimate]  # of each top marker, allowing for its selection
    retained: Mapping[str, float] = field(metadata=UNSTORED)  # the share of its lead over chance that is real
