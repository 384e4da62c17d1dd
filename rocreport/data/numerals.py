"""One number, as people and laboratory systems write it."""

import re
from typing import NamedTuple

_PARTS = re.compile(r"(<=?|>=?|≤|≥|) ?([-+]?) ?([0-9.,][0-9.,' ]*?)([eE][-+]?[0-9]{1,4})?( ?%)?")
_USUAL_COMMA = re.compile(r"-?[0-9]{1,20},(?:[0-9]{1,2}|[0-9]{4,20})")  # a short cut, for large files
_DECIMAL = re.compile(r"[0-9]*([.,]?)[0-9]*")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)([.,])[0-9]+)?")
_TYPOGRAPHY = str.maketrans({"−": "-", "–": "-", "‐": "-", "‑": "-", "’": "'", "\u200b": None, "\ufeff": None})
_SIDES = {"": 0, "<": -1, "≤": -1, ">": 1, "≥": 1}
_LONGEST = 400


class Numeral(NamedTuple):
    value: float
    beyond: int = 0  # −1 below a limit of the assay, +1 above one
    mark: str = ""  # the decimal mark that it shows or implies
    as_thousands: float | None = None  # the other reading of `1,250`, in which `mark` groups digits
    percent: bool = False


def parse_numeral(text: str) -> Numeral | None:
    if _USUAL_COMMA.fullmatch(text):
        return Numeral(float(text.replace(",", ".")), 0, ",")
    parts = _PARTS.fullmatch(" ".join(text.translate(_TYPOGRAPHY).split())) if len(text) < _LONGEST else None
    if not parts:
        return None
    operator, sign, digits, exponent, percent = parts.groups("")
    beyond = _SIDES[operator[:1]]
    decimal = _DECIMAL.fullmatch(digits)
    grouped = None if exponent else _GROUPED.fullmatch(digits)
    whole = float(sign + digits.replace(grouped[1], "").replace(",", ".")) if grouped else None
    if decimal and digits not in (".", ","):
        return Numeral(float(sign + digits.replace(",", ".") + exponent), beyond, decimal[1], whole, bool(percent))
    if grouped and whole is not None:
        implied_mark = {".": ",", ",": "."}.get(grouped[1], "")
        return Numeral(whole, beyond, grouped[2] or implied_mark, None, bool(percent))
    return None
