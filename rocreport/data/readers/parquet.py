"""Parquet files, which need the optional pyarrow."""

import io

from rocreport.core import limits
from rocreport.core.errors import InputError, quoted
from rocreport.data.readers.frame import read_frame
from rocreport.data.readers.header import Wanted
from rocreport.data.readers.sheet import refuse_if_too_large
from rocreport.data.table import DataTable, Reading
from rocreport.spec.files import Data


def read_parquet(raw: bytes, name: str, data: Data, wanted: Wanted) -> DataTable:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        fix = 'Install it with: pip install pyarrow (or, in the clone, pip install ".[parquet]")'
        raise InputError(name, "reading Parquet needs the package pyarrow.", fix) from None
    try:
        file = parquet.ParquetFile(io.BytesIO(raw))
        outline = file.metadata
        refuse_if_too_large(name, outline.num_rows, outline.num_columns)
        if sum(outline.row_group(group).total_byte_size for group in range(outline.num_row_groups)) > limits.FILE_BYTES:
            raise InputError(name, f"unpacked, the file passes the limit of {limits.FILE_BYTES // 10**6:,} MB.")
        frame = file.read().to_pandas(ignore_metadata=True)  # a stored index is a column like any other
    except (ArrowException, OSError, ValueError) as error:
        raise InputError(name, f"the file cannot be read ({quoted(error)}).", "Save it again, or as CSV.") from None
    return read_frame(frame, Reading(name, "parquet"), data, wanted)
