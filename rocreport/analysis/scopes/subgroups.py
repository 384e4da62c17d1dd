"""The analysis again within each level of a column, at the whole cohort's cut-offs."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.methods.discrimination import Analysed, analyse_score
from rocreport.analysis.methods.participants import count_participants
from rocreport.analysis.part import marker_scores, with_scores
from rocreport.analysis.patients import Patients
from rocreport.analysis.scores import Score
from rocreport.core.values import Estimate, Flags, Floats
from rocreport.data.cohort import Cohort
from rocreport.results.shared import Path, Statistic
from rocreport.results.subgroups import Across
from rocreport.results.tree import Results
from rocreport.spec.cutoffs import Chosen
from rocreport.spec.designs import level_ids
from rocreport.stats.roc.strata import adjusted_roc, heterogeneity
from rocreport.stats.variance.clusters import Clustered

# In each outcome group of a level. With fewer, thresholds would give away single patients' values.
_FEWEST_FOR_A_CURVE = 3
_FEWEST_FOR_OWN_CUTOFF = 5


def with_subgroups(
    results: Results, cohort: Cohort, scores: Mapping[str, Score], whole: Mapping[str, Analysed], context: Context
) -> Results:
    subgroups, across = {}, {}
    for column, variable in cohort.subgroups.items():
        levels, codes, parts = variable.levels or (), variable.measured.values, {}
        if np.isnan(codes).any():
            context.notice("subgroup_missing", f"across_subgroups.{column}")
        for position, (name, level) in enumerate(zip(level_ids(levels), levels, strict=True)):
            if (rows := codes == position).any():
                within = context.within(f"subgroups.{column}.{name}", only_notices={"too_few", "cutoff_hidden"})
                parts[name] = replace(_level(cohort, rows, scores, whole, within), name=level)
        subgroups[column] = parts
        independent = not _clusters_span_levels(cohort, codes)
        if not independent:
            context.notice("clusters_span_levels", f"across_subgroups.{column}")
        across[column] = {
            name: _across(score, codes, parts, cohort, context, independent=independent)
            for name, score in scores.items()
        }
    return replace(results, subgroups=subgroups, across_subgroups=across)


def _level(
    cohort: Cohort, rows: Flags, scores: Mapping[str, Score], whole: Mapping[str, Analysed], context: Context
) -> Results:
    members = replace(cohort.take(rows), rows=int(rows.sum()), excluded={})
    patients = Patients.of(members)
    own = {name: replace(score, values=score.values[rows]) for name, score in scores.items()} | marker_scores(
        members, context
    )
    frozen = {name: replace(score, cutoffs=whole[name].frozen) for name, score in own.items()}
    part = with_scores(
        Results(cohort=count_participants(members, context)), frozen, patients, context, {}, fewest=_FEWEST_FOR_A_CURVE
    )[0]
    choosing = [
        it
        for it in own.values()
        if min(patients.sizes(it.present)) >= _FEWEST_FOR_OWN_CUTOFF
        and not it.fitted
        and any(isinstance(rule, Chosen) for rule in it.cutoffs.values())
    ]
    quiet = replace(context, only_notices=())
    return replace(part, own_cutoffs={score.name: analyse_score(score, patients, quiet).cutoffs for score in choosing})


def _clusters_span_levels(cohort: Cohort, codes: Floats) -> bool:
    if cohort.clusters is None:
        return False
    known = ~np.isnan(codes)
    return len(np.unique(np.column_stack([cohort.clusters, codes])[known], axis=0)) > len(
        np.unique(cohort.clusters[known])
    )


def _across(
    score: Score, codes: Floats, parts: Mapping[str, Results], cohort: Cohort, context: Context, *, independent: bool
) -> Across:
    curves = [roc for part in parts.values() if (roc := part.roc.get(score.name)) and roc.auc.se is not None]
    testable = independent and len(curves) > 1 and not score.fitted
    sizes: list[tuple[float, float]] = [(roc.cases, roc.controls) for roc in curves]
    if cohort.clusters is not None:
        levels = [score.present & (codes == code) for code in np.unique(codes[~np.isnan(codes)])]
        sizes = [
            Clustered(cohort.is_case[rows], cohort.clusters[rows]).effective_sizes(score.values[rows])
            for rows, part in zip(levels, parts.values(), strict=True)
            if (roc := part.roc.get(score.name)) and roc.auc.se is not None
        ]
    test = heterogeneity([roc.auc for roc in curves], sizes) if testable else None
    rows = score.present & ~np.isnan(codes)
    counts = None if cohort.counts is None else cohort.counts[rows]
    adjusted = (
        adjusted_roc(
            score.values[rows], cohort.is_case[rows], codes[rows].astype(np.int64), level=context.level, counts=counts
        )
        if rows.any()
        else None
    )
    if adjusted is None:
        return Across(Statistic(*test) if test else None, None, None)
    auc = adjusted[0] if cohort.clusters is None else Estimate(adjusted[0].value)
    return Across(Statistic(*test) if test else None, auc, Path(*adjusted[1:]))
