"""How much fits on the summary's page, whatever the number of markers and the length of their labels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rocreport.document.blocks import Text, inlines
from rocreport.report.context import Report
from rocreport.report.main_results import leading_scores

MOST_CURVES = 5
_MOST_SCORES = 14
# Heights in mm.
_PAGES = {"a4": 259.0, "letter": 241.0}
_FIXED_PARTS = 66.0
_LINE = 4.6
_TITLE_LINE = 7.0
_SIDES = (84.0, 76.0, 68.0, 60.0, 52.0)


@dataclass(frozen=True)
class Fit:
    scores: int  # or tests, in the table
    side: float  # of the figure


def what_fits(report: Report, texts: Sequence[Text]) -> Fit:
    """Below these texts."""
    room = _room(report, texts)
    for count in range(_MOST_SCORES, 0, -1):
        shown = [(report.label(name), len(report.tests_of(name))) for name in leading_scores(report, count)]
        shown = shown or [(test.label, 1) for test in report.tests[:count]]
        table = sum(_table_height(label, tests) for label, tests in shown)
        legend = sum(_lines(label, 50) * 3.5 + 4.4 for label, _ in shown[:MOST_CURVES]) - 8
        for side in _SIDES:
            if table + max(side, legend) <= room:
                return Fit(count, side)
    return Fit(1, _SIDES[-1])


def _room(report: Report, texts: Sequence[Text]) -> float:
    wanted = report.study.report
    byline = ", ".join([*wanted.authors, wanted.date or ""])
    title_lines = _lines(report.study.title or " ", 56) + _lines(byline, 140)
    if wanted.logo:
        title_lines += 1
    prose = sum(_lines(text, 108) * _LINE + 0.6 for text in texts)
    return _PAGES[wanted.paper] - _FIXED_PARTS - _TITLE_LINE * title_lines - prose


def _table_height(label: str, tests: int) -> float:
    rows = max(tests, 1)
    return (_lines(label, 36) + rows - 1) * 3.8 + 1.1 * rows


def _lines(text: Text, characters: int) -> int:
    length = sum(len(part) for part in inlines(text) if isinstance(part, str))
    return math.ceil(length / characters)
