"""Whether predicted risks agree with what happened, for independent patients whose outcome is known."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, log_expit, logit

from rocreport.core.values import Estimate, Flags, Floats
from rocreport.stats.basics.normal import two_sided_p, z_for
from rocreport.stats.risk.recalibration import fitted_slopes, overlaps, shifted
from rocreport.stats.risk.repeats import mean_estimate
from rocreport.stats.tables.proportions import wilson_interval

_MOST_STEPS = 100
# In SEs. A weaker model's out-of-fold slope is biased too far down for any limits: they covered about 80%.
_CLEAR_SIGNAL = 4.0
_FEWEST_FOR_LIMITS = 20  # in a group: with fewer, a slope's limits and a model's Brier limits can cover under 90%
# Where so few patients make the overlap, other samples would have had no slope, and those with one have too flat a one.
_THIN_OVERLAP = 3
_THIN_TAIL = 0.1  # the share of the usual tail that the upper limit then leaves


@dataclass(frozen=True)
class Calibrated:
    intercept: Estimate | None  # with the slope fixed at 1
    slope: Estimate | None
    brier: Estimate | None
    extreme: int  # risks of exactly 0 or 1: they count in Brier's score, but have no logit


@dataclass(frozen=True, eq=False)
class _Repeat:
    """One risk for each patient: the cases first, and sorted so that the order of the rows plays no part."""

    losses: Floats
    log_odds: Floats  # of the risks that have any
    cases: int  # among those

    @classmethod
    def of(cls, risks: Floats, is_case: Flags) -> "_Repeat":
        cases = np.sort(risks[is_case])
        controls = np.sort(risks[~is_case])
        losses = np.concatenate([1 - cases, controls]) ** 2
        of_cases = logit(cases[(cases > 0) & (cases < 1)])
        of_controls = logit(controls[(controls > 0) & (controls < 1)])
        return cls(losses, np.concatenate([of_cases, of_controls]), len(of_cases))

    @property
    def is_case(self) -> Flags:
        return np.arange(len(self.log_odds)) < self.cases

    def has_thin_overlap(self) -> bool:
        """Whether leaving out a few patients would put every case at or above every control."""
        cases = self.log_odds[: self.cases]
        controls = self.log_odds[self.cases :]
        lowest = cases[: _THIN_OVERLAP + 1]
        controls_above = len(controls) - np.searchsorted(controls, lowest, side="right")
        return bool((np.arange(len(lowest)) + controls_above).min() <= _THIN_OVERLAP)


def calibrate(risks: Floats, is_case: Flags, *, level: float, fitted: bool) -> Calibrated:
    """Cox's intercept and slope (1958), and Brier's score. `fitted` risks are out of fold, a row a repeat."""
    repeats = [_Repeat.of(row, is_case) for row in np.atleast_2d(risks)]
    extreme = max(len(is_case) - len(repeat.log_odds) for repeat in repeats)
    with_both = [repeat for repeat in repeats if 0 < repeat.cases < len(repeat.log_odds)]
    slope = _mean_slope(with_both, level, fitted)
    intercept = _intercept(with_both[0].log_odds, with_both[0].cases, level) if with_both and not fitted else None
    brier_level = level_for_model(level, slope.value) if fitted and slope else level
    brier = mean_estimate([_brier(repeat.losses, brier_level) for repeat in repeats]) if len(is_case) else None
    return Calibrated(intercept, slope, brier, extreme)


def with_reliable_limits(found: Calibrated, cases: int, controls: int, *, fitted: bool) -> Calibrated:
    """Without the limits that a small group cannot support."""
    if min(cases, controls) >= _FEWEST_FOR_LIMITS:
        return found
    brier = Estimate(found.brier.value) if found.brier and fitted else found.brier
    return replace(found, slope=found.slope and Estimate(found.slope.value), brier=brier)


def calibration_slopes(log_odds: Floats, is_case: Flags) -> tuple[Floats, Floats]:
    """For each row of log odds, the slope and its SE, or NaN where there is none."""
    exists = overlaps(log_odds[:, is_case], log_odds[:, ~is_case])
    slopes = np.full(len(log_odds), np.nan)
    errors = np.full(len(log_odds), np.nan)
    if exists.any():
        slopes[exists], errors[exists] = fitted_slopes(log_odds[exists], is_case)
    return slopes, errors


def _brier(losses: Floats, level: float) -> Estimate:
    """Wilson's interval, for the number of yes/no losses that would have the same variance."""
    value = float(losses.mean())
    patients = len(losses)
    if patients < 2:
        return Estimate(value)
    # One imagined loss of 0 and one of 1: a small sample often lacks the rare large loss that makes the variance.
    padded = np.concatenate([losses, [0.0, 1.0]])
    trials = patients * float(padded.mean() * (1 - padded.mean()) / padded.var())
    interval = wilson_interval(value * trials, trials, level=level)
    return Estimate(value, interval.low, interval.high, "effective_wilson")


def _intercept(log_odds: Floats, cases: int, level: float) -> Estimate:
    shift, risks = shifted(log_odds, cases, start=0.0)
    reach = z_for(level) / math.sqrt(max(float(risks @ (1 - risks)), 1e-100))
    return Estimate(shift, shift - reach, shift + reach, "wald")


def level_for_model(level: float, slope: float, *, weight: float = 1) -> float:
    """Each patient both trains and tests, so the variance grows with the share of the model that is noise."""
    noise = min(max(1 - slope, 0.0), 1.0)
    return 1 - two_sided_p(z_for(level) * math.sqrt(1 + weight * noise))


def level_for_slope(level: float, slope: float, se: float, *, fitted: bool) -> float | None:
    """The nominal level at which a slope's limits hold. None for a model too weak to have any."""
    if not fitted:
        return level
    if slope < _CLEAR_SIGNAL * se:
        return None
    # Only flattering samples of a weak model get here, so the noise is taken at its most, and twice.
    return level_for_model(level, slope - z_for(level) * se, weight=2)


def _mean_slope(repeats: list[_Repeat], level: float, fitted: bool) -> Estimate | None:
    """Of the repeats that have a slope."""
    fits = []
    for repeat in repeats:
        slopes, errors = calibration_slopes(repeat.log_odds[None], repeat.is_case)
        if not math.isnan(slopes[0]):
            fits.append((repeat, float(slopes[0]), float(errors[0])))
    if not fits:
        return None
    slope, se = np.mean([fit[1:] for fit in fits], axis=0)
    own_level = level_for_slope(level, float(slope), float(se), fitted=fitted)
    if len(fits) < len(repeats) or own_level is None:
        return Estimate(float(slope))
    return mean_estimate([_slope(*fit, own_level) for fit in fits])


def _slope(repeat: _Repeat, slope: float, se: float, level: float) -> Estimate:
    """The limits are the outer of two kinds.

    The profile likelihood's hold where one patient makes the overlap, and the sandwich's where the true curve bends.
    """
    log_odds = repeat.log_odds
    is_case = repeat.is_case
    z = z_for(level)
    upper_z = z_for(1 - _THIN_TAIL * (1 - level)) if repeat.has_thin_overlap() else z
    x = log_odds - log_odds.mean()
    signs = np.where(is_case, 1.0, -1.0)

    def profile(slope: float, start: float) -> tuple[float, float, float]:
        """The deviance, its derivative, and the intercept."""
        shift, risks = shifted(slope * x, repeat.cases, start=start)
        deviance = -2 * float(log_expit((shift + slope * x) * signs).sum())
        return deviance, 2 * float(x @ (risks - is_case)), shift

    least, _, intercept = profile(slope, float(log_odds.mean()))

    def limit(z: float) -> float:
        """The deviance is convex, so Newton's method closes in from outside."""
        trial = slope + z * se
        shift = intercept
        for _ in range(_MOST_STEPS):
            deviance, rise, shift = profile(trial, shift)
            step = (deviance - least - z**2) / rise
            trial -= step
            if abs(step) < 1e-5 * abs(trial - slope):
                break
        return trial

    risks = expit(intercept + slope * x)
    variance = risks * (1 - risks)
    reach = z * se**2 * float(np.linalg.norm((is_case - risks) * (x - variance @ x / variance.sum())))
    low = min(limit(-z), slope - reach)
    high = max(limit(upper_z), slope + reach)
    return Estimate(slope, low, high, "profile_sandwich")
