"""The empirical ROC curve, from which every rank statistic is taken."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from rocreport.core.values import Counts, Flags, Floats, Integers

Tallies = NDArray[Any]  # integers, or floats where patients are weighted


@dataclass(frozen=True, eq=False)
class Curve:
    """How many cases and controls hold each distinct score.

    A *cut* k, from 0 to len(values), calls values[k:] positive. Patients are classified by cuts, never by a
    computed threshold, which rounding can move onto its neighbour.
    """

    values: Floats
    cases_at: Tallies
    controls_at: Tallies

    @cached_property
    def fn(self) -> Tallies:
        """False negatives at each cut."""
        return np.concatenate([[0], np.cumsum(self.cases_at)])

    @cached_property
    def tn(self) -> Tallies:
        return np.concatenate([[0], np.cumsum(self.controls_at)])

    @property
    def tp(self) -> Tallies:
        return self.cases - self.fn

    @property
    def fp(self) -> Tallies:
        return self.controls - self.tn

    @property
    def cases(self) -> float:
        """An int, or a float where patients are weighted."""
        return cast(float, self.fn[-1].item())

    @property
    def controls(self) -> float:
        return cast(float, self.tn[-1].item())

    @cached_property
    def corners(self) -> Integers:
        """The cuts that no neighbour beats on both sensitivity and specificity, and the two ends."""
        inner = np.flatnonzero((self.controls_at[:-1] > 0) & (self.cases_at[1:] > 0)) + 1
        return np.concatenate([[0], inner, [len(self.values)]])

    def counts(self, cut: int) -> Counts:
        fn = self.fn[cut].item()
        tn = self.tn[cut].item()
        return Counts(tp=self.cases - fn, fp=self.controls - tn, fn=fn, tn=tn)

    def cut_at(self, score: float, *, strict: bool = False) -> int:
        """The cut that calls a score positive from `score` up or, if strict, above it."""
        return int(np.searchsorted(self.values, score, side="right" if strict else "left"))


def is_weighted(*tallies: Tallies) -> bool:
    return any(part.dtype.kind == "f" for part in tallies)


def roc_curve(scores: Floats, is_case: Flags, *, counts: Integers | None = None) -> Curve:
    """`counts` says how many patients each row stands for."""
    if counts is not None:
        values, rank = np.unique(scores, return_inverse=True)
        cases_at = np.bincount(rank, counts * is_case).astype(np.int64)
        controls_at = np.bincount(rank, counts * ~is_case).astype(np.int64)
        return Curve(values, cases_at, controls_at)
    values, patients_at = np.unique(scores, return_counts=True)
    case_values, case_counts = np.unique(np.compress(is_case, scores), return_counts=True)
    cases_at = np.zeros(len(values), dtype=np.int64)
    cases_at[np.searchsorted(values, case_values)] = case_counts
    return Curve(values, cases_at, patients_at - cases_at)
