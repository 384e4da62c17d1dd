"""What Methods says of how the data were prepared, and the table of the formulas that did it."""

from collections.abc import Iterator

from rocreport.document.blocks import Cell, Ref, Row, Table, Text
from rocreport.report.context import Report
from rocreport.report.exclusions import undecided_criteria
from rocreport.report.shaping import shapings_of
from rocreport.report.side_by_side import heading
from rocreport.results.participants import Participants


def preparation_methods(report: Report, formulas: Table | None) -> Iterator[Text]:
    for shaping in shapings_of(report):
        yield shaping.told(report, shaping.sentences(report))
    if report.results.cohort and report.study.exclude:
        yield _criteria(report, report.results.cohort)
    if undecided := undecided_criteria(report):
        yield report.say("preparation.undecided", criteria=undecided)
    if formulas:
        yield report.say("preparation.pointer", table=Ref(formulas.id))


def _criteria(report: Report, cohort: Participants) -> Text:
    entries = [
        report.plain("preparation.counted", count=cohort.excluded[name], words=words)
        for name, words in report.study.criteria.items()
    ]
    return report.say("preparation.criteria", count=len(entries), criteria=report.words.listed(entries))


def formula_table(report: Report) -> Table | None:
    study = report.study
    groups = {
        "rows": list(_row_conditions(report)),
        "validation_derive": list(study.validation.derive.items()) if study.validation else [],
        "derive": list(study.derive.items()),
        "exclude": list(study.exclude.items()),
    }
    rows = []
    for group, formulas in groups.items():
        if formulas:
            rows.append(heading(report.plain(f"preparation.group.{group}")))
            rows += [Row((Cell(name), Cell(formula)), "under") for name, formula in formulas]
    if not rows:
        return None
    columns = tuple(report.column(name, numeric=False) for name in ("formula_name", "formula"))
    notes = (report.say("preparation.note"),) if sum(map(len, groups.values())) > 1 else ()
    return Table("formulas", report.plain("preparation.caption"), columns, tuple(rows), notes)


def _row_conditions(report: Report) -> Iterator[tuple[str, str]]:
    for shaping in shapings_of(report):
        for position, block in enumerate(shaping.blocks):
            if block.rows:
                name = shaping.file_name(report, position)
                yield (
                    f"{name} ({report.plain('validation.set').lower()})" if shaping.is_validation else name,
                    block.rows,
                )
