"""A key or totals under a table whose rows are about to lose their order."""

import numpy as np

from rocreport.data.cells import Row, is_number, text_of
from rocreport.data.cleaning.footer import refuse_footer
from rocreport.data.table import DataTable


def refuse_footer_before_shaping(table: DataTable) -> None:
    """No outcome tells the patients apart yet, so any row with a number or with two cells may be one."""
    refuse_footer(table, np.array([_may_be_patient(row) for row in table.last_rows.values()], dtype=bool))


def _may_be_patient(row: Row) -> bool:
    filled = [cell for cell in row if text_of(cell)]
    return len(filled) > 1 or any(map(is_number, filled))
