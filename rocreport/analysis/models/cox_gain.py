"""The gain in AUC between the two Cox fits that a test of added value compares."""

from collections.abc import Collection
from dataclasses import replace

from rocreport.analysis.context import Context
from rocreport.analysis.models.added_value import MISFIT, flexible_cox
from rocreport.analysis.models.predictors import Predictors
from rocreport.core.values import Estimate
from rocreport.results.comparisons import Comparison
from rocreport.stats.regression.absolute_risk import Histories, fit_risk_model
from rocreport.stats.regression.cox import cross_validated_aucs, fit_cox
from rocreport.stats.resampling.risk_validation import cross_validated_risk_aucs
from rocreport.stats.roc.auc import area
from rocreport.stats.variance.censored import Censored


def with_flexible_gain(
    pair: Comparison,
    larger: str,
    predictors: Predictors,
    histories: Histories,
    added: Collection[str],
    horizon: float,
    context: Context,
) -> Comparison:
    """Where the smaller side misses the shape of a predictor, that shape must not count as a gain."""
    full = flexible_cox(predictors, histories.time, added)[0]
    reduced = full.only(set(full.variables) - set(added))
    smaller = pair.second if pair.first == larger else pair.first
    beside_own_spline = any(term.variable == smaller and term.knots for term in reduced.terms.values())
    if not (beside_own_spline or _misses_shape(reduced, histories)):
        return pair
    sides = (full, reduced) if pair.first == larger else (reduced, full)
    first, second = (_aucs(replace(histories, predictors=side.matrix), larger, horizon, context) for side in sides)
    return replace(
        pair,
        first_auc=first[0],
        second_auc=second[0],
        difference=Estimate(first[0] - second[0], method="flexible"),
        cv_difference=None if first[1] is None or second[1] is None else Estimate(first[1] - second[1]),
    )


def _misses_shape(reduced: Predictors, histories: Histories) -> bool:
    fit = fit_cox(reduced.matrix, histories.time, histories.event) if reduced.shape_columns else None
    return fit is not None and fit.likelihood_ratio_test(reduced.shape_columns)[1] < MISFIT


def _aucs(histories: Histories, model: str, horizon: float, context: Context) -> tuple[float, float | None]:
    """Apparent and cross-validated."""
    scores = fit_risk_model(histories).log_odds(histories.predictors, horizon)
    design = Censored(histories.time, histories.event, horizon, histories.competing)
    rng = context.rng(f"models.{model}")
    if histories.competing is None:
        found = cross_validated_aucs(histories.predictors, histories.time, histories.event, [horizon], [], rng=rng)
    else:
        found = cross_validated_risk_aucs(histories, [horizon], [], rng=rng)
    return area(design.curve(scores)), found[0][0] if found[0] else None
