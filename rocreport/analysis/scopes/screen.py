"""Many markers: each one's AUC and false-discovery rate, with no resampling, and which get full detail."""

from dataclasses import replace

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.methods.after_selection import after_selection
from rocreport.analysis.methods.discrimination import method_without_resampling
from rocreport.analysis.scores import marker_score
from rocreport.core.errors import InputError
from rocreport.core.values import Floats
from rocreport.data.cohort import Cohort
from rocreport.results.screen import Screen, Screened
from rocreport.results.tree import Results
from rocreport.stats.compare.multiplicity import false_discovery_rates
from rocreport.stats.resampling.crossval import draw_folds
from rocreport.stats.roc.auc_interval import auc_interval
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.selection import (
    Leads,
    Panel,
    corrected_for_selection,
    cross_validated_leads,
    sorted_rows,
)

_REPEATS = 4  # of five folds


def screen_markers(cohort: Cohort, context: Context) -> tuple[Screen, dict[str, Screened]]:
    settings, found, columns = context.study.analysis, {}, []
    method = method_without_resampling(settings)
    for done, (name, marker) in enumerate(sorted(context.study.markers.items())):  # names settle ties
        context.progress("Screening", done / len(context.study.markers))
        score = marker_score(name, marker, cohort)
        present = score.present
        curve = roc_curve(score.values[present], cohort.is_case[present])
        auc = auc_interval(curve, method=method, level=context.level) if curve.cases and curve.controls else None
        found[name] = Screened(marker.label or marker.column, int(curve.cases), int(curve.controls), auc, 0, None)
        columns.append(score.values)
    tested = {name: (it.auc.p, it.auc.value) for name, it in found.items() if it.auc and it.auc.p is not None}
    if not tested:
        raise InputError(cohort.reading.place, "no marker varies in at least two cases and two controls.")
    rates = dict(zip(tested, false_discovery_rates([p for p, _ in tested.values()]), strict=True))
    ranked = sorted(tested, key=lambda name: (tested[name][0], -abs(tested[name][1] - 0.5)))
    top, discovered = (
        ranked[: settings.top_markers],
        [tested[name][1] for name in ranked if rates[name] < 1 - context.level],
    )
    context.notice("selected_markers", "cohort")
    if len(tested) < len(found):
        context.notice("untested_markers", "cohort")
    leads = _leads(columns, cohort, len(top), context)
    retained = dict(zip(top, leads.retained.tolist(), strict=True))
    corrected = {name: corrected_for_selection(auc, retained[name]) for name in top if (auc := found[name].auc)}
    screen = Screen(
        markers=len(found),
        discoveries_above=sum(auc > 0.5 for auc in discovered),
        discoveries_below=sum(auc < 0.5 for auc in discovered),
        top=tuple(top),
        top_auc=0.5 + float(np.mean([abs(tested[name][1] - 0.5) for name in top])),
        optimism=leads.optimism,
        corrected_auc=corrected,
        retained=retained,
    )
    order = dict.fromkeys([*ranked, *found])
    return screen, {
        name: replace(found[name], rank=rank, fdr=rates.get(name)) for rank, name in enumerate(order, start=1)
    }


def with_screen(results: Results, screen: Screen, screened: dict[str, Screened], context: Context) -> Results:
    roc = {
        name: replace(it, rank=screened[name].rank, fdr=screened[name].fdr) if name in screened else it
        for name, it in results.roc.items()
    }
    cutoffs = dict(results.cutoffs)
    # Choosing a cut-off again in resamples does not allow for the choice of the marker.
    for marker in cutoffs.keys() & screen.retained.keys():
        cutoffs[marker] = {
            name: after_selection(cutoff, context, retained=screen.retained[marker])
            for name, cutoff in cutoffs[marker].items()
        }
    return replace(results, roc=roc, cutoffs=cutoffs, screen=screen, screened=screened)


def _leads(columns: list[Floats], cohort: Cohort, top: int, context: Context) -> Leads:
    context.progress("Estimating the effect of selection", 0)
    order = sorted_rows(columns, cohort.is_case)
    folds = draw_folds(cohort.is_case[order], repeats=_REPEATS, rng=context.rng("screen"))
    return cross_validated_leads(Panel([column[order] for column in columns], cohort.is_case[order]), folds, top)
