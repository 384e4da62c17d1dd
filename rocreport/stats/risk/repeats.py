"""Scoring each repeat of a cross-validation, and then averaging.

Averaging the risks first would score an ensemble, which is better calibrated than the one model that is reported.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rocreport.core.values import Estimate, Floats

_MOST_RISKS = 200_000  # repeats hardly differ in a large sample, so fewer of them are scored


def scored_repeats(risks: Floats) -> Floats:
    """A row for each repeat that is worth scoring. Supplied risks make one row."""
    rows = np.atleast_2d(risks)
    return rows[: max(1, _MOST_RISKS // max(1, rows.shape[1]))]


def mean_estimate(estimates: Sequence[Estimate]) -> Estimate:
    """The repeats share their patients, so the mean is hardly more precise than one, and takes their mean limits."""
    value = float(np.mean([estimate.value for estimate in estimates]))
    lows = [estimate.low for estimate in estimates if estimate.low is not None]
    highs = [estimate.high for estimate in estimates if estimate.high is not None]
    if min(len(lows), len(highs)) < len(estimates):
        return Estimate(value)
    return replace(estimates[0], value=value, low=float(np.mean(lows)), high=float(np.mean(highs)))
