"""A model beside a marker or another model. DeLong's test and interval do not hold for fitted values (Demler 2012)."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from rocreport.analysis.methods.risks import net_benefits
from rocreport.analysis.models.crossvalidation import Trained, judged_by, question_of
from rocreport.analysis.models.gain import Side, cv_difference
from rocreport.analysis.models.model import Model, held_out_risks
from rocreport.analysis.needs import Need
from rocreport.analysis.sampling.patients import Ranked
from rocreport.analysis.sampling.robust import inference_for
from rocreport.analysis.scope import Part
from rocreport.core.values import Estimate
from rocreport.results.comparisons import Comparison


def with_model(pair: Comparison, part: Part, models: Mapping[str, Model]) -> Comparison:
    """Where one contains the other, the test is of added value. Otherwise there is only the difference."""
    if any(models[name].is_selected for name in (pair.first, pair.second) if name in models):
        return pair  # a test would ignore that the markers were chosen for their AUCs
    for larger, smaller in ((pair.first, pair.second), (pair.second, pair.first)):
        if larger not in models:
            continue
        full = models[larger].trained
        inner = models[smaller].trained if smaller in models else None
        if added := full.predictors.added_to(inner.predictors if inner else smaller):
            p = full.regression.added_value(added).p
            classical_p = part.difference(pair.first, pair.second).classical_p
            tested = replace(pair, test=full.regression.test, p=p, delong_p=classical_p)
            return _with_gain(tested, smaller, full, inner, added, part)
    names = (pair.first, pair.second)
    first, second = (models[name].trained if name in models else part.scores[name].values for name in names)
    return _with_cv_difference(pair, first, second, part)


def _with_cv_difference(pair: Comparison, first: Side, second: Side, part: Part) -> Comparison:
    shared = part.shared_rows(pair.first, pair.second)
    return replace(pair, cv_difference=cv_difference(first, second, shared, part.target, part.context))


def _with_gain(
    pair: Comparison, smaller: str, full: Trained, inner: Trained | None, added: set[str], part: Part
) -> Comparison:
    """Where the smaller side misses the shape of a predictor, that shape must not count as a gain."""
    if reshaped := full.regression.reshaped(added):
        flexible = full.beside(reshaped)
        reduced = flexible.reduced(flexible.predictors.without(added).variables)
        return _between_flexible(pair, smaller, flexible, reduced, part)
    if full.predictors.has_spline(smaller):
        return _between_flexible(pair, smaller, full, full.reduced([smaller]), part)
    if inner is None:
        return _beside_marker(pair, smaller, full, part)
    if not _share_folds(inner, full):
        inner = full.reduced(inner.predictors.variables)
    return _between(pair, smaller, full, inner, part)


def _share_folds(one: Trained, other: Trained) -> bool:
    if one.folds is None or other.folds is None:
        return False
    same_rows = np.array_equal(one.predictors.rows, other.predictors.rows)
    return same_rows and np.array_equal(one.folds.assigned, other.folds.assigned)


def _beside_marker(pair: Comparison, marker: str, full: Trained, part: Part) -> Comparison:
    values = part.scores[marker].values
    if marker == pair.second:
        return _with_cv_difference(pair, full, values, part)
    return _with_cv_difference(pair, values, full, part)


def _between_flexible(pair: Comparison, smaller: str, full: Trained, reduced: Trained, part: Part) -> Comparison:
    """The gain is that between the fits which the test compares. The report gives no net benefit for those."""
    found = _between(pair, smaller, full, reduced, part)
    difference = found.difference and replace(found.difference, method="flexible")
    return replace(found, difference=difference, delong_p=pair.delong_p, net_benefit_difference={})


def _between(pair: Comparison, smaller: str, full: Trained, reduced: Trained, part: Part) -> Comparison:
    """Two fits to the same rows, on the same folds."""
    target = part.target
    sides = (full, reduced) if smaller == pair.second else (reduced, full)
    asked, patients = judged_by(target, full.predictors)
    one, other = (Ranked(side.apparent(question_of(target))[asked], patients) for side in sides)
    found = inference_for(patients, part.context).difference(one, other)
    pair = replace(
        pair,
        first_auc=found.first_auc,
        second_auc=found.second_auc,
        difference=Estimate(found.tested.value),
        delong_p=found.classical_p if Need.INDEPENDENT_ROWS in part.scope.provides else None,
    )
    pair = _with_cv_difference(pair, *sides, part)
    first_risks, second_risks = (held_out_risks(side, target) for side in sides)
    if pair.cv_difference is None or first_risks is None or second_risks is None:
        return pair
    first_benefits = net_benefits(first_risks, part)
    second_benefits = net_benefits(second_risks, part)
    gains = {name: benefit.value - second_benefits[name].value for name, benefit in first_benefits.items()}
    return replace(pair, net_benefit_difference=gains)
