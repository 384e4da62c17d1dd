"""How one kind of estimate is printed. A column of a table keeps to one scale."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rocreport.core.values import Estimate
from rocreport.document.blocks import Cell
from rocreport.report.numbers import UNDEFINED, Numbers, decimals_for, honest_decimals

Kind = Literal["percent", "points", "share", "ratio", "plain"]


@dataclass(frozen=True)
class Scale:
    numbers: Numbers
    kind: Kind
    decimals: int

    @classmethod
    def fitting(cls, numbers: Numbers, kind: Kind, decimals: int, estimates: Iterable[Estimate | None]) -> "Scale":
        """With at least so many decimals, and more where the estimates need them."""
        known = [estimate for estimate in estimates if estimate]
        if kind in ("percent", "share"):
            shift = 2 if kind == "percent" else 0
            limits = [limit for estimate in known for limit in (estimate.low, estimate.high)]
            for_values = honest_decimals([estimate.value for estimate in known], decimals, shift=shift)
            for_limits = honest_decimals(limits, decimals, shift=shift, extra=1 if decimals + shift < 3 else 0)
            decimals = max(for_values, for_limits)
        elif kind == "ratio" and any(decimals_for(estimate.value, 1) > decimals for estimate in known):
            decimals += 1
        return cls(numbers, kind, decimals)

    def bare(self, value: float | None) -> str:
        if self.kind == "ratio":
            return self.numbers.ratio(value, self.decimals)
        if self.kind in ("plain", "points"):  # percentage points
            return self.numbers.fixed(value, self.decimals, shift=2 if self.kind == "points" else 0)
        return self.numbers.share(value, self.decimals, shift=2 if self.kind == "percent" else 0)

    def number(self, value: float | None) -> str:
        shown = self.bare(value)
        return self.numbers.with_percent_sign(shown) if self.kind == "percent" and value is not None else shown

    def limits(self, estimate: Estimate) -> str:
        return "" if estimate.low is None else self.numbers.span(self.bare(estimate.low), self.bare(estimate.high))

    def text(self, estimate: Estimate | None) -> str:
        """Such as "82% (52 to 95)"."""
        if estimate is None:
            return UNDEFINED
        return self.number(estimate.value) + (f" ({self.limits(estimate)})" if estimate.low is not None else "")

    def cell(self, estimate: Estimate | None, *, detail: str = "", mark: str = "") -> Cell:
        numbers = (estimate.value, estimate.low, estimate.high) if estimate else (None, None, None)
        return Cell(self.text(estimate), numbers, self.decimals, self.kind in ("percent", "points"), detail, mark)

    def value_cell(self, value: float | None, *, mark: str = "") -> Cell:
        return Cell(self.number(value), (value,), self.decimals, self.kind == "percent", mark=mark)

    def limits_cell(self, estimate: Estimate) -> Cell:
        numbers = (estimate.value, estimate.low, estimate.high)
        return Cell(self.limits(estimate) or UNDEFINED, numbers, self.decimals, self.kind == "percent")
