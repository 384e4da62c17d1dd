"""What Methods says of predicted risks."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report


def risks_methods(report: Report) -> Iterator[Text]:
    settings, results = report.study.analysis, report.results
    selecting = [name for name, model in report.study.models.items() if model.select]
    for key, done in (
        ("selected_cutoffs", any(results.cutoffs.get(name) for name in selecting)),
        ("selection_limits", selecting or (results.screen and settings.bootstrap)),
        ("bootstrap_validation", settings.bootstrap_validation),
        ("calibration", results.calibration),
        ("net_benefit", results.decision_curves),
        ("held_out_risks", results.models and (results.calibration or results.decision_curves)),
        ("nomogram", settings.nomogram),
        ("per_thousand", settings.per_thousand),
    ):
        if done:
            yield report.say(f"methods.{key}", count=settings.model_bootstrap)
