"""One sheet of a workbook: its stored values, and what changes their meaning."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, Protocol

from python_calamine import CalamineSheet, CalamineWorkbook, CellError, SheetMetadata

from rocreport.core import limits
from rocreport.data.cells import Cell, NoNumber, Percent, as_cell, is_blank, text_of
from rocreport.data.readers.merged import Merge
from rocreport.data.table import Numbered, column_letters

# Quoted and escaped characters, padding, and colours or currencies in brackets.
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_UNCOMPUTED = NoNumber("=…", "uncomputed formula")


@dataclass
class Marks:
    """Rows count from 1, as on the screen; columns are positions, from 0."""

    percent: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))  # row -> columns
    uncomputed: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    hidden: list[int] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)


@dataclass
class Worksheet:
    """The library holds every cell up to the last, so a sheet with wide empty stretches reaches it closed up."""

    values: CalamineSheet
    find_marks: Callable[[], Marks]
    true_rows: Sequence[int] | None = None  # of a sheet that was closed up
    true_columns: Sequence[int] | None = None

    @cached_property
    def marks(self) -> Marks:
        return self.find_marks()

    def shown_rows(self) -> Iterator[Numbered]:
        """With percentages as they are shown, and with the formulas that lack a result."""
        percent = self.marks.percent
        uncomputed = self.marks.uncomputed
        for number, row in self._rows(also=sorted(uncomputed)):
            for position in percent.get(number, ()):
                if position < len(row) and isinstance(stored := row[position], float):
                    row[position] = Percent(float(Decimal(repr(stored)).scaleb(2)))  # 0.07 * 100 is not 7
            for position in uncomputed.get(number, ()):
                row.extend([""] * (position + 1 - len(row)))
                row[position] = _UNCOMPUTED
            yield number, row

    def _rows(self, also: Sequence[int]) -> Iterator[tuple[int, list[Cell]]]:
        """`also` numbers the rows that are wanted even if they store nothing."""
        waiting = list(reversed(also))
        for number, row in self.stored_rows():
            while waiting and waiting[-1] <= number:
                if (empty := waiting.pop()) < number:
                    yield empty, []
            yield number, row
        for empty in reversed(waiting):
            yield empty, []

    def stored_rows(self) -> Iterator[tuple[int, list[Cell]]]:
        """The rows that hold something."""
        if self.values.start is None:
            return
        margin: list[Cell] = [""] * self.values.start[1]  # the library leaves out empty columns on the left
        stored_rows: Iterator[list[Any]] = self.values.iter_rows(preserve_errors=True)
        for index, stored in enumerate(stored_rows):
            if stored[0] == "" and stored.count("") == len(stored):
                continue
            row: list[Cell] = margin + [cell if type(cell) in (float, str) else _cell(cell) for cell in stored]
            if type(row[0]) is float or not is_blank(row):
                number = self.true_rows[index] if self.true_rows else index + 1
                yield number, _spread(row, self.true_columns) if self.true_columns else row


class Book(Protocol):
    tabs: list[SheetMetadata]

    def sheet(self, name: str) -> Worksheet: ...


class SheetTooLarge(Exception):
    """Holds the sheet's name, and the address of its farthest cell."""


def refuse_if_too_wide(sheet: str, *, cells: int, row: int, column: int) -> None:
    if cells > limits.WORKBOOK_CELLS:
        raise SheetTooLarge(sheet, f"{column_letters(column)}{row}")


def shows_percent(number_format: str) -> bool:
    """A quoted or escaped % is only a suffix: it does not multiply by 100."""
    return "%" in _LITERALS.sub("", number_format).split(";")[0]


def reopened(archive: zipfile.ZipFile, replaced: Mapping[str, bytes]) -> CalamineWorkbook:
    """The workbook, in memory, with some of its parts replaced."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as copy:
        for part in dict.fromkeys(archive.namelist()):
            copy.writestr(part, replaced[part] if part in replaced else archive.read(part))
    packed.seek(0)
    return CalamineWorkbook.from_filelike(packed)


def _spread(row: list[Cell], true_columns: Sequence[int]) -> list[Cell]:
    spread: list[Cell] = []
    for position, cell in zip(true_columns, row, strict=False):
        if cell != "" and (type(cell) is float or text_of(cell)):
            spread += [""] * (position - len(spread))
            spread.append(cell)
    return spread


def _cell(value: object) -> Cell:
    return NoNumber(value.value, "spreadsheet error") if isinstance(value, CellError) else as_cell(value)
