"""Who was analysed, and each marker by outcome."""

from dataclasses import replace
from typing import Any

import numpy as np

from rocreport.analysis.context import Context
from rocreport.core.values import Flags, Floats, Integers
from rocreport.data.cohort import Cohort
from rocreport.data.measurements import Measurements
from rocreport.results.participants import ByOutcome, Characteristic, MarkerSummary, Participants, Spread
from rocreport.results.tree import Results
from rocreport.spec.designs import level_ids
from rocreport.stats.basics.quantiles import weighted_quantiles
from rocreport.stats.regression.transforms import is_skewed

_SMALL_GROUP = 30
_MANY_MISSING = 0.1
_QUANTILES = {"lowest": 0.0, "lower_quartile": 0.25, "median": 0.5, "upper_quartile": 0.75, "highest": 1.0}


def described(cohort: Cohort, context: Context) -> Results:
    participants = replace(count_participants(cohort, context), undecided=cohort.undecided, steps=cohort.steps)
    if any(step.unmatched or step.unused for step in cohort.steps):
        context.notice("unmatched_ids", "cohort")
    if any(cohort.undecided.values()):
        context.notice("undecided_criteria", "cohort")
    if not participants.classes and min(participants.groups.values()) < _SMALL_GROUP:
        context.notice("small_sample", "cohort")
    baseline = {}
    for name, variable in cohort.baseline.items():
        found = _by_outcome(variable.measured, variable.levels, cohort, context)
        baseline[name] = Characteristic(found.cases, found.controls, found.classes, variable.levels)
    markers = {name: _summary(name, measured, cohort, context) for name, measured in cohort.markers.items()}
    return Results(cohort=participants, markers=markers, baseline=baseline)


def count_participants(cohort: Cohort, context: Context) -> Participants:
    cases = cohort.size(cohort.is_case)
    controls = cohort.size(~cohort.is_case)
    classes = {name: cohort.size(rows) for name, rows in class_rows(cohort, context).items()}
    return Participants(
        rows=cohort.rows,
        cases=None if classes else cases,
        controls=None if classes else controls,
        excluded=cohort.excluded,
        patients=cases + controls if cohort.clusters is None else len(np.unique(cohort.clusters)),
        classes=classes,
        competing=None if cohort.competing is None else cohort.size(cohort.competing),
    )


def class_rows(cohort: Cohort, context: Context) -> dict[str, Flags]:
    names = level_ids(context.study.outcome.classes) if context.study.outcome else []
    return {name: np.asarray(cohort.classes == position) for position, name in enumerate(names)}


def _summary(name: str, measured: Measurements, cohort: Cohort, context: Context) -> MarkerSummary:
    levels = context.study.markers[name].levels
    present = measured.present
    if measured.beyond.any():
        context.notice("detection_limit", f"markers.{name}")
    if measured.indeterminate.any():
        context.notice("indeterminate", f"markers.{name}")
    if cohort.size(~present & ~measured.indeterminate) > _MANY_MISSING * cohort.size(np.ones_like(present)):
        context.notice("many_missing", f"markers.{name}")
    found = _by_outcome(measured, levels, cohort, context)
    return MarkerSummary(
        cases=found.cases,
        controls=found.controls,
        classes=found.classes,
        below_limit=cohort.size(measured.beyond < 0),
        above_limit=cohort.size(measured.beyond > 0),
        skewed=not levels and is_skewed(measured.values[present], counts=_counts(cohort, present)),
    )


def _by_outcome(measured: Measurements, levels: tuple[str, ...] | None, cohort: Cohort, context: Context) -> ByOutcome:
    classes = {name: _spread(measured, levels, cohort, rows) for name, rows in class_rows(cohort, context).items()}
    if classes:
        return ByOutcome(None, None, classes)
    cases = _spread(measured, levels, cohort, cohort.is_case)
    controls = _spread(measured, levels, cohort, ~cohort.is_case)
    return ByOutcome(cases, controls, {})


def _spread(measured: Measurements, levels: tuple[str, ...] | None, cohort: Cohort, group: Flags) -> Spread:
    rows = group & measured.present
    unclear = cohort.size(group & measured.indeterminate)
    spread = Spread(cohort.size(rows), cohort.size(group & ~rows) - unclear, indeterminate=unclear)
    known = measured.values[rows]
    counts = _counts(cohort, rows)
    if levels:
        at_level = np.bincount(known.astype(int), counts, minlength=len(levels))
        return replace(spread, at_level=tuple(map(int, at_level)))
    if not len(known):
        return spread
    quantiles = _quantiles(known, counts)
    beyond = {}
    at_limits = known[measured.beyond[rows] != 0]
    if len(at_limits):
        nudged = _quantiles(measured.ranked[rows], counts)
        for name, value in quantiles.items():
            if nudged[name] != value and value in at_limits:
                beyond[name] = 1 if nudged[name] > value else -1
    return replace(spread, beyond=beyond, **quantiles)


def _counts(cohort: Cohort, rows: Flags) -> Integers | None:
    return None if cohort.counts is None else cohort.counts[rows]


def _quantiles(values: Floats, counts: Integers | None) -> dict[str, Any]:
    shares = np.array(list(_QUANTILES.values()))
    found = np.quantile(values, shares) if counts is None else weighted_quantiles(values, counts, shares)
    return dict(zip(_QUANTILES, found.tolist(), strict=True))
