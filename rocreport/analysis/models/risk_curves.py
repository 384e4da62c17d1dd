"""Risk against each predictor that enters a model as a spline."""

from collections.abc import Callable

import numpy as np

from rocreport.analysis.models.predictors import Predictors
from rocreport.core.values import Floats
from rocreport.results.models import RiskCurve
from rocreport.stats.regression.splines import spline_column

_POINTS = 50
_SHOWN = (0.025, 0.975)  # beyond these quantiles a spline rests on next to nobody

# From rows of a model's columns to the estimate at each, and its lower and upper limits if it has any.
Predictor = Callable[[Floats], tuple[Floats, ...]]


def risk_curves(predictors: Predictors, predict: Predictor) -> dict[str, RiskCurve]:
    """The other predictors are held at their medians, and categories at their commonest level."""
    terms = list(predictors.terms.values())
    curves = {}
    for variable in dict.fromkeys(term.variable for term in terms if term.knots):
        columns = predictors.columns_of([variable])
        low, high = np.quantile(predictors.matrix[:, columns[0]], _SHOWN)
        knots = terms[columns[0]].knots or ()
        values = np.linspace(min(low, knots[0]), max(high, knots[-1]), _POINTS)
        rows = np.tile(_typical_row(predictors), (_POINTS, 1))
        for column in columns:
            rows[:, column] = spline_column(values, knots, terms[column].bend)
        curves[variable] = RiskCurve(tuple(values.tolist()), *(tuple(line.tolist()) for line in predict(rows)))
    return curves


def _typical_row(predictors: Predictors) -> Floats:
    terms = list(predictors.terms.values())
    typical = np.empty(len(terms))
    for variable in predictors.variables:
        columns = predictors.columns_of([variable])
        own = predictors.matrix[:, columns]
        if terms[columns[0]].level:
            levels, counts = np.unique(own, axis=0, return_counts=True)
            typical[columns] = levels[counts.argmax()]
        else:
            typical[columns] = own[np.argsort(own[:, 0])[(len(own) - 1) // 2]]
    return typical
