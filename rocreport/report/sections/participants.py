"""Who was analysed, and how each marker is spread in the two groups."""

from collections.abc import Iterator
from dataclasses import replace

from rocreport.core.values import Estimate
from rocreport.document.blocks import Block, Cell, Column, Paragraph, Ref, Row, Table, Text, joined
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import captioned, in_parts, spanning
from rocreport.report.figures.distributions import distributions
from rocreport.report.figures.flow import flow
from rocreport.report.numbers import UNDEFINED, decimals_for
from rocreport.report.scales import Scale
from rocreport.results.participants import Participants, Spread


def participants(report: Report) -> list[Block]:
    cohort = report.results.cohort
    if cohort is None:
        return []
    markers = list(report.study.markers)
    first_test = next(iter(report.tests_of(markers[0])), None)
    diagram = captioned(report, "flow" if first_test else "flow_outcome", flow(report, cohort, first_test))
    table = _class_table(report) if cohort.classes else _marker_table(report, cohort)
    figures = in_parts(report, "distributions", markers if report.results.roc else [], distributions)
    lead = _who_was_analysed(report, cohort, Ref(diagram.id))
    if figures:
        text = joined(
            [
                lead,
                report.say("participants.pointer", count=len(figures), table=Ref(table.id), figure=spanning(figures)),
            ]
        )
    else:
        text = joined([lead, report.say("participants.table_pointer", table=Ref(table.id))])
    baseline = [_baseline_table(report, cohort)] if report.results.baseline else []
    text = joined([text, *(report.say("participants.baseline", table=Ref(it.id)) for it in baseline)])
    return [Paragraph(text), *caution_blocks(report, "participants"), diagram, table, *figures, *baseline]


def _who_was_analysed(report: Report, cohort: Participants, figure: Ref) -> Text:
    analysed = cohort.cases + cohort.controls
    set_aside = cohort.excluded.get("validation", 0)
    excluded = sum(cohort.excluded.values()) - set_aside
    competing = cohort.competing or 0
    sizes = {
        "rows": analysed + set_aside + excluded,
        "validation": set_aside,
        "cases": cohort.cases,
        "competing": competing,
        "controls": cohort.controls - competing,
        "patients": cohort.patients,
    }
    key = "classes" if cohort.classes else "split" if set_aside else "some" if excluded else "all"
    printed = {name: report.numbers.count(size) for name, size in sizes.items()}
    sentences = [report.say(f"participants.{key}", count=analysed, figure=figure, **printed)]
    if set_aside and excluded:
        sentences.append(report.say("participants.also_excluded", count=excluded))
    return joined(sentences)


def _columns(report: Report, cohort: Participants, first: str, summary: str) -> tuple[Column, ...]:
    columns = [report.column(first, numeric=False)]
    for group, size in (("cases", cohort.cases), ("controls", cohort.controls)):
        header = report.plain(f"column.{group}_group", count=size)
        columns += [report.column("missing", group=header), report.column(summary, group=header)]
    return tuple(columns)


def _marker_table(report: Report, cohort: Participants) -> Table:
    rows = tuple(row for marker in report.study.markers for row in _marker_rows(report, marker))
    graded = any(marker.levels for marker in report.study.markers.values())
    columns = _columns(report, cohort, "marker", "summary" if graded else "median")
    notes = (report.say("participants.note"), *[report.say("participants.levels_note")] * graded)
    return Table("markers", report.plain("participants.caption"), columns, rows, notes)


def _baseline_table(report: Report, cohort: Participants) -> Table:
    rows: list[Row] = []
    for name, found in report.results.baseline.items():
        described, groups = report.study.baseline[name], (found.cases, found.controls)
        label = (described.label or described.column) + (f" ({described.unit})" if described.unit else "")
        typical = min((abs(group.median) for group in groups if group.median), default=1.0)
        rows += spread_rows(
            report, label, groups, found.levels, Scale(report.numbers, "plain", decimals_for(typical, 3))
        )
    columns = _columns(report, cohort, "characteristic", "summary")
    return Table("baseline", report.plain("participants.baseline_caption"), columns, tuple(rows))


def _class_table(report: Report) -> Table:
    names, rows = [it.name for it in report.results.classes.values()], []
    for marker, summary in report.results.markers.items():
        levels, scale = report.study.markers[marker].levels, _marker_scale(report, marker)
        rows.append(Row((Cell(report.with_unit(report.label(marker), marker)),), "heading"))
        for name, group in zip(names, summary.classes.values(), strict=True):
            graded = Cell(
                "; ".join(
                    f"{level} {report.numbers.count(size)}"
                    for level, size in zip(levels or (), group.at_level, strict=True)
                )
            )
            counts = map(report.count_cell, (group.measured, group.missing))
            rows.append(Row((Cell(name), *counts, graded if levels else _median_cell(report, group, scale)), "under"))
    graded_markers = any(marker.levels for marker in report.study.markers.values())
    columns = (*report.columns("class", "measured", "missing"), report.column("median", numeric=not graded_markers))
    return Table("markers", report.plain("participants.caption"), columns, tuple(rows))


def _marker_scale(report: Report, marker: str) -> Scale:
    """Three significant digits, but at most one decimal more than the data have."""
    summary, roc = report.results.markers[marker], report.headline.results.roc.get(marker)
    groups = (summary.cases, summary.controls)
    typical = min((abs(group.median) for group in groups if group.median), default=abs(summary.cases.highest or 1))
    decimals, typed = decimals_for(typical, 3), roc.steps.decimals if roc else None
    return Scale(report.numbers, "plain", decimals if typed is None else min(decimals, typed + 1))


def _marker_rows(report: Report, marker: str) -> Iterator[Row]:
    summary, label = report.results.markers[marker], report.with_unit(report.label(marker), marker)
    return spread_rows(
        report,
        label,
        (summary.cases, summary.controls),
        report.study.markers[marker].levels,
        _marker_scale(report, marker),
    )


def spread_rows(
    report: Report, label: str, groups: tuple[Spread, Spread], levels: tuple[str, ...] | None, scale: Scale
) -> Iterator[Row]:
    cells = [Cell(label)]
    for group in groups:
        cells += [report.count_cell(group.missing), Cell() if levels else _median_cell(report, group, scale)]
    yield Row(tuple(cells))
    for position, level in enumerate(levels or ()):
        cells = [Cell(level)]
        for group in groups:
            count = group.at_level[position]
            share = report.numbers.percent(count / group.measured, 0) if group.measured else UNDEFINED
            cells += [Cell(), Cell(f"{report.numbers.count(count)} ({share})", (count,))]
        yield Row(tuple(cells), "under")


def _median_cell(report: Report, group: Spread, scale: Scale) -> Cell:
    if group.median is None:
        return Cell(UNDEFINED)

    def shown(name: str) -> str:
        return {-1: "<", 0: "", 1: ">"}[group.beyond.get(name, 0)] + scale.bare(getattr(group, name))

    whole_range = report.plain("participants.range", span=report.numbers.span(shown("lowest"), shown("highest")))
    cell = scale.cell(Estimate(group.median, group.lower_quartile, group.upper_quartile), detail=whole_range)
    return replace(
        cell, text=f"{shown('median')} ({report.numbers.span(shown('lower_quartile'), shown('upper_quartile'))})"
    )
