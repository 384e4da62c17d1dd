"""Results, tables and cohorts as pandas data frames."""

from typing import Any

import pandas as pd

from rocreport.core.addresses import leaves, members
from rocreport.data.cohort import Cohort
from rocreport.document.blocks import Document, Table
from rocreport.writers.grid import grid_of

_LISTS = ("coordinates.", "tied.")  # they would add a column for each entry


def results_frame(plain: Any, *, depth: int) -> pd.DataFrame:
    entries: dict[Any, Any] = dict(members(plain))
    if depth == 2:
        entries = {(outer, inner): entry for outer, group in entries.items() for inner, entry in members(group).items()}
    rows = [
        {
            name or "value": float(it) if it in ("inf", "-inf") else it
            for name, it in leaves(entry)
            if not name.startswith(_LISTS)
        }
        for entry in entries.values()
    ]
    return pd.DataFrame(rows, index=pd.Index(list(entries)))


def table_frame(table: Table, document: Document) -> pd.DataFrame:
    header, *rows = (
        [(entry or None) if isinstance(entry, str) else entry.value for entry in row]
        for row in grid_of(table, document)
    )
    return pd.DataFrame(rows, columns=[str(name or "").replace("\u00a0", " ") for name in header])


def cohort_frame(cohort: Cohort | None) -> pd.DataFrame:
    if cohort is None:
        return pd.DataFrame()
    columns = {"is case": cohort.is_case, **{name: measured.values for name, measured in cohort.markers.items()}}
    return pd.DataFrame(columns, index=pd.Index(cohort.row_numbers, name="row"))
