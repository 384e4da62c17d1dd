"""Merged cells among the patients, whose value is stored once and shown for several rows."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rocreport.core.errors import InputError
from rocreport.data.cells import Cell, is_blank
from rocreport.data.table import Numbered


class Merge(NamedTuple):
    top: int  # rows count from 1
    bottom: int
    left: int  # columns count from 0
    right: int


def filled_from_merges(
    rows: Iterable[Numbered], merges: Iterable[Merge], *, used: Collection[int], place: str
) -> Iterator[Numbered]:
    """Only merges that start in one of these rows count, so titles and headers stay where they are."""
    waiting = deque(sorted(merges))
    covering: dict[Merge, Cell] = {}
    for number, stored in rows:
        covering = {merge: value for merge, value in covering.items() if merge.bottom >= number}
        _refuse_if_only_repeated(covering, used, f"{place}, row {number}")
        while waiting and waiting[0].top <= number:
            merge = waiting.popleft()
            if merge.top == number and not is_blank(stored[merge.left : merge.left + 1]):
                covering[merge] = stored[merge.left]
        row = list(stored)
        for merge, value in covering.items():
            is_caption = is_blank(stored[: merge.left]) and is_blank(stored[merge.right + 1 :])
            end = merge.left + 1 if is_caption else merge.right + 1  # a note across the table is in no column
            row.extend([""] * (end - len(row)))
            row[merge.left : end] = [value] * (end - merge.left)
        yield number, row


def _refuse_if_only_repeated(from_above: Collection[Merge], used: Collection[int], where: str) -> None:
    """Such a row may be a second line of one patient, who would count twice."""
    if used and all(any(merge.left <= position <= merge.right for merge in from_above) for position in used):
        raise InputError(
            where,
            "every cell that the study uses is merged with the row above, so this may be the same patient again.",
            "If it is, delete the extra row. If it is another patient, name the column of identifiers under data.id.",
        )
