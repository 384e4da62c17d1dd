"""Partial areas for any weighting and any sampling: the plain interval, at the sizes that the rows are worth.

The rule is our own, and rests on simulation.
"""

import math
from dataclasses import dataclass

from numpy.random import Generator

from rocreport.core.values import Estimate, Floats, Tested
from rocreport.stats.basics.normal import z_for
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.partial import PairedCurves, area_with_limits, difference_with_limits, placed_rows, rank_alike
from rocreport.stats.roc.partial_area import Span, partial_area
from rocreport.stats.tables.robust import t_for
from rocreport.stats.variance.influence import ByInfluence
from rocreport.stats.variance.sums import kish_size, total

_FEWEST_PATIENTS = 1.0


def partial_auc_by_influence(
    scores: Floats, design: ByInfluence, span: Span, *, level: float, replicates: int, rng: Generator
) -> tuple[Estimate, Estimate]:
    """The raw area and the standardised one."""
    if min(design.units) < 2:
        return area_with_limits(design.curve(scores), span, level=level, replicates=0, rng=rng)
    curve = _weighed(scores, design, span, level).curve
    return area_with_limits(curve, span, level=level, replicates=replicates, rng=rng)


def partial_difference_by_influence(
    first: Floats, second: Floats, design: ByInfluence, span: Span, *, level: float, replicates: int, rng: Generator
) -> Tested:
    """First minus second, raw. Identical rankings get neither an interval nor p."""
    difference = partial_area(design.curve(first), span) - partial_area(design.curve(second), span)
    if replicates == 0 or min(design.units) < 2:
        return Tested(difference)
    is_known = design.weighting.is_case | design.weighting.is_control
    if rank_alike(first[is_known], second[is_known]):
        return Tested(difference, se=0.0)
    one = _weighed(first, design, span, level)
    other = _weighed(second, design, span, level)
    errors = (
        design.standard_error(one.influence),
        design.standard_error(other.influence),
        design.standard_error(one.influence - other.influence),
    )
    pair = PairedCurves(one.curve, other.curve, errors)
    return difference_with_limits(pair, span, level=level, replicates=replicates, rng=rng)


@dataclass(frozen=True, eq=False)
class _Weighed:
    curve: Curve  # whose tallies add up to the effective sizes
    influence: Floats  # of each row on the area


def _weighed(scores: Floats, design: ByInfluence, span: Span, level: float) -> _Weighed:
    """The sizes start from those of the whole curve, which hold even where the span has no variance to show.

    They are scaled until plain patients would vary as much as the influence values say, but never past the rows
    themselves. Few units shrink them by (z/t)² (Korn and Graubard 1998).
    """
    weighting = design.weighting
    groups = weighting.is_case, weighting.is_control
    curve = design.curve(scores)
    placed = placed_rows(scores, weighting.is_case, curve, span)
    sizes = design.effective_sizes(scores)
    by_group = []
    plain_variance = 0.0
    for group, size in zip(groups, sizes, strict=True):
        shares = weighting.weights * group / total(weighting.weights[group])
        deviations = placed - total(shares * placed)
        by_group.append(design.influence_on_mean(deviations, group))
        plain_variance += total(shares * deviations**2) / max(size - 1, 1)
    influence = by_group[0] + by_group[1]
    variance = design.standard_error(influence) ** 2
    scale = plain_variance / variance if variance else 1.0
    df = design.sampling.degrees_of_freedom(*groups) or math.inf
    shrinkage = (z_for(level) / t_for(level, df)) ** 2
    effective = []
    for group, size in zip(groups, sizes, strict=True):
        capped = min(size * scale, kish_size(weighting.weights[group]))
        effective.append(max(capped * shrinkage, _FEWEST_PATIENTS))
    cases, controls = effective
    cases_at = curve.cases_at * cases / curve.cases
    controls_at = curve.controls_at * controls / curve.controls
    return _Weighed(Curve(curve.values, cases_at, controls_at), influence)
