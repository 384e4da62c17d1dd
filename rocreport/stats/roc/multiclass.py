"""More than two classes, coded from 0 in order of rising score. Every class occurs."""

import math
from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np
from scipy.special import chdtr, chdtri, expit, logit

from rocreport.core.values import Estimate, Floats, Integers
from rocreport.stats.compare.delong import place
from rocreport.stats.tables.proportions import wilson_interval
from rocreport.stats.tables.robust import t_for

_ROUNDING_ERROR = 1e-12


def hand_till(scores: Floats | Sequence[Floats], classes: Integers, *, level: float) -> Estimate:
    """The mean AUC over pairs of classes (Hand and Till 2001).

    With one marker the later class of a pair is the cases. With a score for each class, each is the cases in turn.
    """
    members = [np.flatnonzero(classes == code) for code in range(classes.max() + 1)]
    given = np.asarray(scores, dtype=np.float64)
    pairing = combinations if given.ndim == 1 else permutations
    pairs = list(pairing(range(len(members)), 2))
    by_class = np.broadcast_to(given, (len(members), len(classes)))
    aucs = []
    influence = [np.zeros(len(rows)) for rows in members]
    for control, case in pairs:
        rows = np.concatenate([members[case], members[control]])
        placed = place(by_class[case][rows], classes[rows] == case)
        aucs.append(placed.auc)
        influence[case] += placed.cases / len(pairs)
        influence[control] += placed.controls / len(pairs)
    value = math.fsum(aucs) / len(pairs)
    is_constant = (given == given[..., :1]).all()
    return Estimate(value) if is_constant else _interval(value, influence, level)


def hand_till_in_best_order(scores: Floats, classes: Integers, *, level: float) -> Estimate:
    """For classes in no order: they are put in the order in which the marker ranks them.

    Scheffé's interval allows for that choice, since it holds for all contrasts of the classes at once.
    """
    members = [scores[classes == code] for code in range(classes.max() + 1)]

    def wins(own: Floats) -> tuple[float, float, int]:
        aucs = []
        for other in members:
            both = np.concatenate([own, other])
            aucs.append(place(both, np.arange(len(both)) < len(own)).auc)
        return round(math.fsum(aucs), 12), float(np.sort(own).sum()), len(own)

    rising = sorted(range(len(members)), key=lambda code: wins(members[code]))
    simultaneous = float(chdtr(1, chdtri(len(members) - 1, 1 - level)))
    return hand_till(scores, np.argsort(rising)[classes], level=simultaneous)


def volume_under_surface(scores: Floats, classes: Integers, *, level: float) -> Estimate:
    """The share of triples, one from each class, in the right order (Nakas and Yiannoutsos 2004).

    A tie of two counts one half, and of all three one sixth.
    """
    held = _held(scores, classes)
    first, middle, last = held / held.sum(axis=1, keepdims=True)
    below = _before(held[0]) / held[0].sum()
    above = _after(held[2]) / held[2].sum()
    placements = (
        _after(middle * (above + last / 2)) + middle * (above / 2 + last / 6),
        below * above + (first * above + below * last) / 2 + first * last / 6,
        _before(middle * (below + first / 2)) + middle * (below / 2 + first / 6),
    )
    value = float(np.sum(held[1] * placements[1]) / held[1].sum())
    if held.shape[1] < 2:
        return Estimate(value)
    return _interval(value, [np.repeat(*each) for each in zip(placements, held, strict=True)], level)


def best_cut_pair(scores: Floats, classes: Integers) -> tuple[int, int, Integers]:
    """The cuts with the greatest sum of true-class fractions, and their table of true class by called class.

    Of equally good pairs the lowest, which is the most sensitive.
    """
    below = np.pad(_held(scores, classes).cumsum(axis=1), ((0, 0), (1, 0)))
    sizes: list[int] = below[:, -1].tolist()
    common = math.lcm(*sizes)
    exact = below if common < 2**61 else below.astype(object)
    first, middle, last = (row * (common // size) for row, size in zip(exact, sizes, strict=True))
    high = int(np.argmax(np.maximum.accumulate(first - middle) + middle - last))
    low = int(np.argmax((first - middle)[: high + 1]))
    return low, high, np.diff(below[:, [0, low, high, -1]], axis=1)


def _held(scores: Floats, classes: Integers) -> Integers:
    """How many patients of each of three classes hold each distinct score."""
    values, rank = np.unique(scores, return_inverse=True)
    return np.stack([np.bincount(rank[classes == code], minlength=len(values)) for code in range(3)])


def _before(amounts: Floats | Integers) -> Floats:
    return np.concatenate([[0.0], np.cumsum(amounts[:-1])])


def _after(amounts: Floats | Integers) -> Floats:
    return _before(amounts[::-1])[::-1]


def _interval(value: float, influence: Sequence[Floats], level: float) -> Estimate:
    """On the logit scale, with DeLong's variance summed over classes and Welch's degrees of freedom."""
    sizes = np.array([len(each) for each in influence])
    if sizes.min() < 2:
        return Estimate(value)
    parts = np.array([np.sort(each).var(ddof=1) for each in influence]) / sizes
    se = math.sqrt(parts.sum())
    if se < _ROUNDING_ERROR:  # such a mean varies no more than a proportion of the smallest class (Hoeffding 1963)
        bound = wilson_interval(value * sizes.min(), int(sizes.min()), level=level)
        return Estimate(value, bound.low, bound.high, "score")
    df = parts.sum() ** 2 / np.sum(parts**2 / (sizes - 1))
    reach = t_for(level, df) * se / (value * (1 - value))
    return Estimate(value, float(expit(logit(value) - reach)), float(expit(logit(value) + reach)), "logit")
