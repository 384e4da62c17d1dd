"""All the analyses that a study asks for."""

import threading
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from rocreport.analysis.context import Context
from rocreport.analysis.methods.measures import measures_of, notice_undefined
from rocreport.analysis.methods.participants import described
from rocreport.analysis.methods.risks import Risks, supplied_risks, with_risks
from rocreport.analysis.models.logistic import Combination, combine_all
from rocreport.analysis.models.selecting import select_and_fit, with_selection_limits
from rocreport.analysis.outcomes.classes import with_classes
from rocreport.analysis.outcomes.follow_up import with_horizons
from rocreport.analysis.part import marker_scores, with_scores
from rocreport.analysis.patients import IndependentTable, Patients
from rocreport.analysis.scopes.screen import screen_markers, with_screen
from rocreport.analysis.scopes.subgroups import with_subgroups
from rocreport.analysis.scopes.validation import validate_on
from rocreport.core import limits
from rocreport.core.errors import InputError
from rocreport.core.progress import Progress
from rocreport.core.values import Counts
from rocreport.data.cleaning.markers import refuse_other_unit
from rocreport.data.cohort import Cohort
from rocreport.results.tree import Results
from rocreport.spec.comparisons import is_screen, pairs_of
from rocreport.spec.loading import Source
from rocreport.spec.study import Study

_ONE_AT_A_TIME = threading.RLock()  # the limit on threads holds for the whole process


def analyse(
    study: Study, cohort: Cohort | None, validation: Cohort | None, source: Source, progress: Progress
) -> Results:
    context = Context(study, source, progress)
    if not context.is_cohort:
        context.notice("case_control", "cohort")
    if study.agreement:
        context.notice("agreement", "cohort")
    # The last digits of a matrix product depend on how many threads share it.
    with _ONE_AT_A_TIME, threadpool_limits(1):
        results = _analyse_cohort(_as_needed(cohort, context), validation, context) if cohort else Results()
    tables = {}
    for name, table in study.tables.items():
        counts, unclear = (
            Counts(table.tp, table.fp, table.fn, table.tn),
            (table.indeterminate_cases, table.indeterminate_controls),
        )
        notice_undefined(counts, f"tables.{name}", context)
        tables[name] = measures_of(IndependentTable(counts, context), context, indeterminate=unclear)
        if any(unclear):
            context.notice("indeterminate", f"tables.{name}")
    return replace(results, tables=tables, notices=tuple(context.notices))


def _analyse_cohort(cohort: Cohort, validation: Cohort | None, context: Context) -> Results:
    study = context.study
    selecting = {name: select_and_fit(name, cohort, context) for name, model in study.models.items() if model.select}
    selected = {name: list(model.result.terms) for name, model in selecting.items()}
    if not is_screen(study):
        return _in_detail(
            cohort, validation, selecting, replace(context, study=study.narrowed(study.markers, selected))
        )
    screen, screened = screen_markers(cohort, context)
    # Beside the top markers: those that the study singles out.
    named = {name for pair in study.comparisons or () for name in pair}
    named |= {marker for name, model in study.models.items() for marker in selected.get(name, model.markers)}
    singled_out = {name for name, marker in study.markers.items() if marker.cutoffs not in (None, {"youden": "youden"})}
    kept = [name for name, it in screened.items() if it.auc and (name in screen.top or name in named | singled_out)]
    pairs = tuple(pairs_of(study))  # markers that were chosen for their AUCs are not tested against one another unasked
    narrowed = study.narrowed(kept, selected)
    # In the declared direction, a marker that points the other way has no cut-off worth printing.
    backwards = [it for it in kept if it not in singled_out and (auc := screened[it].auc) and auc.value < 0.5]
    markers = narrowed.markers | {it: narrowed.markers[it].model_copy(update={"cutoffs": {}}) for it in backwards}
    detailed = replace(
        context, study=narrowed.model_copy(update={"comparisons": pairs, "markers": markers}), tests_all=False
    )
    cohort, validation = _with_only(cohort, kept), validation and _with_only(validation, kept)
    return with_screen(_in_detail(cohort, validation, selecting, detailed), screen, screened, context)


def _with_only(cohort: Cohort, markers: list[str]) -> Cohort:
    return replace(cohort, markers={name: cohort.markers[name] for name in markers})


def _in_detail(
    cohort: Cohort, validation: Cohort | None, selecting: Mapping[str, Combination], context: Context
) -> Results:
    results, outcome = described(cohort, context), context.study.outcome
    if outcome and cohort.times is not None:
        return with_horizons(results, cohort, cohort.times, outcome.horizons, context)
    if outcome and cohort.classes is not None:
        return with_classes(results, cohort, cohort.classes, outcome, context)
    given = {name: model for name, model in context.study.models.items() if name not in selecting}
    models = combine_all(cohort, replace(context, study=context.study.model_copy(update={"models": given})))
    models.update(selecting)
    models, risks = {name: models[name] for name in context.study.models}, supplied_risks(cohort, context)
    scores = marker_scores(cohort, context) | {name: model.score for name, model in models.items()}
    results, analysed = with_scores(results, scores, Patients.of(cohort), context, models)
    results = with_selection_limits(results, selecting, context)
    for name, model in models.items():
        if (held_out := model.trained.held_out_risks) is not None:
            is_case = model.trained.predictors.is_case
            risks[name] = Risks(
                held_out, is_case, True, cohort.clusters is None, float(is_case.mean()), model.score.present
            )
    results = replace(
        with_risks(results, risks, context), models={name: model.result for name, model in models.items()}
    )
    if validation:
        for name, measured in cohort.markers.items():
            refuse_other_unit(measured, validation.markers[name], where=context.source.where("markers", name))
        within = context.within("validation")
        results = replace(
            results, validation=validate_on(_as_needed(validation, context), results.models, analysed, within)
        )
    return with_subgroups(results, cohort, scores, analysed, context)


def _as_needed(cohort: Cohort, context: Context) -> Cohort:
    """Rank statistics take counts as they are. Folds, risks, permutations and classes need a row for each patient."""
    study, settings = context.study, context.study.analysis
    risks = study.models or any(marker.probability for marker in study.markers.values())
    paired = len(study.markers) > 1 and (settings.venkatraman or settings.partial_auc)
    if cohort.counts is None or not (risks or paired or cohort.classes is not None or is_screen(study)):
        return cohort
    if cohort.counts.sum() > limits.EXPANDED_PATIENTS:
        limit = f"{limits.EXPANDED_PATIENTS:,} counted patients"
        problem = f"models, risks, classes and paired resampling have a limit of {limit}."
        raise InputError(context.source.where("data", "count"), problem, "Remove those from the study.")
    return replace(cohort.take(np.repeat(np.arange(len(cohort.counts)), cohort.counts)), counts=None)
