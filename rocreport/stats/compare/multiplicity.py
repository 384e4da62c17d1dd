"""Adjusting p values for the number of tests."""

from collections.abc import Sequence

import numpy as np


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down adjustment (1979), in the order given."""
    order = np.argsort(p_values, kind="stable")
    stepped = np.maximum.accumulate(np.asarray(p_values)[order] * np.arange(len(order), 0, -1))
    return [float(p) for p in np.minimum(stepped, 1)[np.argsort(order)]]


def false_discovery_rates(p_values: Sequence[float]) -> list[float]:
    """Benjamini and Hochberg's step-up adjustment (1995), in the order given."""
    order = np.argsort(p_values, kind="stable")[::-1]
    stepped = np.minimum.accumulate(np.asarray(p_values)[order] * len(order) / np.arange(len(order), 0, -1))
    return [float(rate) for rate in stepped[np.argsort(order)]]
