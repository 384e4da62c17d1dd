"""Why rows were left out: in the user's words for a criterion, and otherwise in ours."""

from collections.abc import Mapping

from rocreport.report.context import Report
from rocreport.report.outcome_coding import stated_limits
from rocreport.report.phrasing import Phrasing


def counted_reason(phrasing: Phrasing, reason: str, count: int) -> str:
    """Such as "Under 18: 12"."""
    criteria = phrasing.study.criteria
    if reason in criteria:
        return phrasing.plain("flow.criterion", count=count, words=criteria[reason])
    if reason == "other_outcome" and (limits := stated_limits(phrasing.study)):
        return phrasing.plain("flow.between_limits" if limits == 2 else "flow.unsettled", count=count)
    return phrasing.plain(f"flow.{reason}", count=count)


def reason_in_words(phrasing: Phrasing, reason: str) -> str:
    """Without a number."""
    return phrasing.study.criteria.get(reason) or counted_reason(phrasing, reason, 0).partition(":")[0].lower()


def worth_showing(phrasing: Phrasing, excluded: Mapping[str, int]) -> dict[str, int]:
    """A criterion is shown even if it excluded nobody."""
    criteria = phrasing.study.criteria
    return {reason: count for reason, count in excluded.items() if count or reason in criteria}


def undecided_criteria(report: Report) -> str:
    """Each with its number, in either set. It is empty if all were decided."""
    validation = report.results.validation
    cohorts = {"counted": report.results.cohort, "counted_in_validation": validation.cohort if validation else None}
    entries = []
    for key, cohort in cohorts.items():
        for name, words in report.study.criteria.items():
            if cohort and cohort.undecided.get(name):
                entries.append(report.plain(f"preparation.{key}", count=cohort.undecided[name], words=words))
    return report.words.listed(entries)
