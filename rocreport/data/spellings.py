"""The words that formulas were tried on. In new data, `female` must not pass for whatever is not `F`."""

from collections.abc import Mapping, Sequence

from rocreport.core.errors import listed, quoted
from rocreport.data.cells import Cell, Labelled, folded, is_word, keys_of, text_of
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.dates import looks_like_date
from rocreport.data.formulas.applying import Written
from rocreport.data.wanted import leading_to, sources_of
from rocreport.spec.formulas import parsed

Spellings = Mapping[str, Sequence[Cell]]  # by the folded name of a file's column


def known_spellings(reader: TableReader, formulas: Sequence[Written]) -> Spellings:
    """Of each column of words that leads to a comparison with a text."""
    names: set[str] = set()
    for position, formula in enumerate(formulas):
        compared = _compared_with_text(formula)
        names |= sources_of(compared, leading_to(compared, formulas[:position]))
    known = {}
    for column in reader.table.columns.values():
        if folded(column.name) in names:
            is_missing = reader.read(column).is_missing
            cells = [cell for cell in column.cells if not is_missing(cell)]
            if any(map(_is_category, cells)):
                known[folded(column.name)] = cells
    return known


def refuse_new_spellings(reader: TableReader, known: Spellings) -> None:
    for column in reader.table.columns.values():
        if folded(column.name) not in known:
            continue
        cells = known[folded(column.name)]
        keys = {key for cell in cells for key in keys_of(cell)}
        new = reader.read(column)
        for index, cell in enumerate(column.cells):
            if keys.isdisjoint(keys_of(cell)) and not new.is_missing(cell):
                problem = (
                    f"a formula compares this column with a text, and the study never held {quoted(text_of(cell))}."
                )
                new.refuse(column.rows_holding([index]), problem, f"Write one of {listed(map(text_of, cells))}.")


def _compared_with_text(formula: Written) -> set[str]:
    names = set()
    for comparison in parsed(formula.text).walk():
        inner = comparison.walk() if comparison.kind in ("compare", "in") else []
        if any(node.kind == "text" for node in inner):
            names |= {folded(node.word) for node in inner if node.kind == "column"}
    return names


def _is_category(cell: Cell) -> bool:
    return isinstance(cell, Labelled) or (is_word(cell) and not looks_like_date(cell))
