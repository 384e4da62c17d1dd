"""One plain table as a file of its own, CSV or a workbook."""

import io
import math
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypeVar

from xlsxwriter import Workbook

from rocreport.core.values import Integers
from rocreport.writers.csv_tables import text_field
from rocreport.writers.excel import write_text
from rocreport.writers.grid import looks_like_formula

MOST_ROWS = 1_048_575  # under the header of a worksheet
MOST_COLUMNS = 16_384
_ROWS_PER_CHUNK = 10_000
_WIDTH = 14  # in digits

Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class SheetColumn:
    name: str
    values: Sequence[str | float]
    codes: Integers  # each row's position among the values


def csv_sheet(columns: Sequence[SheetColumn]) -> bytes:
    file = io.BytesIO()
    # The byte-order mark makes Excel read accents rightly.
    file.write((",".join(text_field(column.name) for column in columns) + "\n").encode("utf-8-sig"))
    fields = [list(map(_field, column.values)) for column in columns]
    for row in _rows(columns, fields):
        file.write((",".join(row) + "\n").encode())
    return file.getvalue()


def xlsx_sheet(columns: Sequence[SheetColumn], title: str) -> bytes:
    saved = io.BytesIO()
    with tempfile.TemporaryDirectory() as folder:
        workbook = Workbook(saved, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        workbook.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})
        header = workbook.add_format({"bold": True, "bottom": 1, "text_wrap": True, "quote_prefix": True})
        plain = workbook.add_format()
        quoted = workbook.add_format({"quote_prefix": True})
        page = workbook.add_worksheet(title)
        page.set_column(0, len(columns) - 1, _WIDTH)
        page.freeze_panes(1, 0)
        for position, column in enumerate(columns):
            write_text(page, 0, position, column.name, header)
        for row, values in enumerate(_rows(columns, [column.values for column in columns]), start=1):
            for position, value in enumerate(values):
                if not isinstance(value, str) and math.isfinite(value):
                    page.write_number(row, position, value)
                elif text := str(value):
                    write_text(page, row, position, text, quoted if looks_like_formula(text) else plain)
        workbook.close()
    return saved.getvalue()


def _field(value: str | float) -> str:
    return text_field(value) if isinstance(value, str) else repr(value).removesuffix(".0")


def _rows(columns: Sequence[SheetColumn], values: Sequence[Sequence[Value]]) -> Iterator[tuple[Value, ...]]:
    for first in range(0, len(columns[0].codes), _ROWS_PER_CHUNK):
        chunks = []
        for column, distinct in zip(columns, values, strict=True):
            codes = column.codes[first : first + _ROWS_PER_CHUNK].tolist()
            chunks.append([distinct[code] for code in codes])
        yield from zip(*chunks, strict=True)
