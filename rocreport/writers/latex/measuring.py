"""Generous estimates of the width of text, in digits: they must hold in whatever typeface an article uses."""

import re
from itertools import pairwise

from rocreport.core.fonts import REGULAR, advances
from rocreport.writers.latex.escaping import breaks_in_long_words, is_borrowed

BOLD = 1.13
_WIDTHS = (
    {"\u200b": 0.0}
    | dict.fromkeys("0123456789–*†‡/", 1.0)
    | dict.fromkeys(".,:;!'’ijlíI", 0.58)
    | dict.fromkeys(" \u00a0", 0.68)
    | dict.fromkeys("()[]-frstřš", 0.79)
    | dict.fromkeys("%+=<>≤≥−±×&#@mw", 1.66)
    | dict.fromkeys("MW∞—…‰", 2.0)
)
_DIGIT = 0.48  # ems, in a narrow typeface


def width(text: str) -> float:
    return sum(map(_advance, text))


def longest_word(text: str) -> float:
    pieces = (text[start:end] for start, end in pairwise([0, *breaks_in_long_words(text), len(text)]))
    words = (word for piece in pieces for word in re.split(r"[^\S\u00a0]|\u200b", piece))
    return max(map(width, words))


def shortened(text: str, room: float) -> str:
    if width(text) <= room:
        return text
    while width(text + "…") > room:
        text = text[:-1]
    return text.rstrip() + "…"


def _advance(char: str) -> float:
    if char in _WIDTHS:
        return _WIDTHS[char]
    usual = 1.5 if char.isupper() else 1.06
    return max(usual, advances(REGULAR)[char] / _DIGIT) if is_borrowed(char) else usual
