"""Other views of one curve: partial areas, precision against recall, and the binormal fit."""

import numpy as np

from rocreport.analysis.context import Context
from rocreport.results.curves import Binormal, Partial
from rocreport.results.shared import Path
from rocreport.stats.roc.binormal import fit_binormal
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.partial import Span, partial_auc
from rocreport.stats.roc.precision_recall import precisions

_MOST_STEPS = 400
_SMOOTH_RATES = (1 - np.cos(np.linspace(0, np.pi, 81))) / 2


def spans_of(context: Context) -> dict[str, Span]:
    ranges = context.study.analysis.partial_auc
    return {name: Span(bool(wanted.sensitivity), *wanted.limits) for name, wanted in ranges.items()}


def partial_areas(score: str, curve: Curve, context: Context) -> dict[str, Partial]:
    replicates = context.study.analysis.bootstrap
    return {
        name: Partial(
            *partial_auc(
                curve, span, level=context.level, replicates=replicates, rng=context.rng(f"roc.{score}.partial.{name}")
            )
        )
        for name, span in spans_of(context).items()
    }


def precision_recall(curve: Curve, context: Context) -> Path | None:
    """Step-wise: each precision holds over the recall that its cut adds."""
    if not context.study.analysis.precision_recall:
        return None
    cuts = np.flatnonzero(curve.cases_at)
    cuts = cuts[:: len(cuts) // _MOST_STEPS + 1]
    recall = np.append(curve.tp[cuts], 0) / curve.cases
    return Path(np.repeat(recall, 2)[1:-1], np.repeat(precisions(curve, context.stated_prevalence)[cuts], 2))


def binormal(score: str, curve: Curve, context: Context) -> Binormal | None:
    fit = fit_binormal(curve)
    if fit is None:
        context.notice("no_binormal", f"roc.{score}")
        return None
    return Binormal(fit.a, fit.b, fit.auc, Path(_SMOOTH_RATES, fit.sensitivities(_SMOOTH_RATES)))
