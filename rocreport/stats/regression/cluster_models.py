"""Logistic models on clustered rows: folds of whole clusters, and sandwich standard errors."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, fdtrc

from rocreport.core.values import Flags, Floats, Integers, Tested
from rocreport.stats.regression.logistic import Fit
from rocreport.stats.resampling.cluster_draws import numbered_by_content, strata
from rocreport.stats.resampling.crossval import FOLDS, REPEATS, Folds
from rocreport.stats.tables.robust import t_for

_GREATEST_LEVERAGE = 0.75  # as Fay and Graubard (2001) bound it


def clustered_folds(
    is_case: Flags, cluster: Integers, *, rng: np.random.Generator, predictors: Floats | None = None
) -> Folds | None:
    """Every fold holds both outcomes. None where an outcome is confined to one cluster.

    The clusters are told apart by their `predictors` or, without them, by where their rows stand.
    """
    cluster = numbered_by_content(
        is_case, cluster, np.arange(float(len(cluster))) if predictors is None else predictors
    )
    only_cases, both, only_controls = groups = strata(is_case, cluster)
    count = min(FOLDS, len(both) + min(len(only_cases), len(only_controls)))
    if count < 2:
        return None
    assigned = np.empty((REPEATS, sum(map(len, groups))), dtype=np.int8)
    for row in assigned:  # dealt in turn, and the clusters that hold either outcome come in one run
        row[np.concatenate([rng.permutation(group) for group in groups])] = np.arange(len(row)) % count
    return Folds(assigned[:, cluster], count)


def robust_coefficients(fit: Fit, cluster: Integers, *, level: float) -> list[Tested]:
    """The intercept, then each predictor, with t intervals."""
    covariance, df = _sandwich(fit, cluster)
    errors = np.sqrt(np.einsum("jp,pq,jq->j", fit.to_raw, covariance, fit.to_raw))
    t = t_for(level, df)
    return [
        Tested(value, value - t * se, value + t * se, "robust_wald", se, float(fdtrc(1, df, (value / se) ** 2)))
        for value, se in zip(fit.coefficients.tolist(), errors.tolist(), strict=True)
    ]


def robust_test(fit: Fit, cluster: Integers, columns: Sequence[int]) -> tuple[float, float]:
    """Wald's statistic for leaving some predictors out, and its p by the F distribution."""
    (covariance, df) = _sandwich(fit, cluster)
    terms = [column + 1 for column in columns]
    statistic = float(fit.beta[terms] @ np.linalg.solve(covariance[np.ix_(terms, terms)], fit.beta[terms]))
    return statistic, float(fdtrc(len(terms), df, statistic / len(terms)))


def robust_spread(fit: Fit, cluster: Integers, *, level: float) -> tuple[Floats, float]:
    """The covariance of the standardised coefficients, and how many standard errors an interval reaches."""
    covariance, df = _sandwich(fit, cluster)
    return covariance, t_for(level, df)


def _sandwich(fit: Fit, cluster: Integers) -> tuple[Floats, int]:
    """Mancl and DeRouen's (2001) covariance of the standardised coefficients, and its degrees of freedom.

    Residuals say too little where the data are sparse or separated, or one cluster nearly fixes a coefficient.
    There the variance is in no direction less than the model's own.
    """
    design = fit.problem.design
    is_case = fit.problem.is_case
    cluster = numbered_by_content(is_case, cluster, fit.predictors)
    log_odds = design @ fit.beta
    risks = expit(log_odds)
    variances = expit(log_odds) * expit(-log_odds)
    root = np.linalg.inv(np.linalg.qr(design * np.sqrt(variances)[:, None], mode="r"))
    columns = (design @ root).T  # on which the model's own covariance is the identity
    scores = np.array([np.bincount(cluster, x * (is_case - risks)) for x in columns]).T
    information = np.array([[np.bincount(cluster, x * y * variances) for x in columns] for y in columns]).T
    leverages, axes = np.linalg.eigh(information)
    along = np.einsum("gpq,gp->gq", axes, scores) / (1 - np.minimum(leverages, _GREATEST_LEVERAGE))
    moves = np.einsum("gpq,gq->gp", axes, along)
    effects, directions = np.linalg.eigh(moves.T @ moves)
    if fit.problem.firth or leverages.max() > _GREATEST_LEVERAGE or effects[0] < 1e-8:
        effects = np.maximum(effects, 1)
    return (root @ directions * effects) @ (root @ directions).T, max(len(scores) - len(columns), 1)
