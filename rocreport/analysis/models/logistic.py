"""Logistic combinations of markers and covariates."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from scipy.special import expit, logit

from rocreport.analysis.context import Context
from rocreport.analysis.methods.bootstrap import bootstrap
from rocreport.analysis.methods.cutoffs import Cutter, rule_for
from rocreport.analysis.models.added_value import effect_of, logistic_added_value, misses_shape, odds_ratios
from rocreport.analysis.models.predictors import Predictors, predictors_of
from rocreport.analysis.models.risk_curves import risk_curves
from rocreport.analysis.sampling.patients import Patients, sampling_of
from rocreport.analysis.scores import Score
from rocreport.core.errors import InputError, quoted
from rocreport.core.values import Estimate, Flags, Floats, Tested
from rocreport.data.cohort import Cohort
from rocreport.results.models import AddedValue, FittedModel
from rocreport.spec.cutoffs import Chosen, Fixed, cutoffs_of
from rocreport.spec.study import CovariatesOnly
from rocreport.stats.basics.normal import z_for
from rocreport.stats.regression.cluster_models import clustered_folds, robust_coefficients, robust_spread
from rocreport.stats.regression.logistic import (
    Fit,
    coefficient_estimates,
    covariance_of,
    fit_logistic,
    linear_predictor,
)
from rocreport.stats.resampling import large_samples
from rocreport.stats.resampling.crossval import REPEATS, Folds, cross_validated_auc, draw_folds, out_of_fold
from rocreport.stats.resampling.model_bootstrap import validate_model
from rocreport.stats.resampling.optimism import Choices
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.rules import max_accuracy, youden
from rocreport.stats.variance.weighting import Known

__all__ = ["Combination", "Trained", "combine_all", "effect_of", "on_scale_of_risk", "sampling_shift"]

_PATIENTS_PER_PREDICTOR = 10


@dataclass(frozen=True, eq=False)
class Trained:
    """A fit with its cross-validation."""

    predictors: Predictors
    fit: Fit
    folds: Folds | None
    cv_auc: Estimate | None = None
    held_out_risks: Floats | None = None  # a row for each repeat, at the sample's own prevalence
    asked: str = "auto"  # the study's choice of fit
    tests: dict[frozenset[str], AddedValue] = field(default_factory=dict, init=False)

    @property
    def method(self) -> str:
        return "firth" if self.fit.problem.firth else "ml"

    @property
    def apparent(self) -> Floats:
        return linear_predictor(self.fit.coefficients, self.predictors.matrix)

    def reduced(self, variables: Collection[str], context: Context) -> "Trained":
        """On the same rows and folds, by the same method."""
        predictors = self.predictors.only(variables)
        fit = fit_logistic(predictors.matrix, predictors.is_case, method=self.method)
        return _cross_validated(predictors, fit, self.folds, context)

    def added_value(self, variables: Collection[str]) -> AddedValue:
        key = frozenset(variables)
        if key not in self.tests:
            self.tests[key] = logistic_added_value(self.predictors, self.fit, variables, self.method_for_tests)
        return self.tests[key]

    def reshaped(self, variables: Collection[str], context: Context) -> "tuple[Trained, Trained] | None":
        """The two fits that the test of some variables compares, where the model misses the shape of the others."""
        larger = self.predictors.for_testing(variables)
        if larger is self.predictors:
            return None
        smaller = larger.only(set(larger.variables) - set(variables))
        fit = fit_logistic(smaller.matrix, smaller.is_case, method=self.method_for_tests)
        if not misses_shape(smaller, fit):
            return None
        fit = fit_logistic(larger.matrix, larger.is_case, method=self.method_for_tests)
        full = _cross_validated(larger, fit, self.folds, context)
        return full, full.reduced(smaller.variables, context)

    @property
    def method_for_tests(self) -> str:
        return "firth" if self.fit.problem.firth else self.asked


@dataclass(frozen=True, eq=False)
class Combination:
    result: FittedModel
    score: Score
    trained: Trained
    choices: Mapping[str, list[Choices]]


def combine_all(cohort: Cohort, context: Context) -> dict[str, Combination]:
    models: dict[str, Combination] = {}
    for name, spec in context.study.models.items():
        if spec.select:
            continue
        context.progress(f"Fitting {name}", 0)
        if isinstance(spec, CovariatesOnly):
            trained = models[spec.parent].trained.reduced(spec.covariates, context)
        else:
            predictors = predictors_of(name, cohort, context)
            smaller = min(predictors.is_case.sum(), (~predictors.is_case).sum())
            rng, clusters = context.rng(f"models.{name}"), predictors.clusters
            fit = fit_logistic(predictors.matrix, predictors.is_case, method=spec.fit)
            if clusters is None:
                repeats = large_samples.REPEATS if large_samples.is_settled(fit) else REPEATS
                folds = draw_folds(predictors.is_case, repeats=repeats, rng=rng) if smaller > 1 else None
            else:
                folds = clustered_folds(predictors.is_case, clusters, rng=rng, predictors=predictors.matrix)
            trained = _cross_validated(predictors, fit, folds, context)
            if smaller < _PATIENTS_PER_PREDICTOR * len(predictors.terms):
                context.notice("sparse_model", f"models.{name}")
        trained = replace(trained, asked=spec.fit)
        if trained.fit.separated:
            _notice_separation(name, trained.predictors, context)
        values = np.full(len(cohort.is_case), np.nan)
        values[trained.predictors.rows] = trained.apparent
        models[name] = _validated(
            _described(trained, context),
            Score(name, values, cutoffs_of(spec), log_odds=True, fitted=True),
            trained,
            cohort,
            context,
        )
    return {name: on_scale_of_risk(model, context) for name, model in models.items()}


def on_scale_of_risk(model: Combination, context: Context) -> Combination:
    """A case-control model's intercept is moved to the stated prevalence. Without one, its score is L itself."""
    if context.is_cohort:
        return model
    if context.stated_prevalence is None:
        _refuse_fixed_risks(model.score, context)
        return replace(model, score=replace(model.score, log_odds=False))
    shift = sampling_shift(model.trained.predictors.is_case, context)
    intercept = model.result.coefficients["intercept"]
    # The sampling fixes the numbers of cases and controls, so the fitted intercept's error does not carry over.
    coefficients = {**model.result.coefficients, "intercept": Tested(intercept.value + shift)}
    result = replace(model.result, coefficients=coefficients, prevalence=context.stated_prevalence)
    return replace(model, result=result, score=replace(model.score, values=model.score.values + shift))


def sampling_shift(is_case: Flags, context: Context) -> float:
    """From the sample's log odds to those at the stated prevalence (Prentice and Pyke 1979)."""
    if context.stated_prevalence is None:
        return 0.0
    return float(logit(context.stated_prevalence) - logit(is_case.mean()))


def _refuse_fixed_risks(score: Score, context: Context) -> None:
    if any(isinstance(cutoff, Fixed) for cutoff in score.cutoffs.values()):
        raise InputError(
            context.source.where("models", score.name, "cutoffs"),
            f"a fixed cut-off of {quoted(score.name)} is a risk, and a case-control sample alone gives no risks.",
            "State the prevalence where the model will be used, such as\n  prevalence: {clinic: 0.05}",
        )


def _notice_separation(name: str, predictors: Predictors, context: Context) -> None:
    """At each predictor that separates the patients by itself, or else at the model."""
    keys = list(predictors.terms)
    places = []
    for variable in predictors.variables:
        columns = predictors.columns_of([variable])
        if fit_logistic(predictors.matrix[:, columns], predictors.is_case, method="ml").separated:
            places.append(f"models.{name}.terms.{keys[columns[0]]}")
    for place in places or [f"models.{name}"]:
        context.notice("separation", place)


def _risks_with_limits(trained: Trained, context: Context, rows: Floats) -> tuple[Floats, ...]:
    fit, clusters = trained.fit, trained.predictors.clusters
    if clusters is None:
        covariance, reach = covariance_of(fit), z_for(context.level)
    else:
        covariance, reach = robust_spread(fit, clusters, level=context.level)
    design = np.column_stack([np.ones(len(rows)), rows]) @ fit.to_raw
    margin = reach * np.sqrt(np.einsum("np,pq,nq->n", design, covariance, design))
    centre = design @ fit.beta + sampling_shift(trained.predictors.is_case, context)
    lines = (centre, centre - margin, centre + margin)
    return tuple(map(expit, lines)) if context.has_prevalence else lines


def _cross_validated(predictors: Predictors, fit: Fit, folds: Folds | None, context: Context) -> Trained:
    if folds is None:
        return Trained(predictors, fit, None)
    predicted = out_of_fold(fit, folds, partial(context.progress, "Cross-validating"))
    auc = cross_validated_auc(
        predicted, predictors.is_case, folds, level=context.level, predictors=len(predictors.terms)
    )
    auc = auc if predictors.clusters is None else Estimate(auc.value)  # its interval needs independent rows
    return Trained(predictors, fit, folds, auc, expit(predicted, out=predicted))


def _described(trained: Trained, context: Context) -> FittedModel:
    predictors, folds = trained.predictors, trained.folds
    if predictors.clusters is None:
        estimates = coefficient_estimates(trained.fit, level=context.level)
    else:
        estimates = robust_coefficients(trained.fit, predictors.clusters, level=context.level)
    coefficients = dict(zip(["intercept", *predictors.terms], estimates, strict=True))
    tests = {variable: trained.added_value([variable]) for variable in predictors.variables}
    ratios: dict[str, Estimate] = {}
    for variable, test in tests.items():
        ratios.update(odds_ratios(predictors, trained.fit, [variable]) if test.reshaped else test.ratios)
    return FittedModel(
        fit=trained.method,
        cases=int(predictors.is_case.sum()),
        controls=int((~predictors.is_case).sum()),
        terms=predictors.terms,
        coefficients=coefficients,
        odds_ratios=ratios,
        added_value=tests,
        cv_auc=trained.cv_auc,
        cv_folds=folds.count if folds else None,
        cv_repeats=len(folds.assigned) if folds else None,
        risk_curves=risk_curves(predictors, partial(_risks_with_limits, trained, context)),
    )


def _validated(result: FittedModel, score: Score, trained: Trained, cohort: Cohort, context: Context) -> Combination:
    """Harrell's bootstrap: the model is fitted again in each resample, and its cut-offs chosen again."""
    settings = context.study.analysis
    if not (settings.bootstrap and settings.model_bootstrap and trained.folds):
        return Combination(result, score, trained, {})
    rules = {name: rule_for(it, context) for name, it in score.cutoffs.items() if isinstance(it, Chosen)}
    clusters = trained.predictors.clusters
    # These rules' cut-offs vary far more than the coefficients. Other rules' intervals change without refits.
    other_rules = set(rules.values()) - {youden, max_accuracy}
    must_refit = clusters is not None or settings.bootstrap_validation or other_rules
    if not must_refit and large_samples.is_settled(trained.fit):
        cutter = Cutter(
            score, Patients(Known(cohort.is_case), sampling_of(cohort)).ranked(score.values, score.present), context
        )
        choices = bootstrap(cutter, rules).choices if rules else {}
        return Combination(replace(result, held_fixed=True), score, trained, choices)
    shift = sampling_shift(trained.predictors.is_case, context)  # the refits are on the sample's scale
    fixed = {name: score.value_for(it) - shift for name, it in score.cutoffs.items() if isinstance(it, Fixed)}
    rng = context.rng(f"models.{score.name}.bootstrap")
    advance = partial(context.progress, f"Fitting {score.name} to resamples")
    found = validate_model(
        trained.fit, rules, fixed, replicates=settings.model_bootstrap, rng=rng, cluster=clusters, advance=advance
    )
    apparent = area(roc_curve(trained.apparent, trained.predictors.is_case))
    result = replace(result, bootstrap_auc=min(apparent - found.auc_optimism, 1.0), bootstrap_slope=found.slope)
    return Combination(result, score, trained, found.choices)
