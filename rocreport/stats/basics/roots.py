"""Confidence limits that have no closed form. Importing scipy.optimize would cost more than all the searches."""

from collections.abc import Callable

_HALVINGS = 60


def last_accepted(accepts: Callable[[float], bool], inside: float, outside: float) -> float:
    """Bisects between a value that a test accepts and one that it rejects."""
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        if middle in (inside, outside):
            break
        if accepts(middle):
            inside = middle
        else:
            outside = middle
    return inside


def crossing(rising: Callable[[float], float], below: float, above: float) -> float:
    """Where a continuous function passes zero, between the two points. The Illinois method needs few of its values."""
    at_below = rising(below)
    at_above = rising(above)
    guess = below
    last_side = 0
    for _ in range(_HALVINGS):
        if at_above <= at_below:
            break
        guess = (below * at_above - above * at_below) / (at_above - at_below)
        if not below < guess < above:
            break
        value = rising(guess)
        if value < 0:
            below = guess
            at_below = value
            if last_side < 0:
                at_above /= 2
        else:
            above = guess
            at_above = value
            if last_side > 0:
                at_below /= 2
        last_side = -1 if value < 0 else 1
    return guess
