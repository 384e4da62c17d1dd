"""A table or figure with the sentence that points to it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rocreport.document.blocks import Block, Column, Figure, Paragraph, Ref, Row, Table, Text
from rocreport.report.context import Report
from rocreport.report.figures.captions import spanning

_MARKS = {"*": "note.data_driven", "†": "note.apparent_model"}


def table_blocks(
    report: Report, key: str, columns: Sequence[Column], rows: Iterable[Row], *notes: Text, **values: str
) -> list[Block]:
    """`key` names the table's file and its `lead`, `caption` and `note`. A table with no rows is left out."""
    body = tuple(rows)
    if not body:
        return []
    marks = "".join(cell.mark for row in body for cell in row.cells)
    explained = [report.say(message) for mark, message in _MARKS.items() if mark in marks]
    notes = (report.say(f"tables.{key}.note", count=None, **values), *notes, *explained)
    table = Table(key, report.plain(f"tables.{key}.caption"), tuple(columns), body, tuple(filter(None, notes)))
    return [Paragraph(report.say(f"tables.{key}.lead", count=None, table=Ref(key), **values)), table]


def figure_blocks(report: Report, key: str, figures: Sequence[Figure]) -> list[Block]:
    if not figures:
        return []
    if key in report.words.entry("tables"):  # a reference to an id must lead to one place
        figures = [replace(figure, id=f"{figure.id}_plot") for figure in figures]
    where = report.say("common.figures", count=len(figures), numbers=spanning(figures))
    return [Paragraph(report.say(f"figures.{key}.lead", where=where)), *figures]
