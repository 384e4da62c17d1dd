"""The binormal curve, by maximum likelihood on ranks (Dorfman and Alf 1969; Metz, Herman and Shen 1998)."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri

from rocreport.core.values import Floats
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.runs import keep_cuts, merge_runs, progress

_MOST_CATEGORIES = 50
_STEPS = 500
_HALVINGS = 40
_TOLERANCE = 1e-7
_TINY = 1e-200


@dataclass(frozen=True)
class Binormal:
    """Sensitivity = Φ(a + b·Φ⁻¹(false positive rate))."""

    a: float
    b: float

    @property
    def auc(self) -> float:
        return float(ndtr(self.a / math.hypot(1, self.b)))

    def sensitivities(self, false_positive_rates: Floats) -> Floats:
        return np.asarray(ndtr(self.a + self.b * ndtri(false_positive_rates)))


def fit_binormal(curve: Curve) -> Binormal | None:
    """None where the likelihood has no maximum, as for a yes/no test or for groups that barely overlap."""
    categories = _categories(curve)
    if _is_one_step(categories):
        return None
    counts = np.concatenate([categories.controls_at, categories.cases_at])
    sizes = np.repeat([curve.controls, curve.cases], len(categories.values))
    parameters = _start(categories)
    chances, slopes = _model(parameters)
    for _ in range(_STEPS):  # Fisher's scoring
        information = (slopes.T * (sizes / chances)) @ slopes
        try:
            step = np.linalg.solve(information, (counts / chances) @ slopes)
        except np.linalg.LinAlgError:
            return None
        if np.abs(step).max() < _TOLERANCE:
            return Binormal(float(parameters[0] + step[0]), math.exp(parameters[1] + step[1]))
        step /= max(np.abs(step).max(), 1.0)
        for _ in range(_HALVINGS):
            if (np.diff((parameters + step)[2:]) > 0).all():
                tried = _model(parameters + step)
                if counts @ np.log(tried[0] / chances) > -1e-15 * counts.sum():
                    break
            step /= 2
        else:
            return None
        parameters = parameters + step
        chances, slopes = tried
    return None


def _categories(curve: Curve) -> Curve:
    """Merging runs loses nothing. Beyond that, cuts spread evenly along the curve lose little."""
    runs = merge_runs(curve)
    if len(runs.values) <= _MOST_CATEGORIES:
        return runs
    inner = np.searchsorted(progress(runs), np.arange(1, _MOST_CATEGORIES) / _MOST_CATEGORIES)
    # Both sides of a large tie stay, or the values next to it would be lost in it.
    large = np.flatnonzero(np.diff(progress(runs)) > 2 / _MOST_CATEGORIES)
    return merge_runs(keep_cuts(runs, np.unique(np.concatenate([[0, len(runs.values)], inner, large]))))


def _is_one_step(curve: Curve) -> bool:
    """Whether one level or upright line holds every point: b is then 0 or infinite, or anything at all."""
    pairs = ((curve.fn, curve.tn), (curve.tn, curve.fn))
    return any(len(np.unique(one[(other > 0) & (other < other[-1])])) < 2 for one, other in pairs)


def _start(curve: Curve) -> Floats:
    """a, log b and the boundaries. A little of every category in each group keeps the boundaries apart."""
    filler = np.arange(1, len(curve.values)) / len(curve.values)
    controls, cases = (ndtri((below[1:-1] + filler) / (below[-1] + 1)) for below in (curve.tn, curve.fn))
    a = float(np.mean(controls - cases))
    return np.concatenate([[a, 0.0], (controls + cases + a) / 2])


def _model(parameters: Floats) -> tuple[Floats, Floats]:
    """The chance of each category for a control and then for a case, and its derivatives."""
    a = parameters[0]
    b = math.exp(parameters[1])
    boundaries = parameters[2:]
    of_controls = np.eye(len(boundaries), len(parameters), 2)
    of_cases = b * of_controls
    of_cases[:, 0] = -1
    of_cases[:, 1] = b * boundaries
    chances = []
    slopes = []
    for z, derivatives in ((boundaries, of_controls), (b * boundaries - a, of_cases)):
        edges = np.concatenate([[-np.inf], z, [np.inf]])
        # From the nearer tail, where the difference keeps its digits.
        chances.append(np.where(edges[:-1] > 0, -np.diff(ndtr(-edges)), np.diff(ndtr(edges))))
        density = np.exp(-(z**2) / 2) / math.sqrt(2 * math.pi)
        slopes.append(np.diff(density[:, None] * derivatives, axis=0, prepend=0, append=0))
    return np.maximum(np.concatenate(chances), _TINY), np.concatenate(slopes)
