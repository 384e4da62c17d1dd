"""Text as LaTeX that prints it as typed. This is the only place that escapes text."""

import re
import unicodedata
from urllib.parse import quote

from rocreport.core.fonts import REGULAR, advances
from rocreport.writers.characters import visible


def _paired(characters: str, commands: str, pattern: str) -> dict[str, str]:
    return {char: pattern % command for char, command in zip(characters, commands.split(), strict=True)}


_COMMANDS = (
    {char: "\\" + char for char in "#$%&_{}"}
    # Bare, these could be taken for an option of the command before them.
    | {char: f"{{{char}}}" for char in "[]*"}
    | {"\u00a0": "~", "\u202f": r"\,", "\u2009": r"\,", "\u00ad": r"\-", "\u2010": "-", "\u2011": r"\mbox{-}"}
    | _paired("\\^~`'\"", "backslash asciicircum asciitilde asciigrave quotesingle quotedbl", r"\text%s{}")
    | _paired("<>|−μ", "less greater bar minus mu", r"\text%s{}")
    | _paired("≤≥≠≈∼≡∞√∑∆∂∈", "leq geq neq approx sim equiv infty surd sum Delta partial in", r"\ensuremath{\%s}")
    | _paired("⩽⩾⋅∙→←↔⇒", "leq geq cdot cdot rightarrow leftarrow leftrightarrow Rightarrow", r"\ensuremath{\%s}")
    | _paired("αβγδεζηθικλ", "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda", r"\ensuremath{\%s}")
    | _paired("νξπρςστυφχψω", "nu xi pi rho varsigma sigma tau upsilon varphi chi psi omega", r"\ensuremath{\%s}")
    | _paired("ΓΔΘΛΞΠΣΥΦΨΩ", "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega", r"\ensuremath{\%s}")
    | {"\u200b": r"\allowbreak{}"}
    | {"′": r"\ensuremath{{}^\prime}"}
)
# What LaTeX reads as UTF-8 and finds in its T1 and TS1 fonts.
_NATIVE = re.compile("(?![ĦħĸĿŀŉŦŧſ])[ -~¡-žȘșȚț–—‘’‚“”„†‡•…‰‹›€™↑↓]")
# A Greek letter alone is a symbol, as in "IL-1β". Text with a Greek word is set upright, in the report's typeface.
_GREEK_LETTER = re.compile("[Ά-ώ]")
_GREEK_WORD = re.compile("[Ά-ώ]{2}")
_LIGATURE = re.compile("[-–](?=-)|,(?=,)|<(?=<)|>(?=>)|[‘!?](?=‘)|’(?=’)")
_LONG_WORD = re.compile(r"\S{25,}")
_PIECE = re.compile(r".{1,12}?(?:[/_-]|$)|.{12}")
_SCRIPTS = {"<super>": r"\textsuperscript{%s}", "<sub>": r"\textsubscript{%s}"}


def escaped(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    between = {match.end(): r"\mbox{}" for match in _LIGATURE.finditer(text)}
    between |= dict.fromkeys(breaks_in_long_words(text), r"\allowbreak{}")
    as_typed = set(_GREEK_LETTER.findall(text)) if _GREEK_WORD.search(text) else set()
    written = [char if char in as_typed else _character(char) for char in text]
    return "".join(between.get(position, "") + code for position, code in enumerate(written))


def breaks_in_long_words(text: str) -> list[int]:
    """The positions where an address or a checksum may pass to the next line."""
    words = _LONG_WORD.finditer(text)
    return [piece.start() for word in words for piece in list(_PIECE.finditer(text, *word.span()))[1:]]


def escaped_url(url: str) -> str:
    r"""For the first argument of \href, even within another command's."""
    return re.sub("[%#&]", r"\\\g<0>", quote(url, safe="%#&/:?=@+,;!()*"))


def is_printable(char: str) -> bool:
    """Whether pdfLaTeX has a shape for it, or for what it stands for."""
    if char in _COMMANDS or _NATIVE.match(char) or char.isspace() or not visible(char) or is_borrowed(char):
        return True
    simpler = unicodedata.normalize("NFKC", char)
    return simpler != char and all(map(is_printable, simpler))


def is_borrowed(char: str) -> bool:
    """Whether, standing as it is in a LaTeX file, it needs the report's own typeface."""
    if char.isascii() or _NATIVE.match(char) or not char.isprintable() or ord(char) > 0xFFFF:
        return False
    return char in advances(REGULAR)


def _character(char: str) -> str:
    if char in _COMMANDS:
        return _COMMANDS[char]
    if _NATIVE.match(char):
        return char
    if char.isspace():
        return " "
    if not visible(char):
        return ""
    script = _SCRIPTS.get(unicodedata.decomposition(char).partition(" ")[0])
    simpler = unicodedata.normalize("NFKC", char)
    if simpler == char or (is_borrowed(char) and not script):
        return char
    return (script or "%s") % escaped(simpler)
