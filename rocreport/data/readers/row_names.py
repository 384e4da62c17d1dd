"""R's write.table, which puts no name above the row names."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from rocreport.data.cells import Row, folded, key_of, text_of
from rocreport.data.readers.header import SEARCHED_ROWS, Wanted
from rocreport.data.readers.sheet import may_be_split
from rocreport.data.table import Numbered

_IDENTIFIER = re.compile(r".*id|id.*|n[or]?\.?|.*(name|number|code|patient|subject|sample|record|case_no).*")


def with_row_names_headed(rows: Iterator[Numbered], sample: str, delimiter: str, wanted: Wanted) -> Iterator[Numbered]:
    """The rows, with an empty name before the header's first where that is one cell short above row names."""
    first = list(islice(rows, SEARCHED_ROWS))
    if len(first) > 1 and _starts_with_quotes(sample, lines=2):
        number, header = first[0]
        below = [row for _, row in first[1:]]
        if _has_row_names(header, below) and not (delimiter == "," and _may_be_split_ids(header, below, wanted)):
            first[0] = (number, ["", *header])
    return chain(first, rows)


def _starts_with_quotes(sample: str, *, lines: int) -> bool:
    return all(line.startswith('"') for line in sample.lstrip().splitlines()[:lines])


def _has_row_names(header: Row, below: Sequence[Row]) -> bool:
    one_longer = all(len(row) == len(header) + 1 for row in below)
    # An empty last cell in every row is a separator at the end of the line.
    return one_longer and _are_distinct(below, 0) and any(text_of(row[-1]) for row in below)


def _may_be_split_ids(header: Row, below: Sequence[Row], wanted: Wanted) -> bool:
    """Quoted identifiers under their own name, and a decimal comma in every row, give rows of the same shape."""
    if not all(may_be_split(row[1:]) for row in below):
        return False
    first_name = folded(header[0])
    if first_name == wanted.outcome:
        return False
    if _outcome_stands_under_its_name(header, below, wanted):
        return True
    if _IDENTIFIER.fullmatch(first_name):  # after row names, the identifiers would come second
        return not (_are_row_numbers(below) and _are_distinct(below, 1))
    return not (_are_row_numbers(below) or first_name in wanted.columns)


def _outcome_stands_under_its_name(header: Row, below: Sequence[Row], wanted: Wanted) -> bool:
    """Whether it fits better there than one column to the right, where row names would have put it."""
    names = [folded(cell) for cell in header]
    if not wanted.outcome or wanted.outcome not in names:
        return False
    position = names.index(wanted.outcome)
    here = {key_of(row[position]) for row in below}
    shifted = {key_of(row[position + 1]) for row in below}
    if not here & wanted.outcome_values or len(here) < 2:
        return False
    return len(here) < len(shifted) or not shifted & wanted.outcome_values


def _are_row_numbers(rows: Sequence[Row]) -> bool:
    return all(re.fullmatch("[1-9][0-9]*", text_of(row[0])) for row in rows)


def _are_distinct(rows: Sequence[Row], position: int) -> bool:
    return len({row[position] for row in rows}) == len(rows)
