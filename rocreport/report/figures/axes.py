"""Axes with round ticks, labelled in the report's language."""

import math
from dataclasses import dataclass

import numpy as np

from rocreport.core.values import Floats
from rocreport.document.plot import Axis, Ticks
from rocreport.report.context import Report

_MARGIN = 0.04
_LEADING_DIGITS = {3.2: (1,), 1.8: (1, 3), 0.9: (1, 2, 5)}  # of the ticks of an axis longer than so many decades


def share_axis(report: Report, label: str, *, percent: bool = False) -> Axis:
    shift = 2 if percent else 0
    decimals = 0 if percent else 1
    ticks = tuple((step / 5, report.numbers.fixed(step / 5, decimals, shift=shift)) for step in range(6))
    return Axis(label, (-0.015, 1.015), ticks)


def linear_axis(report: Report, label: str, low: float, high: float, *, finest: float = 0.0) -> Axis:
    if low == high:
        room = (abs(low) or 1) / 2
        low -= room
        high += room
    margin = max((high - low) * _MARGIN, abs(high) * 1e-9)
    low -= margin
    high += margin
    power = math.floor(math.log10(max((high - low) / 6, finest)))
    step = next(size * 10.0**power for size in (1, 2, 5, 10) if (high - low) / (size * 10.0**power) <= 6.5)
    values = [count * step for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
    decimals = max(-math.floor(math.log10(step) + 1e-9), 0)
    return Axis(label, (low, high), tuple((value, report.numbers.fixed(value, decimals)) for value in values))


def log_ticks(report: Report, low: float, high: float) -> Ticks:
    decades = math.log10(high / low)
    leading = next((digits for least, digits in _LEADING_DIGITS.items() if decades > least), range(1, 10))
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    values = [float(f"{digit}e{power}") for power in powers for digit in leading]
    return tuple((value, report.numbers.exact(value)) for value in values if low <= value <= high)


@dataclass(frozen=True)
class MarkerAxis:
    """The axis of a marker's values. On a logarithmic one, zero stands just left of the smallest positive value."""

    axis: Axis
    zero: float = 0.0

    def place(self, values: Floats) -> Floats:
        return np.where(values <= 0, self.zero, values) if self.axis.log else values

    def along(self, values: Floats) -> Floats:
        """From 0 at the left end to 1 at the right."""
        placed = np.append(self.axis.limits, self.place(values))
        scaled = np.log(placed) if self.axis.log else placed
        shares: Floats = (scaled[2:] - scaled[0]) / (scaled[1] - scaled[0])
        return shares

    def at(self, shares: Floats) -> Floats:
        low, high = self.axis.limits
        return low * (high / low) ** shares if self.axis.log else low + (high - low) * shares


def marker_axis(report: Report, marker: str) -> MarkerAxis:
    roc = report.results.roc[marker]
    unit = report.unit(marker)
    if levels := report.markers[marker].levels:
        return MarkerAxis(Axis(unit, (-0.5, len(levels) - 0.5), tuple(enumerate(levels)), categories=True))
    if roc.histogram and roc.histogram.log:
        return _log_axis(report, unit, roc.steps.values)
    low = float(roc.steps.values[0])
    high = float(roc.steps.values[-1])
    finest = 0.0 if roc.steps.decimals is None else 10.0**-roc.steps.decimals
    room = finest / 2 if high - low < 30 * finest else 0.0  # for the bars of a short scale
    return MarkerAxis(linear_axis(report, unit, low - room, high + room, finest=finest))


def _log_axis(report: Report, unit: str, values: Floats) -> MarkerAxis:
    high = float(values[-1])
    smallest = float(values[values > 0][0])
    zero = smallest / max(2, (high / smallest) ** 0.1)
    has_zero = values[0] == 0
    start = zero if has_zero else smallest
    margin = (high / start) ** _MARGIN
    ticks: Ticks
    if has_zero:
        ticks = ((zero, report.numbers.count(0)), *log_ticks(report, smallest, high * margin))
    else:
        ticks = log_ticks(report, start / margin, high * margin)
    label = report.plain("axis.log_unit", unit=unit) if unit else report.plain("axis.log")
    return MarkerAxis(Axis(label, (start / margin, high * margin), ticks, log=True), zero)


def grid_columns(panels: int) -> int:
    return 4 if panels == 4 else 3
