"""A score across all classes at once."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rocreport.analysis.method import Method
from rocreport.analysis.methods.participants import class_rows
from rocreport.analysis.methods.thresholds import Thresholds, as_frozen
from rocreport.analysis.needs import Need
from rocreport.analysis.scope import Scope
from rocreport.analysis.scores import Score
from rocreport.core.values import Estimate, Integers
from rocreport.results.classes import Overall
from rocreport.results.tree import Results
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.multiclass import best_cut_pair, hand_till, hand_till_in_best_order, volume_under_surface


def _overall_auc(scope: Scope, results: Results) -> Results:
    classes = scope.cohort.classes
    assert classes is not None
    specs = scope.context.study.markers
    overall = {
        name: _of_one_marker(score, classes, scope)
        for name, score in scope.markers.items()
        if not specs[name].predicts and _has_every_class(classes[score.present], scope)
    }
    overall |= _of_frozen_models(classes, scope) if scope.own_models is None else results.overall
    return replace(results, overall=overall, hand_till=_of_a_marker_for_each_class(classes, scope))


OVERALL_AUC = Method("Overall AUC, volume under the surface", (Need.CLASSES,), by_default=True, for_scope=_overall_auc)


def _has_every_class(classes: Integers, scope: Scope) -> bool:
    return bool(np.bincount(classes, minlength=len(scope.context.outcome.classes)).min() >= scope.fewest)


def _of_frozen_models(classes: Integers, scope: Scope) -> dict[str, Overall]:
    """Where a model was fitted, it brings its own cross-validated AUC."""
    against_rest = [part for part in scope.parts if part.target.rows is None]
    found = {}
    for name in against_rest[0].predictions:
        scores = [part.scores[name] for part in against_rest]
        if auc := _of_a_score_for_each_class(scores, classes, scope):
            found[name] = Overall(int(scores[0].present.sum()), auc)
    return found


def _of_a_marker_for_each_class(classes: Integers, scope: Scope) -> Estimate | None:
    specs = scope.context.study.markers
    by_class = [
        [score for name, score in scope.markers.items() if (specs[name].predicts or "").casefold() == label.casefold()]
        for label in scope.context.outcome.classes
    ]
    if any(len(scores) != 1 for scores in by_class):
        return None
    return _of_a_score_for_each_class([scores[0] for scores in by_class], classes, scope)


def _of_a_score_for_each_class(scores: Sequence[Score], classes: Integers, scope: Scope) -> Estimate | None:
    rows = np.logical_and.reduce([score.present for score in scores])
    if not _has_every_class(classes[rows], scope):
        return None
    return hand_till([score.values[rows] for score in scores], classes[rows], level=scope.context.level)


def _of_one_marker(score: Score, classes: Integers, scope: Scope) -> Overall:
    outcome = scope.context.outcome
    level = scope.context.level
    values = score.values[score.present]
    classes = classes[score.present]
    overall_auc = hand_till if outcome.ordered else hand_till_in_best_order
    overall = Overall(len(values), overall_auc(values, classes, level=level))
    if len(outcome.classes) != 3 or not outcome.ordered:
        return overall
    overall = replace(overall, vus=volume_under_surface(values, classes, level=level))
    return _with_two_cutoffs(overall, score, classes, scope)


def _with_two_cutoffs(overall: Overall, score: Score, classes: Integers, scope: Scope) -> Overall:
    context = scope.context
    values = score.values[score.present]
    curve = roc_curve(values, classes == 2)
    if scope.frozen_by is None:
        cuts = list(best_cut_pair(values, classes)[:2])
        thresholds = Thresholds(score, curve, observed=context.study.analysis.thresholds == "observed")
        cutoffs = tuple(map(thresholds.at, cuts))
    else:
        settled = scope.frozen_by.overall.get(score.name)
        cutoffs = settled.cutoffs if settled else ()
        frozen = [as_frozen(score, threshold) for threshold in cutoffs]
        if not frozen or any(map(score.limit_hiding, frozen)):
            return overall
        cuts = [curve.cut_at(score.value_for(cutoff), strict=cutoff.strict) for cutoff in frozen]
    called = np.searchsorted(cuts, np.searchsorted(curve.values, values), side="right")
    correct = {
        name: context.share(int((called[classes == position] == position).sum()), int((classes == position).sum()))
        for position, name in enumerate(class_rows(scope.cohort, context))
    }
    return replace(overall, cutoffs=cutoffs, correct=correct)
