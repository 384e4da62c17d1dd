"""Telling a slip of the pen from another word."""

import re
from collections.abc import Collection

from rocreport.core.errors import quoted

_SHORTEST_WITH_A_SLIP = 3
_SHORTEST_WITH_TWO_SLIPS = 8


def offer(typed: str, choices: Collection[str], *, noun: str) -> str:
    """A wrong suggestion is followed, and changes the study; so where none is really close, all are listed."""
    if meant := closest(typed, choices):
        return f"Did you mean {quoted(meant)}?"
    return f"The {noun} are {', '.join(map(quoted, choices))}."


def closest(typed: str, choices: Collection[str]) -> str | None:
    """The one choice that differs by a slip (two, in a long word), or else the one that starts with what was typed."""
    wanted = _letters(typed)
    allowed = _slips_allowed(wanted)
    similar = [choice for choice in choices if abs(len(_letters(choice)) - len(wanted)) <= allowed]
    for most in range(allowed + 1):
        if close := [choice for choice in similar if _within(wanted, _letters(choice), slips=most)]:
            return close[0] if len(close) == 1 else None
    begun = [choice for choice in choices if allowed and _letters(choice).startswith(wanted)]
    return begun[0] if len(begun) == 1 else None


def _slips_allowed(letters: str) -> int:
    if len(letters) >= _SHORTEST_WITH_TWO_SLIPS:
        return 2
    return 1 if len(letters) >= _SHORTEST_WITH_A_SLIP else 0


def _letters(text: str) -> str:
    return re.sub(r"[ _.-]", "", text.casefold())


def _within(first: str, second: str, *, slips: int) -> bool:
    """A slip is a letter added, dropped or changed, or two neighbours swapped."""
    while first and second and first[0] == second[0]:
        first = first[1:]
        second = second[1:]
    if first == second or not slips:
        return first == second
    mended = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[:2][::-1]:
        mended.append((first[2:], second[2:]))
    return any(_within(one, other, slips=slips - 1) for one, other in mended)
