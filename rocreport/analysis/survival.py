"""A time to event: the analysis at each horizon, Cox combinations, and the AUC over time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.models import effect_of
from rocreport.analysis.part import marker_scores, with_scores
from rocreport.analysis.patients import Patients
from rocreport.analysis.predictors import Predictors, predictors_of
from rocreport.analysis.scores import Score
from rocreport.data.cohort import Cohort
from rocreport.errors import InputError, quoted
from rocreport.results.comparisons import Comparison
from rocreport.results.follow_up import AucAt, FollowUp
from rocreport.results.models import FittedModel
from rocreport.results.shared import Statistic
from rocreport.results.tree import Results
from rocreport.spec.cutoffs import cutoffs_of
from rocreport.spec.study import CovariatesOnly
from rocreport.stats.censored import Censored
from rocreport.stats.cox import CoxFit, cross_validated_aucs, fit_cox
from rocreport.stats.crossval import FOLDS, REPEATS
from rocreport.values import Estimate, Floats, Tested

_TIME_POINTS = 15
_FEWEST = 5  # events, and patients still at risk, at a point of the AUC over time
_EVENTS_PER_PREDICTOR = 10


@dataclass(frozen=True, eq=False)
class _Cox:
    predictors: Predictors
    fit: CoxFit
    result: FittedModel
    # At each horizon: the cross-validated AUC of the model, and of each of its markers on the same folds.
    validated: Mapping[str, Mapping[str, float]]

    def added_value(self, variables: set[str]) -> Statistic:
        columns = self.predictors.columns_of(variables)
        statistic, p = self.fit.likelihood_ratio_test(columns)
        return Statistic(statistic, len(columns), p)


def with_horizons(
    results: Results, cohort: Cohort, times: Floats, horizons: Mapping[str, float], context: Context
) -> Results:
    for name, horizon in horizons.items():
        _refuse_outside_follow_up(name, horizon, cohort, times, context)
    if context.study.outcome and len(context.study.outcome.negative or ()) > 1:
        context.notice("competing_events", "cohort")
    markers, models = marker_scores(cohort, context), dict[str, _Cox]()
    for name in context.study.models:
        models[name] = _fit(name, cohort, times, markers, models, horizons, context)
    parts = {
        name: _at_horizon(name, horizon, cohort, times, markers, models, context) for name, horizon in horizons.items()
    }
    over_time = {name: _over_time(score, cohort, times, context) for name, score in markers.items()}
    return replace(
        results, horizons=parts, auc_over_time=over_time, models={name: it.result for name, it in models.items()}
    )


def _refuse_outside_follow_up(name: str, horizon: float, cohort: Cohort, times: Floats, context: Context) -> None:
    where, first = context.source.where("outcome", "horizons", name), times[cohort.is_case].min()
    fix = f"Choose a horizon from {first:g} to under {times.max():g}, in the unit of the time column."
    if horizon >= times.max():
        raise InputError(
            where, f"the horizon {quoted(name)}, {horizon:g}, lies at or beyond the end of follow-up.", fix
        )
    if horizon < first:
        raise InputError(where, f"the horizon {quoted(name)}, {horizon:g}, comes before the first event.", fix)


def _fit(
    name: str,
    cohort: Cohort,
    times: Floats,
    markers: Mapping[str, Score],
    earlier: Mapping[str, _Cox],
    horizons: Mapping[str, float],
    context: Context,
) -> _Cox:
    spec, seeded_as = context.study.models[name], name
    if spec.fit == "firth":
        raise InputError(
            context.source.where("models", name, "fit"),
            "'firth' has no valid analysis here with a time to event.",
            "Remove it.",
        )
    if isinstance(spec, CovariatesOnly):
        predictors, seeded_as = earlier[spec.parent].predictors.only(spec.covariates), spec.parent
    else:
        predictors = predictors_of(name, cohort, context)
    data = predictors.matrix, times[predictors.rows], predictors.is_case
    fit, events = fit_cox(*data), int(predictors.is_case.sum())
    if fit is None:
        problem = f"the Cox model {quoted(name)} has no solution: a predictor orders the events without error."
        raise InputError(
            context.source.where("models", name), problem, "Leave that predictor out, or merge its categories."
        )
    if events < _EVENTS_PER_PREDICTOR * len(predictors.terms):
        context.notice("sparse_model", f"models.{name}")
    alone = [markers[marker].values[predictors.rows] for marker in spec.markers]
    aucs = cross_validated_aucs(*data, list(horizons.values()), alone, rng=context.rng(f"models.{seeded_as}"))
    validated = {
        horizon: dict(zip([name, *spec.markers], found or (), strict=False))
        for horizon, found in zip(horizons, aucs, strict=True)
    }
    slopes = dict(zip(predictors.terms, fit.estimates(context.level), strict=True))
    result = FittedModel(
        fit="cox",
        cases=events,
        controls=len(predictors.rows) - events,
        terms=predictors.terms,
        coefficients={"intercept": Tested(-fit.centre), **slopes},
        odds_ratios={},
        added_value={},
        cv_auc=None,
        cv_folds=FOLDS,
        cv_repeats=REPEATS,
        hazard_ratios={it: effect_of(slopes[it], term.odds_ratio_per) for it, term in predictors.terms.items()},
    )
    model = _Cox(predictors, fit, result, validated)
    return replace(
        model, result=replace(result, added_value={it: model.added_value({it}) for it in predictors.variables})
    )


def _at_horizon(
    name: str,
    horizon: float,
    cohort: Cohort,
    times: Floats,
    markers: Mapping[str, Score],
    models: Mapping[str, _Cox],
    context: Context,
) -> Results:
    design, scores, fitted = Censored(times, cohort.is_case, horizon), dict(markers), {}
    for key, model in models.items():
        survival, values = model.fit.baseline_survival(horizon), np.full(len(times), np.nan)
        hazard = -np.log(np.clip(survival, 1e-300, 1 - 1e-16)) * np.exp(model.fit.linear_predictor)
        values[model.predictors.rows] = hazard + np.log(-np.expm1(-hazard))  # the log odds of an event by the horizon
        scores[key] = Score(key, values, cutoffs_of(context.study.models[key]), log_odds=True, fitted=True)
        auc = model.validated[name].get(key)
        fitted[key] = replace(model.result, baseline_survival=survival, cv_auc=None if auc is None else Estimate(auc))
    patients = Patients(design.is_case, design.is_control, design=design)
    events, at_risk = patients.sizes()
    follow_up = FollowUp(horizon, events, len(times) - events - at_risk, at_risk)
    part = with_scores(
        Results(name, models=fitted, follow_up=follow_up), scores, patients, context.within(f"horizons.{name}"), {}
    )[0]
    return replace(
        part, comparisons={key: _with_added_value(pair, name, models) for key, pair in part.comparisons.items()}
    )


def _with_added_value(pair: Comparison, horizon: str, models: Mapping[str, _Cox]) -> Comparison:
    for sign, larger, smaller in ((1, pair.first, pair.second), (-1, pair.second, pair.first)):
        if larger not in models:
            continue
        inner = models.get(smaller)
        if added := models[larger].predictors.added_to(inner.predictors if inner else smaller):
            same_folds = inner and inner.predictors.rows is models[larger].predictors.rows
            aucs = {**models[larger].validated[horizon], **(inner.validated[horizon] if inner and same_folds else {})}
            gain = Estimate(sign * (aucs[larger] - aucs[smaller])) if {larger, smaller} <= set(aucs) else None
            p = models[larger].added_value(added).p
            return replace(pair, test="likelihood_ratio", p=p, cv_difference=gain)
    return pair


def _over_time(score: Score, cohort: Cohort, times: Floats, context: Context) -> tuple[AucAt, ...]:
    values, times, event = score.values[score.present], times[score.present], cohort.is_case[score.present]
    if event.sum() < _FEWEST or len(times) <= _FEWEST:
        return ()
    first, last = np.sort(times[event])[_FEWEST - 1], min(np.sort(times)[-_FEWEST - 1], times[event].max())
    points = [
        point for point in np.linspace(first, last, _TIME_POINTS).tolist() if first < last and point < times.max()
    ]
    return tuple(AucAt(point, Censored(times, event, point).auc(values, level=context.level)) for point in points)
