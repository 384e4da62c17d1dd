"""Which tests the manuscript is about."""

from rocreport.report.context import Report, Test
from rocreport.report.first_page import MOST_CURVES
from rocreport.report.main_results import leading_scores, leading_tables
from rocreport.report.parts import counterpart, validation_of


def shown_scores(report: Report) -> list[str]:
    """Unless the author has picked them, a model comes first: it is what such a paper is about."""
    scores = leading_scores(report.headline, len(report.show) or MOST_CURVES)
    return scores if report.show else sorted(scores, key=lambda score: score not in report.study.models)


def shown_tables(report: Report) -> list[Test]:
    """The tests that are bare counts."""
    return leading_tables(report, len(report.tests))


def shown_models(report: Report) -> list[str]:
    return [name for name in report.show or shown_scores(report) if name in report.results.models]


def validated_target(report: Report) -> Report | None:
    """The validation set, at the target that the manuscript describes."""
    validation = validation_of(report)
    return counterpart(report.headline, validation) if validation else None
