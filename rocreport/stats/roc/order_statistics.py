"""Limits for a cut-off that is a quantile of one group."""

from bisect import bisect_right

import numpy as np
from scipy.special import betainc

from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.rules import best_cuts, min_sensitivity, min_specificity


def target_cut_limits(curve: Curve, *, sensitivity: bool, target: float, level: float) -> tuple[int | None, int | None]:
    """The low and the high cut, by binomial order statistics. None where there are too few patients for a limit."""
    below = curve.fn if sensitivity else curve.tn
    quantile = 1 - target if sensitivity else target
    size = int(below[-1])
    tail = (1 - level) / 2
    from_bottom = _outer_rank(size, quantile, tail)
    from_top = _outer_rank(size, 1 - quantile, tail)

    def cut(rank: int) -> int:
        """Just below a case, who is to be positive, or just above a control."""
        just_above = int(np.searchsorted(below, rank))
        return just_above - 1 if sensitivity else just_above

    # The rule moves on past the quantile while that costs the other group nothing; the limits go with it.
    chosen = best_cuts(curve, min_sensitivity(target) if sensitivity else min_specificity(target))[0]
    return (
        min(cut(from_bottom), chosen) if from_bottom else None,
        max(cut(size + 1 - from_top), chosen) if from_top else None,
    )


def _outer_rank(size: int, quantile: float, tail: float) -> int:
    """The highest rank whose patient lies above the quantile with a chance of at most `tail`, or 0."""
    return bisect_right(range(1, size + 1), tail, key=lambda rank: float(betainc(size + 1 - rank, rank, 1 - quantile)))
