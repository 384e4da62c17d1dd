"""Sums over all pairs of patients in O(n log n), without listing the pairs."""

import numpy as np

from rocreport.core.values import Floats, Integers


def lower_minus_higher(ranks: Integers, weights: Floats, asked: Integers, among_first: Integers) -> Floats:
    """For each asked rank: of the first so many items, the weight of those ranked lower minus that of those higher.

    The ranks are read one binary digit at a time, from the highest. After each digit the items with a 0 move in front
    of those with a 1, so that the items which still agree with an asked rank stay side by side (a wavelet matrix).
    """
    start = np.zeros(len(asked), dtype=np.int64)
    stop = among_first
    balance = np.zeros(len(asked))
    digits = int(max(ranks.max(initial=0), asked.max(initial=0))).bit_length()
    for digit in reversed(range(digits)):
        has_zero = (ranks & (1 << digit)) == 0
        zeros_before = np.concatenate([[0], np.cumsum(has_zero)])
        order = np.concatenate([np.flatnonzero(has_zero), np.flatnonzero(~has_zero)])
        ranks = ranks[order]
        weights = weights[order]
        weight_before = running_sum(weights)

        # Each stretch of items parts in two. One agrees with the asked rank, and the other is settled.
        zeros_start = zeros_before[start]
        zeros_stop = zeros_before[stop]
        ones_start = zeros_before[-1] + start - zeros_start
        ones_stop = zeros_before[-1] + stop - zeros_stop
        asks_zero = (asked & (1 << digit)) == 0
        balance += weight_before[np.where(asks_zero, ones_start, zeros_stop)]
        balance -= weight_before[np.where(asks_zero, ones_stop, zeros_start)]
        start = np.where(asks_zero, zeros_start, ones_start)
        stop = np.where(asks_zero, zeros_stop, ones_stop)
    return balance


def running_sum(values: Floats) -> Floats:
    """Of none, of the first, of the first two, and so on."""
    return np.concatenate([[0.0], np.cumsum(values)])
