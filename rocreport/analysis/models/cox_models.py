"""Cox combinations of markers and covariates: one model or, with competing events, one for each cause."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.special import expit

from rocreport.analysis.context import Context
from rocreport.analysis.methods.cutoffs import rule_for
from rocreport.analysis.models.added_value import cox_added_value, effect_of, hazard_ratios
from rocreport.analysis.models.predictors import Predictors, predictors_of
from rocreport.analysis.models.risk_curves import risk_curves
from rocreport.analysis.scores import Score
from rocreport.core.errors import InputError, quoted
from rocreport.core.values import Estimate, Flags, Floats, Tested
from rocreport.data.cohort import Cohort
from rocreport.results.follow_up import CompetingModel
from rocreport.results.models import FittedModel
from rocreport.spec.cutoffs import Chosen, cutoffs_of
from rocreport.spec.study import CovariatesOnly
from rocreport.stats.basics.normal import chi_squared_p
from rocreport.stats.regression.absolute_risk import Histories, RiskModel, fit_risk_model
from rocreport.stats.regression.cox import CoxFit, cross_validated_aucs, fit_cox
from rocreport.stats.resampling.crossval import FOLDS, REPEATS
from rocreport.stats.resampling.optimism import Choices
from rocreport.stats.resampling.risk_validation import choose_after_refitting, cross_validated_risk_aucs
from rocreport.stats.roc.rules import Rule

_EVENTS_PER_PREDICTOR = 10


@dataclass(frozen=True, eq=False)
class _Cause:
    predictors: Predictors  # whose cases are the patients with this kind of event
    fit: CoxFit


@dataclass(frozen=True, eq=False)
class CoxModel:
    """Its mappings have an entry for the time of each horizon."""

    predictors: Predictors
    histories: Histories
    causes: list[_Cause]  # the event, then the competing event if its regression has a solution
    risk_model: RiskModel
    result: FittedModel
    competing: CompetingModel | None
    scores: Mapping[float, Score]
    # The cross-validated AUC of the model, and of each of its markers on the same folds.
    validated: Mapping[float, Mapping[str, float]]
    choices: Mapping[float, Mapping[str, list[Choices]]]

    def result_at(self, horizon: float) -> FittedModel:
        auc = self.validated[horizon].get(self.scores[horizon].name)
        curves = risk_curves(self.predictors, lambda rows: (expit(self.risk_model.log_odds(rows, horizon)),))
        return replace(
            self.result,
            baseline_survival=self.causes[0].fit.baseline_survival(horizon),
            cv_auc=None if auc is None else Estimate(auc),
            risk_curves=curves,
        )

    def added_value_p(self, variables: Collection[str]) -> float | None:
        """A predictor can change the risk through either hazard. Their likelihoods multiply, so the tests add up."""
        tests = [cox_added_value(cause.predictors, self.histories.time, variables) for cause in self.causes]
        return chi_squared_p(sum(test.statistic for test in tests), sum(test.df or 0 for test in tests))


def fit_cox_models(
    cohort: Cohort, times: Floats, markers: Mapping[str, Score], horizons: list[float], context: Context
) -> dict[str, CoxModel]:
    models: dict[str, CoxModel] = {}
    for name, spec in context.study.models.items():
        if isinstance(spec, CovariatesOnly):
            predictors = models[spec.parent].predictors.only(spec.covariates)
        else:
            predictors = predictors_of(name, cohort, context)
        competing = None if cohort.competing is None else cohort.competing[predictors.rows]
        histories = Histories(predictors.matrix, times[predictors.rows], predictors.is_case, competing)
        causes = _causes(name, predictors, histories, context)
        risk_model = fit_risk_model(histories)
        scores = {}
        for horizon in horizons:
            values = np.full(len(times), np.nan)
            values[predictors.rows] = risk_model.log_odds(predictors.matrix, horizon)
            scores[horizon] = Score(name, values, cutoffs_of(spec), log_odds=True, fitted=True)
        alone = {marker: markers[marker].values[predictors.rows] for marker in spec.markers}
        models[name] = CoxModel(
            predictors=predictors,
            histories=histories,
            causes=causes,
            risk_model=risk_model,
            result=_described(causes[0], histories.time, context),
            competing=_competing(risk_model, causes, histories, context),
            scores=scores,
            validated=_cross_validated(name, histories, alone, horizons, context),
            choices=_choices(histories, predictors, scores, context),
        )
    return models


def _causes(name: str, predictors: Predictors, histories: Histories, context: Context) -> list[_Cause]:
    fits = [fit_cox(histories.predictors, histories.time, cause) for cause in histories.causes]
    if fits[0] is None:
        raise InputError(
            context.source.where("models", name),
            f"the Cox model {quoted(name)} has no solution: a predictor orders the events without error.",
            "Leave that predictor out, or merge its categories.",
        )
    fewest_events = min(cause.sum() for cause in histories.causes if cause.any())
    if fewest_events < _EVENTS_PER_PREDICTOR * histories.predictors.shape[1]:
        context.notice("sparse_model", f"models.{name}")
    fitted = zip(histories.causes, fits, strict=True)
    return [_Cause(replace(predictors, is_case=event), fit) for event, fit in fitted if fit]


def _described(cause: _Cause, times: Floats, context: Context) -> FittedModel:
    predictors, fit = cause.predictors, cause.fit
    result = _model_of([Tested(-fit.centre), *fit.estimates(context.level)], predictors, predictors.is_case)
    return replace(
        result,
        hazard_ratios=hazard_ratios(predictors, fit, predictors.variables),
        added_value={variable: cox_added_value(predictors, times, {variable}) for variable in predictors.variables},
    )


def _model_of(estimates: list[Tested], predictors: Predictors, event: Flags) -> FittedModel:
    return FittedModel(
        fit="cox",
        cases=int(event.sum()),
        controls=int((~event).sum()),
        terms=predictors.terms,
        coefficients=dict(zip(["intercept", *predictors.terms], estimates, strict=True)),
        odds_ratios={},
        added_value={},
        cv_auc=None,
        cv_folds=FOLDS,
        cv_repeats=REPEATS,
    )


def _competing(
    risk_model: RiskModel, causes: list[_Cause], histories: Histories, context: Context
) -> CompetingModel | None:
    if histories.competing is None:
        return None
    if len(causes) == 2:
        cox = _described(causes[1], histories.time, context)
    else:
        cox = _penalised(risk_model.coefficients[1], causes[0].predictors, histories.competing)
    return CompetingModel(cox, risk_model.times, risk_model.hazards)


def _penalised(coefficients: Floats, predictors: Predictors, event: Flags) -> FittedModel:
    """With no interval or test."""
    model = _model_of([Tested(value) for value in coefficients.tolist()], predictors, event)
    straight = {name: term for name, term in predictors.terms.items() if not term.knots}
    ratios = {name: effect_of(model.coefficients[name], term.odds_ratio_per) for name, term in straight.items()}
    return replace(model, fit="penalised_cox", hazard_ratios=ratios)


def _cross_validated(
    name: str, histories: Histories, markers: Mapping[str, Floats], horizons: list[float], context: Context
) -> dict[float, dict[str, float]]:
    spec = context.study.models[name]
    rng = context.rng(f"models.{spec.parent if isinstance(spec, CovariatesOnly) else name}")
    alone = list(markers.values())
    if histories.competing is None:  # one linear predictor ranks the patients at every horizon
        aucs = cross_validated_aucs(histories.predictors, histories.time, histories.event, horizons, alone, rng=rng)
    else:
        aucs = cross_validated_risk_aucs(histories, horizons, alone, rng=rng)
    return {
        horizon: dict(zip([name, *markers], found, strict=True)) if found else {}
        for horizon, found in zip(horizons, aucs, strict=True)
    }


def _choices(
    histories: Histories, predictors: Predictors, scores: Mapping[float, Score], context: Context
) -> Mapping[float, Mapping[str, list[Choices]]]:
    settings = context.study.analysis
    score = next(iter(scores.values()))
    if not (settings.bootstrap and settings.model_bootstrap and score.cutoffs):
        return {horizon: {} for horizon in scores}
    cutoffs: dict[str, Rule | float] = {
        name: rule_for(cutoff, context) if isinstance(cutoff, Chosen) else score.value_for(cutoff)
        for name, cutoff in score.cutoffs.items()
    }
    return choose_after_refitting(
        histories,
        {horizon: own.values[predictors.rows] for horizon, own in scores.items()},
        cutoffs,
        replicates=settings.model_bootstrap,
        rng=context.rng(f"models.{score.name}.bootstrap"),
        advance=partial(context.progress, f"Fitting {score.name} to resamples"),
    )
