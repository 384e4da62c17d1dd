"""What the page's threshold slider needs: counts at thresholds, and no patient's row."""

import numpy as np

from rocreport.core.values import Operator, Threshold
from rocreport.document.blocks import Slider
from rocreport.report.context import Report
from rocreport.report.figures.axes import marker_axis
from rocreport.report.figures.roc import drawn_cuts
from rocreport.report.measures import scale_of
from rocreport.report.thresholds import OPERATORS, threshold_decimals, threshold_number

_MOST_STOPS = 200


def slider(report: Report, markers: list[str]) -> Slider:
    keys = {name: f"slider.{name}" for name in ("title", "score", "threshold", "reset", "thinned")}
    keys |= {name: f"column.{name}" for name in ("present", "absent", "result")}
    keys |= {name: f"cutoffs.{name}" for name in ("positive", "negative")}
    keys |= {name: f"measure.{name}" for name in ("sensitivity", "specificity")}
    words = {name: report.plain(key) for name, key in (keys | {"x": "axis.false_positive_rate"}).items()}
    return Slider({"words": words, "markers": [_marker(report, marker) for marker in markers]})


def _marker(report: Report, marker: str) -> dict[str, object]:
    roc, spec, scale = report.results.roc[marker], report.study.markers[marker], marker_axis(report, marker)
    steps, percent = roc.steps, scale_of(report, "sensitivity").number
    # Each threshold of the printed table is a stop.
    positives = steps.tp + steps.fp
    sign = 1 if spec.direction == "lower" else -1
    printed = [
        round(row.sensitivity * roc.cases) + round(row.false_positive_rate * roc.controls) for row in roc.coordinates
    ]
    cuts = np.union1d(drawn_cuts(steps, _MOST_STOPS), np.searchsorted(sign * positives, sign * np.array(printed)))
    bounds = np.concatenate([[-np.inf], steps.values, [np.inf]])
    thresholds = []
    for cut in cuts.tolist():
        operator: Operator = ("<" if steps.strict[cut] else "<=") if sign > 0 else (">" if steps.strict[cut] else ">=")
        value = spec.levels[int(steps.thresholds[cut])] if spec.levels else float(steps.thresholds[cut])
        thresholds.append(Threshold(value, operator, (float(bounds[cut]), float(bounds[cut + 1]))))
    decimals = threshold_decimals(thresholds)
    along = scale.along(steps.values)
    edges = np.concatenate([[0], (along[:-1] + along[1:]) / 2, [1]])
    chosen = [test.measures.counts.positives for test in report.tests_of(marker)]
    return {
        "label": report.label(marker),
        "colour": report.styles[marker].colour,
        "axis": scale.axis.label,
        "ticks": [(round(float(scale.along(np.array([at]))[0]), 3), text) for at, text in scale.axis.ticks],
        "lower": sign > 0,
        "cases": roc.cases,
        "controls": roc.controls,
        "thinned": len(cuts) < len(steps.tp),
        "start": int(np.abs(positives[cuts] - chosen[0]).argmin()) if chosen else len(cuts) // 2,
        "at": edges[cuts].round(4).tolist(),
        "between": ((along[cuts[:-1]] + along[cuts[1:] - 1]) / 2).round(3).tolist(),
        "rule": [
            f"{OPERATORS[it.operator]} {threshold_number(it, report.numbers, decimals)} {report.unit(marker)}".strip()
            for it in thresholds
        ],
        "tp": steps.tp[cuts].tolist(),
        "fp": steps.fp[cuts].tolist(),
        "sensitivity": [percent(tp / roc.cases) for tp in steps.tp[cuts]],
        "specificity": [percent(1 - fp / roc.controls) for fp in steps.fp[cuts]],
    }
