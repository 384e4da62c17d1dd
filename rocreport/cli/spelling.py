"""Spelling out what a terminal's code page lacks, so that "≥ 49.5" becomes ">= 49.5" and keeps its meaning."""

import codecs
import io
import sys
import unicodedata

_HANDLER = "rocreport.spell_out"
_SIGNS = {
    "≥": ">=", "⩾": ">=", "≤": "<=", "⩽": "<=", "≠": "!=", "≈": "~", "±": "+/-", "×": "x", "·": "*", "∞": "inf",
    "−": "-", "–": "-", "—": "--", "‐": "-", "‑": "-", "→": "->", "←": "<-", "⁄": "/", "°": "deg",
    "†": "+", "‡": "++", "‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "μ": "u", "µ": "u",
}  # fmt: skip


def spell_out_in_terminal() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def spelled_out(text: str, encoding: str) -> str:
    return text.encode(encoding, _HANDLER).decode(encoding)


def _replace(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    spelled = ""
    follows_exponent = False
    for character in error.object[error.start : error.end]:
        is_exponent = unicodedata.name(character, "").startswith("SUPERSCRIPT")
        if is_exponent and not follows_exponent:
            spelled += "^"  # 10⁹ is not 109
        spelled += _in_ascii(character)
        follows_exponent = is_exponent
    return spelled, error.end


def _in_ascii(character: str) -> str:
    if character in _SIGNS:
        return _SIGNS[character]
    name = unicodedata.name(character, "").split()
    if len(name) == 4 and name[0] == "GREEK" and name[2] == "LETTER":
        return name[3].lower() if character.islower() else name[3].title()
    parts = unicodedata.normalize("NFKD", character)
    if character.isalpha():  # only a letter may lose its accent: the stroke through a sign negates it
        parts = "".join(part for part in parts if not unicodedata.combining(part))
    plain = "".join(_SIGNS.get(part, part) for part in parts)
    if not plain.isascii():
        return character.encode("ascii", "backslashreplace").decode()
    is_fraction = "FRACTION" in name
    return f" {plain}" if is_fraction else plain  # 1½ is not 11/2


codecs.register_error(_HANDLER, _replace)
