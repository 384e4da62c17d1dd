"""The risk over time on each side of each cut-off of the last horizon."""

import math
from dataclasses import replace

import numpy as np
from scipy.special import expit

from rocreport.analysis.methods.last_horizon import LastHorizon
from rocreport.analysis.methods.thresholds import as_frozen
from rocreport.analysis.needs import Need
from rocreport.analysis.scope import Scope
from rocreport.analysis.scores import Score
from rocreport.core.values import Flags, Threshold
from rocreport.results.cutoffs import Cutoff
from rocreport.results.prognosis import RiskGroup, RiskGroups
from rocreport.results.tree import Results
from rocreport.stats.survival.incidence import incidence
from rocreport.stats.survival.two_groups import TwoGroups
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.influence import ByInfluence

_MOST_INTERVALS = 6  # between the times at which patients at risk are counted
_STEPS_IN_MONTHS = (3, 6, 12, 24, 36, 60)


def with_risk_groups(scope: Scope, results: Results) -> Results:
    last = LastHorizon(scope)
    own = last.part.target.part_of(results).cutoffs
    settled = last.part.target.part_of(scope.frozen_by or results).cutoffs
    found: dict[str, dict[str, RiskGroups]] = {}
    for name in last.scores:
        for key, cutoff in settled.get(name, {}).items():
            # Patients who have no curve at the horizon can still be parted by a frozen cut-off.
            threshold = own.get(name, {}).get(key, cutoff).threshold
            if groups := _groups(last, name, threshold, _why_untested(last, name, cutoff)):
                found.setdefault(name, {})[key] = groups
    return replace(results, risk_groups=found)


def _why_untested(last: LastHorizon, name: str, settled: Cutoff) -> str | None:
    """A subgroup's patients helped to choose the whole cohort's cut-off; a validation set's did not."""
    had_a_say = last.scope.frozen_by is None or last.whole_cohort is not None
    return "chosen" if settled.rule and had_a_say else last.favoured(name)


def _groups(last: LastHorizon, name: str, threshold: Threshold, untested: str | None) -> RiskGroups | None:
    score = last.scores[name]
    if score.limit_hiding(as_frozen(score, threshold)):
        return None
    positive = _is_positive(score, threshold)
    negative = score.present & ~positive
    follow_up = last.follow_up(score.present)
    if min(positive.sum(), negative.sum(), follow_up.event.sum()) < last.scope.fewest:
        return None
    times = _round_times(float(follow_up.time.max()), follow_up.horizon)
    test, outcome = _test(last, follow_up, score.present, positive)
    statistic, p = outcome if outcome and not untested else (None, None)
    return RiskGroups(
        horizon=follow_up.horizon,
        operator=threshold.operator,
        threshold=threshold,
        positive=_group(last, positive, times),
        negative=_group(last, negative, times),
        at_risk_times=times,
        test=test,
        untested=untested,
        statistic=statistic,
        p=p,
    )


def _is_positive(score: Score, threshold: Threshold) -> Flags:
    """By the threshold itself: a patient censored early is on no ROC curve, and may lie between two of its values."""
    cutoff = as_frozen(score, threshold)
    values = expit(score.values) if score.log_odds else score.values
    limit = cutoff.value if score.log_odds else score.value_for(cutoff)
    return values > limit if cutoff.strict else values >= limit


def _test(
    last: LastHorizon, follow_up: Censored, rows: Flags, positive: Flags
) -> tuple[str, tuple[float, float] | None]:
    groups = TwoGroups(follow_up, positive[rows])
    name, classical = ("log_rank", groups.log_rank) if follow_up.competing is None else ("gray", groups.gray)
    if Need.INDEPENDENT_ROWS in last.scope.provides:
        return name, classical()
    return f"robust_{name}", groups.robust(last.sampling(rows))


def _group(last: LastHorizon, rows: Flags, at_risk_times: tuple[float, ...]) -> RiskGroup:
    follow_up = last.follow_up(rows)
    sampling = last.sampling(rows)
    level = last.scope.context.level
    curve = incidence(follow_up, sampling, level=level)
    # If the last patients all had an event of some kind, the curve is complete even though nobody reaches the horizon.
    is_known = follow_up.is_at_risk.any() or follow_up.weights[follow_up.time == follow_up.time.max()].all()
    return RiskGroup(
        patients=len(follow_up.time),
        events=int(follow_up.event.sum()),
        risk=ByInfluence(follow_up, sampling).risk(level=level) if is_known else None,
        times=tuple(curve.times.tolist()),
        risks=tuple(curve.risk.tolist()),
        low=tuple(curve.low.tolist()),
        high=tuple(curve.high.tolist()),
        followed_until=float(follow_up.time.max()),
        at_risk=tuple(int(np.count_nonzero(follow_up.time >= time)) for time in at_risk_times),
    )


def _round_times(end: float, horizon: float) -> tuple[float, ...]:
    """From zero, in round steps. A horizon such as 36 or 60 suggests months, which are counted in dozens."""
    if end <= 0:
        return (0.0,)
    power = math.floor(math.log10(end / _MOST_INTERVALS))
    steps = [float(f"{digit}e{power}") for digit in (1, 2, 5, 10)]
    if horizon % 12 == 0 and 12 <= end <= 360:
        steps = [float(step) for step in _STEPS_IN_MONTHS]
    step = next(step for step in steps if end / step < _MOST_INTERVALS + 1)
    return tuple(float(f"{count * step:.12g}") for count in range(math.floor(end / step + 1e-9) + 1))
