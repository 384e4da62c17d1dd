"""Shorter curves, for methods whose cost grows with the number of distinct values."""

import numpy as np

from rocreport.core.values import Floats, Integers
from rocreport.stats.roc.curve import Curve


def keep_cuts(curve: Curve, cuts: Integers) -> Curve:
    """The curve with the values between neighbouring cuts tied. The cuts rise, and include both ends."""
    return Curve(curve.values[cuts[:-1]], np.diff(curve.fn[cuts]), np.diff(curve.tn[cuts]))


def merge_runs(curve: Curve) -> Curve:
    """The same line, with each run of cases alone, or of controls alone, as one value."""
    return keep_cuts(curve, run_ends(curve))


def run_ends(curve: Curve) -> Integers:
    no_case = curve.cases_at == 0
    no_control = curve.controls_at == 0
    within_run = (no_case[:-1] & no_case[1:]) | (no_control[:-1] & no_control[1:])
    return np.flatnonzero(np.concatenate([[True], ~within_run, [True]]))


def spaced_cuts(curve: Curve, stretches: int) -> Integers:
    """Both ends, and the cuts around each value that ends one of the equal stretches: it may be a large tie."""
    crossing = np.flatnonzero(np.diff(np.floor(progress(curve) * stretches)))
    return np.unique(np.concatenate([[0, len(curve.values)], crossing, crossing + 1]))


def progress(curve: Curve) -> Floats:
    """How far along the curve each cut lies, from 0 to 1, on a scale where sampling error is the same everywhere."""
    angles = np.arcsin(np.sqrt(curve.fn / curve.cases)) + np.arcsin(np.sqrt(curve.tn / curve.controls))
    return np.asarray(angles / np.pi)
