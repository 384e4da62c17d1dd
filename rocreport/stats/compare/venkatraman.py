"""Whether two curves on the same patients differ anywhere (Venkatraman and Begg 1996)."""

from collections.abc import Callable

import numpy as np

from rocreport.core.values import Flags, Floats, Integers
from rocreport.stats.roc.curve import roc_curve

_CELLS_PER_CHUNK = 100_000


def venkatraman(
    first: Floats,
    second: Floats,
    is_case: Flags,
    *,
    permutations: int,
    rng: np.random.Generator,
    advance: Callable[[float], None] = lambda done: None,
) -> tuple[float, float]:
    """The statistic E, and its p from exchanging the two ranks within patients.

    The test needs distinct ranks. Each permutation therefore breaks ties afresh and is compared with the data under
    the same breaks, so that no single draw decides. The E returned takes a tie as a straight stretch of the curve.
    """
    size = len(is_case)
    levels = [np.unique(scores, return_inverse=True)[1] for scores in (first, second)]
    order = np.lexsort((*levels, is_case))
    levels = [level[order] for level in levels]
    labels = is_case[order].astype(np.int64)
    is_tied = any(level.max() + 1 < size for level in levels)
    ranks = [level[None, :] for level in levels]
    observed = _distance(ranks[0], ranks[1], labels)
    chunk = max(1, _CELLS_PER_CHUNK // size)
    as_far = 0
    for done in range(0, permutations, chunk):
        advance(done / permutations)
        shape = (min(chunk, permutations - done), size)
        if is_tied:
            # One order for both markers, so that those which rank alike still do.
            breaks = rng.permuted(np.broadcast_to(np.arange(size), shape), axis=1)
            ranks = [_ranks(level * size + breaks) for level in levels]
            observed = _distance(ranks[0], ranks[1], labels)
        exchanged = rng.integers(2, size=shape, dtype=np.bool_)
        # Exchange can give two patients one rank; the low bits settle it.
        one, other = (
            np.where(exchanged, ranks[side], ranks[1 - side]) << 24 | rng.integers(1 << 24, size=shape)
            for side in (0, 1)
        )
        as_far += int(np.sum(_distance(one, other, labels) >= observed))
    statistic = 2 * np.abs(_missed(first, is_case) - _missed(second, is_case)).sum()
    return float(statistic), (as_far + 1) / (permutations + 1)


def _ranks(keys: Integers) -> Integers:
    ranks = np.empty(keys.shape, dtype=np.int64)
    np.put_along_axis(ranks, np.argsort(keys, axis=1), np.arange(keys.shape[1]), axis=1)
    return ranks


def _distance(one: Integers, other: Integers, labels: Integers) -> Integers:
    """Half of E for each row. The outcome rides in the lowest bit, since sorting is faster than ranking."""
    by_one, by_other = (np.sort(keys << 1 | labels, axis=1) & 1 for keys in (one, other))
    return np.asarray(np.abs(np.cumsum(by_one - by_other, axis=1)).sum(axis=1))


def _missed(scores: Floats, is_case: Flags) -> Floats:
    """How many cases are among the lowest 0, 1, 2, … patients."""
    curve = roc_curve(scores, is_case)
    return np.asarray(np.interp(np.arange(len(scores) + 1), curve.fn + curve.tn, curve.fn))
