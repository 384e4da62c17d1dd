"""Each table, and each full set of numbers, as a CSV file."""

import csv
import io
from collections.abc import Iterable, Sequence

import numpy as np

from rocreport.core.values import Floats
from rocreport.document.blocks import Dataset, Document
from rocreport.writers.grid import Entry, grid_of, looks_like_formula

_ROWS_PER_CHUNK = 10_000


def csv_files(document: Document) -> dict[str, bytes]:
    files = {f"tables/{dataset.id}.csv": _dataset(dataset) for dataset in document.datasets}
    for table in document.tables():
        rows = [[_field(entry) for entry in row] for row in grid_of(table, document)]
        # The byte-order mark makes Excel read "≥" and accents rightly.
        files[f"tables/{table.id}.csv"] = _text(rows).encode("utf-8-sig")
    return files


def _dataset(dataset: Dataset) -> bytes:
    file = io.BytesIO()  # grows in place, where joining chunks would need the memory twice
    file.write(_text([list(dataset.columns)]).encode("utf-8-sig" if _has_accents(dataset) else "utf-8"))
    for first in range(0, len(next(iter(dataset.columns.values()))), _ROWS_PER_CHUNK):
        columns = [_fields(column[first : first + _ROWS_PER_CHUNK]) for column in dataset.columns.values()]
        file.write(("\n".join(map(",".join, zip(*columns, strict=True))) + "\n").encode())
    return file.getvalue()


def _has_accents(dataset: Dataset) -> bool:
    return not all(isinstance(column, np.ndarray) or "".join(column).isascii() for column in dataset.columns.values())


def _fields(column: Floats | Sequence[str]) -> list[str]:
    """Ready to be joined. Spelling is the slow part, so a repeated text, or a run of one number, is spelled once."""
    if not isinstance(column, np.ndarray):
        spelled = {text: text_field(text) for text in set(column)}
        return list(map(spelled.__getitem__, column))
    starts = np.concatenate([[True], column[1:] != column[:-1]])
    numbers = np.array(list(map(repr, column[starts].tolist())), dtype=object)
    numbers[np.isnan(column[starts])] = ""
    fields: list[str] = numbers[np.cumsum(starts) - 1].tolist()
    return fields


def text_field(text: str) -> str:
    """Guarded and quoted, ready to stand between commas."""
    return _text([[_field(text), ""]]).removesuffix(",\n")


def _field(entry: Entry) -> str:
    if not isinstance(entry, str):
        return repr(entry.value)
    return f"'{entry}" if looks_like_formula(entry) else entry


def _text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
