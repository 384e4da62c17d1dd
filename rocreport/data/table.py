"""The columns of a data file, each as its distinct cells and a code for each row."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from rocreport.core.errors import InputError, listed, quoted, suggestion
from rocreport.core.values import Flags, Integers
from rocreport.data.cells import Cell, Row, folded

Numbered = tuple[int, Row]  # a row, with the number that a spreadsheet gives it


@dataclass(frozen=True)
class Reading:
    """How a file was read."""

    file: str
    format: Literal["text", "workbook", "spss", "stata", "sas", "parquet", "frame"]
    sheet: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    header_row: int | None = None
    skipped_rows: tuple[int, ...] = ()  # titles and further header rows
    last_row: int | None = None
    decimal_comma: tuple[str, ...] = ()  # the columns that use one
    control_values: tuple[str, ...] = ()  # as the file spells them

    @property
    def place(self) -> str:
        return f"{self.file}, sheet {quoted(self.sheet)}" if self.sheet else self.file


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: Sequence[Cell]
    codes: Integers

    def rows_holding(self, cells: Iterable[int]) -> Flags:
        chosen = np.zeros(len(self.cells), dtype=bool)
        chosen[list(cells)] = True
        return chosen[self.codes]


@dataclass(frozen=True, eq=False)
class DataTable:
    reading: Reading
    names: Sequence[str]
    columns: Mapping[int, Column]  # by position: those that were asked for
    row_numbers: Integers
    first_rows: Sequence[Row] = ()
    last_rows: Mapping[int, Row] = field(default_factory=dict)  # by row number, where a key or totals could stand
    hidden: Flags | None = None  # the rows that a workbook hides, by a filter or by hand
    full_names: Mapping[str, Sequence[str]] = field(default_factory=dict)  # "crp": "Day 0 CRP", "Day 3 CRP"
    weight: str | None = None  # the column that SPSS's Weight Cases names

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.names):
            positions.setdefault(folded(name), []).append(position)
        return positions

    def column(self, name: str, *, where: str) -> Column:
        found = self._positions.get(folded(name), [])
        found = [position for position in found if self.names[position] == name] or found
        if len(found) != 1 and folded(name) in self.full_names:
            problem = f"{self.reading.place} has the column {quoted(name)} under several headings."
            raise InputError(where, problem, f"Name the one that you mean: {listed(self.full_names[folded(name)])}.")
        if not found:
            fix = suggestion(name, filter(None, self.names), noun="columns")
            if not name.isascii() and self.reading.encoding not in (None, "ascii", "utf-8", "utf-8-sig", "utf-16"):
                fix += "\nIf accents look wrong, set the study's 'language', or 'data.encoding'."
            raise InputError(where, f"{self.reading.place} has no column {quoted(name)}.", fix)
        if len(found) > 1:
            letters = " and ".join(column_letters(position) for position in found[:5])
            raise InputError(
                f"{self.reading.place}, row {self.reading.header_row or 1}",
                f"the column name {quoted(name)} stands more than once, in columns {letters}.",
                "Rename all but the one that you mean.",
            )
        return self.columns[found[0]]

    def where(self, column: Column, row: int) -> str:
        return f"{self.reading.place}, row {self.row_numbers[row]}, column {quoted(column.name)}"


def column_letters(position: int) -> str:
    higher, letter = divmod(position, 26)
    return (column_letters(higher - 1) if higher else "") + chr(ord("A") + letter)
