"""All the AUCs of a screen at a glance."""

import numpy as np

from rocreport.core.values import Flags, Floats
from rocreport.document.plot import Axis, Bars, Chart, Key, Line, Panel, Points
from rocreport.report.context import Report
from rocreport.report.figures.axes import linear_axis
from rocreport.report.findings import discovery_rate
from rocreport.report.palette import CONTROLS, GUIDE, INK

_BINS = 50
_MOST_POINTS = 1500


def overview(report: Report) -> Chart:
    markers = report.results.screened.values()
    tested = [
        (marker.auc.value, marker.auc.p, marker.fdr) for marker in markers if marker.auc and marker.fdr is not None
    ]
    auc, p, fdr = np.array(tested, dtype=float).T
    reach = max(float(np.abs(auc - 0.5).max()), 0.05)
    x = linear_axis(report, report.plain("axis.auc"), 0.5 - reach, 0.5 + reach)
    is_found = fdr < 1 - report.study.analysis.confidence
    panels = (_spread(report, x, auc, reach), _evidence(report, x, auc, reach, p, is_found))
    keys = (
        Key(report.plain("figure.discovered", rate=discovery_rate(report)), INK, line=False, point="filled"),
        Key(report.plain("figure.not_discovered"), CONTROLS, line=False, point="open"),
    )
    return Chart(panels, columns=2, height=44, keys=keys)


def _spread(report: Report, x: Axis, auc: Floats, reach: float) -> Panel:
    edges = np.linspace(0.5 - reach * 1.001, 0.5 + reach * 1.001, _BINS + 1)
    counts = np.histogram(auc, edges)[0].astype(float)
    gap = reach / _BINS / 4
    bars = Bars(edges[:-1] + gap, edges[1:] - gap, np.zeros(_BINS), counts, CONTROLS)
    y = linear_axis(report, report.plain("axis.markers"), 0, counts.max(), finest=1)
    return Panel(x, y, (_chance(y), bars))


def _evidence(report: Report, x: Axis, auc: Floats, reach: float, p: Floats, is_found: Flags) -> Panel:
    strength = -np.log10(np.maximum(p, 1e-300))
    strongest = max(float(strength.max()), 1)
    # Points that would print on top of one another are drawn once.
    cells = np.column_stack([(auc - 0.5) / reach * 80, strength / strongest * 80, is_found]).round()
    _, first_in_each_cell = np.unique(cells, axis=0, return_index=True)
    drawn = np.zeros(len(auc), dtype=bool)
    drawn[np.sort(first_in_each_cell)[:_MOST_POINTS]] = True
    others = drawn & ~is_found
    found = drawn & is_found
    y = linear_axis(report, report.plain("axis.strength"), 0, strongest)
    layers = (
        _chance(y),
        Points(auc[others], strength[others], CONTROLS, filled=False, size=2.6),
        Points(auc[found], strength[found], INK, filled=True, size=2.6),
    )
    return Panel(x, y, layers)


def _chance(y: Axis) -> Line:
    return Line((0.5, 0.5), y.limits, GUIDE, 0.7)
