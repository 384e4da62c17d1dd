"""The wording of one language: whole sentences with named placeholders."""

import re
from collections.abc import Iterable
from string import Formatter
from typing import Any

from babel import Locale
from babel.lists import format_list

from rocreport.core.errors import InputError, listed, quoted
from rocreport.core.resources import LANGUAGES, config
from rocreport.document.blocks import Cite, Inline, Ref, Text, inlines

_NO_BREAK = "\u00a0"


def checked_language(language: str, *, where: str) -> str:
    if language.lower() not in LANGUAGES:
        raise InputError(where, f"{quoted(language)} is not a language.", f"The languages are {listed(LANGUAGES)}.")
    return language.lower()


def _overlaid(usual: Any, own: Any) -> Any:
    if not isinstance(own, dict) or "other" in own:  # a message, perhaps with plural forms
        return own
    return usual | {key: _overlaid(usual[key], message) for key, message in own.items()}


class Words:
    """`{name}` takes an argument, and `{@source}` cites a reference. A message with plural forms follows `count`."""

    def __init__(self, language: str, *, variants: Iterable[str] = ()) -> None:
        """The messages under each of `variants` take the place of their namesakes."""
        self.language, self.locale = language, Locale.parse(language)
        self._messages = config(f"locales/{language}")
        for variant in variants:
            self._messages = _overlaid(self._messages, self._messages[variant])

    def plain(self, key: str, /, *, count: float | None = None, **values: str) -> str:
        return "".join(part for part in inlines(self.rich(key, count=count, **values)) if isinstance(part, str))

    def rich(self, key: str, /, *, count: float | None = None, **values: Text | Ref) -> Text:
        message = self.entry(key)
        if isinstance(message, dict):
            message = message.get(self.locale.plural_form(count or 0), message["other"])
        parts: list[Inline] = []
        for literal, name, _, _ in Formatter().parse(message):
            value = (Cite(tuple(name[1:].split("@"))),) if name and name[0] == "@" else values[name] if name else ""
            added = (value,) if isinstance(value, Ref) else inlines(value)
            if added and isinstance(added[0], Ref | Cite):  # a number stays on the line of its word
                literal = re.sub(" $", _NO_BREAK, literal)
            parts += [literal.replace("~", _NO_BREAK), *added]
        return tuple(part for part in parts if part)

    def entry(self, key: str) -> Any:
        found = self._messages
        for step in key.split("."):
            found = found[step]
        return found

    def listed(self, items: Iterable[str], *, either: bool = False) -> str:
        """Such as "a, b and c", or "a, b or c"."""
        return format_list(list(items), "or" if either else "standard", locale=self.entry("list_style"))
