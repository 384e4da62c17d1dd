"""Each test's 2x2 table, and what follows from it."""

from collections.abc import Iterator, Sequence

from rocreport.document.blocks import Block, Cell, Column, Paragraph, Ref, Row, Table, Text, joined
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report, Test
from rocreport.report.figures.captions import in_parts, spanning
from rocreport.report.figures.tradeoff import tradeoffs
from rocreport.report.introduced import table_blocks
from rocreport.report.measures import fraction, measure, origin_mark, scale_of
from rocreport.report.numbers import UNDEFINED
from rocreport.report.sections.zones import zones
from rocreport.report.slider import slider
from rocreport.report.thresholds import threshold_decimals, threshold_number

_FAMILIES = {
    "rates": ("sensitivity", "specificity", "false_negative_rate", "false_positive_rate"),
    "predictive": ("ppv", "npv", "accuracy"),
    "ratios": ("lr_positive", "lr_negative", "odds_ratio", "youden"),
}
_CHARACTERS_ACROSS = 84  # beside the names of the measures


def cutoffs(report: Report) -> list[Block]:
    if not report.tests:
        return []
    counts, measures = _counts_table(report), _measure_tables(report)
    curves = report.results.roc
    markers = [name for name in report.study.markers if not curves[name].yes_no and len(curves[name].steps.values) > 1]
    figures = in_parts(report, "thresholds", markers, tradeoffs)
    lead = report.say("cutoffs.lead", counts=Ref(counts.id), measures=spanning(measures), count=len(measures))
    text = joined(
        [report.say("cutoffs.tradeoff", count=len(figures), figure=spanning(figures)) if figures else "", lead]
    )
    blocks: list[Block] = [Paragraph(text), *caution_blocks(report, "cutoffs"), *figures]
    blocks += [*[slider(report, markers)] * bool(markers), counts, *measures]
    return [*blocks, *_optimism(report), *zones(report)]


def weighted_cutoffs(report: Report) -> list[Block]:
    """At a horizon there is no 2x2 table of patients."""
    tables = _measure_tables(report) if report.tests else []
    lead = [Paragraph(report.say("horizons.measures", count=len(tables), tables=spanning(tables)))] if tables else []
    return [*lead, *tables, *_optimism(report)]


def _optimism(report: Report) -> list[Block]:
    tests = [test for test in report.tests if test.cutoff and (test.cutoff.corrected or test.cutoff.threshold_interval)]
    if not tests:
        return []
    if not any(test.cutoff and test.cutoff.corrected for test in tests):
        columns = (report.column("test", numeric=False), report.column("threshold_interval", numeric=False))
        rows = [Row((Cell(test.label, detail=test.rule), Cell(_threshold_limits(report, test)))) for test in tests]
        return table_blocks(report, "cutoff_limits", columns, rows)
    table = _corrected_table(report, tests)
    return [Paragraph(report.say("cutoffs.optimism", table=Ref(table.id))), table]


def _origin(report: Report, test: Test) -> str:
    if test.cutoff is None:
        return ""
    target = report.numbers.stated_percent(test.cutoff.target or 0)
    origin = report.plain(f"origin.{test.cutoff.rule or 'prespecified'}", target=target)
    return report.plain("origin.apparent", origin=origin) if test.score in report.study.models else origin


def _counts_table(report: Report) -> Table:
    rows = []
    for test in report.tests:
        counts, origin = test.measures.counts, _origin(report, test)
        rows.append(Row((Cell(test.title, detail=f"({origin})" if origin else ""),), "heading"))
        for name, cells in (
            ("positive", (counts.tp, counts.fp, counts.positives)),
            ("negative", (counts.fn, counts.tn, counts.negatives)),
            ("total", (counts.cases, counts.controls, counts.total)),
        ):
            rows.append(Row((Cell(report.plain(f"cutoffs.{name}")), *map(report.count_cell, cells)), "under"))
    columns = (report.column("result", numeric=False), *map(report.column, ("present", "absent", "total")))
    return Table(
        "counts", report.plain("cutoffs.counts_caption"), columns, tuple(rows), (report.say("cutoffs.counts_note"),)
    )


def _given(report: Report, family: str) -> list[str]:
    """The design may withhold a measure from every test."""
    return [name for name in _FAMILIES[family] if any(measure(test.measures, name) for test in report.tests)]


def _measure_tables(report: Report) -> list[Table]:
    """Tests side by side while they fit the page; otherwise one to a row, in a table for each family of measures."""
    names = [name for family in _FAMILIES for name in _given(report, family)]
    scales = {name: scale_of(report, name) for name in names}
    across = sum(
        max(len(fraction(report, test, name)) for name in names)
        + max(len(scales[name].text(measure(test.measures, name))) for name in names)
        for test in report.tests
    )
    if across > _CHARACTERS_ACROSS or len(report.tests) > 3:
        return [_family_table(report, family) for family in _FAMILIES if _given(report, family)]
    columns, counted = [report.column("measure", numeric=False)], report.results.follow_up is None
    for test in report.tests:
        group = test.title + origin_mark(test) + "†" * (test.score in report.study.models)
        columns += [*[report.column("fraction", group=group)] * counted, report.column("estimate", group=group)]
    rows = []
    for name in names:
        cells = [Cell(report.plain(f"measure.{name}"))]
        for test in report.tests:
            cells += [*[Cell(fraction(report, test, name))] * counted, scales[name].cell(measure(test.measures, name))]
        rows.append(Row(tuple(cells)))
    notes = (*[report.say("cutoffs.predictive_note")] * ("ppv" in names), *_marks_explained(report))
    return [Table("measures", report.plain("cutoffs.measures_caption"), tuple(columns), tuple(rows), notes)]


def _family_table(report: Report, family: str) -> Table:
    scales = {name: scale_of(report, name) for name in _given(report, family)}
    rows = [
        Row(
            (
                _test_cell(report, test),
                *(
                    scale.cell(measure(test.measures, name), detail=fraction(report, test, name))
                    for name, scale in scales.items()
                ),
            )
        )
        for test in report.tests
    ]
    columns = (report.column("test", numeric=False), *(Column(report.plain(f"measure.{name}")) for name in scales))
    notes = [report.say("note.brackets"), *[report.say("cutoffs.predictive_note")] * ("ppv" in scales)]
    caption = report.plain(f"cutoffs.{family}_caption")
    return Table(f"measures_{family}", caption, columns, tuple(rows), (*notes, *_marks_explained(report)))


def _test_cell(report: Report, test: Test) -> Cell:
    return Cell(test.label, detail=test.rule + origin_mark(test), mark="†" * (test.score in report.study.models))


def _marks_explained(report: Report) -> Iterator[Text]:
    if any(map(origin_mark, report.tests)):
        yield report.say("note.data_driven")
    if any(test.score in report.study.models for test in report.tests):
        yield report.say("note.apparent_model")


def _corrected_table(report: Report, tests: Sequence[Test]) -> Table:
    percent, rows = scale_of(report, "sensitivity"), []
    for test in tests:
        cells = [Cell(test.label, detail=test.rule), Cell(_threshold_limits(report, test))]
        for name in ("sensitivity", "specificity"):
            apparent, corrected = (
                measure(test.measures, name),
                measure(test.cutoff.corrected if test.cutoff else None, name),
            )
            cells += [percent.value_cell(apparent.value if apparent else None), percent.cell(corrected)]
        rows.append(Row(tuple(cells)))
    columns = [report.column("test", numeric=False), report.column("threshold_interval", numeric=False)]
    for name in ("sensitivity", "specificity"):
        columns += [report.column(kind, group=report.plain(f"measure.{name}")) for kind in ("apparent", "corrected")]
    notes = (
        report.say("cutoffs.corrected_note"),
        *[report.say("cutoffs.refit_note")] * any(test.score in report.study.models for test in tests),
    )
    return Table("corrected", report.plain("cutoffs.corrected_caption"), tuple(columns), tuple(rows), notes)


def _threshold_limits(report: Report, test: Test) -> str:
    interval = test.cutoff and test.cutoff.threshold_interval
    if not interval:
        return UNDEFINED
    limits = (interval.low, interval.high)
    decimals = threshold_decimals(limit for limit in limits if limit)
    low, high = (
        threshold_number(it, report.numbers, decimals) if it else report.plain("cutoffs.open") for it in limits
    )
    return f"{report.numbers.span(low, high)} {report.unit(test.score)}".strip()
