"""A section's tables and figures again, for one part of a study or for several at once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rocreport.document.blocks import Block, Cell, Column, Figure, Paragraph, Ref, Row, Table, Text, inlines
from rocreport.report.context import Report
from rocreport.report.parts import title_of


def scoped(blocks: Sequence[Block], key: str, scope: str) -> Iterator[Block]:
    """`key` keeps their ids apart, and `scope` their captions."""

    def renamed(text: Text) -> Text:
        return tuple(Ref(f"{part.target}_{key}") if isinstance(part, Ref) else part for part in inlines(text))

    for block in blocks:
        if isinstance(block, Table | Figure):
            yield replace(block, id=f"{block.id}_{key}", scopes=(*block.scopes, scope))
        elif isinstance(block, Paragraph):
            yield replace(block, text=renamed(block.text))
        else:
            yield block


def scoped_to(part: Report, blocks: Sequence[Block]) -> list[Block]:
    """To a horizon or a class. The whole needs no scope."""
    if not part.steps:
        return list(blocks)
    return list(scoped(blocks, part.steps[-1].key, title_of(part)))


def stacked_tables(sections: Mapping[str, Sequence[Block]]) -> list[Table]:
    """One section, printed for several parts: each of its tables once, with a heading for each part's rows."""
    alike: dict[tuple[str, tuple[Column, ...]], dict[str, Table]] = {}
    for title, blocks in sections.items():
        for block in blocks:
            if isinstance(block, Table):
                alike.setdefault((block.id, block.columns), {})[title] = block
    stacked: dict[str, Table] = {}
    for (name, _), tables in alike.items():
        if name in stacked:  # with other columns
            name = f"{name}_{len(stacked) + 1}"
        stacked[name] = replace(_stacked(tables), id=name)
    return list(stacked.values())


def _stacked(tables: Mapping[str, Table]) -> Table:
    rows: list[Row] = []
    for title, table in tables.items():
        if table.rows[0].role != "heading":
            rows.append(Row((Cell(title),), "heading"))
        rows += [_under(title, row) for row in table.rows]
    notes = dict.fromkeys(note for table in tables.values() for note in table.notes)
    first = next(iter(tables.values()))
    return replace(first, rows=tuple(rows), notes=tuple(notes))


def _under(title: str, row: Row) -> Row:
    if row.role != "heading":
        return replace(row, role="under")
    cell = row.cells[0]
    return Row((replace(cell, text=(f"{title}: ", *inlines(cell.text))),), "heading")
