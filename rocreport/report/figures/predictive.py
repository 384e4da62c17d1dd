"""Predictive values against prevalence."""

from collections.abc import Sequence
from dataclasses import replace

from rocreport.document.plot import Chart, Key, Layer, Line, Panel, Points, Style
from rocreport.report.context import Report, Test
from rocreport.report.figures.axes import share_axis
from rocreport.report.measures import measure


def predictive_values(report: Report, tests: Sequence[Test]) -> Chart:
    styled = list(zip(tests, _styles(tests), strict=True))
    panels = []
    for name in ("ppv", "npv"):
        layers = [layer for test, style in styled for layer in _layers(test, name, style)]
        x = share_axis(report, report.plain("axis.prevalence"), percent=True)
        y = share_axis(report, report.plain(f"axis.{name}"), percent=True)
        panels.append(Panel(x, y, tuple(layers), report.plain(f"measure.{name}"), grid=True))
    keys = tuple(Key(test.title, style, point="filled") for test, style in styled)
    return Chart(tuple(panels), columns=2, height=42, keys=keys)


def _styles(tests: Sequence[Test]) -> list[Style]:
    """A score's further cut-offs keep its colour, with ever shorter dashes."""
    styles = []
    seen: list[str] = []
    for test in tests:
        earlier = seen.count(test.score) if test.score else 0
        styles.append(replace(test.style, dashes=(3 / earlier, 3)) if earlier else test.style)
        seen.append(test.score)
    return styles


def _layers(test: Test, name: str, style: Style) -> list[Layer]:
    """The line of one predictive value, and its point at the sample's own prevalence."""
    layers: list[Layer] = []
    curve = test.measures.predictive_curve
    if curve and (values := getattr(curve, name)) is not None:
        layers.append(Line(curve.prevalences, values, style, 1.1))
    here = measure(test.measures, name)
    if here and test.measures.prevalence:
        layers.append(Points([test.measures.prevalence.value], [here.value], style, size=4))
    return layers
