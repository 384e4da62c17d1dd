"""What Methods says of screens, classes, subgroups and validation."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report
from rocreport.results.parts import all_parts


def parts_methods(report: Report) -> Iterator[Text]:
    study = report.study
    results = report.results
    is_ordered = study.outcome and study.outcome.ordered
    parts = [part for _, part in all_parts(results)]
    across = [score for part in parts for column in part.across_subgroups.values() for score in column.values()]
    were_compared = any(score.difference for score in across)
    for key, done in (
        ("screen", results.screen),
        ("selecting", any(model.select for model in study.models.values())),
        ("class_pairs", results.classes and is_ordered),
        ("unordered_classes", results.classes and not is_ordered),
        ("vus", any(overall.vus for overall in results.overall.values())),
        ("subgroups", results.subgroups and were_compared),
        ("untested_subgroups", results.subgroups and not were_compared),
        ("adjusted_curve", any(score.adjusted_curve for score in across)),
        ("validation", results.validation),
        ("validation_censoring", results.validation and results.validation.horizons),
        ("external", study.validation and study.validation.external),
    ):
        if done:
            yield report.say(f"methods.{key}")
