"""Finding the characters that a format cannot print, and saying where they stand."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass

from rocreport.core.errors import InputError, quoted
from rocreport.document.blocks import Document, Picture, Slider
from rocreport.document.plot import Area, Bars, Line, Plot, Points

# The blocks of Hebrew, Arabic and their relatives, with their presentation forms.
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
RIGHT_TO_LEFT_PHRASE = re.compile(f"({_RIGHT_TO_LEFT}(?:[ \u00a0\u200c\u200d-]*{_RIGHT_TO_LEFT})*)")
_TURNING_MARKS = "\u202b\u202e\u2067"
# The scripts of South and South-East Asia, whose letters change their shape and place beside others.
_JOINING = re.compile("[\u0900-\u109f\u1780-\u17ff]")
# Soft hyphens, joiners, left-to-right marks and variation selectors, which come along with pasted text.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a\u202c\u202d\u2060-\u2066\u2068\u2069\ufe00-\ufe0f\ufeff]")
_UNPRINTED_PARTS = (Line, Points, Area, Bars, Picture, Slider)
_UNPRINTED_FIELDS = ("id", "url", "target", "description", "plot")
_WHOLE_QUOTE = 60  # characters
_BEFORE_CHARACTER = 25
_MOST_LABELS = 8

REWORD = "Reword it: most texts come from a `label`, `unit` or `title` in the study."


def visible(text: str) -> str:
    """With accents joined to their letters, and without the characters that have no shape."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def needs_shaping(char: str) -> bool:
    """Whether it goes wrong where text is set letter by letter, from left to right."""
    return char in _TURNING_MARKS or bool(RIGHT_TO_LEFT_PHRASE.match(char) or _JOINING.match(char))


def with_direction_marks(text: str) -> str:
    """Ends each right-to-left phrase with a mark, or the numbers after it would change places with it."""
    return RIGHT_TO_LEFT_PHRASE.sub("\\1\u200e", text)


def texts_of_plots(plots: Iterable[Plot]) -> list[str]:
    return list(_texts(tuple(plots)))


def texts_outside_figures(document: Document) -> list[str]:
    front = (document.title, document.running_title, document.authors, document.date, document.footer)
    return list(_texts((front, document.sections)))


def _texts(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, tuple | list):
        for member in part:
            yield from _texts(member)
    elif is_dataclass(part) and not isinstance(part, _UNPRINTED_PARTS):
        for field in fields(part):
            if field.name not in _UNPRINTED_FIELDS:
                yield from _texts(getattr(part, field.name))


def refuse_characters(texts: Iterable[str], is_unprintable: Callable[[str], bool], *, where: str, fix: str) -> None:
    """Names the labels with such characters, taking the shortest text that holds one for its label."""
    distinct = sorted(dict.fromkeys(texts), key=len)
    unnamed = {char for char in set("".join(distinct)) if is_unprintable(char)}
    problems = []
    for text in distinct:
        found = [char for char in text if char in unnamed]
        if found:
            problems.append(_problem(found[0], text))
            unnamed.difference_update(found)
    if problems:
        raise InputError(where, "\n  Also, ".join(problems[:_MOST_LABELS]), fix)


def _problem(char: str, text: str) -> str:
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    start = max(text.find(char) - _BEFORE_CHARACTER, 0) if len(text) > _WHOLE_QUOTE else 0
    excerpt = f"…{text[start:]}" if start else text
    return f"the character {quoted(char)} ({name}) in {quoted(excerpt)} cannot be printed."
