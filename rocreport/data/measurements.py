"""A marker's column as numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from rocreport import limits
from rocreport.data.cells import (
    Cell,
    Declared,
    Labelled,
    NoNumber,
    Percent,
    Truth,
    folded,
    is_number,
    key_of,
    keys_of,
    text_of,
)
from rocreport.data.decimals import settle_ambiguous
from rocreport.data.missing_codes import refuse_undeclared_codes
from rocreport.data.numerals import Numeral, parse_numeral
from rocreport.data.table import Column, Table
from rocreport.errors import InputError, listed, quoted, raise_all, suggestion
from rocreport.spec.study import Data, Marker
from rocreport.spec.yaml_text import as_yaml
from rocreport.values import Flags, Floats, Integers

_PLAIN = str.maketrans("", "", "0123456789.-+eE")
_NOT_DONE_OR_NOT_DETECTED = {"nd", "n.d.", "n.d", "n/d", "n. d."}
_FAULTS_SHOWN = 4


@dataclass(frozen=True, eq=False)
class Measurements:
    """One value for each patient: NaN if missing, a level's position, or the limit itself for `<0.01`."""

    values: Floats
    beyond: NDArray[np.int8]  # −1 below the limit, +1 above it
    indeterminate: Flags  # among those without a value
    decimal_comma: bool = False

    def take(self, rows: Flags | Integers) -> "Measurements":
        return Measurements(self.values[rows], self.beyond[rows], self.indeterminate[rows], self.decimal_comma)

    @property
    def present(self) -> Flags:
        return ~np.isnan(self.values)

    @property
    def ranked(self) -> Floats:
        """`<0.01` just below 0.01, and `>50` just above 50."""
        if not self.beyond.any():
            return self.values
        return np.nextafter(self.values, np.where(self.beyond == 0, self.values, np.copysign(np.inf, self.beyond)))


@dataclass(frozen=True, eq=False)
class ColumnReader:
    """Reads the rows that have an outcome. What the excluded rows hold stops nothing."""

    table: Table
    data: Data
    missing: frozenset[str]
    rows: Flags
    guards_privacy: bool = True  # unless nothing that it reads is printed

    def marker(self, column: Column, marker: Marker) -> Measurements:
        keys = {key_of(text) for text in marker.indeterminate}
        unclear = column.rows_holding(
            at for at, cell in enumerate(column.cells if keys else ()) if keys_of(cell) & keys
        )
        reader = replace(self, rows=self.rows & ~unclear)
        measured = reader.levels(column, marker.levels) if marker.levels else reader.numbers(column)
        if marker.probability and (outside := (measured.ranked < 0) | (measured.values > 1)).any():
            raise InputError(
                self.table.where(column, int(outside.argmax())),
                f"{measured.values[outside][0]:g} is no probability, which this marker is said to be.",
                "Give risks from 0 to 1: divide percentages by 100.",
            )
        return replace(measured, indeterminate=unclear)

    def numbers(self, column: Column) -> Measurements:
        used = self._used(column)
        values, irregular = _plain_numbers(column.cells)
        values[~used] = np.nan
        beyond = np.zeros(len(values), dtype=np.int8)
        numerals: dict[int, Numeral] = {}
        unread: list[int] = []
        for index in (index for index in irregular if used[index]):
            cell = column.cells[index]
            numeral = _numeral(cell)
            if (not numeral or numeral.beyond or isinstance(cell, Labelled)) and keys_of(cell) & self.missing:
                continue
            if numeral:
                numerals[index] = numeral
            else:
                unread.append(index)
        self._refuse_unordered_labels(column, numerals, values)
        decimal_comma = settle_ambiguous(self.table, column, values, numerals, declared=self.data.decimal)
        only_percentages = np.isnan(values).all() and all(numeral.percent for numeral in numerals.values())
        truths = {index for index in numerals if isinstance(column.cells[index], Truth)}
        only_truths = np.isnan(values).all() and len(truths) == len(numerals)
        for index, numeral in numerals.items():
            if (numeral.percent and not only_percentages) or (index in truths and not only_truths):
                unread.append(index)
            else:
                values[index], beyond[index] = numeral.value, numeral.beyond
        codes = [numeral.value for text in self.data.missing or () if (numeral := parse_numeral(text))]
        values[np.isin(values, codes) & (beyond == 0)] = np.nan
        unread += np.flatnonzero(np.abs(values) > limits.LARGEST_NUMBER).tolist()
        raise_all(self._unread_faults(column, sorted(unread), numbers=int(np.isfinite(values).sum())))
        if self.data.missing is None:
            refuse_undeclared_codes(self.table, column, np.where(beyond == 0, values, np.nan), self.rows)
        return Measurements(values[column.codes] + 0.0, beyond[column.codes], np.zeros_like(self.rows), decimal_comma)

    def levels(self, column: Column, levels: Sequence[str]) -> Measurements:
        positions = {key_of(level): position for position, level in enumerate(levels)}
        values = np.full(len(column.cells), np.nan)
        unread = []
        for index in np.flatnonzero(self._used(column)).tolist():
            cell = column.cells[index]
            named = [positions[key] for key in (key_of(cell), *keys_of(cell)) if key in positions]
            if named:
                values[index] = named[0]
            elif not keys_of(cell) & self.missing:
                unread.append(index)
            if len(unread) == _FAULTS_SHOWN:
                break
        raise_all(self._unlisted_faults(column, unread, levels))
        return Measurements(values[column.codes], np.zeros(len(column.codes), dtype=np.int8), np.zeros_like(self.rows))

    def _refuse_unordered_labels(self, column: Column, numerals: dict[int, Numeral], plain: Floats) -> None:
        """Codes often follow the alphabet (1 high, 2 low, 3 medium), so only 0 and 1 speak for themselves."""
        if not np.isnan(plain).all() or {numeral.value for numeral in numerals.values()} <= {0, 1}:
            return
        coded = sorted(numerals, key=lambda index: numerals[index].value)
        cells = [column.cells[index] for index in coded]
        if all(isinstance(cell, Labelled) and not is_number(cell.label) for cell in cells):
            codes = listed(f"{numerals[index].value:g} = {text_of(column.cells[index])}" for index in coded)
            raise self._ask_for_levels(
                column, coded[0], f"labelled codes, whose order may be arbitrary: {codes}", cells
            )

    def _ask_for_levels(self, column: Column, first: int, holds: str, cells: Sequence[Cell]) -> InputError:
        return InputError(
            self._where(column, first)[0],
            f"the column holds {holds}.",
            "If these are grades or a yes/no result, list them from lowest to highest under the marker:\n"
            f"  levels: {as_yaml([text_of(cell) for cell in cells[:12]])}",
        )

    def _used(self, column: Column) -> Flags:
        return np.bincount(column.codes[self.rows], minlength=len(column.cells)) > 0

    def _where(self, column: Column, cell: int) -> tuple[str, str]:
        """The first row that holds the cell, and the cell with the number of its other rows."""
        rows = np.flatnonzero((column.codes == cell) & self.rows)
        more = f" (and in {len(rows) - 1:,} more row{'s' * (len(rows) > 2)})" if len(rows) > 1 else ""
        return self.table.where(column, rows[0]), quoted(text_of(column.cells[cell])) + more

    def _unlisted_faults(self, column: Column, unread: Sequence[int], levels: Sequence[str]) -> Iterator[InputError]:
        for index in unread:
            where, shown = self._where(column, index)
            hint = suggestion(text_of(column.cells[index]), levels, noun="levels")
            fix = f"{hint} Correct the cell, add it to 'levels', or list it under data.missing."
            yield InputError(where, f"{shown} is not one of the marker's levels.", fix)

    def _unread_faults(self, column: Column, unread: Sequence[int], *, numbers: int) -> Iterator[InputError]:
        cells = [column.cells[index] for index in unread]
        if cells and not numbers and not any(isinstance(cell, NoNumber) or _numeral(cell) for cell in cells[:100]):
            words = list({folded(cell): text_of(cell) for cell in cells[:100]}.values())
            yield self._ask_for_levels(column, unread[0], f"text, not numbers: {listed(words)}", words)
            return
        for index in islice(unread, _FAULTS_SHOWN):
            where, shown = self._where(column, index)
            problem, fix = _diagnosis(column.cells[index])
            yield InputError(where, f"{shown} {problem}", fix)
        if len(unread) > _FAULTS_SHOWN:
            others = listed(map(text_of, cells[_FAULTS_SHOWN:]))
            yield InputError(f"{self.table.reading.place}, column {quoted(column.name)}", f"likewise {others}.")


def _plain_numbers(cells: Sequence[Cell]) -> tuple[Floats, Sequence[int]]:
    """The cells that need no thought, with NaN for the others; and where those are."""
    values = np.full(len(cells), np.nan)
    irregular = []
    for start in range(0, len(cells), 500):
        block = cells[start : start + 500]
        try:
            if not "".join(block).translate(_PLAIN):  # type: ignore[arg-type]
                values[start : start + len(block)] = np.array(block, dtype=np.float64)
                continue
        except (TypeError, ValueError):
            pass  # the block holds something else: go cell by cell
        for index, cell in enumerate(block, start):
            if isinstance(cell, float):
                values[index] = cell
            elif isinstance(cell, str) and cell.isascii() and cell.replace(".", "", 1).isdigit():
                values[index] = float(cell)
            else:
                irregular.append(index)
    return values, irregular


def _numeral(cell: Cell) -> Numeral | None:
    if isinstance(cell, Labelled):
        return _numeral(cell.code)
    if isinstance(cell, NoNumber | Declared):
        return None
    if isinstance(cell, Percent):
        return Numeral(cell.shown, percent=True)
    return parse_numeral(cell) if isinstance(cell, str) else Numeral(cell)


def _diagnosis(cell: Cell) -> tuple[str, str]:
    text = text_of(cell)
    declare = f"list the text under data.missing if it means 'not measured': missing: {as_yaml([text[:60]])}"
    numeral = None if isinstance(cell, Truth) else _numeral(cell)
    if folded(cell) in _NOT_DONE_OR_NOT_DETECTED:
        fix = f"If it means 'not detected', write the detection limit in the cell, such as <0.01. Or {declare}"
        return "can mean 'not done' or 'not detected'.", fix
    if isinstance(cell, NoNumber) and cell.kind == "date":
        return "is a date or time, not a number.", "A spreadsheet can turn 3.5 into 3 May: type the number again."
    if isinstance(cell, NoNumber) or text.startswith("#"):
        return "is a spreadsheet error, not a number.", f"Mend the formula, or {declare}"
    if folded(cell).lstrip("+-−") in ("inf", "infinity", "∞") or (numeral and not numeral.percent):
        return "is infinite, or too large to be a measurement.", f"Write a limit such as >50, or {declare}"
    if numeral:
        return "is a percentage among plain numbers.", "Write all of the column's values in the same way."
    return "is not a number.", f"Correct the cell, or {declare}"
