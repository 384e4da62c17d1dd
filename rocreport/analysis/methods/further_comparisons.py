"""Comparisons that a study asks for: at the cut-offs, against a margin, and of whole curves."""

from dataclasses import replace
from functools import partial

from rocreport.analysis.method import Method
from rocreport.analysis.methods.comparisons import at_first_cutoffs, with_each_pair
from rocreport.analysis.needs import Need
from rocreport.analysis.scope import Part
from rocreport.core import limits
from rocreport.core.errors import InputError
from rocreport.results.comparisons import Comparison, NonInferiority
from rocreport.results.shared import Statistic
from rocreport.results.tree import Results
from rocreport.stats.compare.auc_difference import non_inferiority_p
from rocreport.stats.compare.venkatraman import venkatraman


def _at_cutoffs(part: Part, results: Results) -> Results:
    return with_each_pair(results, lambda pair, _: at_first_cutoffs(pair, part, results))


def _non_inferiority(part: Part, results: Results) -> Results:
    margin = part.context.study.analysis.non_inferiority or 0.0

    def tested(pair: Comparison, _: str) -> Comparison:
        difference = part.difference(pair.first, pair.second)
        if difference.tested.low is None:
            return pair
        p = non_inferiority_p(difference.tested.value, difference.limits, margin, level=part.context.level)
        return replace(pair, non_inferiority=NonInferiority(margin, p, difference.tested.low > -margin))

    return with_each_pair(results, tested)


def _whole_curves(part: Part, results: Results) -> Results:
    context = part.context

    def tested(pair: Comparison, address: str) -> Comparison:
        if pair.cases + pair.controls > limits.PERMUTED_PATIENTS:
            raise InputError(
                context.source.where("analysis", "venkatraman"),
                f"Venkatraman's test has a limit of {limits.PERMUTED_PATIENTS:,} patients.",
                "Remove it. To compare curves that cross, use analysis.partial_auc.",
            )
        first, second = part.on_shared_rows(pair.first, pair.second)
        statistic, p = venkatraman(
            first.values,
            second.values,
            first.patients.is_case,
            permutations=context.study.analysis.bootstrap,
            rng=context.rng(f"{address}.venkatraman"),
            advance=partial(context.progress, "Permuting ranks"),
        )
        return replace(pair, venkatraman=Statistic(statistic, None, p))

    return with_each_pair(results, tested)


AT_CUTOFFS = Method(
    "Comparisons at the cut-offs", (Need.TWO_GROUPS,), ("analysis.compare_cutoffs",), for_target=_at_cutoffs
)
NON_INFERIORITY = Method(
    "Non-inferiority", (Need.TWO_GROUPS,), ("analysis.non_inferiority",), for_target=_non_inferiority
)
VENKATRAMAN = Method(
    "Venkatraman's test",
    (Need.TWO_GROUPS, Need.KNOWN_OUTCOME, Need.INDEPENDENT_ROWS),
    ("analysis.venkatraman",),
    reason="it permutes ranks patient by patient, which needs independent patients whose outcome is known",
    takes_counts=False,
    for_target=_whole_curves,
)
