"""Calibration plots and decision curves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from rocreport.core.values import Floats
from rocreport.document.plot import Bars, Chart, Key, Line, Panel, Style
from rocreport.report.context import Report
from rocreport.report.figures.axes import grid_columns, linear_axis, share_axis
from rocreport.report.palette import CONTROLS, GUIDE

_SPREAD_HEIGHT = 0.09
_SPREAD_LINE = -0.12
_BAR_MARGIN = 0.005
_LEAST_TOP = 0.01  # of the axis of net benefit
_TREAT_ALL = replace(CONTROLS, dashes=())
_TREAT_NONE = replace(CONTROLS, dashes=(1.2, 1.2))


def calibration_plots(report: Report, scores: Sequence[str]) -> Chart:
    x = share_axis(report, report.plain("axis.predicted"))
    y = share_axis(report, report.plain("axis.observed"))
    y = replace(y, limits=(_SPREAD_LINE - _SPREAD_HEIGHT - 0.02, y.limits[1]))
    panels = []
    for score in scores:
        found = report.results.calibration[score]
        style = report.styles[score]
        tallest = max(found.spread_of_cases.max(), found.spread_of_controls.max())
        layers = (
            Line((0, 1), (0, 1), GUIDE, 0.6),
            Line(found.smooth.x, found.smooth.y, style),
            _spread_bars(found.spread_of_cases / tallest, style),
            _spread_bars(-found.spread_of_controls / tallest, CONTROLS),
        )
        panels.append(Panel(x, y, layers, report.label(score), grid=True))
    return Chart(tuple(panels), columns=grid_columns(len(panels)), height=44, widest=48)


def _spread_bars(heights: Floats, style: Style) -> Bars:
    edges = np.linspace(0, 1, len(heights) + 1)
    base = np.full(len(heights), _SPREAD_LINE)
    return Bars(edges[:-1] + _BAR_MARGIN, edges[1:] - _BAR_MARGIN, base, base + _SPREAD_HEIGHT * heights, style)


def by_sample(report: Report, scores: Iterable[str]) -> list[list[str]]:
    """Only scores of the same patients can be compared, and they share one net benefit of treating all."""
    samples: dict[int, list[str]] = {}
    for score in scores:
        samples.setdefault(report.results.decision_curves[score].sample, []).append(score)
    return list(samples.values())


def sample_size(report: Report, score: str) -> str:
    patients = report.results.decision_curves[score].patients
    return report.plain("clinical_use.sample", size=report.numbers.count(patients))


def decision_curves(report: Report, scores: Sequence[str]) -> Chart:
    """A panel for each set of patients."""
    curves = {score: report.results.decision_curves[score] for score in scores}
    top = _LEAST_TOP
    for curve in curves.values():
        top = max(top, float(curve.benefits.max()), float(curve.benefits_of_treating_all.max()))
    x = share_axis(report, report.plain("axis.risk_threshold"), percent=True)
    y = linear_axis(report, report.plain("axis.net_benefit"), -0.15 * top, top)
    panels = []
    for sample in by_sample(report, scores):
        first = curves[sample[0]]
        layers = [
            Line((0, 1), (0, 0), _TREAT_NONE, 0.9),
            Line(first.thresholds, first.benefits_of_treating_all, _TREAT_ALL, 0.9),
            *(Line(curves[score].thresholds, curves[score].benefits, report.styles[score]) for score in sample),
        ]
        panels.append(Panel(x, y, tuple(layers), sample_size(report, sample[0]), grid=True))
    keys = (
        *(Key(report.label(score), report.styles[score]) for score in scores),
        Key(report.plain("clinical_use.treat_all"), _TREAT_ALL),
        Key(report.plain("clinical_use.treat_none"), _TREAT_NONE),
    )
    if len(panels) == 1:
        return Chart(tuple(panels), height=50, widest=84, keys=keys, keys_beside=True)
    return Chart(tuple(panels), columns=grid_columns(len(panels)), height=44, widest=64, keys=keys)
