"""The rows of the printed coordinates table."""

from collections.abc import Mapping

import numpy as np

from rocreport.analysis.methods.thresholds import Thresholds
from rocreport.results.curves import Coordinate
from rocreport.stats.roc.curve import Curve

_MOST_ROWS = 40
_THINNED_ROWS = 20  # four such tables fill a page


def coordinates_of(
    curve: Curve, thresholds: Thresholds, chosen: Mapping[str, int], sign: int
) -> tuple[Coordinate, ...]:
    m = curve.cases
    n = curve.controls
    rows = []
    for cut in _printed_cuts(curve, set(chosen.values()))[::sign]:
        counts = curve.counts(cut)
        names = tuple(name for name, at in chosen.items() if at == cut)
        youden = (counts.tp * n - counts.fp * m) / (m * n)
        rows.append(Coordinate(thresholds.at(cut), counts.tp / m, counts.tn / n, counts.fp / n, youden, names))
    return tuple(rows)


def _printed_cuts(curve: Curve, chosen: set[int]) -> list[int]:
    """Every cut or, of a long curve, cuts evenly spaced along it, with the ends and the chosen ones."""
    last = len(curve.values)
    if last < _MOST_ROWS:
        return list(range(last + 1))
    travelled = curve.fn / curve.cases + curve.tn / curve.controls
    spaced = np.searchsorted(travelled, np.linspace(0, 2, max(_THINNED_ROWS - len(chosen), 10))[1:-1])
    return sorted({0, last, *chosen, *spaced.tolist()})
