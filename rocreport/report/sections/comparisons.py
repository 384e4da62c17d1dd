"""Differences between AUCs."""

from collections.abc import Sequence

from rocreport.document.blocks import Block, Cell, Paragraph, Ref, Row, Table, Text, joined
from rocreport.document.plot import Chart
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts, spanning
from rocreport.report.figures.forest import forest
from rocreport.report.findings import comparison_finding
from rocreport.report.introduced import table_blocks
from rocreport.report.measures import scale_of
from rocreport.report.scales import Scale
from rocreport.report.sections.other_curves import range_text
from rocreport.results.comparisons import Comparison, Omnibus
from rocreport.results.shared import Statistic

_FOREST_FROM = 3  # markers


def comparisons(report: Report) -> list[Block]:
    pairs = [
        it for it in report.results.comparisons.values() if not involves_model(report, it) and it.test != "mcnemar"
    ]
    tables = [_table(report, pairs)] if pairs else []
    ranked = sorted(
        (it for it in report.study.markers if it in report.results.roc),
        key=lambda name: -report.results.roc[name].auc.value,
    )
    figures = in_parts(report, "forest", ranked if len(ranked) >= _FOREST_FROM else [], _auc_forest, 24)
    further = [*_whole_curves(report, pairs), *_partial_areas(report, pairs), *_at_cutoffs(report)]
    if not tables and not figures:
        return [*caution_blocks(report, "comparisons"), *further]
    sentences = [report.say("comparisons.forest", count=len(figures), figure=spanning(figures))] if figures else []
    if omnibus := report.results.omnibus:
        sentences += _omnibus_sentences(report, omnibus)
    sentences += [report.say("comparisons.lead", table=Ref(tables[0].id)) if tables else report.say("comparisons.none")]
    text = joined([*sentences, comparison_finding(report)])
    return [Paragraph(text), *caution_blocks(report, "comparisons"), *figures, *tables, *further]


def _omnibus_sentences(report: Report, omnibus: Omnibus) -> list[Text]:
    """The statistic that p comes from, and DeLong's where that is another."""
    result = _test_result(report, omnibus.test, omnibus.denominator_df)
    sentences = [report.say("comparisons.omnibus", count=omnibus.cases + omnibus.controls, result=result)]
    if omnibus.delong:
        sentences.append(report.say("comparisons.omnibus_delong", result=_test_result(report, omnibus.delong, None)))
    return sentences


def _test_result(report: Report, test: Statistic, denominator_df: float | None) -> Text:
    numbers = report.numbers
    statistic, df, p = numbers.fixed(test.statistic, 2), numbers.count(test.df or 0), numbers.p_equals(test.p)
    if denominator_df is None:
        return report.say("comparisons.chi_squared", statistic=statistic, df=df, p=p)
    denominator = numbers.fixed(denominator_df, 0 if denominator_df == round(denominator_df) else 1)
    return report.say("comparisons.f", statistic=statistic, df=df, denominator=denominator, p=p)


def _auc_forest(report: Report, markers: Sequence[str]) -> Chart:
    rows = [(report.label(name), report.results.roc[name].auc, report.styles[name]) for name in markers]
    return forest(report, rows, report.auc, label=report.plain("column.auc"), null=0.5)


def involves_model(report: Report, comparison: Comparison) -> bool:
    return report.is_apparent(comparison.first) or report.is_apparent(comparison.second)


def difference_scale(report: Report) -> Scale:
    return Scale(report.numbers, "plain", report.auc.decimals)


def _names(report: Report, pair: Comparison) -> Cell:
    return Cell(report.plain("comparisons.pair", first=report.label(pair.first), second=report.label(pair.second)))


def pair_cells(report: Report, comparison: Comparison) -> list[Cell]:
    """The two names, the patients who have both, and the two AUCs among them."""
    return [
        _names(report, comparison),
        report.count_cell(comparison.cases),
        report.count_cell(comparison.controls),
        report.auc.value_cell(comparison.first_auc),
        report.auc.value_cell(comparison.second_auc),
    ]


def _table(report: Report, pairs: Sequence[Comparison]) -> Table:
    adjusted = sum(pair.p is not None for pair in pairs) > 1
    has_classical = any(pair.delong_p is not None for pair in pairs)
    rows = []
    for pair in pairs:
        cells = [*pair_cells(report, pair), difference_scale(report).cell(pair.difference), report.p_cell(pair.p)]
        cells += [report.p_cell(pair.p_adjusted)] * adjusted
        cells += [report.p_cell(pair.delong_p)] * has_classical
        rows.append(Row(tuple(cells)))
    names = ["cases", "controls", "first_auc", "second_auc", "difference", "p"]
    names += ["p_adjusted"] * adjusted + ["classical_p"] * has_classical
    columns = (report.column("comparison", numeric=False), *map(report.column, names))
    note = [report.say("comparisons.note")]
    if any(pair.p is not None for pair in pairs):
        note.append(report.say("comparisons.by_interval" if has_classical else "comparisons.by_delong"))
    return Table("comparisons", report.plain("comparisons.caption"), columns, tuple(rows), (joined(note),))


def _whole_curves(report: Report, pairs: Sequence[Comparison]) -> list[Block]:
    settings = report.study.analysis
    crossing = [Row((_names(report, it), report.p_cell(it.venkatraman.p))) for it in pairs if it.venkatraman]
    no_worse = [
        Row(
            (
                _names(report, it),
                difference_scale(report).cell(it.difference),
                report.p_cell(it.non_inferiority.p),
                Cell(report.plain("comparisons.shown" if it.non_inferiority.non_inferior else "comparisons.not_shown")),
            )
        )
        for it in pairs
        if it.non_inferiority
    ]
    columns = (
        *report.columns("comparison", "difference", "one_sided_p"),
        report.column("non_inferiority", numeric=False),
    )
    return [
        *table_blocks(
            report, "non_inferiority", columns, no_worse, margin=report.numbers.exact(settings.non_inferiority or 0)
        ),
        *table_blocks(report, "venkatraman", report.columns("comparison", "p"), crossing),
    ]


def _partial_areas(report: Report, pairs: Sequence[Comparison]) -> list[Block]:
    scale, rows = Scale(report.numbers, "plain", report.auc.decimals + 1), []
    for name in report.study.analysis.partial_auc if any(pair.partial for pair in pairs) else ():
        rows.append(Row((Cell(range_text(report, name)),), "heading"))
        rows += [
            Row((_names(report, it), scale.cell(it.partial[name]), report.p_cell(it.partial[name].p)), "under")
            for it in pairs
            if it.partial
        ]
    return table_blocks(report, "partial_differences", report.columns("comparison", "difference", "p"), rows)


def _at_cutoffs(report: Report) -> list[Block]:
    decimals, rows = scale_of(report, "sensitivity").decimals, []
    for pair in report.results.comparisons.values():
        if pair.sensitivity_difference and pair.specificity_difference:
            cells = [_names(report, pair)]
            for difference in (pair.sensitivity_difference, pair.specificity_difference):
                cells += [Scale(report.numbers, "points", decimals).cell(difference), report.p_cell(difference.p)]
            rows.append(Row(tuple(cells)))
    columns = [
        report.column(it, group=report.plain(f"measure.{rate}"))
        for rate in ("sensitivity", "specificity")
        for it in ("difference", "p")
    ]
    return table_blocks(report, "mcnemar", (*report.columns("comparison"), *columns), rows)
