"""A pointwise bootstrap band around the ROC curve."""

import numpy as np

from rocreport.core.values import Floats
from rocreport.stats.basics.normal import z_for
from rocreport.stats.resampling.resample import Replicates, replicates_of
from rocreport.stats.roc.curve import Curve
from rocreport.stats.tables.proportions import wilson_interval

_STEPS = 100
FALSE_POSITIVE_RATES: Floats = np.arange(_STEPS + 1) / _STEPS


def sensitivities(replicates: Replicates) -> Floats:
    """Each replicate's sensitivity at each of FALSE_POSITIVE_RATES: the top of a step, or a point on a tie's slope."""
    cases = replicates.cases
    controls = replicates.controls
    negatives = controls.size * np.arange(_STEPS, 0, -1) / _STEPS
    last_negative = controls.reaching(negatives)
    tn_before = controls.below(last_negative)
    tn_after = controls.below(last_negative + 1)
    fn_before = cases.below(last_negative)
    fn_after = cases.below(last_negative + 1)
    fn = fn_before + (fn_after - fn_before) * (negatives - tn_before) / (tn_after - tn_before)
    return np.column_stack([np.maximum(1 - fn / cases.size, 0), np.ones(len(replicates))])


def percentile_limits(replicated: Floats, *, level: float) -> tuple[Floats, Floats]:
    low, high = np.quantile(replicated, [(1 - level) / 2, (1 + level) / 2], axis=0)
    return low, high


def band_limits(
    curve: Curve, replicated: Floats, *, level: float, units: tuple[float, float] | None = None
) -> tuple[Floats, Floats]:
    """The outer of the percentile limits and Wilson's, since no resample varies where every case is found.

    Nor does a resample see beyond the outermost controls. Over the false positive rates that might lie there, the
    lower limit runs straight to (0, 0) and the upper to (1, 1). `units` counts the independent cases and
    controls, where the curve's totals do not.
    """
    low, high = percentile_limits(replicated, level=level)
    cases, controls = units or (curve.cases, curve.controls)
    observed = sensitivities(replicates_of(curve, curve.cases_at[None], curve.controls_at[None]))[0]
    wilson = [wilson_interval(share * cases, cases, level=level) for share in observed]
    low = np.minimum(low, np.array([interval.low for interval in wilson]))
    high = np.maximum(high, np.array([interval.high for interval in wilson]))
    rates = FALSE_POSITIVE_RATES
    unseen = z_for(level) ** 2 / (controls + z_for(level) ** 2)
    low = np.minimum(low, np.where(rates < unseen, np.interp(unseen, rates, low) * rates / unseen, 1))
    missed = 1 - np.interp(1 - unseen, rates, high)
    high = np.maximum(high, np.where(1 - rates < unseen, 1 - missed * (1 - rates) / unseen, 0))
    low[-1] = 1
    return low, high
