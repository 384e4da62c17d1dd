"""Sharing the width of the page among a table's columns. Word's own fitting would break numbers in two."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rocreport.document.blocks import Document, Table
from rocreport.writers.alignment import LONGEST_NUMBER, paddings
from rocreport.writers.drawing.lettering import MM_PER_POINT, Lettering
from rocreport.writers.word.styles import CELL_MARGIN, CELL_SIZE, TEXT_WIDTH, UNDER_INDENT

# The size of the type, and the width in points past which a word may be broken. The first pair that fits is taken.
_TRIALS = ((CELL_SIZE, 110.0), (8.0, 110.0), (8.0, 70.0), (7.5, 70.0), (7.0, 70.0), (7.0, 40.0), (7.0, 20.0))
_DIGIT = 0.507  # ems
_SLACK = 1.04  # text is measured in the typeface of the figures, not in Word's
_SHORT_PHRASE = 70.0  # such as "≥ 0.5 ng/mL"


@dataclass(frozen=True)
class Layout:
    """In points."""

    size: float
    widths: list[float]
    shifts: list[list[float]]  # the indent, on the left if positive, that lines up a centred cell's decimal mark


def layout_of(table: Table, document: Document) -> Layout:
    digits = [[left - right for left, right in row] for row in paddings(table, document)]
    for size, word in _TRIALS:
        shifts = [[shift * _DIGIT * size for shift in row] for row in digits]
        needs = [_needs(table, document, position, size, word, shifts) for position in range(len(table.columns))]
        stages = list(zip(*needs, strict=True))
        if sum(stages[0]) <= TEXT_WIDTH:
            break
    return Layout(size, _shared(stages), shifts)


def _needs(
    table: Table, document: Document, position: int, size: float, word: float, shifts: list[list[float]]
) -> list[float]:
    """A column's width at the least, with short phrases whole, with all cells whole, and with its header whole."""
    column = table.columns[position]
    least = min(_longest_word(column.header, size, bold=True), word)
    whole = 0.0
    for row, row_shifts in zip(table.rows, shifts, strict=True):
        if row.role == "heading":
            continue
        cell = row.cells[position]
        bold = row.role == "marked"
        text = document.plain(cell.text) + cell.mark
        indent = abs(row_shifts[position])
        if row.role == "under" and position == 0:
            indent += UNDER_INDENT
        line = indent + max(_width(text, size, bold=bold), _width(cell.detail, size, bold=False))
        unbroken = indent + min(_longest_word(f"{text} {cell.detail}", size, bold=bold), word)
        if column.numeric and len(text) <= LONGEST_NUMBER:
            unbroken = max(unbroken, indent + _width(text, size, bold=bold))
        least = max(least, unbroken)
        whole = max(whole, line)
    header = _width(column.header, size, bold=True)
    phrases = max(least, min(whole, _SHORT_PHRASE), min(header * 0.6, _SHORT_PHRASE))
    return [width + 2 * CELL_MARGIN for width in (least, phrases, max(phrases, whole), max(phrases, whole, header))]


def _shared(stages: Sequence[Sequence[float]]) -> list[float]:
    """Every column reaches one stage before any starts on the next."""
    for narrow, wide in pairwise([[0.0] * len(stages[0]), *stages]):
        if sum(wide) > TEXT_WIDTH:
            share = (TEXT_WIDTH - sum(narrow)) / (sum(wide) - sum(narrow))
            return [low + share * (high - low) for low, high in zip(narrow, wide, strict=True)]
    return [width + (TEXT_WIDTH - sum(stages[-1])) / len(stages[-1]) for width in stages[-1]]


def _longest_word(text: str, size: float, *, bold: bool) -> float:
    return _width(text.replace(" ", "\n"), size, bold=bold)


def _width(text: str, size: float, *, bold: bool) -> float:
    return Lettering(size, bold).width(text) / MM_PER_POINT * _SLACK
