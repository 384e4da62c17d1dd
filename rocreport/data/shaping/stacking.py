"""A column for each group becomes one column of results and one of groups."""

from dataclasses import replace

import numpy as np

from rocreport.core.errors import InputError, quoted
from rocreport.data.cells import Declared, keys_of
from rocreport.data.cleaning.declarations import Declarations, as_declared_by_name
from rocreport.data.readers.sheet import refuse_if_too_large
from rocreport.data.shaping.block import Block
from rocreport.data.shaping.values import empty_rows
from rocreport.data.table import Column, end_to_end
from rocreport.spec.files import Stack


def stacked(block: Block, stack: Stack) -> Block:
    """Empty cells only pad the shorter columns. The file's other columns are repeated for each result."""
    table = block.table
    groups = [block.column(name, "stack", "columns") for name in stack.columns]
    others = table.with_columns(table.entries(without=stack.columns))
    for key, name in (("name", stack.name), ("value", stack.value)):
        if others.has(name):
            problem = f"{table.reading.place} already has a column {quoted(name)}."
            raise InputError(block.where("stack", key), problem, f"Choose another name under 'stack': {key}: NAME")
    is_result = np.concatenate([~empty_rows(group) for group in groups])
    if not is_result.any():
        raise InputError(block.where("stack", "columns"), "these columns are empty.", "Check their names.")
    refuse_if_too_large(table.reading.place, int(is_result.sum()), len(others.columns) + 2)
    group_codes, rows = np.divmod(np.flatnonzero(is_result), len(table.row_numbers))
    results = end_to_end(stack.value, [(table, _without_own_codes(block, group, stack)) for group in groups])
    results = results.take(is_result)
    names = Column(stack.name, [group.name for group in groups], group_codes, results.origins)
    repeated = others.take(rows)
    made = [as_declared_by_name(column, block.data) for column in (names, results)]
    unused_rows = len(table.row_numbers) - len(np.unique(rows))
    return block.after("stack", repeated.with_columns([*repeated.entries(), *made]), set_aside=unused_rows)


def _without_own_codes(block: Block, group: Column, stack: Stack) -> Column:
    """A code that is declared for one group's column does not hold for the others."""
    own = Declarations(block.data, group.name).missing - Declarations(block.data, stack.value).missing
    if not own:
        return group
    return replace(group, cells=[Declared() if keys_of(cell) & own else cell for cell in group.cells])
