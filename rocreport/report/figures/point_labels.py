"""Values beside the points of a square panel, clear of one another and, where there is room, of the curves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rocreport.core.values import Floats
from rocreport.document.plot import Label, Layer, Line, Style

# In mm, and generous, since only the writer measures text.
_CHARACTER = 1.45
_HEIGHT = 3.0
_SYMBOL = 1.0
_DISTANCES = (1.5, 4.0, 7.0, 11.0)
_DIRECTIONS = ((1, -1), (1, 0), (-1, 1), (-1, 0), (1, 1), (-1, -1))
_SAMPLES = 300  # along each curve
_CROSSING_COST = 12.0  # as bad as standing this far away


@dataclass(frozen=True)
class ValuedPoint:
    x: float
    y: float
    text: str
    style: Style


@dataclass(frozen=True)
class _Place:
    """In mm from the panel's origin."""

    left: float
    right: float
    middle: float
    distance: float
    is_rightwards: bool

    def covers(self, spots: Floats, margin: float) -> bool:
        across = (self.left - margin < spots[:, 0]) & (spots[:, 0] < self.right + margin)
        return bool((across & (np.abs(spots[:, 1] - self.middle) < _HEIGHT / 2 + margin)).any())

    def overlaps(self, other: "_Place") -> bool:
        return self.left < other.right + 1 and other.left < self.right + 1 and abs(self.middle - other.middle) < _HEIGHT


def point_labels(points: Sequence[ValuedPoint], curves: Sequence[Line], side: float) -> list[Layer]:
    """`side` is the panel's, in mm. A point with no free place near it gets no label."""
    symbols = np.array([(point.x, point.y) for point in points]) * side
    ink = np.vstack([_along(curve) for curve in curves]) * side
    taken: list[_Place] = []
    layers: list[Layer] = []
    for point in dict.fromkeys(points):
        places = [place for place in _places(point, side) if not place.covers(symbols, _SYMBOL)]
        places = [place for place in places if not any(map(place.overlaps, taken))]
        if places:
            best = min(places, key=lambda place: place.distance + _CROSSING_COST * place.covers(ink, 0.1))
            taken.append(best)
            layers += _drawn(point, best, side)
    return layers


def _places(point: ValuedPoint, side: float) -> Iterator[_Place]:
    width = len(point.text) * _CHARACTER
    for distance in _DISTANCES:
        for across, up in _DIRECTIONS:
            near_end = point.x * side + across * distance
            left = near_end if across > 0 else near_end - width
            middle = point.y * side + up * (distance + 0.5)
            if left > 0 and left + width < side and _HEIGHT / 2 < middle < side - _HEIGHT / 4:
                yield _Place(left, left + width, middle, distance, across > 0)


def _drawn(point: ValuedPoint, place: _Place, side: float) -> list[Layer]:
    x = (place.left if place.is_rightwards else place.right) / side
    y = place.middle / side
    label = Label(x, y, point.text, "left" if place.is_rightwards else "right")
    if place.distance == _DISTANCES[0]:
        return [label]
    gap = (0.4 if place.is_rightwards else -0.4) / side
    return [Line((point.x, x - gap), (point.y, y), Style(point.style.colour), 0.4), label]


def _along(curve: Line) -> Floats:
    """Evenly spaced spots of a line."""
    x = np.asarray(curve.x, dtype=float)
    y = np.asarray(curve.y, dtype=float)
    travelled = np.concatenate([[0], np.cumsum(np.hypot(np.diff(x), np.diff(y)))])
    stops = np.linspace(0, travelled[-1], _SAMPLES)
    return np.column_stack([np.interp(stops, travelled, x), np.interp(stops, travelled, y)])
