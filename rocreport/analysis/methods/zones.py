"""A marker in more than two parts: its grey zone, and likelihood ratios for its intervals."""

from collections.abc import Mapping
from itertools import pairwise

from rocreport.analysis.methods.cutoffs import Cutter
from rocreport.results.curves import GreyZone, Interval
from rocreport.spec.cutoffs import Fixed, boundaries_of
from rocreport.spec.study import Marker
from rocreport.stats.tables.proportions import weighted_sum
from rocreport.stats.tables.ratios import risk_ratio


def grey_zone(cutter: Cutter, marker: Marker, cuts: Mapping[str, int]) -> GreyZone | None:
    if marker.grey_zone is None:
        return None
    context, curve = cutter.context, cutter.curve
    rule_out, rule_in = (cuts[name] for name in marker.grey_zone)
    if rule_out > rule_in:
        context.notice("no_grey_zone", f"roc.{cutter.score.name}")
    cases, controls = _between(cutter, rule_out, max(rule_out, rule_in))
    of_cases, of_controls = context.share(cases, curve.cases), context.share(controls, curve.controls)
    share = context.share(cases + controls, curve.cases + curve.controls) if context.is_cohort else None
    if prevalence := context.stated_prevalence:
        share = weighted_sum((prevalence, of_cases), (1 - prevalence, of_controls))
    return GreyZone(cases, controls, share, of_cases, of_controls)


def intervals(cutter: Cutter, marker: Marker) -> tuple[Interval, ...]:
    """From the least suspicious to the most. A boundary belongs to the interval that points more to disease."""
    curve, boundaries = cutter.curve, [Fixed(value) for value in boundaries_of(marker)[:: cutter.score.sign]]
    cuts = [0, *(cutter.fixed_cut(it, "intervals") for it in boundaries), len(curve.values)]
    ends = [None, *map(cutter.thresholds.as_specified, boundaries, cuts[1:]), None]
    found = []
    for (first, last), (start, end) in zip(pairwise(cuts), pairwise(ends), strict=True) if boundaries else ():
        cases, controls = _between(cutter, first, last)
        ratio = risk_ratio(cases, curve.cases, controls, curve.controls, level=cutter.context.level)
        found.append(Interval(start, end, cases, controls, ratio))
    return tuple(found)


def _between(cutter: Cutter, first: int, last: int) -> tuple[int, int]:
    return int(cutter.curve.cases_at[first:last].sum()), int(cutter.curve.controls_at[first:last].sum())
