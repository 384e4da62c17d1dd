"""Which numbers of an earlier release have been corrected since, and why. No earlier method is kept."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rocreport.spec.study import Study

_PART = r"(validation\.|subgroups\.\w+\.\w+\.|(horizons|classes|class_pairs)\.\w+\.)*"


@dataclass(frozen=True)
class Correction:
    release: tuple[int, int]  # the first that has it
    reason: str
    addresses: str  # a pattern for their start, within any part
    concerns: Callable[[Study], object] = lambda study: True

    def explains(self, address: str, study: Study) -> bool:
        return bool(re.match(_PART + self.addresses, address) and self.concerns(study))


def _has_clusters(study: Study) -> bool:
    return bool(study.data and study.data.cluster)


def _has_follow_up(study: Study) -> bool:
    return bool(study.outcome and study.outcome.time)


def _selects(study: Study) -> bool:
    return any(model.select for model in study.models.values())


def _has_unordered_classes(study: Study) -> bool:
    return bool(study.outcome and study.outcome.classes and not study.outcome.ordered)


CORRECTIONS = (
    Correction(
        (0, 2),
        "classes in no order no longer depend on their listing",
        r"(overall|roc|cutoffs|comparisons)\.",
        _has_unordered_classes,
    ),
)


def release_of(version: str) -> tuple[int, int] | None:
    numbers = re.match(r"([0-9]{1,4})\.([0-9]{1,4})\.", version)
    return (int(numbers[1]), int(numbers[2])) if numbers else None


def corrections_since(version: str) -> list[Correction]:
    release = release_of(version)
    return [correction for correction in CORRECTIONS if release and release < correction.release]
