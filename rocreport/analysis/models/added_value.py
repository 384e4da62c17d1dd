"""What some predictors add to the others, whatever the shape of those. Each test has intervals that agree with it."""

from collections.abc import Collection, Mapping

import numpy as np

from rocreport.analysis.models.predictors import Predictors
from rocreport.core.values import Estimate, Floats, Tested
from rocreport.results.models import AddedValue
from rocreport.stats.regression.cluster_models import robust_coefficients, robust_test
from rocreport.stats.regression.cox import CoxFit, fit_cox
from rocreport.stats.regression.logistic import Fit, fit_logistic, likelihood_ratio_test, profile_estimate

MISFIT = 0.05  # the p under which a predictor's shape counts as missed


def logistic_added_value(predictors: Predictors, fit: Fit, variables: Collection[str], method: str) -> AddedValue:
    """`fit` is that of the predictors as they stand, and `method` the study's choice of fit."""
    flexible = predictors.for_testing(variables)
    if flexible is not predictors:
        fit = fit_logistic(flexible.matrix, flexible.is_case, method=method)
    statistic, p = _logistic_test(flexible, fit, flexible.columns_of(variables))
    return AddedValue(
        statistic, len(flexible.columns_of(variables)), p, flexible.reshaped, odds_ratios(flexible, fit, variables)
    )


def flexible_cox(predictors: Predictors, times: Floats, variables: Collection[str]) -> tuple[Predictors, CoxFit]:
    """The fit in which some variables are tested. A bend that holds no event has no estimate, and is given up."""
    flexible = predictors.for_testing(variables)
    while (fit := fit_cox(flexible.matrix, times, flexible.is_case)) is None:
        assert flexible.shape_columns, "only a model that has been fitted is tested"
        flexible = predictors.for_testing(variables, most_columns=len(flexible.shape_columns) - 1)
    return flexible, fit


def cox_added_value(predictors: Predictors, times: Floats, variables: Collection[str]) -> AddedValue:
    """`times` are those of the predictors' own rows, in their order. The event is `predictors.is_case`."""
    flexible, fit = flexible_cox(predictors, times, variables)
    columns = flexible.columns_of(variables)
    statistic, p = fit.likelihood_ratio_test(columns)
    return AddedValue(statistic, len(columns), p, flexible.reshaped, hazard_ratios(flexible, fit, variables))


def odds_ratios(predictors: Predictors, fit: Fit, variables: Collection[str]) -> dict[str, Estimate]:
    columns = _with_ratio(predictors, variables)
    if predictors.clusters is None:
        slopes = {column: profile_estimate(fit, column, level=predictors.confidence) for column in columns}
    else:
        estimates = robust_coefficients(fit, predictors.clusters, level=predictors.confidence)
        slopes = {column: estimates[column + 1] for column in columns}
    return _ratios(predictors, slopes)


def hazard_ratios(predictors: Predictors, fit: CoxFit, variables: Collection[str]) -> dict[str, Estimate]:
    columns = _with_ratio(predictors, variables)
    return _ratios(predictors, {column: fit.profile_estimate(column, predictors.confidence) for column in columns})


def misses_shape(flexible: Predictors, fit: Fit) -> bool:
    """Whether the columns that `for_testing` added improve a fit."""
    return _logistic_test(flexible, fit, flexible.shape_columns)[1] < MISFIT


def effect_of(coefficient: Tested, step: float) -> Estimate:
    with np.errstate(over="ignore"):
        ends = (coefficient.low, coefficient.high)
        low, high = (None if end is None else float(np.exp(end * step)) for end in ends)
        return Estimate(float(np.exp(coefficient.value * step)), low, high, coefficient.method)


def _logistic_test(predictors: Predictors, fit: Fit, columns: list[int]) -> tuple[float, float]:
    if predictors.clusters is None:
        return likelihood_ratio_test(fit, columns)
    return robust_test(fit, predictors.clusters, columns)


def _with_ratio(predictors: Predictors, variables: Collection[str]) -> list[int]:
    """A spline's columns cannot change one at a time, so they have no ratio."""
    terms = list(predictors.terms.values())
    return [column for column in predictors.columns_of(variables) if not terms[column].knots]


def _ratios(predictors: Predictors, slopes: Mapping[int, Tested]) -> dict[str, Estimate]:
    ratios = {}
    for column, (name, term) in enumerate(predictors.terms.items()):
        if column in slopes:
            ratios[name] = effect_of(slopes[column], term.odds_ratio_per)
    return ratios
