"""What the page's threshold slider needs: counts at thresholds, and no patient's row."""

import numpy as np

from rocreport.core.values import Integers, Operator, Threshold
from rocreport.document.blocks import Slider
from rocreport.report.context import Report
from rocreport.report.figures.axes import marker_axis
from rocreport.report.measures import scale_of
from rocreport.report.thresholds import OPERATORS, threshold_decimals, threshold_number
from rocreport.results.curves import Roc

_MOST_STOPS = 200
# By direction, and by whether the threshold itself is negative.
_OPERATORS: dict[tuple[str, bool], Operator] = {
    ("higher", False): ">=",
    ("higher", True): ">",
    ("lower", False): "<=",
    ("lower", True): "<",
}


def slider(report: Report, markers: list[str]) -> Slider:
    keys = {name: f"slider.{name}" for name in ("title", "score", "threshold", "reset", "thinned")}
    keys |= {name: f"column.{name}" for name in ("present", "absent", "result")}
    keys |= {name: f"cutoffs.{name}" for name in ("positive", "negative")}
    keys |= {name: f"measure.{name}" for name in ("sensitivity", "specificity")}
    words = {name: report.plain(key) for name, key in (keys | {"x": "axis.false_positive_rate"}).items()}
    return Slider({"words": words, "markers": [_marker(report, marker) for marker in markers]})


def _marker(report: Report, marker: str) -> dict[str, object]:
    roc = report.results.roc[marker]
    steps = roc.steps
    scale = marker_axis(report, marker)
    percent = scale_of(report, "sensitivity").number
    lower = report.markers[marker].direction == "lower"
    cuts = _stops(roc, lower=lower)
    along = scale.along(steps.values)
    edges = np.concatenate([[0], (along[:-1] + along[1:]) / 2, [1]])
    start = len(cuts) // 2
    if tests := report.tests_of(marker):
        positives = steps.tp[cuts] + steps.fp[cuts]
        start = int(np.abs(positives - tests[0].measures.counts.positives).argmin())
    return {
        "label": report.label(marker),
        "colour": report.styles[marker].colour,
        "axis": scale.axis.label,
        "ticks": [(round(float(scale.along(np.array([at]))[0]), 3), text) for at, text in scale.axis.ticks],
        "lower": lower,
        "cases": roc.cases,
        "controls": roc.controls,
        "thinned": len(cuts) < len(steps.tp),
        "start": start,
        "at": edges[cuts].round(4).tolist(),
        "between": ((along[cuts[:-1]] + along[cuts[1:] - 1]) / 2).round(3).tolist(),
        "rule": _rules(report, marker, cuts),
        "tp": steps.tp[cuts].tolist(),
        "fp": steps.fp[cuts].tolist(),
        "sensitivity": [percent(tp / roc.cases) for tp in steps.tp[cuts]],
        "specificity": [percent(1 - fp / roc.controls) for fp in steps.fp[cuts]],
    }


def _stops(roc: Roc, *, lower: bool) -> Integers:
    """Each threshold of the printed table is among them."""
    sign = 1 if lower else -1  # so that the number of positives rises from cut to cut
    positives = roc.steps.tp + roc.steps.fp
    printed = [
        round(row.sensitivity * roc.cases) + round(row.false_positive_rate * roc.controls) for row in roc.coordinates
    ]
    return np.union1d(roc.steps.drawn_cuts(_MOST_STOPS), np.searchsorted(sign * positives, sign * np.array(printed)))


def _rules(report: Report, marker: str, cuts: Integers) -> list[str]:
    steps = report.results.roc[marker].steps
    spec = report.markers[marker]
    bounds = np.concatenate([[-np.inf], steps.values, [np.inf]])
    thresholds = []
    for cut in cuts.tolist():
        operator = _OPERATORS[spec.direction, bool(steps.strict[cut])]
        value = spec.levels[int(steps.thresholds[cut])] if spec.levels else float(steps.thresholds[cut])
        thresholds.append(Threshold(value, operator, (float(bounds[cut]), float(bounds[cut + 1]))))
    decimals = threshold_decimals(thresholds)
    rules = []
    for threshold in thresholds:
        number = threshold_number(threshold, report.numbers, decimals)
        rules.append(f"{OPERATORS[threshold.operator]} {number} {report.unit(marker)}".strip())
    return rules
