"""What Methods says of predicted risks."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report


def risks_methods(report: Report) -> Iterator[Text]:
    settings = report.study.analysis
    results = report.results
    selecting = [name for name, model in report.study.models.items() if model.select]
    whole = (report.whole or report).results
    parts = [whole, *whole.horizons.values()]
    calibrated = {name for part in parts for name in part.calibration}
    deciding = {name for part in parts for name in part.decision_curves}
    for key, done in (
        ("selected_cutoffs", any(results.cutoffs.get(name) for name in selecting)),
        ("selection_limits", selecting or (results.screen and settings.bootstrap)),
        ("bootstrap_validation", settings.bootstrap_validation),
        ("calibration", calibrated),
        ("net_benefit", deciding),
        ("risk_limits", calibrated or deciding),
        ("held_out_risks", report.study.models.keys() & (calibrated | deciding)),
        ("nomogram", settings.nomogram),
        ("per_thousand", settings.per_thousand),
    ):
        if done and (sentence := report.say(f"methods.{key}", count=settings.model_bootstrap)):
            yield sentence
