"""The coordinates of each curve: a printed table, and the full set for spreadsheets."""

from collections.abc import Iterator, Sequence

import numpy as np

from rocreport.core.values import Floats
from rocreport.document.blocks import Block, Cell, Column, Dataset, Paragraph, Row, Table
from rocreport.report.context import Report
from rocreport.report.figures.captions import spanning
from rocreport.report.figures.risk_curves import gives_risks
from rocreport.report.numbers import honest_decimals
from rocreport.report.scales import Scale
from rocreport.report.thresholds import OPERATORS, threshold_decimals, threshold_number
from rocreport.results.curves import Coordinate, Roc


def coordinates(report: Report) -> list[Block]:
    tables = [_table(report, name, report.results.roc[name]) for name in report.own_curves]
    if not tables:
        return []
    return [Paragraph(report.say("coordinates.lead", count=len(tables), tables=spanning(tables))), *tables]


def _operator(roc: Roc) -> str:
    return ">=" if roc.steps.tp[0] else "<="


def _table(report: Report, score: str, roc: Roc) -> Table:
    shares = [share for row in roc.coordinates for share in (row.sensitivity, row.false_positive_rate)]
    decimals = honest_decimals(shares, report.scale("share").decimals, extra=1)
    rate, index = Scale(report.numbers, "share", decimals), Scale(report.numbers, "plain", decimals)
    places, usual = threshold_decimals(row.threshold for row in roc.coordinates), _operator(roc)
    rows = []
    for row in roc.coordinates:
        value, number = row.threshold.value, threshold_number(row.threshold, report.numbers, places)
        text = number if row.threshold.operator == usual else f"{OPERATORS[row.threshold.operator]}{number}"
        threshold = Cell(text) if isinstance(value, str) or text != number else Cell(text, (value,), places)
        youden = index.value_cell(row.youden, mark=_mark(report, score, row))
        cells = (threshold, rate.value_cell(row.sensitivity), rate.value_cell(row.false_positive_rate), youden)
        rows.append(Row(cells, "marked" if row.cutoffs else "body"))
    of_model = "column.positive_risk" if gives_risks(report) else "column.positive_score"
    header = report.plain(of_model if score in report.study.models else "column.positive_at", operator=OPERATORS[usual])
    columns = (
        Column(report.with_unit(header, score)),
        *map(report.column, ("true_positives", "false_positives", "youden")),
    )
    marks = "".join(row.cells[-1].mark for row in rows)
    notes = [
        report.say(f"coordinates.{key}") for mark, key in (("*", "chosen"), ("‡", "prespecified")) if mark in marks
    ]
    if len(rows) < len(roc.steps.thresholds):
        total, file = report.numbers.count(len(roc.steps.thresholds)), f"tables/coordinates_{score}.csv"
        notes.append(report.say("coordinates.thinned", count=len(rows), total=total, file=file))
    key = "coordinates.model_caption" if score in report.study.models else "coordinates.caption"
    return Table(
        f"printed_coordinates_{score}",
        report.plain(key, score=report.label(score)),
        columns,
        tuple(rows),
        tuple(notes),
        narrow=True,
    )


def _mark(report: Report, score: str, row: Coordinate) -> str:
    return "".join(sorted({"*" if report.results.cutoffs[score][name].rule else "‡" for name in row.cutoffs}))


def full_coordinates(report: Report) -> Iterator[Dataset]:
    results = report.results
    parts = {
        **results.horizons,
        **results.classes,
        **results.class_pairs,
        **({"validation": results.validation} if results.validation else {}),
    }
    curves = [(score, score, roc) for score, roc in results.roc.items()]
    curves += [(f"{score}_{key}", score, roc) for key, part in parts.items() for score, roc in part.roc.items()]
    for name, score, roc in curves:
        steps, operator = roc.steps, _operator(roc)
        cases, controls = steps.tp.max(), steps.fp.max()
        levels = report.study.markers[score].levels if score in report.study.markers else None
        thresholds: Floats | Sequence[str] = (
            [levels[int(code)] for code in steps.thresholds] if levels else steps.thresholds
        )
        columns = {
            "threshold": thresholds,
            "sensitivity": steps.tp / cases,
            "specificity": (controls - steps.fp) / controls,
            "false_positive_rate": steps.fp / controls,
            "youden": (steps.tp * controls - steps.fp * cases) / (cases * controls),
            "tp": steps.tp,
            "fp": steps.fp,
            "fn": cases - steps.tp,
            "tn": controls - steps.fp,
            "positive_if": np.array([operator, operator[0]], dtype=object)[steps.strict.astype(int)].tolist(),
        }
        yield Dataset(f"coordinates_{name}", report.plain("coordinates.caption", score=report.label(score)), columns)
