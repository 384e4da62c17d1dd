"""What Methods says of screens, classes, subgroups and validation."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report
from rocreport.results.parts import all_parts
from rocreport.results.subgroups import Across


def parts_methods(report: Report) -> Iterator[Text]:
    study = report.study
    results = report.results
    is_ordered = study.outcome and study.outcome.ordered
    for key, done in (
        ("screen", results.screen),
        ("selecting", any(model.select for model in study.models.values())),
        ("class_pairs", results.classes and is_ordered),
        ("unordered_classes", results.classes and not is_ordered),
        ("vus", any(overall.vus for overall in results.overall.values())),
    ):
        if done:
            yield report.say(f"methods.{key}")
    if results.subgroups:
        yield from _subgroups(report)
    for key, done in (
        ("validation", results.validation),
        ("validation_censoring", results.validation and results.validation.horizons),
        ("external", study.validation and study.validation.external),
    ):
        if done:
            yield report.say(f"methods.{key}")


def _subgroups(report: Report) -> Iterator[Text]:
    across: list[Across] = []
    has_curves = False
    for steps, part in all_parts(report.results):
        across += [score for column in part.across_subgroups.values() for score in column.values()]
        if steps and steps[0].kind == "subgroups" and part.roc:
            has_curves = True
    were_compared = any(score.difference for score in across)
    yield report.say("methods.subgroups" if were_compared else "methods.untested_subgroups")
    if any(score.adjusted_curve for score in across):
        yield report.say("methods.adjusted_curve")
    elif not has_curves:
        yield report.say("methods.no_adjusted_curve")
