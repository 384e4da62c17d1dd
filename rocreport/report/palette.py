"""A score keeps one colour, line and symbol throughout, so that figures read in grey too."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rocreport.document.plot import Style

_Choice = TypeVar("_Choice")

# Okabe and Ito's colour-blind-safe set, then Paul Tol's muted one.
_COLOURS = "#0072b2 #d55e00 #009e73 #cc79a7 #e69f00 #56b4e9 #332288 #882255 #999933 #44aa99 #661100 #777777".split()  # noqa: SIM905
_DASHES = ((), (4, 1.6), (1.3, 1.3), (6, 1.5, 1.3, 1.5), (8, 2), (4, 1.3, 1.3, 1.3, 1.3, 1.3), (2.4, 2.4))
_SYMBOLS = "os^Dv<>pPX*h"
_MODEL_COLOURS = ("#1c2126", "#6b4c9a", "#7a5a2f", "#4d6b6b")
_MODEL_DASHES = ((9, 1.3), (3, 1), (9, 1.3, 3, 1.3))

GUIDE = Style("#8b949c", (2.5, 2))
INK = Style("#1c2126")
CONTROLS = Style("#737d86")


def styles_for(tests: Iterable[str], models: Iterable[str]) -> dict[str, Style]:
    styles = {}
    for position, name in enumerate(tests):
        styles[name] = Style(_in_turn(_COLOURS, position), _in_turn(_DASHES, position), symbol(position))
    for position, name in enumerate(models):
        colour = _in_turn(_MODEL_COLOURS, position)
        styles[name] = Style(colour, _in_turn(_MODEL_DASHES, position), symbol(len(styles)))
    return styles


def symbol(position: int) -> str:
    return _in_turn(_SYMBOLS, position)


def _in_turn(choices: Sequence[_Choice], position: int) -> _Choice:
    return choices[position % len(choices)]
