"""A column's value for each patient."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from rocreport.values import Flags, Floats, Integers


@dataclass(frozen=True, eq=False)
class Measurements:
    """One value for each patient: NaN if missing, a level's position, or the limit itself for `<0.01`."""

    values: Floats
    beyond: NDArray[np.int8]  # −1 below the limit, +1 above it
    indeterminate: Flags  # among those without a value
    decimal_comma: bool = False
    percent: bool = False  # the file shows 12%, and the value is 12

    def take(self, rows: Flags | Integers) -> "Measurements":
        return replace(self, values=self.values[rows], beyond=self.beyond[rows], indeterminate=self.indeterminate[rows])

    @property
    def present(self) -> Flags:
        return ~np.isnan(self.values)

    @property
    def ranked(self) -> Floats:
        """`<0.01` just below 0.01, and `>50` just above 50."""
        if not self.beyond.any():
            return self.values
        return np.nextafter(self.values, np.where(self.beyond == 0, self.values, np.copysign(np.inf, self.beyond)))
