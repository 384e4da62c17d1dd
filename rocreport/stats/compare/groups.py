"""Whether groups of patients differ, from a tally: a row for each group, and a column for each value, rising."""

from itertools import combinations

import numpy as np
from scipy.special import chdtrc, ndtr

from rocreport.core.values import Floats

_EXACT_UNDER = 50  # patients in each group, as in R


def wilcoxon_p(tally: Floats) -> float:
    """Exact for two small groups without ties, else normal with a correction for continuity."""
    first, second = tally.sum(axis=1)
    ranks, variance = _centred_ranks(tally)
    distance = abs(float(tally[0] @ ranks))
    if max(first, second) < _EXACT_UNDER and tally.sum(axis=0).max() == 1:
        return _exact_wilcoxon_p(int(first), int(second), distance)
    spread = np.sqrt(variance * first * second / (first + second))
    return float(2 * ndtr(-max(distance - 0.5, 0) / spread))


def _exact_wilcoxon_p(first: int, second: int, distance: float) -> float:
    total = first + second
    ways = np.zeros((first + 1, first * total + 1))  # by how many ranks are drawn, and their sum
    ways[0, 0] = 1
    for rank in range(1, total + 1):
        ways[1:, rank:] += ways[:-1, :-rank].copy()
    is_as_far = np.abs(np.arange(ways.shape[1]) - first * (total + 1) / 2) >= distance
    return min(float(ways[first, is_as_far].sum() / ways[first].sum()), 1.0)


def kruskal_wallis_p(tally: Floats) -> float:
    ranks, variance = _centred_ranks(tally)
    statistic = ((tally @ ranks) ** 2 / tally.sum(axis=1)).sum() / variance
    return float(chdtrc(len(tally) - 1, statistic))


def _centred_ranks(tally: Floats) -> tuple[Floats, float]:
    """Each value's midrank less the mean rank, and their variance, which allows for ties."""
    tied = tally.sum(axis=0)
    total = tied.sum()
    ranks = np.cumsum(tied) - tied / 2 - total / 2
    return ranks, float(tied @ ranks**2 / (total - 1))


def expected_counts(tally: Floats) -> Floats:
    return np.asarray(np.outer(tally.sum(axis=1), tally.sum(axis=0)) / tally.sum())


def chi_squared_p(tally: Floats) -> float:
    """Pearson's, without a correction for continuity."""
    expected = expected_counts(tally)
    groups, levels = tally.shape
    return float(chdtrc((groups - 1) * (levels - 1), ((tally - expected) ** 2 / expected).sum()))


def mean_and_sd(values: Floats, counts: Floats) -> tuple[float, float | None]:
    total = counts.sum()
    mean = float((counts / total * values).sum())
    if total < 2:
        return mean, None
    return mean, float(np.sqrt((counts * (values - mean) ** 2).sum() / (total - 1)))


def standardised_difference(tally: Floats, values: Floats | None) -> float | None:
    """Absolute, and the mean over all pairs of groups. Without values, the columns are categories."""
    found = []
    for first, second in combinations(tally, 2):
        difference = _of_categories(first, second) if values is None else _of_numbers(first, second, values)
        if difference is None:
            return None
        found.append(difference)
    return float(np.mean(found))


def _of_numbers(first: Floats, second: Floats, values: Floats) -> float | None:
    first_mean, first_sd = mean_and_sd(values, first)
    second_mean, second_sd = mean_and_sd(values, second)
    if first_sd is None or second_sd is None or first_sd + second_sd == 0:
        return None
    return abs(first_mean - second_mean) / float(np.sqrt((first_sd**2 + second_sd**2) / 2))


def _of_categories(first: Floats, second: Floats) -> float | None:
    """Yang and Dalton's Mahalanobis distance, which is infinite where the groups share no category."""
    if not (first * second).any():
        return None
    is_held = first + second > 0
    shares = [(group / group.sum())[is_held][1:] for group in (first, second)]
    covariances = [np.diag(share) - np.outer(share, share) for share in shares]
    difference = shares[0] - shares[1]
    return float(np.sqrt(difference @ np.linalg.solve(np.mean(covariances, axis=0), difference)))
