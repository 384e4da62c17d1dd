"""Two header rows, with groups above repeated names: `Day 0` and `Day 3` over `CRP` and `CRP`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rocreport.data.cells import Row, folded, text_of


@dataclass(frozen=True)
class GroupedHeader:
    upper: Sequence[str]
    lower: Sequence[str]

    @classmethod
    def of(cls, upper: Row, lower: Row) -> "GroupedHeader":
        width = max(len(upper), len(lower))
        return cls(_texts(upper, width), _texts(lower, width))

    @cached_property
    def full_names(self) -> list[str]:
        """Empty where a column lacks a group or a name. A merged group is stored only in its first column."""
        names = []
        group = ""
        for above, name in zip(self.upper, self.lower, strict=True):
            group = above or group
            names.append(f"{group} {name}" if group and name and folded(group) != folded(name) else "")
        return names

    @cached_property
    def repeated(self) -> dict[str, list[int]]:
        """The positions of each repeated name, folded, that the groups tell apart."""
        positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.lower):
            positions.setdefault(folded(name), []).append(position)
        uses = Counter(map(folded, self.full_names))
        is_unique = [bool(name) and uses[folded(name)] == 1 for name in self.full_names]
        return {
            name: found
            for name, found in positions.items()
            if len(found) > 1 and all(is_unique[position] for position in found)
        }

    @property
    def has_wide_groups(self) -> bool:
        """Without one, the two rows may as well be names above their units."""
        return any(self._continues_group(position) for found in self.repeated.values() for position in found)

    def repeated_names(self) -> dict[str, list[str]]:
        return {name: [self.full_names[position] for position in found] for name, found in self.repeated.items()}

    def names(self) -> list[str]:
        repeated = {position for found in self.repeated.values() for position in found}
        names = []
        for position, (above, name) in enumerate(zip(self.upper, self.lower, strict=True)):
            if position in repeated:
                names.append(self.full_names[position])
            elif self._continues_group(position) or self._continues_group(position + 1):
                names.append(name or above)
            else:
                names.append(above or name)
        return names

    def _continues_group(self, position: int) -> bool:
        if not 0 < position < len(self.lower) or not self.lower[position]:
            return False
        return self.upper[position] in ("", self.upper[position - 1])


def _texts(row: Row, width: int) -> list[str]:
    return [text_of(cell) for cell in row] + [""] * (width - len(row))
