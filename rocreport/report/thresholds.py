"""Thresholds with enough digits to classify every patient as the tables say."""

from collections.abc import Iterable

from rocreport.core.values import Operator, Threshold
from rocreport.report.numbers import Numbers, decimals_for, decimals_of, rounded

OPERATORS = {">=": "≥", ">": ">", "<=": "≤", "<": "<"}
OPPOSITES: dict[Operator, Operator] = {">=": "<", ">": "<=", "<=": ">", "<": ">="}
_TYPED_DIGITS = 6  # a midpoint this short is printed whole


def threshold_decimals(thresholds: Iterable[Threshold]) -> int:
    """The fewest that suit all of them."""
    numeric = [(threshold.value, threshold) for threshold in thresholds if not isinstance(threshold.value, str)]
    if not numeric:
        return 0
    exact = max(decimals_of(value) for value, _ in numeric)
    largest = max(abs(value) for value, _ in numeric)
    if exact <= max(decimals_for(largest, _TYPED_DIGITS), 3):
        return exact
    decimals = decimals_for(min(largest, 0.99) if largest <= 1 else largest, 3)
    while decimals < exact and not all(_classifies_alike(value, threshold, decimals) for value, threshold in numeric):
        decimals += 1
    return decimals


def _classifies_alike(value: float, threshold: Threshold, decimals: int) -> bool:
    printed = float(rounded(value, decimals, exact=True))
    return printed == value or (threshold.between is not None and threshold.between[0] < printed < threshold.between[1])


def threshold_number(threshold: Threshold, numbers: Numbers, decimals: int | None = None) -> str:
    if isinstance(threshold.value, str):
        return threshold.value
    if decimals is None:
        decimals = threshold_decimals([threshold])
    return numbers.fixed(threshold.value, decimals, exact=True)
