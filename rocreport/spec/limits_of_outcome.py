"""A limit that turns a measurement into an outcome, as in `positive: "> 115"`."""

import re
from dataclasses import dataclass

_LIMIT = re.compile(r"\s*(<=?|>=?|≤|≥)\s*([-+−]?(?:[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?)\s*(%?)\s*")
_MAY_BE_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}")
_SIGNS = {(True, False): ">", (True, True): "≥", (False, False): "<", (False, True): "≤"}


@dataclass(frozen=True)
class Limit:
    """The values on one side of a number."""

    value: float
    is_above: bool
    is_inclusive: bool
    percent: bool = False

    @property
    def sign(self) -> str:
        return _SIGNS[self.is_above, self.is_inclusive]

    @property
    def text(self) -> str:
        return f"{self.sign} {self.value:.15g}{'%' if self.percent else ''}"

    @property
    def opposite(self) -> "Limit":
        """All the other values."""
        return Limit(self.value, not self.is_above, not self.is_inclusive, self.percent)

    def covers(self, other: "Limit") -> bool:
        """Whether every value within the other limit is within this one."""
        if self.is_above != other.is_above:
            return False
        if self.value == other.value:
            return self.is_inclusive or not other.is_inclusive
        return (other.value > self.value) == self.is_above


def limit_in(text: str) -> Limit | None:
    """None for any other text, and for `> 1,250`, which can be read in two ways."""
    parts = _LIMIT.fullmatch(text)
    if not parts or _MAY_BE_THOUSANDS.fullmatch(parts[2]):
        return None
    sign, number, percent = parts.groups()
    value = float(number.replace(",", ".").replace("−", "-"))
    return Limit(value, is_above=sign[0] in ">≥", is_inclusive=sign not in ("<", ">"), percent=bool(percent))
