"""`rocreport check --save`: the prepared table, as a file."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from rocreport.cli.privacy import formulas_of_sets, identifying_columns
from rocreport.core.errors import InputError, quoted
from rocreport.core.files import create_file
from rocreport.core.values import Flags, Integers
from rocreport.data.cells import Cell, Labelled, folded, numeral_in, text_of
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.cleaning.identity import read_identity
from rocreport.data.prepared import Prepared
from rocreport.data.table import Column
from rocreport.document.words import Words
from rocreport.pipeline import Inputs
from rocreport.report.exclusions import reason_in_words
from rocreport.report.phrasing import Phrasing
from rocreport.spec.study import Study
from rocreport.writers.sheet_files import MOST_COLUMNS, MOST_ROWS, SheetColumn, csv_sheet, xlsx_sheet

_WHERE = "--save"
_SETS = ("development", "validation")


def refuse_unknown_format(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(_WHERE, f"{quoted(path)} ends in neither .csv nor .xlsx.", "Name a file such as prepared.csv.")


def save_prepared(inputs: Inputs, path: Path) -> None:
    if not inputs.tables:
        raise InputError(_WHERE, "the study has no data file, so there is no table to save.")
    _refuse_input(inputs, path)
    withheld: dict[str, str] = {}
    for prepared, formulas in zip(inputs.tables, formulas_of_sets(inputs.study), strict=False):
        withheld |= identifying_columns(inputs.study, prepared, formulas)
    columns = _columns(inputs, withheld=set(map(folded, withheld)))
    content = _content(columns, path)
    if not _holds(path, content):
        create_file(path, content, where=_WHERE, fix="Delete it, or name another file.")
    print(f"Prepared table: {path} ({len(columns[0].codes):,} rows)")
    for name, reason in withheld.items():
        print(f"  Without the column {quoted(name)}: {reason}.")


def _refuse_input(inputs: Inputs, path: Path) -> None:
    with suppress(OSError, ValueError):  # no such file, or a path whose fault the writing will explain
        if any(map(path.samefile, inputs.paths)):
            raise InputError(
                _WHERE, f"{quoted(path)} holds the study's data, and is left as it is.", "Name a new file."
            )


def _holds(path: Path, content: bytes) -> bool:
    """Saving the same table twice is no fault. Any other file may hold someone's work."""
    with suppress(OSError, ValueError):
        return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
    return False


def _content(columns: Sequence[SheetColumn], path: Path) -> bytes:
    if path.suffix.lower() == ".csv":
        return csv_sheet(columns)
    if len(columns[0].codes) > MOST_ROWS or len(columns) > MOST_COLUMNS:
        problem = f"a worksheet holds at most {MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns."
        raise InputError(_WHERE, problem, "Name a .csv file.")
    return xlsx_sheet(columns, "Prepared")


def _columns(inputs: Inputs, *, withheld: set[str]) -> list[SheetColumn]:
    """Ours, which say where each row came from and what became of it, then the data's."""
    tables = inputs.tables
    sizes = [len(prepared.table.row_numbers) for prepared in tables]
    own = _end_to_end([_accounts(inputs.study, tables, position) for position in range(len(tables))], sizes)
    data = _end_to_end([_data_columns(prepared, withheld) for prepared in tables], sizes)
    taken = {folded(column.name) for column in data}
    for position, column in enumerate(own):
        name = column.name
        while name in taken:
            name += "_"
        own[position] = replace(column, name=name)
    return [*own, *data]


def _end_to_end(sets: Sequence[Sequence[SheetColumn]], sizes: Sequence[int]) -> list[SheetColumn]:
    """A column that one set lacks is empty in its rows."""
    by_name: dict[str, dict[int, SheetColumn]] = {}
    for position, columns in enumerate(sets):
        for column in columns:
            name = folded(column.name)
            if position in by_name.get(name, {}):  # two columns of one file that differ only in case
                name = f"{name}\n{column.name}"
            by_name.setdefault(name, {})[position] = column
    whole = []
    for parts in by_name.values():
        values: list[str | float] = [""]
        codes = []
        for position, size in enumerate(sizes):
            part = parts.get(position)
            codes.append(part.codes.astype(np.int64) + len(values) if part else np.zeros(size, dtype=np.int64))
            values += part.values if part else []
        whole.append(SheetColumn(next(iter(parts.values())).name, values, np.concatenate(codes)))
    return whole


def _accounts(study: Study, tables: Sequence[Prepared], position: int) -> list[SheetColumn]:
    prepared = tables[position]
    numbers = prepared.table.row_numbers
    reasons = {reason: rows for reason, rows in prepared.left_out.items() if reason != "validation"}
    first_reason = _first_that_holds(reasons, len(numbers))
    columns = [SheetColumn("source_row", numbers.tolist(), np.arange(len(numbers)))]
    if origins := prepared.table.origins:
        columns.insert(0, SheetColumn("source", [place for place, _ in origins.places], origins.codes))
    if study.validation:
        in_validation = prepared.left_out.get("validation", np.full(len(numbers), position > 0))
        columns.append(SheetColumn("set", _SETS, in_validation.astype(np.int64)))
    if prepared.data.cluster:
        earlier_rows = sum(len(earlier.table.row_numbers) for earlier in tables[:position])
        columns.append(_patients(prepared, prepared.data.cluster, first_reason == 0, first=earlier_rows + 1))
    phrasing = Phrasing(study, Words("en"))
    in_words = ["", *(reason_in_words(phrasing, reason) for reason in reasons)]
    return [*columns, SheetColumn("excluded", in_words, first_reason)]


def _first_that_holds(reasons: Mapping[str, Flags], size: int) -> Integers:
    """For each row, the reason's position from 1, or 0 if it stays."""
    first = np.zeros(size, dtype=np.int64)
    for number, rows in enumerate(reasons.values(), start=1):
        first[rows & (first == 0)] = number
    return first


def _patients(prepared: Prepared, cluster: str, analysed: Flags, *, first: int) -> SheetColumn:
    """Numbered as they first appear, which says nothing of their identifiers."""
    reader = TableReader(prepared.table, prepared.data, analysed)
    patients = read_identity(reader.read(prepared.table.column(cluster, where="data.cluster"))).patients
    distinct, first_rows, codes = np.unique(patients, return_index=True, return_inverse=True)
    numbers = np.argsort(np.argsort(first_rows)) + first
    values = [number if patient >= 0 else "" for patient, number in zip(distinct, numbers.tolist(), strict=True)]
    return SheetColumn("patient_number", values, codes)


def _data_columns(prepared: Prepared, withheld: set[str]) -> list[SheetColumn]:
    columns = []
    for _, column in sorted(prepared.table.columns.items()):
        if folded(column.name) in withheld:
            continue
        if column.name in prepared.derived:
            values = [cell if isinstance(cell, float) else text_of(cell) for cell in column.cells]
        else:
            values = _as_read(prepared, column)
        columns.append(SheetColumn(column.name, values, column.codes))
    return columns


def _as_read(prepared: Prepared, column: Column) -> list[str | float]:
    """By distinct cell. `1,5` is the number that the analysis takes it for, and a missing code is empty."""
    numeric = column.rows_holding(index for index, cell in enumerate(column.cells) if _is_plain_number(cell))
    reader = TableReader(prepared.table, prepared.data, numeric, guards_privacy=False).read(column)
    numbers = np.full(len(column.cells), np.nan)
    with suppress(InputError):  # what cannot be read as numbers stays as it was typed
        numbers[column.codes] = reader.numbers(may_hold_codes=False).values
    numbers[np.isin(numbers, reader.declared.shared_codes)] = np.nan
    values: list[str | float] = numbers.tolist()
    for index in np.flatnonzero(np.isnan(numbers)).tolist():
        cell = column.cells[index]
        values[index] = "" if reader.is_missing(cell) else text_of(cell)
    return values


def _is_plain_number(cell: Cell) -> bool:
    numeral = None if isinstance(cell, Labelled) else numeral_in(cell)
    return numeral is not None and not numeral.beyond
