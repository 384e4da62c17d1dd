"""The audit of printed figures."""

from collections import Counter

from rocreport.document.blocks import Block, Cell, Paragraph, Ref, Row, Table, Text, joined
from rocreport.report.context import Report
from rocreport.report.numbers import UNDEFINED, decimals_for
from rocreport.results.claims import Claim, Hint
from rocreport.spec.claims import parse_printed

VERDICTS = ("agrees", "rounding", "differs")


def claims(report: Report) -> list[Block]:
    if not report.results.claims:
        return []
    table = claims_table(report)
    return [Paragraph(joined([claim_totals(report), report.say("claims.pointer", table=Ref(table.id))])), table]


def claim_totals(report: Report) -> Text:
    counts = Counter(claim.verdict for claim in report.results.claims)
    totals = {verdict: report.numbers.count(counts[verdict]) for verdict in VERDICTS}
    return report.say("claims.totals", count=counts.total(), **totals) if counts else ""


def claims_table(report: Report) -> Table:
    rows = []
    for claim in report.results.claims:
        hints = " ".join(_hint(report, hint) for hint in claim.hints)
        verdict = report.plain(f"claims.verdict.{claim.verdict}")
        cells = (Cell(claim.address, detail=hints), Cell(claim.printed), _computed(report, claim), Cell(verdict))
        rows.append(Row(cells, "body" if claim.verdict == "agrees" else "marked"))
    columns = (*report.columns("address", "printed", "computed"), report.column("verdict", numeric=False))
    return Table("claims", report.plain("claims.caption"), columns, tuple(rows), (report.say("claims.note"),))


def _computed(report: Report, claim: Claim) -> Cell:
    """With two digits more than were printed."""
    printed = parse_printed(claim.printed)
    value = claim.computed
    if value is None or isinstance(value, str):
        return Cell(value or UNDEFINED)
    if isinstance(value, int):
        return report.count_cell(value)
    percent = bool(printed and printed.percent)
    shift = 2 if percent else 0
    exponent = printed.number.as_tuple().exponent if printed else 0
    decimals = max(-exponent if isinstance(exponent, int) else 0, 0) + 2
    decimals = min(max(decimals, decimals_for(value, 2) - shift), 12)
    text = report.numbers.fixed(value, decimals, shift=shift)
    return Cell(report.numbers.with_percent_sign(text) if percent else text, (value,), decimals, percent)


def _hint(report: Report, hint: Hint) -> str:
    return report.plain(f"claims.hint.{hint.kind}", name=hint.name)
