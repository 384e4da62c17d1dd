"""Time to an event: cumulative cases and dynamic controls, weighted for censoring (Uno 2007; Blanche 2013)."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.special import fdtrc

from rocreport.core.values import Counts, Flags, Floats, Integers, Tested
from rocreport.stats.compare.auc_difference import AucDifference, BoundedAuc, correlation_of
from rocreport.stats.compare.mcnemar import paired_proportions
from rocreport.stats.resampling.resample import Replicates, replicates_of
from rocreport.stats.roc.auc import area, placements
from rocreport.stats.roc.auc_interval import inverted, logit_score_interval
from rocreport.stats.roc.auc_limits import Limits, logit_score_limits, youden_limits
from rocreport.stats.roc.curve import Curve
from rocreport.stats.tables.robust import RobustTable

_CELLS_PER_CHUNK = 100_000
_ROUNDING_ERROR = 1e-12
_SINGULAR = 1e-12  # of the largest eigenvalue


@dataclass(frozen=True, eq=False)
class Censored:
    """A patient whose state at the horizon is known weighs the inverse of the chance of staying in follow-up so long.

    An event precedes a censoring at the same time. So a patient last seen well at the horizon itself is a control,
    and a study that follows everyone for exactly a year can be analysed at one year.
    So is a patient who had a competing event (Blanche's second definition).
    """

    time: Floats
    event: Flags
    horizon: float
    competing: Flags | None = None

    @cached_property
    def is_case(self) -> Flags:
        return self.event & (self.time <= self.horizon)

    @cached_property
    def had_competing_event(self) -> Flags:
        """By the horizon."""
        if self.competing is None:
            return np.zeros_like(self.event)
        return self.competing & (self.time <= self.horizon)

    @cached_property
    def is_at_risk(self) -> Flags:
        """Followed to the horizon with no event of any kind."""
        return (self.time >= self.horizon) & ~self.is_case & ~self.had_competing_event

    @cached_property
    def is_control(self) -> Flags:
        return self.is_at_risk | self.had_competing_event

    @cached_property
    def weights(self) -> Floats:
        """Zero for those censored before the horizon."""
        return np.asarray(self._weights_for(np.ones((1, len(self.time))))[0])

    def take(self, rows: Flags | Integers) -> Self:
        competing = None if self.competing is None else self.competing[rows]
        return replace(self, time=self.time[rows], event=self.event[rows], competing=competing)

    def risk(self, *, level: float) -> Tested:
        """The chance of the event by the horizon, with Wilson's interval at the effective sample size.

        The cases' share of the weight is Kaplan and Meier's estimate or, with competing events, Aalen and Johansen's.
        """
        table = self.table(np.ones_like(self.event), level=level)
        share = table.share(["tp", "fn"], ["tp", "fn", "fp", "tn"])
        se = math.sqrt(table.covariance[0, 0]) / len(self.time)
        return Tested(share.value, share.low, share.high, share.method, se)

    def curve(self, scores: Floats) -> Curve:
        return self.curve_among(np.ones(len(scores), dtype=np.bool_), scores)

    def curve_among(self, rows: Flags, scores: Floats) -> Curve:
        """The curve of some rows, given their scores, with the weights of the whole sample."""
        known = ~self._is_lost[rows]
        weights, is_case = self.weights[rows][known], self.is_case[rows][known]
        values, rank = np.unique(scores[known], return_inverse=True)
        return Curve(values, *(_sums(rank[group], weights[group], len(values)) for group in (is_case, ~is_case)))

    def auc(self, scores: Floats, *, level: float) -> Tested:
        """The logit interval is widened to the score interval, as for independent rows: few cases need both."""
        auc, influence = self._placed(scores)
        curve = self.curve(scores)
        if min(self._units) < 2 or len(curve.values) < 2:
            return Tested(auc)
        se = _se(influence)
        if len(curve.values) == 2:
            return inverted(auc, se, self._limits(curve, se), method="youden", level=level)
        return logit_score_interval(auc, se, *self._effective_sizes, level=level, curve=curve)

    def difference(self, first: Floats, second: Floats, *, level: float) -> Tested:
        difference = self.auc_difference(first, second)
        if min(self._units) < 2:
            return Tested(difference.value)
        if not (difference.se or difference.value):
            return Tested(0.0, se=0.0)
        return difference.tested(level=level)

    def auc_difference(self, first: Floats, second: Floats) -> AucDifference:
        """The two AUCs' own limits, to be squared and added with the correlation of their influence values."""
        one, of_one = self._placed(first)
        other, of_other = self._placed(second)
        se = _se(of_one - of_other)
        return AucDifference(
            BoundedAuc(one, self._limits(self.curve(first), _se(of_one))),
            BoundedAuc(other, self._limits(self.curve(second), _se(of_other))),
            correlation_of(_se(of_one), _se(of_other), se),
            se,
        )

    def omnibus(self, scores: Sequence[Floats]) -> tuple[float, int, float, float] | None:
        """Wald's statistic, its degrees of freedom, the p of Hotelling's F, and that F's denominator ones.

        Markers that rank alike count once.
        """
        if len(scores) < 2 or min(self._units) < 2:
            return None
        aucs, influence = (np.array(part) for part in zip(*map(self._placed, scores), strict=True))
        influence -= influence.mean(axis=0)
        variances, axes = np.linalg.eigh(_covariance(influence))
        kept = variances > max(_SINGULAR * variances[-1], _ROUNDING_ERROR**2)
        if not (df := int(kept.sum())):
            return None
        statistic = float(np.sum(((aucs - aucs.mean()) @ axes[:, kept]) ** 2 / variances[kept]))
        within = self._degrees_of_freedom(influence)
        if (left := within - df + 1) <= 0:
            return None
        return statistic, df, float(fdtrc(df, left, statistic * left / (df * within))), left

    def table(self, positive: Flags, *, level: float) -> RobustTable:
        cells = [group & side for side in (positive, ~positive) for group in (self.is_case, self.is_control)]
        counts = [_total(self.weights[cell]) for cell in cells]
        influence = [
            self._influence(self.weights * cell) - count / len(positive)
            for cell, count in zip(cells, counts, strict=True)
        ]
        return RobustTable(Counts(*counts), _covariance(np.array(influence)), self._units, level)

    def paired_rates(self, first: Flags, second: Flags, *, level: float) -> tuple[Tested, Tested]:
        return self._paired(first, second, self.is_case, level), self._paired(~first, ~second, self.is_control, level)

    def resample(self, scores: Floats, replicates: int, *, rng: np.random.Generator) -> Iterator[Replicates]:
        """Cases, controls and the censored are each drawn among themselves, and the weights estimated again."""
        order = np.lexsort((scores, self.time, self.is_control, self._is_lost))
        ordered = self.take(order)
        curve = self.curve(scores)
        rank = np.searchsorted(curve.values, scores[order])
        groups = ordered.is_case, ordered.is_control, ordered._is_lost
        sizes = [int(group.sum()) for group in groups]
        chunk = max(1, _CELLS_PER_CHUNK // len(order))
        for done in range(0, replicates, chunk):
            count = min(chunk, replicates - done)
            drawn = np.hstack(
                [
                    rng.integers(end - size, end, (count, size))
                    for size, end in zip(sizes, np.cumsum(sizes), strict=True)
                ]
            )
            weights = ordered._weights_for(_row_sums(drawn, np.ones(drawn.shape), len(order)))
            yield replicates_of(
                curve, *(_row_sums(rank[group], weights[:, group], len(curve.values)) for group in groups[:2])
            )

    @cached_property
    def _is_lost(self) -> Flags:
        return ~self.is_case & ~self.is_control

    @cached_property
    def _units(self) -> tuple[int, int]:
        return int(self.is_case.sum()), int(self.is_control.sum())

    @cached_property
    def _effective_sizes(self) -> tuple[float, float]:
        """Of the cases, and of the controls."""
        return _kish_size(self.weights[self.is_case]), _kish_size(self.weights[self.is_control])

    @cached_property
    def _outlasted(self) -> Integers:
        """How many of the distinct times of censoring before the horizon each patient stayed beyond."""
        return np.searchsorted(np.unique(self.time[self._is_lost]), self.time)

    def _follow_up(self, copies: Floats) -> tuple[Floats, Floats]:
        """For each row of copies of the patients, and each time of censoring: how many left, and how many stayed."""
        width = int(self._outlasted[self._is_lost].max(initial=-1)) + 2
        left = _row_sums(self._outlasted[self._is_lost], copies[:, self._is_lost], width)[:, :-1]
        stayed = np.cumsum(_row_sums(self._outlasted, copies, width)[:, :0:-1], axis=1)[:, ::-1]
        return left, np.maximum(stayed, 1)  # where nobody stays, nobody takes the weight

    def _weights_for(self, copies: Floats) -> Floats:
        left, stayed = self._follow_up(copies)
        inverse = np.cumprod(np.hstack([np.ones((len(copies), 1)), 1 + left / stayed]), axis=1)
        return np.asarray(inverse[:, self._outlasted] * copies * ~self._is_lost)

    @cached_property
    def _left_and_stayed(self) -> Floats:
        return np.vstack(self._follow_up(np.ones((1, len(self.time)))))

    def _influence(self, terms: Floats) -> Floats:
        """Each patient's influence on a sum of weighted terms: their own, and through the Kaplan-Meier weights."""
        left, stayed = self._left_and_stayed
        # One who leaves hands their weight to all who stay, and so stands for the mean of their terms.
        handed = np.cumsum(_sums(self._outlasted, terms, len(left) + 1)[:0:-1])[::-1] / (left + stayed)
        influence = terms - np.concatenate([[0], np.cumsum(handed * left / stayed)])[self._outlasted]
        influence[self._is_lost] += handed[self._outlasted[self._is_lost]]
        return np.asarray(influence)

    def _mean_terms(self, deviations: Floats, group: Flags) -> Floats:
        """Of a group's weighted mean. With n − 1 for n, so that without censoring the variance is DeLong's."""
        size, weights = int(group.sum()), self.weights * group
        return deviations * weights * (math.sqrt(size / max(size - 1, 1)) / _total(weights))

    def _placed(self, scores: Floats) -> tuple[float, Floats]:
        """The AUC, and each patient's influence on it."""
        curve = self.curve(scores)
        auc, rank = area(curve), np.searchsorted(curve.values, scores)
        of_case, of_control = (each.take(rank, mode="clip") - auc for each in placements(curve))
        terms = self._mean_terms(of_case, self.is_case) + self._mean_terms(of_control, self.is_control)
        return auc, self._influence(terms)

    def _limits(self, curve: Curve, se: float) -> Limits:
        auc = area(curve)
        if min(self._units) < 2 or len(curve.values) < 2:
            return lambda z: (auc, auc)
        if len(curve.values) == 2:
            return youden_limits(curve, *self._effective_sizes)
        return logit_score_limits(auc, se, *self._effective_sizes, curve=curve)

    def _degrees_of_freedom(self, influence: Floats) -> float:
        """Welch's, from the shares of the variance that cases and controls bring."""
        parts = np.array([_total(influence[:, group] ** 2) for group in (self.is_case, self.is_control)])
        return float(parts.sum() ** 2 / np.sum(parts**2 / (np.array(self._effective_sizes) - 1)))

    def _paired(self, first: Flags, second: Flags, group: Flags, level: float) -> Tested:
        """Newcombe's interval and McNemar's test, on as many unweighted patients as would give the same variance."""
        cells = [first & second, first & ~second, ~first & second, ~first & ~second]
        size, weights = int(group.sum()), self.weights[group] / self.weights[group].max()
        amounts = np.array([_total(weights[cell[group]]) for cell in cells])
        gap, discordant = (amounts[1] - amounts[2]) / amounts.sum(), (amounts[1] + amounts[2]) / amounts.sum()
        se = _se(self._influence(self._mean_terms(1.0 * first - second - gap, group))) * math.sqrt(1 - 1 / size)
        effective = amounts.sum() ** 2 / _total(weights**2)
        if se:
            effective = min(effective, (discordant - gap**2) / se**2)
        scaled = np.round(amounts * effective / amounts.sum(), 9)  # whole numbers stay whole
        found = paired_proportions(*scaled.tolist(), level=level)
        return Tested(float(gap), found.low, found.high, "robust_newcombe_paired", se, found.p)


def _total(values: Floats) -> float:
    """Sorted, so that the order of the rows does not reach even the last digit."""
    return float(np.sort(values, axis=None).sum())


def _kish_size(weights: Floats) -> float:
    """As many unweighted patients as would be equally precise."""
    if np.ptp(weights) == 0:
        return len(weights)
    return _total(weights) ** 2 / _total(weights**2)


def _sums(index: Integers, values: Floats, length: int) -> Floats:
    order = np.argsort(values)
    return np.asarray(np.bincount(index[order], values[order], length), dtype=np.float64)


def _row_sums(index: Integers, values: Floats, length: int) -> Floats:
    """Each row of values, summed by index."""
    flat = index + np.arange(len(values))[:, None] * length
    sums = np.bincount(flat.ravel(), values.ravel(), len(values) * length)
    return np.asarray(sums, dtype=np.float64).reshape(len(values), length)


def _se(influence: Floats) -> float:
    se = math.sqrt(_total(influence**2))
    return se if se > _ROUNDING_ERROR else 0.0


def _covariance(influence: Floats) -> Floats:
    upper = np.zeros((len(influence), len(influence)))
    for row, column in zip(*np.triu_indices(len(influence)), strict=True):
        upper[row, column] = _total(influence[row] * influence[column])
    return upper + np.triu(upper, 1).T
