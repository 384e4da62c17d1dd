"""The cross-validated difference of two AUCs, of which one or both are a model's."""

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.models.crossvalidation import Trained, question_of
from rocreport.analysis.outcomes.target import Target
from rocreport.analysis.sampling.patients import Ranked
from rocreport.analysis.sampling.robust import inference_for
from rocreport.core.values import Estimate, Flags, Floats
from rocreport.results.comparisons import FEWEST_UNITS
from rocreport.stats.basics.normal import z_for
from rocreport.stats.resampling.cv_difference import training_se, widened_difference

Side = Trained | Floats  # a model, or a marker's value in every row


def cv_difference(first: Side, second: Side, shared: Flags, target: Target, context: Context) -> Estimate | None:
    """First minus second, in the shared rows. A model keeps its own folds, and a marker takes the model's."""
    models = [side for side in (first, second) if isinstance(side, Trained)]
    first_auc = _fold_auc(first, models[0], shared, target)
    second_auc = _fold_auc(second, models[0], shared, target)
    if first_auc is None or second_auc is None:
        return None
    value = first_auc - second_auc
    rows = models[0].predictors.rows
    rows = rows[shared[rows]]
    patients = target.patients.take(rows)
    if min(patients.by_influence.units) < FEWEST_UNITS:
        return Estimate(value)
    one, other = (Ranked(_held_out(side, target)[rows], patients) for side in (first, second))
    inference = inference_for(patients, context)
    judged = ((first, first_auc, one), (second, second_auc, other))
    # The weaker a model is, the more its AUC owes to the noise in its coefficients.
    se = max(
        training_se(auc, inference.effective_sizes(ranked), _unshared_coefficients(models))
        for side, auc, ranked in judged
        if isinstance(side, Trained)
    )
    return widened_difference(value, inference.difference(one, other).tested, z_for(context.level) * se)


def _fold_auc(side: Side, model: Trained, shared: Flags, target: Target) -> float | None:
    if isinstance(side, Trained):
        return side.fold_auc(target, among=shared)
    return model.fold_auc(target, side[model.predictors.rows], among=shared)


def _held_out(side: Side, target: Target) -> Floats:
    """For every row: a model's mean prediction from the fits that left it out."""
    if not isinstance(side, Trained):
        return side
    values = np.full(len(target.patients.is_case), np.nan)
    values[side.predictors.rows] = side.held_out[question_of(target)].mean(axis=0)
    return values


def _unshared_coefficients(models: list[Trained]) -> int:
    """The noise in a term that both sides fit to the same rows cancels."""
    count = sum(model.free_coefficients for model in models)
    one = models[0].predictors
    other = models[-1].predictors
    if len(models) == 2 and np.array_equal(np.sort(one.rows), np.sort(other.rows)):
        count -= 2 * sum(term in other.terms.values() for term in one.terms.values())
    return max(count, 1)
