"""The main results and the cautions, after a run."""

from rocreport.cli.display import console, show_table
from rocreport.document.blocks import Text, inlines
from rocreport.report.cautions import cautions
from rocreport.report.context import Report
from rocreport.report.main_results import main_results
from rocreport.report.sections.claims import claim_totals, claims_table

_MOST_ROWS = 20


def show_key_figures(report: Report) -> None:
    table = main_results(report, most=_MOST_ROWS)
    rows = [[f"{cell.text}{cell.mark}" for cell in row.cells] for row in table.rows]
    show_table([column.header.replace("\u00a0", " ") for column in table.columns], rows)
    console().print(" ".join(map(_plain, table.notes)), style="dim")
    if report.results.claims:
        _show_claims(report)
    for caution in cautions(report).values():
        console().print(f"\n! {caution}", style="yellow")


def _show_claims(report: Report) -> None:
    """The totals, and the claims that do not agree."""
    console().print(f"\n{_plain(claim_totals(report))}")
    audit = claims_table(report)
    rows = [[f"{cell.text} {cell.detail}" for cell in row.cells] for row in audit.rows if row.role == "marked"]
    if rows:
        show_table([column.header for column in audit.columns], rows)


def _plain(text: Text) -> str:
    return "".join(map(str, inlines(text)))
