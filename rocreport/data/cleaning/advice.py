"""What to say about a cell that is no number. The remedy that is usually right comes first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rocreport.core.values import Floats
from rocreport.data.cells import Cell, NoNumber, Truth, folded, numeral_in, text_of
from rocreport.data.cleaning.declarations import Declarations
from rocreport.data.numerals import parse_numeral
from rocreport.spec.yaml_text import as_yaml

_NOT_DONE = re.compile(
    r"(not|no|non|never) ?(done|tested|measured|performed|available|applicable|assessed|known|recorded|asked|answer"
    r"|data|sample|result|eseguit|misurat|disponibil|not[oa]\b|applicabil|valutat|pervenut).*"
    r"|(missing|unknown|unk\b|refused|do ?n[o'’]t know|untested|pending|cancell?ed|qns|insufficient|clotted"
    r"|h(ae|e)mol[yý][sz]|n\.? ?a\.?$|mancant|sconosciut|emolizzat"
    r"|nevyšetřen|neprovede|neměřen|neznám|neuveden|nezjištěn|chybí).*"
    r"|[-–—x*/]+"
)
_EITHER = re.compile(r"n[./]? ?d\.?")
_NO_AMPLIFICATION = re.compile(r"undet(\.|ermined)?|no ?(c[tq]|amp.*)")
_BELOW = re.compile(
    r"(not |un|non[- ]?)detect.*|neg(\.|ativ.*)?|absent|none|nil|b(lq|ql|dl|ld|loq|lod)|(<|below ).*"
    r"|non rileva.*|assente|indosabile|nedetek.*|neměřiteln.*|pod mezí.*"
)
_ABOVE = re.compile(r"(>|above ).*|too high|hi|a[lq]{2}|over ?range|tntc|nad mezí.*")
_EQUIVOCAL = re.compile(r"(equivocal|indetermina|inconclusiv|invalid|borderline|dubbi|hraniční|nejasn).*")
_CYCLE_COLUMN = re.compile(r"(?<![a-z])c[tq](?![a-z])")
_RANGE = re.compile(r"([0-9.,]+) ?(?:[-–—]|to|až) ?([0-9.,]+)")
_MOST_IN_A_LINE = 30


def means_not_done(text: str) -> bool:
    return bool(_NOT_DONE.fullmatch(folded(text)) or _EITHER.fullmatch(folded(text)))


@dataclass(frozen=True, eq=False)
class Adviser:
    declared: Declarations
    numbers: Floats  # the column's other values
    unread: Sequence[Cell]

    def about(self, cell: Cell) -> tuple[str, str]:
        """The problem, and its remedies."""
        text = text_of(cell)
        key = folded(cell)
        numeral = None if isinstance(cell, Truth) else numeral_in(cell)
        if isinstance(cell, NoNumber) and cell.kind == "date":
            return "is a date or time, not a number.", "A spreadsheet can turn 3.5 into 3 May: type the number again."
        if isinstance(cell, NoNumber) or text.startswith("#"):
            return "is a spreadsheet error, not a number.", f"Mend the formula.\n{self._as_missing(text)}"
        if key.lstrip("+-−") in ("inf", "infinity", "∞") or (numeral and not numeral.percent):
            limit = self._limit("<" if key[0] in "-−" else ">")
            fix = self._as_result(text, limit, "a result past a limit")
            return "is infinite, or too large to be a measurement.", fix
        if numeral:
            return "is a percentage among plain numbers.", "Write all of the column's values in the same way."
        return self._about_words(text)

    def _about_words(self, text: str) -> tuple[str, str]:
        key = folded(text)
        counts_cycles = _NO_AMPLIFICATION.fullmatch(key) or _CYCLE_COLUMN.search(folded(self.declared.column))
        undetected = self._limit(">" if counts_cycles else "<")
        if _EITHER.fullmatch(key):
            return "can mean 'not done' or 'not detected'.", self._as_result(text, undetected, "'not detected'")
        if _NOT_DONE.fullmatch(key):
            return "is not a number.", self._as_missing(text)
        if _NO_AMPLIFICATION.fullmatch(key) or _BELOW.fullmatch(key):
            return "is not a number.", self._as_result(text, undetected, "'not detected'")
        if _ABOVE.fullmatch(key):
            return "is not a number.", self._as_result(text, self._limit(">"), "a result above the assay's range")
        if _EQUIVOCAL.fullmatch(key):
            line = f"Under the marker, write indeterminate: {as_yaml([text])} to count such results apart."
            return "is not a number.", f"{line}\n{self._as_missing(text)}"
        if _midpoint(text):
            return "is a range, not a number.", self._as_midpoints()
        line = self.declared.recode_line({text[:60]: "NUMBER"})
        fix = f"Correct the cell, or say under 'data' which number it stands for:\n  {line}"
        return "is not a number.", f"{fix}\n{self._as_missing(text)}"

    def _as_result(self, text: str, limit: str, meaning: str) -> str:
        line = self.declared.recode_line({text[:60]: limit})
        fix = f"If it means {meaning}, it is a result. Under 'data', write this with the assay's own limit:\n  {line}"
        return f"{fix}\n{self._as_missing(text)}"

    def _as_missing(self, text: str) -> str:
        line = self.declared.missing_line([text[:60]])
        return f"Only if it means 'not measured', leave such results out. Under 'data', write:\n  {line}"

    def _as_midpoints(self) -> str:
        texts = map(text_of, self.unread[:_MOST_IN_A_LINE])
        midpoints = {text: middle for text in texts if (middle := _midpoint(text))}
        line = self.declared.recode_line(midpoints)
        return f"Under 'data', say which number each range stands for, such as its middle:\n  {line}"

    def _limit(self, side: str) -> str:
        known = self.numbers[np.abs(self.numbers) < 1e100]
        if not len(known):
            return f"{side} LIMIT"
        return f"{side} {known.max() if side == '>' else known.min():.12g}"


def _midpoint(text: str) -> str | None:
    parts = _RANGE.fullmatch(text)
    if not parts:
        return None
    low, high = map(parse_numeral, parts.groups())
    return f"{(low.value + high.value) / 2:.12g}" if low and high and low.value < high.value else None
