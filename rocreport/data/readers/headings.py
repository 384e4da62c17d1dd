"""What a column's name says: its words, and its unit."""

import re
import unicodedata

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_LAST_PART = re.compile(r"(.+?)\s*(?:\(([^()]+)\)|\[([^\[\]]+)\])|(.+?)[ ,_]+(\S+/\S+|°[CF]|%|mmHg|kg|cm|mm)")
_MEASURE = (
    r"(?:[fpnuμmcdk]|mc)?(?:g|l|m|mol|eq|i?u|ui|iu|j|kat|osm|s|v|pa|hz|cal)|mmhg|cmh2o|°[cf]?|%|‰|db|bpm|ppm|ppb"
    r"|sec|min|hr?|hours?|d|days?|weeks?|months?|y|yrs?|years?|points?|cells|copies|cfu|hpf|beats|breaths|au|bau|hu"
    r"|ore|giorni|mesi|anni|punti|cellule|copie|hod|dny|měsíce|roky|let|body"
)
_FACTOR = rf"(?:[x×*]? ?10[\^*e]?[0-9]{{1,2}} ?)?(?:(?:1[.,]73|24|100) ?)?(?:(?:{_MEASURE})\^?[23]?)?"
_UNIT = re.compile(rf"{_FACTOR}(?:[/·]{_FACTOR}){{0,3}}(?: (?:feu|ddu))?")
_CODE_KEYS = {"m/v", "v/m", "l/d", "d/s", "s/d", "h/l", "l/h", "m/d/y", "d/m/y", "l", "m", "d", "y", "v"}


def words_in(name: str) -> str:
    """`PatientID` gives `patient id`, and `Rodné_číslo` gives `rodne cislo`."""
    letters = unicodedata.normalize("NFKD", name)
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W\d_]+|\d+|#", _WORD_START.sub(" ", bare).casefold()))


def any_word(words: str) -> re.Pattern[str]:
    """Finds one of these patterns as a whole word. Spaces divide them, and `_` is a space that may be absent."""
    return re.compile(rf"(?<!\S)(?:{'|'.join(words.split()).replace('_', ' ?')})(?!\S)")


def label_and_unit(name: str) -> tuple[str, str]:
    """Brackets also hold keys such as `(1=yes)` and remarks such as `(day 3)`, which stay in the label."""
    parts = _LAST_PART.fullmatch(name)
    if not parts:
        return name, ""
    unit = (parts[2] or parts[3] or parts[5]).strip()
    plain = unicodedata.normalize("NFKC", unit).casefold().replace(" / ", "/")
    if _UNIT.fullmatch(plain) and re.search(r"[^\d/ ]", plain) and plain not in _CODE_KEYS:
        return parts[1] or parts[4], unit
    return name, ""
