"""What Methods says of the curves and their areas."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report


def discrimination_methods(report: Report) -> Iterator[Text]:
    study, curves = report.study, report.results.roc.values()
    if not curves:
        return
    lower = [report.label(name) for name, marker in study.markers.items() if marker.direction == "lower"]
    if 0 < len(lower) < len(study.markers):
        yield report.say("methods.direction_mixed", markers=report.words.listed(lower))
    else:
        yield report.say("methods.direction_lower" if lower else "methods.direction_higher")
    yield report.say("methods.auc")
    used = {roc.auc.method for roc in curves} - {None}
    if report.auc_method in used:
        yield report.say(f"methods.auc_interval.{report.auc_method}")
    if "youden" in used:
        yield report.say("methods.two_values")
    if used - {report.auc_method, "youden"}:
        yield report.say("methods.zero_se")
    if any(roc.band for roc in curves):
        yield report.say("methods.band", count=study.analysis.bootstrap)
    if any(roc.band and roc.band.binned for roc in curves):
        yield report.say("methods.binned")
    if any(roc.grade for roc in curves):
        yield report.say(f"methods.grade.{study.analysis.auc_scale}")
    yield from (
        report.say(f"methods.{key}")
        for key in ("partial_auc", "binormal", "precision_recall")
        if getattr(study.analysis, key)
    )
