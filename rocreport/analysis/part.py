"""The curves, cut-offs and comparisons of any set of patients: a whole cohort, a subgroup, a class or a horizon."""

from collections.abc import Mapping
from dataclasses import replace

from rocreport.analysis.context import Context
from rocreport.analysis.methods.comparisons import Comparer
from rocreport.analysis.methods.cutoffs import Cutter
from rocreport.analysis.methods.discrimination import Analysed, analyse_score
from rocreport.analysis.models.logistic import Combination
from rocreport.analysis.patients import Patients
from rocreport.analysis.scores import Score, marker_score
from rocreport.data.cohort import Cohort
from rocreport.results.tree import Results
from rocreport.spec.cutoffs import Fixed


def marker_scores(cohort: Cohort, context: Context) -> dict[str, Score]:
    return {name: marker_score(name, marker, cohort) for name, marker in context.study.markers.items()}


def with_scores(
    results: Results,
    scores: Mapping[str, Score],
    patients: Patients,
    context: Context,
    models: Mapping[str, Combination],
    *,
    fewest: int = 1,
) -> tuple[Results, dict[str, Analysed]]:
    """A score with under `fewest` patients in a group gets no curve; its fixed cut-offs still give what they can."""
    analysed, cutoffs = {}, {}
    for name, score in scores.items():
        sizes = patients.sizes(score.present)
        if score.tied_at_limits:
            context.notice("limits_tied", f"roc.{name}", count=score.tied_at_limits)
        if min(sizes) >= fewest:
            analysed[name] = analyse_score(
                score, patients, context, choices=models[name].choices if name in models else None
            )
            cutoffs[name] = analysed[name].cutoffs
            continue
        context.notice("too_few", f"roc.{name}")
        if max(sizes) >= fewest:
            cutter = Cutter(score, patients.take(score.present), context)
            cutoffs[name] = {
                key: cutter.cutoff(key, it, ())[1] for key, it in score.cutoffs.items() if isinstance(it, Fixed)
            }
    comparer, roc = (
        Comparer(scores, analysed, models, patients, context),
        {name: it.roc for name, it in analysed.items()},
    )
    return replace(
        results, roc=roc, cutoffs=cutoffs, comparisons=comparer.pairs(), omnibus=comparer.all_at_once()
    ), analysed
