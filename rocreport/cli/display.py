"""Tables and paragraphs in a terminal. Users' text is never read as markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from rocreport.cli.spelling import spelled_out

_WIDTH_IN_A_PIPE = 120


def console() -> Console:
    plain = Console(markup=False, emoji=False, highlight=False)
    if not plain.is_terminal:
        plain.width = _WIDTH_IN_A_PIPE
    return plain


def show_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    out = console()
    # Signs are spelled out before the columns are measured, since ">=" is wider than "≥".
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for header in headers:
        table.add_column(spelled_out(header, out.encoding), overflow="fold")
    for row in rows:
        table.add_row(*(spelled_out(cell.replace("\u00a0", " "), out.encoding) for cell in row))
    out.print(table)
