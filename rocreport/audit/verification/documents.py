"""A stored file beside the same file made again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, cached_property

from rocreport.audit.verification.extraction import Part, parts_of, words_in
from rocreport.audit.verification.numbers import Revised
from rocreport.audit.verification.values import alike, plain_text
from rocreport.audit.verification.verdict import TOLERANCE, Verification
from rocreport.core.errors import quoted
from rocreport.core.resources import config

_CONTEXT = 4  # words
_MOST_NUMBERED = 60
_LONGEST_ALIGNED = 30_000  # words; aligning more would take minutes


@dataclass(frozen=True)
class _Edit:
    place: str
    context: Sequence[str]
    stored: Sequence[str]
    expected: Sequence[str]
    is_anchored: bool = True  # the words on both sides are the same, so that the two surely correspond

    def __str__(self) -> str:
        stored, expected = (quoted(" ".join(words)) if words else "nothing" for words in (self.stored, self.expected))
        return f"after {quoted(' '.join(self.context))} it has {stored}, where the data give {expected}"


@dataclass(frozen=True)
class FileCheck:
    """`exact` says that the versions are those of the report, so that every byte must be the same."""

    name: str
    stored: bytes
    expected: bytes
    exact: bool
    results: Sequence[float]
    revised: Revised | None = None  # for a report of another release

    def record(self, found: Verification) -> None:
        name = plain_text(self.name)
        if self.stored == self.expected:
            return
        try:
            stored = parts_of(self.name, self.stored) or []
            expected = parts_of(self.name, self.expected) or []
        except Exception as error:  # a damaged file can fail in any way
            found.differences.append(f"{name} is damaged ({quoted(error)})")
            return
        edits = list(_edits(stored, expected))
        wrong = edits if self.exact else [edit for edit in edits if self._misprints(edit, expected)]
        found.differences.extend(f"{_at(name, edit.place)}: {edit}" for edit in wrong)
        redrawn = [old.place for old, new in zip(stored, expected, strict=False) if old.drawing != new.drawing]
        if wrong:
            return
        if self.exact:
            what = (
                "has the same words and numbers, but is drawn differently" if redrawn else "was changed or saved again"
            )
            found.differences.extend(f"{_at(name, place)} {what}" for place in redrawn or [""])
        elif edits:
            found.unchecked.append(f"the wording of {name}; its numbers agree, but ({edits[0].place}) {edits[0]}")
        elif redrawn or not stored or self.name.endswith((".svg", ".docx")):
            reassurance = "; its words and numbers agree" if stored else ""
            found.unchecked.append(f"how {name} is drawn{reassurance}")

    def _misprints(self, edit: _Edit, expected: Sequence[Part]) -> bool:
        """Other versions may word and arrange things otherwise, but may print no other number."""
        stored = _numbers_among(edit.stored)
        due = _numbers_among(edit.expected)
        is_swap = len(edit.stored) == len(edit.expected) <= _CONTEXT and len(stored) == len(due)
        if self.revised and _is_from_a_reference(edit):
            return False
        if stored and is_swap and (edit.is_anchored or not self.revised):
            swaps = [(old, new) for old, new in zip(stored, due, strict=True) if not alike(_number(old), _number(new))]
            return not self._is_numbering(edit) and not all(self._was_revised(old, new) for old, new in swaps)
        printed = {word for part in expected for word in part.words}
        return any(word not in printed and not self._is_a_result(word) for word in stored)

    def _was_revised(self, old: str, new: str) -> bool:
        """Whether the two are one result, as it was and as it is; or something that a release numbers for itself."""
        if self.revised is None:
            return False
        if old.isdigit() and new.isdigit() and not self._is_a_count(old):
            return True
        if self._is_an_untidy_end(old, new):
            return True
        return any(
            _prints(old, before) and (after is None or _prints(new, after)) for before, after in self.revised.pairs
        )

    def _is_an_untidy_end(self, old: str, new: str) -> bool:
        """A threshold just past the data, such as −0.000001, which 0.1.0 printed in full and is now printed round."""
        decimals = len(old.replace(",", ".").partition(".")[2])
        gap = abs((_number(old) or 0.0) - (_number(new) or 0.0))
        return decimals >= 6 and gap < 0.0011 and self._is_a_result(old)

    def _is_a_count(self, word: str) -> bool:
        """Or a percentage. Small numbers are as often those of pages, tables and references."""
        return int(word) > _MOST_NUMBERED and self._is_a_result(word)

    @staticmethod
    def _is_numbering(edit: _Edit) -> bool:
        return bool(edit.context) and edit.context[-1].rstrip("s") in ("Table", "Figure") and edit.stored[0].isdigit()

    def _is_a_result(self, word: str) -> bool:
        return any(_prints(word, value) for value in self._distinct_results)

    @cached_property
    def _distinct_results(self) -> set[float]:
        return set(self.results)


def _is_from_a_reference(edit: _Edit) -> bool:
    """Another release cites other papers, with their own years and pages."""
    cited = _words_of_references()
    if all(map(str.isdigit, edit.context)) and not _follows_a_citation(edit):
        return False
    if not all(word in cited for word in edit.context if not word.isdigit()):
        return False
    numbers = _numbers_among(edit.stored)
    return all(word in cited or (word.isdigit() and int(word) <= _MOST_NUMBERED) for word in numbers)


def _follows_a_citation(edit: _Edit) -> bool:
    """Whether the numbers before it are a paper's year, volume and pages, and not a row of a table."""
    endings = {words_in(source.partition(" doi:")[0])[-_CONTEXT:] for source in config("references").values()}
    if tuple(edit.context) in endings:
        return True
    # In a PDF the next reference's own number comes between.
    starts_with_a_name = bool(edit.stored) and edit.stored[0].isalpha()
    return starts_with_a_name and any(tuple(edit.context[:-1]) == ending[1:] for ending in endings)


@cache
def _words_of_references() -> frozenset[str]:
    return frozenset(words_in(" ".join(config("references").values())))


def _prints(word: str, value: float) -> bool:
    """Whether the word is the value, or its percentage, rounded."""
    digits, _, exponent = word.replace(",", ".").partition("e")
    decimals = min(max(len(digits.partition(".")[2]) - int(exponent[:5] or 0), -300), 300)
    printed = _number(word) or 0.0
    tolerance = max(0.500001 * 10.0**-decimals, TOLERANCE * abs(printed))
    return any(abs(printed - scale * value) <= tolerance for scale in (1, 100))


def _edits(stored: Sequence[Part], expected: Sequence[Part]) -> Iterator[_Edit]:
    if [part.words for part in stored] == [part.words for part in expected]:
        return
    places = [part.place for part in stored for _ in part.words] or [""]
    old = [word for part in stored for word in part.words]
    new = [word for part in expected for word in part.words]
    for start, end, new_start, new_end in _differing_spans(old, new):
        old_words = old[start:end]
        new_words = new[new_start:new_end]
        if len(old_words) != len(new_words) or not all(map(_same_but_for_rounding_error, old_words, new_words)):
            before = old[max(start - _CONTEXT, 0) : start]
            is_anchored = (
                before == new[max(new_start - _CONTEXT, 0) : new_start]
                and old[end : end + 2] == new[new_end : new_end + 2]
            )
            yield _Edit(places[min(start, len(places) - 1)], before, old_words, new_words, is_anchored)


def _differing_spans(old: list[str], new: list[str]) -> list[tuple[int, int, int, int]]:
    """The start and end of each among the old words, then among the new."""
    differing = [position for position, (one, other) in enumerate(zip(old, new, strict=False)) if one != other]
    is_too_long = max(len(old), len(new)) > _LONGEST_ALIGNED
    if len(old) == len(new) and (is_too_long or len(differing) * 50 < len(old)):
        return [(position, position + 1, position, position + 1) for position in differing]
    if is_too_long:
        first = differing[0] if differing else min(len(old), len(new))
        return [(first, len(old), first, len(new))]
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [(start, end, new_start, new_end) for kind, start, end, new_start, new_end in steps if kind != "equal"]


def _numbers_among(words: Sequence[str]) -> list[str]:
    return [word for word in words if _number(word) is not None]


def _same_but_for_rounding_error(first: str, second: str) -> bool:
    return first == second or (
        max(len(first), len(second)) > 12 and _number(first) is not None and alike(_number(first), _number(second))
    )


def _number(word: str) -> float | None:
    if not word[-1].isdigit():
        return None
    text = word.replace("−", "-")
    try:
        return float(text.replace(",", "" if "." in text or text.count(",") > 1 else "."))
    except ValueError:  # a version, such as 0.1.0
        return None


def _at(name: str, place: str) -> str:
    return f"{name}, {place}" if place else name
