"""Predictive values against prevalence."""

from collections.abc import Sequence
from dataclasses import replace

from rocreport.document.plot import Chart, Key, Layer, Line, Panel, Points
from rocreport.report.context import Report, Test
from rocreport.report.figures.axes import share_axis
from rocreport.report.measures import measure


def predictive_values(report: Report, tests: Sequence[Test]) -> Chart:
    styles, seen = [], list[str]()
    for test in tests:  # a score's further cut-offs keep its colour, with ever shorter dashes
        earlier = seen.count(test.score) if test.score else 0
        styles.append(replace(test.style, dashes=(3 / earlier, 3)) if earlier else test.style)
        seen.append(test.score)
    panels = []
    for name in ("ppv", "npv"):
        layers: list[Layer] = []
        for test, style in zip(tests, styles, strict=True):
            curve, here, prevalence = (
                test.measures.predictive_curve,
                measure(test.measures, name),
                test.measures.prevalence,
            )
            if (values := getattr(curve, name)) is not None:
                layers.append(Line(curve.prevalences, values, style, 1.1))
            if here and prevalence:
                layers.append(Points([prevalence.value], [here.value], style, size=4))
        x = share_axis(report, report.plain("axis.prevalence"), percent=True)
        y = share_axis(report, report.plain(f"axis.{name}"), percent=True)
        panels.append(Panel(x, y, tuple(layers), report.plain(f"measure.{name}"), grid=True))
    keys = tuple(Key(test.title, style, point="filled") for test, style in zip(tests, styles, strict=True))
    return Chart(tuple(panels), columns=2, height=42, keys=keys)
