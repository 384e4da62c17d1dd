"""Quantiles of values that each stand for several rows."""

from collections.abc import Sequence

import numpy as np

from rocreport.core.values import Floats, Integers


def weighted_quantiles(values: Floats, counts: Integers, shares: Floats | Sequence[float]) -> Floats:
    """What numpy's default (Hyndman and Fan's type 7) gives on the expanded values."""
    order = np.argsort(values)
    ordered = values[order]
    ends = np.cumsum(counts[order])
    position = (ends[-1] - 1) * np.asarray(shares, dtype=np.float64)
    rank = np.floor(position)
    low = ordered.take(np.searchsorted(ends, rank, side="right"), mode="clip")
    high = ordered.take(np.searchsorted(ends, rank + 1, side="right"), mode="clip")
    beyond = position - rank
    # From the nearer end, as numpy does, so that even the last digit agrees.
    return np.asarray(np.where(beyond < 0.5, low + (high - low) * beyond, high - (high - low) * (1 - beyond)))
