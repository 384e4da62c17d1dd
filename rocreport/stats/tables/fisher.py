"""Fisher's test for a table of any size: the chance of the tables, with its margins, that are no likelier than it."""

import numpy as np
from scipy.special import gammaln

from rocreport.core.values import Floats, Integers

_MOST_CELLS = 2_000_000  # held at once, of the tables that are listed
_DRAWS = 20_000
_TIED = 1e-7  # log probabilities this close are equal


def fisher_p(table: Floats) -> float | None:
    """None where there are too many tables to list."""
    rows, columns = _margins(table)
    unfilled = rows[np.newaxis].copy()  # for each table so far, what each row still lacks
    weights = np.zeros(1)
    for column in columns[:-1]:
        left = np.full(len(unfilled), column)
        for row in range(len(rows)):
            fewest = np.maximum(left - unfilled[:, row + 1 :].sum(axis=1), 0)
            choices = np.minimum(left, unfilled[:, row]) - fewest + 1
            if choices.sum() * len(rows) > _MOST_CELLS:
                return None
            parent = np.repeat(np.arange(len(choices)), choices)
            first_child = np.cumsum(choices) - choices
            cell = fewest[parent] + np.arange(len(parent)) - first_child[parent]
            unfilled = unfilled[parent]
            unfilled[:, row] -= cell
            left = left[parent] - cell
            weights = weights[parent] - gammaln(cell + 1)
    weights -= gammaln(unfilled + 1).sum(axis=1)
    chances = np.exp(weights - weights.max())
    return min(float(chances[weights <= _log_weight(table) + _TIED].sum() / chances.sum()), 1.0)


def simulated_fisher_p(table: Floats, *, rng: np.random.Generator) -> float:
    rows, columns = _margins(table)
    unfilled = np.tile(rows, (_DRAWS, 1))
    weights = np.zeros(_DRAWS)
    for column in columns:
        left = np.full(_DRAWS, column)
        for row in range(len(rows)):
            cell = rng.hypergeometric(unfilled[:, row], unfilled[:, row + 1 :].sum(axis=1), left)
            unfilled[:, row] -= cell
            left -= cell
            weights -= gammaln(cell + 1)
    return (1 + int((weights <= _log_weight(table) + _TIED).sum())) / (1 + _DRAWS)


def _margins(table: Floats) -> tuple[Integers, Integers]:
    """Rising, so that the largest row and column are those that the others fix."""
    return np.sort(table.sum(axis=1)).astype(np.int64), np.sort(table.sum(axis=0)).astype(np.int64)


def _log_weight(table: Floats) -> float:
    """A table's log probability, but for a term that the margins fix."""
    return -float(gammaln(table + 1).sum())
