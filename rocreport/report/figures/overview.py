"""All the AUCs of a screen at a glance."""

import numpy as np

from rocreport.document.plot import Axis, Bars, Chart, Key, Layer, Line, Panel, Points
from rocreport.report.context import Report
from rocreport.report.figures.axes import linear_axis
from rocreport.report.palette import CONTROLS, GUIDE, INK

_BINS = 50
_MOST_POINTS = 1500


def overview(report: Report) -> Chart:
    tested = [
        (it.auc.value, it.auc.p, it.fdr) for it in report.results.screened.values() if it.auc and it.fdr is not None
    ]
    auc, p, fdr = np.array(tested, dtype=float).T
    found, strength = fdr < 1 - report.study.analysis.confidence, -np.log10(np.maximum(p, 1e-300))
    reach = max(float(np.abs(auc - 0.5).max()), 0.05)
    x = linear_axis(report, report.plain("axis.auc"), 0.5 - reach, 0.5 + reach)

    edges = np.linspace(0.5 - reach * 1.001, 0.5 + reach * 1.001, _BINS + 1)
    counts = np.histogram(auc, edges)[0].astype(float)
    bars = Bars(edges[:-1] + reach / _BINS / 4, edges[1:] - reach / _BINS / 4, 0 * counts, counts, CONTROLS)
    y = linear_axis(report, report.plain("axis.markers"), 0, counts.max(), finest=1)
    spread = Panel(x, y, (_chance(y), bars))

    # Points that would print on top of one another are drawn once.
    cells = np.column_stack([(auc - 0.5) / reach * 80, strength / max(strength.max(), 1) * 80, found]).round()
    drawn = np.zeros(len(auc), dtype=bool)
    drawn[np.sort(np.unique(cells, axis=0, return_index=True)[1])[:_MOST_POINTS]] = True
    y = linear_axis(report, report.plain("axis.strength"), 0, max(float(strength.max()), 1))
    layers: list[Layer] = [_chance(y)]
    layers += [
        Points(auc[drawn & rows], strength[drawn & rows], style, filled, 2.6)
        for rows, style, filled in ((~found, CONTROLS, False), (found, INK, True))
    ]
    rate = report.numbers.stated_percent(round(1 - report.study.analysis.confidence, 10))
    keys = (
        Key(report.plain("figure.discovered", rate=rate), INK, line=False, point="filled"),
        Key(report.plain("figure.not_discovered"), CONTROLS, line=False, point="open"),
    )
    return Chart((spread, Panel(x, y, tuple(layers))), columns=2, height=44, keys=keys)


def _chance(y: Axis) -> Line:
    return Line((0.5, 0.5), y.limits, GUIDE, 0.7)
