"""Estimates with their intervals, one to a row."""

from collections.abc import Sequence

import numpy as np

from rocreport.core.values import Estimate
from rocreport.document.plot import Axis, Chart, Layer, Line, Panel, Points, Style
from rocreport.report.context import Report
from rocreport.report.figures.axes import linear_axis
from rocreport.report.palette import GUIDE
from rocreport.report.scales import Scale

MOST_ROWS = 24


def forest(
    report: Report, rows: Sequence[tuple[str, Estimate, Style]], scale: Scale, *, label: str, null: float
) -> Chart:
    layers: list[Layer] = [Line((null, null), (-1, len(rows)), GUIDE, 0.7)]
    reached = [null]
    for y, (_, estimate, style) in enumerate(rows):
        limits = np.array([estimate.low, estimate.high], dtype=float)
        layers += [Line(limits, (y, y), Style(style.colour), 1.0), Points([estimate.value], [y], style, size=4)]
        reached += [estimate.value, *limits[np.isfinite(limits)]]
    names = Axis("", (len(rows) - 0.4, -0.6), tuple(enumerate(name for name, _, _ in rows)), categories=True)
    figures = tuple(enumerate(scale.text(estimate) for _, estimate, _ in rows))
    values = linear_axis(report, label, min(reached), max(reached))
    panel = Panel(values, names, tuple(layers), right=figures, grid=True)
    return Chart((panel,), height=5.0 * len(rows), widest=90)
