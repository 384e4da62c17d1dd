"""What `rocreport check` shows of the steps, formulas and criteria that prepared the data."""

from collections.abc import Iterator, Mapping

from rocreport.cli.display import console, show_table
from rocreport.cli.privacy import identifying_columns
from rocreport.data.cells import Cell, text_of
from rocreport.data.cohort import Cohort
from rocreport.data.prepared import Prepared
from rocreport.report.phrasing import Phrasing
from rocreport.report.sections.provenance import how_it_was_read
from rocreport.report.shaping import Shaping
from rocreport.spec.study import Study

_FIRST_ROWS = 5


def show_shaping(shaping: Shaping, phrasing: Phrasing) -> None:
    out = console()
    for file, layout in zip(shaping.files, shaping.blocks, strict=True):
        out.print(f"{file.file}: {' '.join(how_it_was_read(phrasing.words, layout, file.reading))}")
    out.print()
    for number, sentence in enumerate(shaping.sentences(phrasing), start=1):
        out.print(f"Step {number}. {sentence}")
    if shaping.steps:
        out.print()


def show_derived(study: Study, prepared: Prepared, formulas: Mapping[str, str]) -> None:
    if not prepared.derived:
        return
    rows = [f"Row {number}" for number in prepared.table.row_numbers[:_FIRST_ROWS].tolist()]
    show_table(("Derived", "Formula", *rows, "Missing"), _derived_rows(study, prepared, formulas))
    console().print()


def _derived_rows(study: Study, prepared: Prepared, formulas: Mapping[str, str]) -> Iterator[list[str]]:
    withheld = identifying_columns(study, prepared, formulas)
    for name in prepared.derived:
        column = prepared.table.column(name, where="derive")
        first = [_shown(column.cells[code]) for code in column.codes[:_FIRST_ROWS].tolist()]
        if column.name in withheld:
            first = ["withheld"] * len(first)
        missing = column.rows_holding(index for index, cell in enumerate(column.cells) if cell == "").sum()
        yield [name, formulas[name], *first, f"{missing:,}"]


def _shown(cell: Cell) -> str:
    return f"{cell:.6g}" if isinstance(cell, float) else text_of(cell) or "missing"


def show_criteria(study: Study, cohort: Cohort) -> None:
    if not study.exclude:
        return
    rows = [
        (words, study.exclude[words], f"{cohort.excluded[name]:,}", f"{cohort.undecided.get(name, 0):,}")
        for name, words in study.criteria.items()
    ]
    show_table(("Criterion", "Formula", "Excluded", "Undecided, and kept"), rows)
    console().print()
