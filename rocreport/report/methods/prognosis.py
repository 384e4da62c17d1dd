"""What Methods says of concordance, and of the risk over time by cut-off."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report


def prognosis_methods(report: Report) -> Iterator[Text]:
    """Takes the report of the whole study, and speaks for its validation set too."""
    sets = [results for results in (report.results, report.results.validation) if results]
    indices = [own for results in sets for own in results.concordance.values()]
    if indices:
        yield report.say("prognosis.methods.concordance")
        yield report.say("prognosis.methods.intervals")
    if any(gap.harrell and gap.harrell.p is not None for own in indices for gap in own.versus.values()):
        yield report.say("prognosis.methods.differences")

    splits = [groups for results in sets for own in results.risk_groups.values() for groups in own.values()]
    if splits:
        yield report.say("prognosis.methods.curves")
    if splits and len(report.results.horizons) > 1:
        yield report.say("prognosis.methods.last_horizon")
    for test in dict.fromkeys(groups.test for groups in splits if groups.p is not None):
        yield report.say(f"prognosis.methods.{test}")
    if any(groups.untested for groups in splits):
        yield report.say("prognosis.methods.untested")
