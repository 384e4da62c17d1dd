"""The area under a part of the curve (McClish 1989), and how each patient moves it."""

import math
from dataclasses import dataclass

import numpy as np

from rocreport.core.values import Floats
from rocreport.stats.roc.curve import Curve

_ROUNDING_ERROR = 1e-14


@dataclass(frozen=True)
class Span:
    """A range of specificity or of sensitivity."""

    of_sensitivity: bool
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low

    def standardised(self, area: float) -> float:
        """McClish's scale: 0.5 on the diagonal and 1 at best. A curve below the diagonal falls under 0.5."""
        return 1 - (self.width - area) / (self.width * (self.low + self.high))


def steps_of(curve: Curve, span: Span) -> tuple[Floats, Floats]:
    """The curve's steps across and up, mirrored for a span of sensitivity, so that the span always lies across."""
    across = curve.controls_at.astype(np.float64)
    up = curve.cases_at.astype(np.float64)
    return (up, across) if span.of_sensitivity else (across[::-1], up[::-1])


class Staircases:
    """A curve for each row of steps, scaled to the unit square. It is 0 to the left of that, and 1 to the right."""

    def __init__(self, across: Floats, up: Floats) -> None:
        x = _running_totals(across)
        y = _running_totals(up)
        strips = across * (y[:, :-1] + y[:, 1:])
        self._x = x / x[:, -1:]
        self._y = y / y[:, -1:]
        self._under = _running_totals(strips) / (2 * x[:, -1:] * y[:, -1:])

    def area(self, start: Floats, stop: Floats) -> Floats:
        return self._up_to(stop) - self._up_to(start)

    def _up_to(self, end: Floats) -> Floats:
        inside = np.clip(end, 0, 1)
        rows = np.arange(len(end))
        step = np.sum(self._x[:, 1:] < inside[:, None], axis=1)
        x = self._x[rows, step]
        y = self._y[rows, step]
        dx = self._x[rows, step + 1] - x
        dy = self._y[rows, step + 1] - y
        gone = inside - x
        share = np.divide(gone, dx, out=np.zeros(len(end)), where=dx > 0)
        return np.asarray(self._under[rows, step] + gone * (y + dy * share / 2) + np.maximum(end - 1, 0))


def _running_totals(steps: Floats) -> Floats:
    return np.cumsum(np.pad(steps, ((0, 0), (1, 0))), axis=1)


def partial_area(curve: Curve, span: Span) -> float:
    across, up = steps_of(curve, span)
    areas = Staircases(across[None], up[None]).area(np.array([1 - span.high]), np.array([1 - span.low]))
    area = float(areas[0])
    return span.width if math.isclose(area, span.width, rel_tol=1e-13) else min(max(area, 0.0), span.width)


def partial_placements(curve: Curve, span: Span) -> tuple[Floats, Floats]:
    """How a case, and a control, at each value moves the area: DeLong's placements within the span."""
    across, up = steps_of(curve, span)
    dx = across / across.sum()
    dy = up / up.sum()
    x = (np.cumsum(across) - across) / across.sum()

    def share_before(end: float) -> Floats:
        """Of each step. Rounding must not decide for an upright one."""
        if_upright = (x < end - _ROUNDING_ERROR).astype(np.float64)
        return np.asarray(np.clip(np.divide(end - x, dx, out=if_upright, where=dx > 0), 0, 1))

    enters = share_before(1 - span.high)
    leaves = share_before(1 - span.low)

    def beyond(steps: Floats) -> Floats:
        within = steps * (leaves - enters)
        return np.asarray(within.sum() - np.cumsum(within) + within * (enters + leaves) / 2)

    return (-beyond(dy), beyond(dx)) if span.of_sensitivity else (beyond(dx)[::-1], -beyond(dy)[::-1])
