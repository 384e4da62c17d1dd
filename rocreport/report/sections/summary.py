"""One page that gives the answer."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rocreport.document.blocks import Block, Facts, Items, Ref, Text, inlines, joined
from rocreport.report import findings
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.figures.captions import captioned
from rocreport.report.figures.parts import curves_by_part
from rocreport.report.figures.roc import overlaid_curves, points_with_intervals
from rocreport.report.main_results import leading_scores, main_results
from rocreport.report.measures import scale_of
from rocreport.report.parts import class_title
from rocreport.report.sections.claims import claim_totals

# Heights in mm, to keep the summary on its page whatever the number of markers and the length of their labels.
_PAGES = {"a4": 259.0, "letter": 241.0}
_FIXED_PARTS, _LINE, _TITLE_LINE = 66.0, 4.6, 7.0
_SIDES = (84.0, 76.0, 68.0, 60.0, 52.0)
_MOST_TESTS, _MOST_CURVES = 14, 5


def summary(report: Report) -> list[Block]:
    facts, cautions = _facts(report), caution_blocks(report, "summary")
    points = [*findings.screen_findings(report), *_findings(report), *filter(None, [claim_totals(report)])]
    texts = [*(text for _, text in facts.pairs), *points]
    texts += [text for block in cautions if isinstance(block, Items) for text in block.items]
    title_lines = math.ceil(len(report.study.title or " ") / 56)
    wanted = report.study.report
    title_lines += bool(wanted.logo) + math.ceil(len(", ".join([*wanted.authors, wanted.date or ""])) / 140)
    room = (
        _PAGES[wanted.paper]
        - _FIXED_PARTS
        - _TITLE_LINE * title_lines
        - sum(_lines(text, 108) * _LINE + 0.6 for text in texts)
    )
    part = report.headline
    count, side = _what_fits(part, room)
    table = main_results(report, most=count)
    if report.results.overall:
        pairs = {
            class_title(report, it): report.part(it)
            for it in list(report.results.class_pairs.values())[: _MOST_CURVES + 1]
        }
        best = max(report.results.overall, key=lambda name: report.results.overall[name].hand_till.value)
        figure = replace(captioned(report, "class_curves", curves_by_part(report, [best], pairs)), id="roc")
    elif part.results.roc:
        drawn = leading_scores(part, min(count, _MOST_CURVES))
        figure = captioned(
            report,
            "roc" if len(drawn) == len(part.results.roc) else "roc_leading",
            overlaid_curves(part, drawn, side=side, as_expected=True),
        )
        scope = class_title(report, part.results) if report.results.classes else part.scope
        figure = replace(figure, id="roc", caption=f"{figure.caption} ({scope})" if scope else figure.caption)
    else:
        figure = captioned(report, "roc_points", points_with_intervals(report, report.tests[:count], side=side))
    pointer = report.say("summary.pointer", table=Ref(table.id), figure=Ref(figure.id))
    return [facts, Items((joined([*points[:1], pointer]), *points[1:])), *cautions, table, figure]


def _lines(text: Text, characters: int) -> int:
    return math.ceil(sum(len(part) for part in inlines(text) if isinstance(part, str)) / characters)


def _what_fits(report: Report, room: float) -> tuple[int, float]:
    """How many scores or tests the page holds, and the side of the figure."""
    for count in range(_MOST_TESTS, 0, -1):
        shown = [(report.label(name), len(report.tests_of(name))) for name in leading_scores(report, count)]
        shown = shown or [(test.label, 1) for test in report.tests[:count]]
        rows = sum((_lines(label, 36) + max(tests - 1, 0)) * 3.8 + 1.1 * max(tests, 1) for label, tests in shown)
        legend = sum(_lines(label, 50) * 3.5 + 4.4 for label, _ in shown[:_MOST_CURVES]) - 8
        for side in _SIDES:
            if rows + max(side, legend) <= room:
                return count, side
    return 1, _SIDES[-1]


def _facts(report: Report) -> Facts:
    study, cohort = report.study, report.results.cohort
    tests = [*map(report.label, study.markers), *(table.label for table in study.tables.values())]
    number = report.results.screen.markers if report.results.screen else len(tests)
    question = "summary.question" if number <= 4 else "summary.question_many"
    pairs = [("question", report.say(question, count=number, tests=report.names(tests)))]
    if study.outcome:
        pairs.append(
            (
                "condition",
                study.outcome.label or _coding(study.outcome.column, study.outcome.positive or study.outcome.classes),
            )
        )
        pairs += [("reference", study.outcome.reference)] if study.outcome.reference else []
    only_counts = next(iter(report.results.tables.values())).counts if len(tests) == len(study.tables) == 1 else None
    if cohort and cohort.classes:
        pairs[0] = ("question", report.say("summary.question_classes", tests=report.names(tests)))
        sizes = (
            f"{report.results.classes[name].name}, {report.numbers.count(size)}"
            for name, size in cohort.classes.items()
        )
        pairs.append(("patients", f"{report.numbers.count(cohort.patients)} ({'; '.join(sizes)})"))
    elif groups := cohort or only_counts:
        total, count = groups.cases + groups.controls, report.numbers.count
        share = report.numbers.percent(groups.cases / total, scale_of(report, "prevalence").decimals)
        text = report.say(
            "summary.patients" if study.design == "cohort" else "summary.cases_and_controls",
            count=total,
            cases=count(groups.cases),
            controls=count(groups.controls),
            patients=count(cohort.patients if cohort else total),
            share=share,
        )
        pairs.append(("patients", text))
    return Facts(tuple((report.plain(f"summary.term.{term}"), text) for term, text in pairs))


def _coding(column: str, values: Sequence[str]) -> str:
    return f"{column} = {', '.join(values)}"


def _findings(report: Report) -> list[Text]:
    if not report.study.markers:
        first = report.tests[0]
        found = [findings.accuracy_finding(report, test) for test in report.tests[:3]]
        return list(filter(None, [*found, findings.predictive_finding(report, first)]))
    part = report.headline
    if report.results.classes or not part.results.roc:
        return findings.class_findings(report) if report.results.classes else []
    marker, models = (
        findings.leading_marker(part),
        [name for name in report.study.models if name in part.results.roc][:1],
    )
    found = [
        joined(
            [
                report.say("finding.horizon", scope=part.scope) if part.scope else "",
                findings.discrimination_finding(part, marker),
            ]
        )
    ]
    found += [findings.accuracy_finding(part, test) for test in part.tests_of(marker)[:1]]
    found += [findings.comparison_finding(part), *(findings.model_finding(part, model) for model in models)]
    found += [findings.validation_finding(report, [*models, marker][0])]
    return list(filter(None, found))
