"""Logistic combinations of markers and covariates."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.special import expit

from rocreport.analysis.bootstrap import bootstrap
from rocreport.analysis.context import Context
from rocreport.analysis.cutoffs import Cutter, rule_for
from rocreport.analysis.patients import Patients
from rocreport.analysis.predictors import Predictors, predictors_of
from rocreport.analysis.scores import Score
from rocreport.data.cohort import Cohort
from rocreport.results.models import FittedModel
from rocreport.results.shared import Statistic
from rocreport.spec.cutoffs import Chosen, Fixed, cutoffs_of
from rocreport.spec.study import CovariatesOnly
from rocreport.stats import large_samples
from rocreport.stats.auc import area
from rocreport.stats.cluster_models import clustered_folds, robust_coefficients, robust_test
from rocreport.stats.crossval import REPEATS, Folds, cross_validated_auc, draw_folds, out_of_fold
from rocreport.stats.curve import roc_curve
from rocreport.stats.logistic import Fit, coefficient_estimates, fit_logistic, likelihood_ratio_test, linear_predictor
from rocreport.stats.model_bootstrap import validate_model
from rocreport.stats.optimism import Choices
from rocreport.stats.rules import max_accuracy, youden
from rocreport.values import Estimate, Floats, Tested

_PATIENTS_PER_PREDICTOR = 10


@dataclass(frozen=True, eq=False)
class Trained:
    """A fit with its cross-validation."""

    predictors: Predictors
    fit: Fit
    folds: Folds | None
    cv_auc: Estimate | None = None
    held_out_risks: Floats | None = None  # a row for each repeat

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

    def added_value(self, variables: Collection[str]) -> Statistic:
        columns = self.predictors.columns_of(variables)
        clusters = self.predictors.clusters
        statistic, p = (
            likelihood_ratio_test(self.fit, columns) if clusters is None else robust_test(self.fit, clusters, columns)
        )
        return Statistic(statistic, len(columns), p)


@dataclass(frozen=True, eq=False)
class Combination:
    result: FittedModel
    score: Score
    trained: Trained
    choices: Mapping[str, list[Choices]]


def combine_all(cohort: Cohort, context: Context) -> dict[str, Combination]:
    models: dict[str, Combination] = {}
    for name, spec in context.study.models.items():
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
        if trained.fit.separated:
            context.notice("separation", f"models.{name}")
        values = np.full(len(cohort.is_case), np.nan)
        values[trained.predictors.rows] = trained.apparent
        models[name] = _validated(
            _described(trained, context),
            Score(name, values, cutoffs_of(spec), log_odds=True, fitted=True),
            trained,
            cohort,
            context,
        )
    return models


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
    return FittedModel(
        fit=trained.method,
        cases=int(predictors.is_case.sum()),
        controls=int((~predictors.is_case).sum()),
        terms=predictors.terms,
        coefficients=coefficients,
        odds_ratios={it: effect_of(coefficients[it], term.odds_ratio_per) for it, term in predictors.terms.items()},
        added_value={variable: trained.added_value([variable]) for variable in predictors.variables},
        cv_auc=trained.cv_auc,
        cv_folds=folds.count if folds else None,
        cv_repeats=len(folds.assigned) if folds else None,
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
        cutter = Cutter(score, Patients.of(cohort).take(score.present), context)
        choices = bootstrap(cutter, rules).choices if rules else {}
        return Combination(replace(result, held_fixed=True), score, trained, choices)
    fixed = {name: score.value_for(it) for name, it in score.cutoffs.items() if isinstance(it, Fixed)}
    rng = context.rng(f"models.{score.name}.bootstrap")
    advance = partial(context.progress, f"Fitting {score.name} to resamples")
    found = validate_model(
        trained.fit, rules, fixed, replicates=settings.model_bootstrap, rng=rng, cluster=clusters, advance=advance
    )
    apparent = area(roc_curve(trained.apparent, trained.predictors.is_case))
    result = replace(result, bootstrap_auc=min(apparent - found.auc_optimism, 1.0), bootstrap_slope=found.slope)
    return Combination(result, score, trained, found.choices)


def effect_of(coefficient: Tested, step: float) -> Estimate:
    with np.errstate(over="ignore"):
        ends = (coefficient.low, coefficient.high)
        low, high = (None if end is None else float(np.exp(end * step)) for end in ends)
        return Estimate(float(np.exp(coefficient.value * step)), low, high, coefficient.method)
