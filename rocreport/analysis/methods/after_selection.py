"""The corrected measures of a score that was itself picked on these patients."""

from dataclasses import replace

from rocreport.analysis.context import Context
from rocreport.analysis.methods.measures import measures_of
from rocreport.analysis.patients import IndependentTable
from rocreport.results.cutoffs import Cutoff
from rocreport.stats.roc.selection import counts_after_selection, level_after_selection


def after_selection(cutoff: Cutoff, context: Context, *, retained: float = 1.0) -> Cutoff:
    """With wider limits, and with only the `retained` share of the corrected Youden's index."""
    if cutoff.corrected is None:
        return cutoff
    settings = context.study.analysis.model_copy(update={"confidence": level_after_selection(context.level)})
    wider = replace(context, study=context.study.model_copy(update={"analysis": settings}))
    counts = counts_after_selection(cutoff.corrected.counts, retained)
    return replace(cutoff, corrected=measures_of(IndependentTable(counts, wider), wider))
