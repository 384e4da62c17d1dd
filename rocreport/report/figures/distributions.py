"""Each marker by outcome: patients with the condition above the line, the others below."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rocreport.core.values import Flags, Floats, Integers
from rocreport.document.plot import Axis, Bars, Chart, Key, Layer, Line, Panel, Points, Remark, Style
from rocreport.report.context import Report, Test
from rocreport.report.figures.axes import MarkerAxis, marker_axis
from rocreport.report.palette import CONTROLS, GUIDE, INK
from rocreport.results.curves import Steps

_DOT_BINS, _TALLEST_STACK = 34, 8
_BAR_BINS = 32
_REACH = 0.72  # of the tallest bar or stack; the rest is left for the counts


def distributions(report: Report, markers: Sequence[str]) -> Chart:
    panels = tuple(_panel(report, marker) for marker in markers)
    has_dots = any(isinstance(layer, Points) for panel in panels for layer in panel.layers)
    ink = INK if has_dots else replace(INK, symbol="s")
    keys = [Key(report.plain("figure.rightly_classified"), ink, line=False, point="filled")]
    keys += [Key(report.plain("figure.wrongly_classified"), ink, line=False, point="open")]
    columns = 2 if len(report.study.markers) in (1, 2, 4) else 3
    with_cutoffs = any(report.tests_of(marker) for marker in markers)
    return Chart(panels, columns, height=34, widest=100, keys=tuple(keys) * with_cutoffs)


def cutoff_lines(report: Report, marker: str, scale: MarkerAxis, tests: Sequence[Test]) -> list[Line]:
    """Kept between the values on either side, so that a line never hides who is positive."""
    steps, lines = report.results.roc[marker].steps, []
    for test in tests:
        cut = _cut_of(steps, test)
        around = np.concatenate([[0], scale.along(steps.values[max(cut - 1, 0) : cut + 1]), [1]])
        low, high = around[:2] if cut == 0 else around[1:3]
        threshold = test.cutoff.threshold.value if test.cutoff else ""
        share = (low + high) / 2 if isinstance(threshold, str) else scale.along(np.array([threshold]))[0]
        if _is_short_scale(steps) and not low < share < high:  # it would run through a bar
            share = (low + high) / 2
        x = float(scale.at(np.clip(share, 0.003, 0.997)))
        lines.append(Line((x, x), (-2, 2), replace(INK, dashes=GUIDE.dashes), 0.7))
    return lines


def _panel(report: Report, marker: str) -> Panel:
    steps, scale, tests = report.results.roc[marker].steps, marker_axis(report, marker), report.tests_of(marker)
    lower = report.study.markers[marker].direction == "lower"
    positive = (np.arange(len(steps.values)) >= _cut_of(steps, tests[0])) != lower if tests else None
    groups = [
        (steps.cases_at, 1, replace(report.styles[marker], symbol="o", dashes=()), positive),
        (steps.controls_at, -1, CONTROLS, None if positive is None else ~positive),
    ]
    along = scale.along(steps.values)
    stacks = [np.bincount((along * _DOT_BINS).astype(int), counts).max() for counts, *_ in groups]
    layers: list[Layer] = [Line(scale.axis.limits, (0, 0), replace(GUIDE, dashes=()), 0.5)]
    edges = _bin_edges(steps, scale)
    tallest = max(np.histogram(along, edges, weights=counts)[0].max() / counts.sum() for counts, *_ in groups)
    for counts, side, style, right in groups:
        right = np.ones(len(counts), dtype=bool) if right is None else right
        if max(stacks) <= _TALLEST_STACK and not _is_short_scale(steps):
            layers += _dots(along, counts, right, scale, style, side * min(_REACH / max(stacks), 0.125))
        else:
            layers += _bars(along, counts * side * _REACH / tallest / counts.sum(), right, scale, edges, style)
    layers += [*cutoff_lines(report, marker, scale, tests), *(_counts(report, tests[0], lower) if tests else ())]
    sides = ((0.5, report.plain("axis.present")), (-0.5, report.plain("axis.absent")))
    subtitle = report.plain("figure.positive_if", rule=tests[0].rule) if tests else ""
    return Panel(scale.axis, Axis("", (-1, 1), sides, categories=True), tuple(layers), report.label(marker), subtitle)


def _cut_of(steps: Steps, test: Test) -> int:
    counts = test.measures.counts
    return int(((steps.tp == counts.tp) & (steps.fp == counts.fp)).argmax())


def _is_short_scale(steps: Steps) -> bool:
    return steps.decimals == 0 and steps.values[-1] - steps.values[0] <= _BAR_BINS - 2


def _bin_edges(steps: Steps, scale: MarkerAxis) -> Floats:
    """As shares of the axis. Rounded values get bins of whole units, or some bins would hold more units than others."""
    if scale.axis.log or steps.decimals is None:
        return np.linspace(0, 1, _BAR_BINS + 1)
    unit, span = 10.0**-steps.decimals, steps.values[-1] - steps.values[0]
    width = unit * np.ceil((span + unit) / unit / _BAR_BINS)
    return scale.along(steps.values[0] - unit / 2 + width * np.arange(int((span + unit / 2) / width) + 2))


def _dots(along: Floats, counts: Integers, right: Flags, scale: MarkerAxis, style: Style, step: float) -> list[Points]:
    x, is_right = np.repeat(along, counts), np.repeat(right, counts)
    storeys, ends = [], list[float]()
    for position in x:  # each dot takes the lowest storey that has room
        storey = next((n for n, end in enumerate(ends) if position - end >= 1 / _DOT_BINS), len(ends))
        ends[storey : storey + 1] = [position]
        storeys.append(storey)
    y = (np.array(storeys) + 0.8) * np.copysign(min(abs(step), _REACH / len(ends)), step)
    return [
        Points(scale.at(x[rows]), y[rows], style, filled, 3.8)
        for filled, rows in ((True, is_right), (False, ~is_right))
    ]


def _bars(along: Floats, heights: Floats, right: Flags, scale: MarkerAxis, edges: Floats, style: Style) -> list[Bars]:
    gap = np.diff(edges) * 0.1
    left, end = scale.at(edges[:-1] + gap), scale.at(edges[1:] - gap)
    rightly, whole = (np.histogram(along, edges, weights=part)[0] for part in (heights * right, heights))
    return [Bars(left, end, rightly, whole, style, filled=False), Bars(left, end, rightly * 0, rightly, style)]


def _counts(report: Report, test: Test, lower: bool) -> list[Remark]:
    corners = {"tp": (not lower, True), "fn": (lower, True), "fp": (not lower, False), "tn": (lower, False)}
    return [
        Remark(report.plain(f"figure.{cell}", count=getattr(test.measures.counts, cell)), right, top)
        for cell, (right, top) in corners.items()
    ]
