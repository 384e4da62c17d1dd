"""A study's formulas, applied to a table: new columns, and conditions that choose rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rocreport.core.errors import InputError, quoted
from rocreport.core.values import Flags
from rocreport.data.cells import folded
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.cleaning.row_faults import stop_at
from rocreport.data.formulas.evaluation import Evaluator
from rocreport.data.formulas.questions import Asker, Written
from rocreport.data.formulas.sources import Source
from rocreport.data.formulas.values import Cells, Derived, Renamed
from rocreport.data.table import Column, DataTable
from rocreport.spec.fields import Invalid
from rocreport.spec.files import Data
from rocreport.spec.formula_grammar import Node
from rocreport.spec.formulas import parsed

__all__ = ["Decision", "Written", "decide", "with_derived"]


@dataclass(frozen=True, eq=False)
class Decision:
    """Both are false outside the reader's rows."""

    holds: Flags
    undecided: Flags


def with_derived(reader: TableReader, formulas: Sequence[Written], *, texts_must_occur: bool = True) -> DataTable:
    """The table with a column for each formula. A fault in a row waits until that row of the column is read.

    A few new patients need not hold every text that a formula names, hence `texts_must_occur`.
    """
    sources: dict[Column, Source] = {}
    for position, formula in enumerate(formulas):
        ask = Asker(reader.table, formula, later=[other.name for other in formulas[position + 1 :]])
        tree = _tree(ask, reader.data)
        value = Evaluator(reader, ask, sources, texts_must_occur).result(tree)
        column: Column
        if isinstance(value, Cells) and value.is_from_file:
            column = Renamed(formula.name, value.column)
        else:
            column = Derived(formula.name, value, len(reader.rows), ask.source_of(tree))
        reader = replace(reader, table=_with_column(reader.table, column))
    return reader.table


def decide(reader: TableReader, formula: Written, *, texts_must_occur: bool = True) -> Decision:
    ask = Asker(reader.table, formula, makes_column=False)
    tree = _tree(ask, reader.data)
    with np.errstate(all="ignore"):
        found = Evaluator(reader, ask, {}, texts_must_occur).condition(tree)
    stop_at(found.faults, reader.rows)
    return Decision(reader.rows & (found.values == 1), reader.rows & np.isnan(found.values))


def _tree(ask: Asker, data: Data) -> Node:
    try:
        tree = parsed(ask.formula.text)
    except Invalid as fault:
        raise InputError(ask.formula.where, fault.problem, fault.fix) from None
    _refuse_identifiers(tree, ask, data)
    return tree


def _refuse_identifiers(tree: Node, ask: Asker, data: Data) -> None:
    identifying = {folded(name) for name in (data.id, data.cluster) if name}
    for node in tree.walk():
        if node.kind == "column" and folded(node.word) in identifying:
            why = "its results would reach the report" if ask.makes_column else "the report prints the formula"
            problem = f"a formula cannot read {quoted(node.word)}, which identifies patients: {why}."
            raise ask.at(node, problem, "Add a column to the file that marks those patients, and use that.")
    name = folded(ask.formula.name)
    if ask.makes_column and name in identifying and name in map(folded, ask.table.names):
        problem = f"a formula cannot replace {quoted(ask.formula.name)}, which identifies patients."
        raise InputError(ask.formula.where, problem, "Give the formula another name.")


def _with_column(table: DataTable, column: Column) -> DataTable:
    """It takes the place of any column that its name would have found."""
    names = list(table.names)
    namesakes = [position for position, name in enumerate(names) if folded(name) == folded(column.name)]
    replaced = [position for position in namesakes if names[position] == column.name] or namesakes
    for position in replaced:
        names[position] = ""
    place = replaced[0] if replaced else len(names)
    names[place : place + 1] = [column.name]
    return replace(table, names=names, columns={**table.columns, place: column})
