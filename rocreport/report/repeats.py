"""Whether a figure would only repeat the summary's."""

from collections.abc import Iterable

from rocreport.document.blocks import Figure
from rocreport.document.plot import Chart
from rocreport.report.context import Report
from rocreport.report.sections.summary import summary


def summary_figure_of(report: Report, scores: Iterable[str]) -> Figure | None:
    """The summary's figure, if it is printed and has these curves of this part, and no others."""
    whole = report.whole or report
    if "summary" not in report.study.report.printed_sections or report.steps != whole.headline.steps:
        return None
    labels = set(map(report.label, scores))
    for block in summary(whole):
        if isinstance(block, Figure) and isinstance(block.plot, Chart):
            return block if {key.text for key in block.plot.keys} == labels else None
    return None
