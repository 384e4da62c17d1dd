"""Calibration plots and decision curves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from rocreport.document.plot import Bars, Chart, Key, Layer, Line, Panel
from rocreport.report.context import Report
from rocreport.report.figures.axes import grid_columns, linear_axis, share_axis
from rocreport.report.palette import CONTROLS, GUIDE

_SPREAD_HEIGHT, _SPREAD_LINE = 0.09, -0.12


def calibration_plots(report: Report, scores: Sequence[str]) -> Chart:
    x, y = (share_axis(report, report.plain(f"axis.{name}")) for name in ("predicted", "observed"))
    y = replace(y, limits=(_SPREAD_LINE - _SPREAD_HEIGHT - 0.02, y.limits[1]))
    panels = []
    for score in scores:
        found, style = report.results.calibration[score], report.styles[score]
        edges, tallest = np.linspace(0, 1, len(found.spread[0]) + 1), max(shares.max() for shares in found.spread)
        layers: list[Layer] = [Line((0, 1), (0, 1), GUIDE, 0.6), Line(found.smooth.x, found.smooth.y, style)]
        for shares, side, colour in zip(found.spread, (1, -1), (style, CONTROLS), strict=True):
            base = np.full(len(shares), _SPREAD_LINE)
            layers.append(
                Bars(
                    edges[:-1] + 0.005, edges[1:] - 0.005, base, base + side * _SPREAD_HEIGHT * shares / tallest, colour
                )
            )
        panels.append(Panel(x, y, tuple(layers), report.label(score), grid=True))
    return Chart(tuple(panels), columns=grid_columns(len(panels)), height=44, widest=48)


def by_sample(report: Report, scores: Iterable[str]) -> list[list[str]]:
    """Only scores of the same patients can be compared, and they share one net benefit of treating all."""
    samples: dict[tuple[int, bytes], list[str]] = {}
    for score in scores:
        curve = report.results.decision_curves[score]
        samples.setdefault((curve.sample, curve.treat_all_curve.y.tobytes()), []).append(score)
    return list(samples.values())


def sample_size(report: Report, score: str) -> str:
    patients = report.results.decision_curves[score].patients
    return report.plain("clinical_use.sample", size=report.numbers.count(patients)) if patients else ""


def decision_curves(report: Report, scores: Sequence[str]) -> Chart:
    """A panel for each set of patients."""
    curves = {score: report.results.decision_curves[score] for score in scores}
    everyone, nobody = replace(CONTROLS, dashes=()), replace(CONTROLS, dashes=(1.2, 1.2))
    top = max(float(path.y.max()) for found in curves.values() for path in (found.curve, found.treat_all_curve))
    x = share_axis(report, report.plain("axis.risk_threshold"), percent=True)
    y = linear_axis(report, report.plain("axis.net_benefit"), -0.15 * max(top, 0.01), max(top, 0.01))
    panels = []
    for sample in by_sample(report, scores):
        treat_all = curves[sample[0]].treat_all_curve
        layers = [Line((0, 1), (0, 0), nobody, 0.9), Line(treat_all.x, treat_all.y, everyone, 0.9)]
        layers += [Line(curves[score].curve.x, curves[score].curve.y, report.styles[score]) for score in sample]
        panels.append(Panel(x, y, tuple(layers), sample_size(report, sample[0]), grid=True))
    keys = [Key(report.label(score), report.styles[score]) for score in scores]
    keys += [
        Key(report.plain("clinical_use.treat_all"), everyone),
        Key(report.plain("clinical_use.treat_none"), nobody),
    ]
    if len(panels) == 1:
        return Chart(tuple(panels), height=50, widest=84, keys=tuple(keys), keys_beside=True)
    return Chart(tuple(panels), columns=grid_columns(len(panels)), height=44, widest=64, keys=tuple(keys))
