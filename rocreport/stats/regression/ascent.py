"""Climbing a log likelihood that may rise for ever, as those of Cox and multinomial models can."""

from collections.abc import Callable

import numpy as np

from rocreport.core.values import Floats

LONGEST_STEP = 5.0
_HALVINGS = 30
_TOLERANCE = 1e-9

# The log likelihood, its gradient and the information, at some coefficients.
Likelihood = Callable[[Floats], tuple[float, Floats, Floats]]


def climb(
    evaluate: Likelihood, start: Floats, *, steps: int, flat: float, held: int | None = None
) -> tuple[Floats, bool]:
    """Newton's method: where it ended, and whether that is a maximum. A coefficient that is `held` stays."""
    beta = start
    free = np.flatnonzero(np.arange(len(start)) != held)
    value, gradient, information = evaluate(beta)
    for _ in range(steps):
        # Where the likelihood rises for ever it flattens, until rounding error would pass for a maximum.
        curvature = information[np.ix_(free, free)]
        if (np.linalg.eigvalsh(curvature) < flat).any():
            break
        step = np.zeros(len(beta))
        step[free] = np.linalg.solve(curvature, gradient[free])
        if (np.abs(step) <= _TOLERANCE * (1 + np.abs(beta))).all():
            return beta + step, True
        step /= max(1, np.max(np.abs(step) / (LONGEST_STEP + np.abs(beta))))
        for _ in range(_HALVINGS):
            tried = evaluate(beta + step)
            if tried[0] >= value - 1e-12 * (1 + abs(value)):
                break
            step /= 2
        else:
            break
        beta = beta + step
        value, gradient, information = tried
    return beta, False
