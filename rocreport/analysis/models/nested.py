"""A model beside a marker or another model. DeLong's test and interval do not hold for fitted values (Demler 2012)."""

from collections.abc import Mapping
from dataclasses import replace

from rocreport.analysis.context import Context
from rocreport.analysis.methods.risks import net_benefits
from rocreport.analysis.models.logistic import Combination, Trained
from rocreport.analysis.scope import Part, Risks
from rocreport.core.values import Estimate
from rocreport.results.comparisons import Comparison
from rocreport.stats.compare.delong import paired_difference, place
from rocreport.stats.resampling.crossval import mean_fold_auc


def with_model(untested: Comparison, part: Part, models: Mapping[str, Combination]) -> Comparison:
    """Where one contains the other, the test is of added value. Otherwise there is none."""
    pair, scores, context = untested, part.scores, part.context
    for sign, larger, smaller in ((1, pair.first, pair.second), (-1, pair.second, pair.first)):
        inner = models[smaller].trained.predictors if smaller in models else smaller
        if (
            larger not in models
            or _selects(larger, smaller, context)
            or not (added := models[larger].trained.predictors.added_to(inner))
        ):
            continue
        full = models[larger].trained
        test = "likelihood_ratio" if full.predictors.clusters is None else "robust_wald"
        tested = replace(
            untested,
            test=test,
            p=full.added_value(added).p,
            delong_p=part.difference(pair.first, pair.second).classical_p,
        )
        if fits := full.reshaped(added, context) or _without_spline(full, smaller, context):
            return _between_flexible(_beside_reduced(tested, sign, *fits, part), tested)
        if smaller in models:
            return _beside_reduced(tested, sign, full, _on_same_rows(full, models[smaller].trained, context), part)
        if full.folds and full.cv_auc:
            alone = mean_fold_auc(scores[smaller].values[full.predictors.rows], full.predictors.is_case, full.folds)
            return replace(tested, cv_difference=Estimate(sign * (full.cv_auc.value - alone)))
        return tested
    return untested


def _without_spline(full: Trained, smaller: str, context: Context) -> tuple[Trained, Trained] | None:
    """A marker that enters as a spline is set against its own spline, or its shape would count as the others' gain."""
    if any(term.variable == smaller and term.knots for term in full.predictors.terms.values()):
        return full, full.reduced([smaller], context)
    return None


def _between_flexible(pair: Comparison, as_fitted: Comparison) -> Comparison:
    """The gain is that between the fits which the test compares. The report gives no net benefit for those."""
    return replace(
        pair,
        difference=pair.difference and replace(pair.difference, method="flexible"),
        delong_p=as_fitted.delong_p,
        net_benefit_difference={},
    )


def _selects(larger: str, smaller: str, context: Context) -> bool:
    """A test would ignore that the markers were chosen for their AUCs."""
    return any(model.select for name, model in context.study.models.items() if name in (larger, smaller))


def _on_same_rows(full: Trained, smaller: Trained, context: Context) -> Trained:
    return (
        smaller
        if smaller.predictors.rows is full.predictors.rows
        else full.reduced(smaller.predictors.variables, context)
    )


def _beside_reduced(pair: Comparison, sign: int, full: Trained, reduced: Trained, part: Part) -> Comparison:
    context = part.context
    is_case, (first, second) = full.predictors.is_case, (full, reduced)[::sign]
    one, other = place(first.apparent, is_case), place(second.apparent, is_case)
    delong = paired_difference(one, other, level=context.level)
    pair = replace(
        pair,
        first_auc=one.auc,
        second_auc=other.auc,
        difference=Estimate(delong.value),
        delong_p=delong.p if full.predictors.clusters is None else None,
    )
    if first.held_out_risks is None or second.held_out_risks is None or not (first.cv_auc and second.cv_auc):
        return pair
    benefits = [
        net_benefits(Risks(risks, full.predictors.rows, True, float(is_case.mean())), part)
        for risks in (first.held_out_risks, second.held_out_risks)
    ]
    gains = {name: benefits[0][name].value - benefits[1][name].value for name in benefits[0]}
    return replace(pair, cv_difference=Estimate(first.cv_auc.value - second.cv_auc.value), net_benefit_difference=gains)
