"""What Methods says of screens, classes, subgroups and validation."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report


def parts_methods(report: Report) -> Iterator[Text]:
    results = report.results
    is_ordered = report.study.outcome and report.study.outcome.ordered
    for key, done in (
        ("screen", results.screen),
        ("selecting", any(model.select for model in report.study.models.values())),
        ("class_pairs", results.classes and is_ordered),
        ("unordered_classes", results.classes and not is_ordered),
        ("vus", any(it.vus for it in results.overall.values())),
        ("subgroups", results.subgroups),
        ("validation", results.validation),
        ("external", report.study.validation and report.study.validation.external),
    ):
        if done:
            yield report.say(f"methods.{key}")
