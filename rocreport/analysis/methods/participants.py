"""Who was analysed, and each marker by outcome."""

from dataclasses import replace

import numpy as np

from rocreport.analysis.context import Context
from rocreport.core.values import Flags
from rocreport.data.cohort import Cohort
from rocreport.data.measurements import Measurements
from rocreport.results.participants import Characteristic, MarkerSummary, Participants, Spread
from rocreport.results.tree import Results
from rocreport.spec.designs import level_ids
from rocreport.stats.basics.quantiles import weighted_quantiles
from rocreport.stats.regression.transforms import is_skewed

_SMALL_GROUP = 30
_MANY_MISSING = 0.1
_QUANTILES = {"lowest": 0.0, "lower_quartile": 0.25, "median": 0.5, "upper_quartile": 0.75, "highest": 1.0}


def described(cohort: Cohort, context: Context) -> Results:
    participants = count_participants(cohort, context)
    if min(participants.cases, participants.controls) < _SMALL_GROUP and not participants.classes:
        context.notice("small_sample", "cohort")
    baseline = {
        name: Characteristic(
            _spread(it.measured, it.levels, cohort, cohort.is_case),
            _spread(it.measured, it.levels, cohort, ~cohort.is_case),
            it.levels,
        )
        for name, it in cohort.baseline.items()
    }
    markers = {name: _summary(name, measured, cohort, context) for name, measured in cohort.markers.items()}
    return Results(cohort=participants, markers=markers, baseline=baseline)


def count_participants(cohort: Cohort, context: Context) -> Participants:
    cases, controls = cohort.size(cohort.is_case), cohort.size(~cohort.is_case)
    patients = cases + controls if cohort.clusters is None else len(np.unique(cohort.clusters))
    classes = {name: cohort.size(rows) for name, rows in class_rows(cohort, context).items()}
    competing = None if cohort.competing is None else cohort.size(cohort.competing)
    return Participants(cohort.rows, cases, controls, cohort.excluded, patients, classes, competing)


def class_rows(cohort: Cohort, context: Context) -> dict[str, Flags]:
    names = level_ids(context.study.outcome.classes) if context.study.outcome else []
    return {name: np.asarray(cohort.classes == position) for position, name in enumerate(names)}


def _summary(name: str, measured: Measurements, cohort: Cohort, context: Context) -> MarkerSummary:
    levels, present = context.study.markers[name].levels, measured.present
    if measured.beyond.any():
        context.notice("detection_limit", f"markers.{name}")
    if measured.indeterminate.any():
        context.notice("indeterminate", f"markers.{name}")
    if cohort.size(~present & ~measured.indeterminate) > _MANY_MISSING * cohort.size(np.ones_like(present)):
        context.notice("many_missing", f"markers.{name}")
    return MarkerSummary(
        cases=_spread(measured, levels, cohort, cohort.is_case),
        controls=_spread(measured, levels, cohort, ~cohort.is_case),
        below_limit=cohort.size(measured.beyond < 0),
        above_limit=cohort.size(measured.beyond > 0),
        skewed=not levels
        and is_skewed(measured.values[present], counts=None if cohort.counts is None else cohort.counts[present]),
        classes={it: _spread(measured, levels, cohort, rows) for it, rows in class_rows(cohort, context).items()},
    )


def _spread(measured: Measurements, levels: tuple[str, ...] | None, cohort: Cohort, group: Flags) -> Spread:
    rows, unclear = group & measured.present, cohort.size(group & measured.indeterminate)
    known, counts = measured.values[rows], None if cohort.counts is None else cohort.counts[rows]
    spread = Spread(cohort.size(rows), cohort.size(group & ~rows) - unclear, indeterminate=unclear)
    if levels:
        return replace(spread, at_level=tuple(map(int, np.bincount(known.astype(int), counts, minlength=len(levels)))))
    if not len(known):
        return spread
    shares = np.array(list(_QUANTILES.values()))
    found = np.quantile(known, shares) if counts is None else weighted_quantiles(known, counts, shares)
    quantiles = dict(zip(_QUANTILES, found.tolist(), strict=True))
    beyond = {}
    if (sides := measured.beyond[rows]).any():
        ranked = measured.ranked[rows]
        nudged = np.quantile(ranked, shares) if counts is None else weighted_quantiles(ranked, counts, shares)
        for (name, value), moved in zip(quantiles.items(), nudged, strict=True):
            if moved != value and value in known[sides != 0]:
                beyond[name] = 1 if moved > value else -1
    return replace(spread, beyond=beyond, **quantiles)
