"""A time to event: the analysis at each horizon, and the AUC over time."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.methods.cutoffs import Cutter
from rocreport.analysis.models.cox_gain import with_flexible_gain
from rocreport.analysis.models.cox_models import CoxModel, fit_cox_models
from rocreport.analysis.part import marker_scores, with_scores
from rocreport.analysis.patients import Patients
from rocreport.analysis.scores import Score
from rocreport.core.errors import InputError, quoted
from rocreport.core.values import Estimate, Floats
from rocreport.data.cohort import Cohort
from rocreport.results.comparisons import Comparison
from rocreport.results.cutoffs import Cutoff
from rocreport.results.follow_up import AucAt, FollowUp
from rocreport.results.tree import Results
from rocreport.stats.variance.censored import Censored

_TIME_POINTS = 15
_FEWEST = 5  # events, and patients still at risk, at a point of the AUC over time


def with_horizons(
    results: Results, cohort: Cohort, times: Floats, horizons: Mapping[str, float], context: Context
) -> Results:
    designs = {name: Censored(times, cohort.is_case, horizon, cohort.competing) for name, horizon in horizons.items()}
    for name, design in designs.items():
        _refuse_outside_follow_up(name, design, context)
    markers = marker_scores(cohort, context)
    models = fit_cox_models(cohort, times, markers, list(horizons.values()), context)
    return replace(
        results,
        horizons={name: _at_horizon(name, design, markers, models, context) for name, design in designs.items()},
        auc_over_time={name: _over_time(score, cohort, times, context) for name, score in markers.items()},
        models={name: model.result for name, model in models.items()},
        competing_models={name: model.competing for name, model in models.items() if model.competing},
    )


def _refuse_outside_follow_up(name: str, design: Censored, context: Context) -> None:
    first, last = design.time[design.event].min(), design.time.max()
    if design.horizon < first:
        problem = "comes before the first event"
    elif design.horizon > last:
        problem = "lies beyond the end of follow-up"
    elif not design.is_at_risk.any():
        problem = "lies at the end of follow-up, where nobody is left without an event"
    else:
        return
    end = f"{last:g}" if replace(design, horizon=last).is_at_risk.any() else f"under {last:g}"
    raise InputError(
        context.source.where("outcome", "horizons", name),
        f"the horizon {quoted(name)}, {design.horizon:g}, {problem}.",
        f"Choose a horizon from {first:g} to {end}, in the unit of the time column.",
    )


def _at_horizon(
    name: str, design: Censored, markers: Mapping[str, Score], models: Mapping[str, CoxModel], context: Context
) -> Results:
    horizon = design.horizon
    context = context.within(f"horizons.{name}")
    scores = {**markers, **{key: model.scores[horizon] for key, model in models.items()}}
    scores = {key: _if_followed(score, design) for key, score in scores.items()}
    patients = Patients(design.is_case, design.is_control, design=design)
    part = Results(
        name,
        models={key: model.result_at(horizon) for key, model in models.items()},
        follow_up=_follow_up(design),
        risk=design.risk(level=context.level),
    )
    part = with_scores(part, scores, patients, context, {})[0]
    corrected = {key: _corrected(model, horizon, patients, context) for key, model in models.items() if key in part.roc}
    comparisons = {key: _with_added_value(pair, horizon, models, context) for key, pair in part.comparisons.items()}
    return replace(part, cutoffs={**part.cutoffs, **corrected}, comparisons=comparisons)


def _if_followed(score: Score, design: Censored) -> Score:
    """Where nobody who has the score reaches the horizon, competing events alone cannot stand for the controls."""
    if (design.is_at_risk & score.present).any():
        return score
    return replace(score, values=np.where(design.is_control, np.nan, score.values))


def _follow_up(design: Censored) -> FollowUp:
    return FollowUp(
        time=design.horizon,
        events=int(design.is_case.sum()),
        censored=int((~design.is_case & ~design.is_control).sum()),
        at_risk=int(design.is_at_risk.sum()),
        competing=None if design.competing is None else int(design.had_competing_event.sum()),
    )


def _corrected(model: CoxModel, horizon: float, patients: Patients, context: Context) -> dict[str, Cutoff]:
    """A model's cut-offs, with what its refits say of their optimism."""
    score, choices = model.scores[horizon], model.choices[horizon]
    cutter = Cutter(score, patients.take(score.present), replace(context, only_notices=()))
    return {name: cutter.cutoff(name, wanted, choices.get(name, ()))[1] for name, wanted in score.cutoffs.items()}


def _with_added_value(pair: Comparison, horizon: float, models: Mapping[str, CoxModel], context: Context) -> Comparison:
    for sign, larger, smaller in ((1, pair.first, pair.second), (-1, pair.second, pair.first)):
        if larger not in models:
            continue
        outer, inner = models[larger], models.get(smaller)
        added = outer.predictors.added_to(inner.predictors if inner else smaller)
        if not added:
            continue
        aucs = dict(outer.validated[horizon])
        if inner and inner.predictors.rows is outer.predictors.rows:  # and so the same folds
            aucs |= inner.validated[horizon]
        gain = Estimate(sign * (aucs[larger] - aucs[smaller])) if {larger, smaller} <= set(aucs) else None
        tested = replace(pair, test="likelihood_ratio", p=outer.added_value_p(added), cv_difference=gain)
        return with_flexible_gain(tested, larger, outer.predictors, outer.histories, added, horizon, context)
    return pair


def _over_time(score: Score, cohort: Cohort, times: Floats, context: Context) -> tuple[AucAt, ...]:
    measured = Censored(times, cohort.is_case, 0.0, cohort.competing).take(score.present)
    event_times = np.sort(measured.time[measured.event])
    if len(event_times) < _FEWEST or len(measured.time) <= _FEWEST:
        return ()
    first = event_times[_FEWEST - 1]
    last = min(np.sort(measured.time)[-_FEWEST - 1], event_times[-1])
    if first >= last:
        return ()
    values = score.values[score.present]
    designs = (replace(measured, horizon=point) for point in np.linspace(first, last, _TIME_POINTS).tolist())
    return tuple(
        AucAt(design.horizon, design.auc(values, level=context.level)) for design in designs if design.is_at_risk.any()
    )
