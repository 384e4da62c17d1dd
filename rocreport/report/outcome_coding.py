"""How the study tells cases from controls: by values, by a limit, or by a condition."""

from collections.abc import Sequence

from rocreport.data.cells import folded
from rocreport.report.context import Report
from rocreport.spec.limits_of_outcome import Limit, limit_in
from rocreport.spec.study import Outcome, Study

_SIDES = {">": "above", "≥": "at_least", "<": "below", "≤": "at_most"}


def only_limit(values: Sequence[str] | None) -> Limit | None:
    return limit_in(values[0]) if values and len(values) == 1 else None


def stated_limits(study: Study) -> int:
    """How many limits define the outcome: none, the cases' alone, or the controls' too."""
    outcome = study.outcome
    if outcome is None or not only_limit(outcome.positive):
        return 0
    if outcome.negative is None:
        return 1
    return 2 if only_limit(outcome.negative) else 0


def control_values(report: Report, outcome: Outcome) -> Sequence[str]:
    return outcome.negative or report.provenance.data[0].reading.control_values


def limit_in_words(report: Report, limit: Limit) -> str:
    """Such as "a value above 115"."""
    return report.plain(f"preparation.limit.{_SIDES[limit.sign]}", value=_number(report, limit))


def formula_of(study: Study, outcome: Outcome) -> str:
    """Empty where the outcome is a column of the file."""
    formulas = {folded(name): formula for name, formula in study.derive.items()}
    return formulas.get(folded(outcome.column), "")


def is_condition(report: Report, outcome: Outcome) -> bool:
    """Whether the cases are those who meet a formula's condition."""
    controls = [folded(value) for value in control_values(report, outcome)]
    return bool(formula_of(report.study, outcome)) and controls == ["false"] and not outcome.competing


def coding(report: Report, outcome: Outcome) -> str:
    """In short, such as "lvh = 1" or "lvmi > 115"."""
    if limit := only_limit(outcome.positive):
        return f"{outcome.column} {limit.sign} {_number(report, limit)}"
    if outcome.positive and is_condition(report, outcome):
        return f"{outcome.column} ({formula_of(report.study, outcome)})"
    return f"{outcome.column} = {', '.join(outcome.positive or outcome.classes)}"


def _number(report: Report, limit: Limit) -> str:
    number = report.numbers.exact(limit.value)
    return report.plain("number.percent", value=number) if limit.percent else number
