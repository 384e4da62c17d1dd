"""The wording of one language: whole sentences with named placeholders."""

import re
from collections.abc import Collection, Iterable, Mapping
from string import Formatter
from typing import Any

from babel import Locale
from babel.lists import format_list

from rocreport.core.errors import InputError, listed, quoted
from rocreport.core.resources import LANGUAGES, config
from rocreport.document.blocks import Cite, Inline, Ref, Text, inlines
from rocreport.document.overlays import overlaid

_NO_BREAK = "\u00a0"
_ANNOUNCED_INTERVAL = re.compile(r" \([^()]*\{ci\}[^()]*\)$")


def checked_language(language: str, *, where: str) -> str:
    if language.lower() not in LANGUAGES:
        raise InputError(where, f"{quoted(language)} is not a language.", f"The languages are {listed(LANGUAGES)}.")
    return language.lower()


class Words:
    """`{name}` takes an argument, and `{@source}` cites a reference. A message with plural forms follows `count`."""

    def __init__(self, language: str, *, overlays: Collection[str] = ()) -> None:
        self.language = language
        self.locale = Locale.parse(language)
        self._messages = overlaid(config(f"locales/{language}"), overlays)

    def plain(self, key: str, /, *, count: float | None = None, **values: str) -> str:
        return _plain(self.rich(key, count=count, **values))

    def rich(self, key: str, /, *, count: float | None = None, **values: Text | Ref) -> Text:
        return _filled(self._message(key, count), values)

    def without_interval(self, key: str, /, **values: str) -> str:
        """A header such as "AUC ({ci})" without its bracket. It is empty if the header announces no interval."""
        message, brackets = _ANNOUNCED_INTERVAL.subn("", self._message(key, None))
        return _plain(_filled(message, values)) if brackets else ""

    def entry(self, key: str) -> Any:
        found = self._messages
        for step in key.split("."):
            found = found[step]
        return found

    def _message(self, key: str, count: float | None) -> str:
        message = self.entry(key)
        if isinstance(message, dict):
            message = message.get(self.locale.plural_form(count or 0), message["other"])
        return str(message)

    def listed(self, items: Iterable[str], *, either: bool = False) -> str:
        """Such as "a, b and c", or "a, b or c"."""
        return format_list(list(items), "or" if either else "standard", locale=self.entry("list_style"))


def _filled(message: str, values: Mapping[str, Text | Ref]) -> Text:
    parts: list[Inline] = []
    for literal, name, _, _ in Formatter().parse(message):
        added = _placeholder(name, values) if name else ()
        if added and isinstance(added[0], Ref | Cite):  # a number stays on the line of its word
            literal = re.sub(" $", _NO_BREAK, literal)
        parts += [literal.replace("~", _NO_BREAK), *added]
    return tuple(part for part in parts if part)


def _placeholder(name: str, values: Mapping[str, Text | Ref]) -> tuple[Inline, ...]:
    if name.startswith("@"):
        return (Cite(tuple(name[1:].split("@"))),)
    value = values[name]
    return (value,) if isinstance(value, Ref) else inlines(value)


def _plain(text: Text) -> str:
    return "".join(part for part in inlines(text) if isinstance(part, str))
