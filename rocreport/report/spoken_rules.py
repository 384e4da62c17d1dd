"""A cut-off as a sentence gives it: "4 or more" for a rating, where the tables have the midpoint "≥ 3.5"."""

import math

from rocreport.core.values import Threshold
from rocreport.report.context import Report, Test
from rocreport.report.thresholds import OPPOSITES

_WIDEST_RATING = 30  # whole numbers with a unit and a wider range are rounded measurements


def spoken_rule(report: Report, score: str, threshold: Threshold, *, negative: bool = False) -> str:
    value = threshold.value
    if isinstance(value, str) or value == round(value) or not _is_rating(report, score):
        return report.rule(score, threshold, negative=negative)
    operator = OPPOSITES[threshold.operator] if negative else threshold.operator
    is_upwards = operator.startswith(">")
    whole = math.ceil(value) if is_upwards else math.floor(value)
    amount = f"{report.numbers.count(whole)}\u00a0{report.unit(score)}".strip()
    return report.plain("spoken.or_more" if is_upwards else "spoken.or_less", value=amount)


def spoken_cutoff(report: Report, test: Test, *, negative: bool = False) -> str:
    """Empty for bare counts."""
    return spoken_rule(report, test.score, test.cutoff.threshold, negative=negative) if test.cutoff else ""


def spoken_title(report: Report, test: Test) -> str:
    rule = spoken_cutoff(report, test)
    return test.title if rule == test.rule else f"{test.label} ({rule})"


def _is_rating(report: Report, score: str) -> bool:
    roc = report.results.roc.get(score)
    if roc is None or roc.steps.decimals != 0:
        return False
    return not report.unit(score) or bool(roc.steps.values.max() - roc.steps.values.min() <= _WIDEST_RATING)
