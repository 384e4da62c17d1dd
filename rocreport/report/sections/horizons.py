"""A time to event: follow-up, the AUC over time, and the analysis at each horizon."""

from rocreport.document.blocks import Block, Cell, Heading, Row
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import in_parts
from rocreport.report.figures.parts import auc_over_time
from rocreport.report.introduced import figure_blocks, table_blocks
from rocreport.report.scoping import scoped
from rocreport.report.sections.comparisons import comparisons
from rocreport.report.sections.competing import competing_models
from rocreport.report.sections.cutoffs import weighted_cutoffs
from rocreport.report.sections.discrimination import discrimination
from rocreport.report.sections.performance import performance_blocks


def horizons(report: Report) -> list[Block]:
    parts = {name: report.part(results) for name, results in report.results.horizons.items()}
    drawn = [name for name, points in report.results.auc_over_time.items() if points]
    blocks = _follow_up(report, list(parts.values()))
    blocks += caution_blocks(report, "horizons")
    blocks += figure_blocks(report, "auc_over_time", in_parts(report, "auc_over_time", drawn, auc_over_time))
    for name, part in parts.items():
        own = [*discrimination(part), *weighted_cutoffs(part), *comparisons(part), *performance_blocks(part)]
        blocks += [Heading(_capitalised(part.scope)), *scoped(own, name, part.scope)]
    if competing := competing_models(report):
        blocks += [Heading(report.plain("horizons.competing_heading")), *competing]
    return blocks


def _follow_up(report: Report, parts: list[Report]) -> list[Block]:
    groups = ["events", "censored", "at_risk"]
    if report.study.outcome and report.study.outcome.competing:
        groups.insert(1, "competing")
    scale = report.scale("percent", [part.results.risk for part in parts])
    rows = []
    for part in parts:
        counts = [report.count_cell(getattr(part.results.follow_up, group)) for group in groups]
        rows.append(Row((Cell(_capitalised(part.scope)), *counts, scale.cell(part.results.risk))))
    return table_blocks(report, "follow_up", report.columns("horizon", *groups, "event_risk"), rows)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
