"""The small values that every stage passes around."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Operator = Literal[">=", ">", "<=", "<"]


@dataclass(frozen=True)
class Estimate:
    """A value with its confidence limits, and the name of the method that gave them."""

    value: float
    low: float | None = None
    high: float | None = None
    method: str | None = None


@dataclass(frozen=True)
class Tested(Estimate):
    """An estimate that has a standard error and a test."""

    se: float | None = None
    p: float | None = None


@dataclass(frozen=True)
class Counts:
    """A 2x2 table. The cells are fractions where they are corrected or weighted."""

    tp: float
    fp: float
    fn: float
    tn: float

    @property
    def cases(self) -> float:
        return self.tp + self.fn

    @property
    def controls(self) -> float:
        return self.fp + self.tn

    @property
    def positives(self) -> float:
        return self.tp + self.fp

    @property
    def negatives(self) -> float:
        return self.fn + self.tn

    @property
    def total(self) -> float:
        return self.cases + self.controls


@dataclass(frozen=True)
class Threshold:
    """Where a test turns positive, in the marker's own units or as one of its levels."""

    value: float | str
    operator: Operator
    # The observed values on either side: a rounded threshold must stay between them.
    between: tuple[float, float] | None = None


@dataclass(frozen=True)
class Notice:
    """Qualifies the result at the address `where`."""

    code: str
    where: str
    count: int | None = None  # of the results that it concerns
