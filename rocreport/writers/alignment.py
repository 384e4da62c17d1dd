"""Lining up decimal marks in a centred column. Neither WeasyPrint nor a browser can do it alone."""

import re

from rocreport.document.blocks import Document, Table

# Widths in digits. Signs are as wide as a digit in the report's typeface.
_WIDTHS = (
    dict.fromkeys(".,", 0.5)
    | dict.fromkeys(" \u00a0", 0.4)
    | dict.fromkeys("()", 0.61)
    | {"%": 1.66, "/": 0.7, "∞": 1.57, "*": 0.6, "†": 0.66, "‡": 0.66}
)
LONGEST_NUMBER = 36  # characters, with its interval or unit; a longer cell is a phrase, and wraps
_WHOLE_PART = re.compile(r"[<>≤≥−+\u00a0 ]*(∞|[0-9]+)")


def paddings(table: Table, document: Document) -> list[list[tuple[float, float]]]:
    """For each cell, the room to add on its left and right, in digits."""
    padded = [[(0.0, 0.0)] * len(row.cells) for row in table.rows]
    groups = re.compile(rf"({re.escape(document.words['group_mark'])}[0-9]{{3}})*")
    for position, column in enumerate(table.columns):
        if not column.numeric:
            continue
        halves = {}
        for number, row in enumerate(table.rows):
            text = document.plain(row.cells[position].text) if position < len(row.cells) else ""
            whole = _WHOLE_PART.match(text)
            if whole and len(text) <= LONGEST_NUMBER and (grouped := groups.match(text, whole.end())):
                halves[number] = _width(text[: grouped.end()]), _width(text[grouped.end() :] + row.cells[position].mark)
        widest = [max(side) for side in zip(*halves.values(), strict=True)]
        for number, (left, right) in halves.items():
            padded[number][position] = round(widest[0] - left, 2), round(widest[1] - right, 2)
    return padded


def _width(text: str) -> float:
    return sum(_WIDTHS.get(char, 1.0) for char in text)
