"""The area under a part of each curve, and its differences."""

from dataclasses import replace

from rocreport.analysis.context import Context
from rocreport.analysis.method import Method
from rocreport.analysis.methods.comparisons import with_each_pair
from rocreport.analysis.needs import Need
from rocreport.analysis.scope import Part
from rocreport.results.comparisons import Comparison
from rocreport.results.curves import Partial
from rocreport.results.tree import Results
from rocreport.stats.roc.partial import Span, partial_auc, partial_difference


def _spans(context: Context) -> dict[str, Span]:
    ranges = context.study.analysis.partial_auc
    return {name: Span(bool(wanted.sensitivity), *wanted.limits) for name, wanted in ranges.items()}


def _partial_areas(part: Part, results: Results) -> Results:
    context = part.context
    replicates = context.study.analysis.bootstrap

    def areas(score: str) -> dict[str, Partial]:
        found = {}
        for name, span in _spans(context).items():
            rng = context.rng(f"roc.{score}.partial.{name}")
            curve = part.cutter(score).curve
            found[name] = Partial(*partial_auc(curve, span, level=context.level, replicates=replicates, rng=rng))
        return found

    def differences(pair: Comparison, address: str) -> Comparison:
        first, second = part.on_shared_rows(pair.first, pair.second)
        scores = first.values, second.values, first.patients.is_case
        found = {}
        for name, span in _spans(context).items():
            rng = context.rng(f"{address}.partial.{name}")
            found[name] = partial_difference(*scores, span, level=context.level, replicates=replicates, rng=rng)
        return replace(pair, partial=found)

    curves = {name: replace(roc, partial=areas(name)) for name, roc in results.roc.items()}
    return with_each_pair(replace(results, roc=curves), differences)


PARTIAL_AUC = Method(
    "Partial AUC",
    (Need.TWO_GROUPS, Need.KNOWN_OUTCOME, Need.INDEPENDENT_ROWS),
    ("analysis.partial_auc",),
    takes_counts=False,
    for_target=_partial_areas,
)
