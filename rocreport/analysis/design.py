"""A study's outcome and sampling, chosen once; and what they can and cannot serve."""

from collections.abc import Iterator
from dataclasses import dataclass

from rocreport.analysis.catalogue import METHODS
from rocreport.analysis.method import Method
from rocreport.analysis.needs import OF_SCOPES, Need
from rocreport.analysis.outcomes.classes import Classes
from rocreport.analysis.outcomes.follow_up import FollowUp
from rocreport.analysis.outcomes.outcome import Outcome
from rocreport.analysis.outcomes.yes_no import YesNo
from rocreport.core.errors import InputError, quoted, raise_all
from rocreport.spec.loading import Source
from rocreport.spec.study import Study
from rocreport.spec.yaml_text import Place


@dataclass(frozen=True)
class SamplingKind:
    title: str  # in the manual's table
    named: str  # in a refusal
    provides: frozenset[Need]


INDEPENDENT = SamplingKind("Independent", "independent rows", frozenset({Need.INDEPENDENT_ROWS}))
CLUSTERED = SamplingKind("Clusters", "clustered data (data.cluster)", frozenset())
SAMPLINGS = (INDEPENDENT, CLUSTERED)
OUTCOMES: tuple[Outcome, ...] = (YesNo(), FollowUp(), Classes())
_OF_SAMPLINGS = frozenset(need for kind in SAMPLINGS for need in kind.provides)
_WHAT_WORKS = "Remove it. The manual's page on designs shows what works with what."


@dataclass(frozen=True)
class Design:
    outcome: Outcome
    sampling: SamplingKind

    @classmethod
    def of(cls, study: Study) -> "Design":
        sampling = CLUSTERED if study.data and study.data.cluster else INDEPENDENT
        if study.outcome and study.outcome.classes:
            return cls(Classes(), sampling)
        return cls(FollowUp() if study.outcome and study.outcome.time else YesNo(), sampling)

    @property
    def provides(self) -> frozenset[Need]:
        return self.outcome.provides | self.sampling.provides

    @property
    def exists(self) -> bool:
        return self.outcome.needs <= self.sampling.provides

    def lacks(self, method: Method) -> set[Need]:
        return set(method.needs) - self.provides - OF_SCOPES

    def takes_counts(self, study: Study) -> bool:
        """Whether all that the study asks for can be had from counted rows as they are."""
        asked = [method for method in METHODS if method.asked_at(study)]
        return self.outcome.takes_counts and all(method.takes_counts for method in asked)


def refuse_what_is_not_provided(study: Study, source: Source) -> None:
    raise_all(InputError(source.where(*place), problem, _WHAT_WORKS) for place, problem in _refusals(study))


def _refusals(study: Study) -> Iterator[tuple[Place, str]]:
    design = Design.of(study)
    if not design.exists:
        yield ("data", "cluster"), f"'cluster' is not implemented for {design.outcome.named}."
    for method in METHODS:
        if not (lacking := design.lacks(method)):
            continue
        culprit = design.sampling.named if lacking <= _OF_SAMPLINGS else design.outcome.named
        for place in method.asked_at(study):
            if method.reason and Need.TWO_GROUPS not in lacking:
                yield place, f"{quoted(place[-1])} has no valid analysis with {culprit}: {method.reason}."
            else:
                yield place, f"{quoted(place[-1])} is not implemented for {culprit}."


def table_of_methods() -> str:
    """In Markdown: what works with what, and the reason for each "no" that has one."""
    designs = [design for outcome in OUTCOMES for kind in SAMPLINGS if (design := Design(outcome, kind)).exists]
    titles = [f"{design.outcome.title}, {design.sampling.title.lower()}" for design in designs]
    lines = [f"| | {' | '.join(titles)} |", "|---|" + "---|" * len(designs)]
    reasons = []
    for method in METHODS:
        lines.append(f"| {method.title} | {' | '.join(_verdict(method, design) for design in designs)} |")
        if method.reason:
            reasons.append(f"- {method.title}: {method.reason}.")
    return "\n".join([*lines, "", *reasons])


def _verdict(method: Method, design: Design) -> str:
    lacking = design.lacks(method)
    if lacking & {Need.FOLLOW_UP, Need.CLASSES}:
        return "–"
    if not lacking:
        return "yes"
    return "not valid" if method.reason and Need.TWO_GROUPS not in lacking else "not implemented"
