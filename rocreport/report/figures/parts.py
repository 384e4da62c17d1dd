"""Figures that span the parts of a study."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from rocreport.document.plot import Area, Chart, Key, Layer, Line, Panel, Points
from rocreport.report.context import Report
from rocreport.report.figures.axes import grid_columns, linear_axis, share_axis
from rocreport.report.figures.roc import curve_line, roc_panel
from rocreport.report.palette import CONTROLS, GUIDE, INK, styles_for
from rocreport.results.subgroups import Across


def curves_by_part(report: Report, scores: Sequence[str], parts: Mapping[str, Report]) -> Chart:
    """A panel for each score, which keeps its colour; the parts differ in their dashes."""
    dashes = {title: style.dashes for title, style in styles_for(parts, ()).items()}
    panels = []
    for score in scores:
        lines = [(title, curve_line(part, score)) for title, part in parts.items() if score in part.results.roc]
        layers = [replace(line, style=replace(line.style, dashes=dashes[title])) for title, line in lines]
        panels.append(roc_panel(report, layers, title=report.label(score)))
    keys = tuple(Key(title, replace(INK, dashes=dashes[title])) for title in parts)
    return Chart(
        tuple(panels),
        columns=grid_columns(len(panels)),
        widest=46 if len(panels) > 1 else 62,
        keys=keys,
        keys_beside=len(panels) == 1,
    )


def adjusted_curves(report: Report, scores: Sequence[str], across: Mapping[str, Across]) -> Chart:
    panels = []
    for score in scores:
        if path := across[score].adjusted_curve:
            layers = (
                replace(curve_line(report, score), style=CONTROLS, width=0.7),
                Line(path.x, path.y, report.styles[score]),
            )
            subtitle = report.plain("figure.adjusted", auc=report.auc.text(across[score].adjusted_auc))
            panels.append(roc_panel(report, layers, title=report.label(score), subtitle=subtitle))
    return Chart(tuple(panels), columns=grid_columns(len(panels)), widest=44)


def auc_over_time(report: Report, markers: Sequence[str]) -> Chart:
    unit, panels = report.study.outcome.time_unit if report.study.outcome else None, []
    for marker in markers:
        points, style = report.results.auc_over_time[marker], report.styles[marker]
        times, value, low, high = np.array(
            [(it.time, it.auc.value, it.auc.low, it.auc.high) for it in points], dtype=float
        ).T
        known = ~np.isnan(low)
        marked = [
            (it.follow_up.time, it.roc[marker].auc.value)
            for it in report.results.horizons.values()
            if it.follow_up and marker in it.roc
        ]
        x = linear_axis(
            report,
            report.plain("axis.time") + (f" ({unit})" if unit else ""),
            0,
            max([times[-1], *(time for time, _ in marked)]),
        )
        layers: tuple[Layer, ...] = (
            *[Area(times[known], low[known], high[known], style)] * bool(known.any()),
            Line(x.limits, (0.5, 0.5), GUIDE, 0.6),
            Line(times, value, style),
            Points([time for time, _ in marked], [auc for _, auc in marked], style, size=4),
        )
        panels.append(Panel(x, share_axis(report, report.plain("axis.auc")), layers, report.label(marker), grid=True))
    return Chart(tuple(panels), columns=grid_columns(len(panels)), height=36, widest=100)
