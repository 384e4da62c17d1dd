"""The tables of sensitivity, specificity and the other measures of each test."""

from rocreport.document.blocks import Cell, Column, Row, Table, Text
from rocreport.report.context import Report, Test
from rocreport.report.measures import fraction, measure, origin_mark, scale_of
from rocreport.report.scales import Scale

_FAMILIES = {
    "rates": ("sensitivity", "specificity", "false_negative_rate", "false_positive_rate"),
    "predictive": ("ppv", "npv", "accuracy"),
    "ratios": ("lr_positive", "lr_negative", "odds_ratio", "youden"),
}
_CHARACTERS_ACROSS = 84  # beside the names of the measures
_MOST_SIDE_BY_SIDE = 3


def measure_tables(report: Report) -> list[Table]:
    """Tests side by side while they fit the page; otherwise one to a row, in a table for each family of measures."""
    families = {family: _scales(report, family) for family in _FAMILIES}
    scales = {name: scale for some in families.values() for name, scale in some.items()}
    width = sum(_width(report, test, scales) for test in report.tests)
    if width <= _CHARACTERS_ACROSS and len(report.tests) <= _MOST_SIDE_BY_SIDE:
        return [_side_by_side(report, scales)]
    return [_family_table(report, family, some) for family, some in families.items() if some]


def _scales(report: Report, family: str) -> dict[str, Scale]:
    """Of the measures that some test has: the design may withhold one from them all."""
    given = [name for name in _FAMILIES[family] if any(measure(test.measures, name) for test in report.tests)]
    return {name: scale_of(report, name) for name in given}


def _width(report: Report, test: Test, scales: dict[str, Scale]) -> int:
    fractions = max(len(fraction(report, test, name)) for name in scales)
    estimates = max(len(scale.text(measure(test.measures, name))) for name, scale in scales.items())
    return fractions + estimates


def _side_by_side(report: Report, scales: dict[str, Scale]) -> Table:
    has_fractions = any(fraction(report, test, name) for test in report.tests for name in scales)
    columns = [report.column("measure", numeric=False)]
    for test in report.tests:
        group = test.title + origin_mark(test) + report.model_mark(test.score)
        if has_fractions:
            columns.append(report.column("fraction", group=group))
        columns.append(report.column("estimate", group=group))
    rows = []
    for name, scale in scales.items():
        cells = [Cell(report.plain(f"measure.{name}"))]
        for test in report.tests:
            if has_fractions:
                cells.append(Cell(fraction(report, test, name)))
            cells.append(scale.cell(measure(test.measures, name)))
        rows.append(Row(tuple(cells)))
    caption = report.plain("cutoffs.measures_caption")
    return Table("measures", caption, tuple(columns), tuple(rows), tuple(_notes(report, scales)))


def _family_table(report: Report, family: str, scales: dict[str, Scale]) -> Table:
    rows = []
    for test in report.tests:
        cells = [Cell(test.label, detail=test.rule + origin_mark(test), mark=report.model_mark(test.score))]
        for name, scale in scales.items():
            cells.append(scale.cell(measure(test.measures, name), detail=fraction(report, test, name)))
        rows.append(Row(tuple(cells)))
    columns = (*report.columns("test"), *(Column(report.plain(f"measure.{name}")) for name in scales))
    notes = (report.say("note.brackets"), *_notes(report, scales))
    return Table(f"measures_{family}", report.plain(f"cutoffs.{family}_caption"), columns, tuple(rows), notes)


def _notes(report: Report, scales: dict[str, Scale]) -> list[Text]:
    notes = []
    if "ppv" in scales:
        notes.append(report.say("cutoffs.predictive_note"))
    if any(map(origin_mark, report.tests)):
        notes.append(report.say("note.data_driven"))
    if any(report.is_apparent(test.score) for test in report.tests):
        notes.append(report.say("note.apparent_model"))
    return notes
