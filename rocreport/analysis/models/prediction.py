"""A fitted model, applied to other patients."""

from collections.abc import Mapping

import numpy as np

from rocreport.analysis.models.predictors import entered
from rocreport.core.errors import InputError, quoted
from rocreport.core.values import Flags, Floats, Integers
from rocreport.data.cleaning.variables import Variable
from rocreport.results.models import FittedModel, Question, Term

_RECODE = "Code the column as in the data that the model was fitted on, or leave the cell empty."


def log_odds(
    model: FittedModel, question: Question, variables: Mapping[str, Variable], place: str, row_numbers: Integers
) -> Floats:
    """With everything frozen. NaN where a predictor is missing."""
    assert model.equation is not None
    columns = []
    for term in model.terms.values():
        variable = variables[term.variable]
        with np.errstate(all="ignore"):
            columns.append(entered(variable, term))
        if misfit := _misfit(model, term, variable, columns[-1]):
            faulty, problem, fix = misfit
            raise InputError(f"{place}, row {row_numbers[faulty.argmax()]}", problem, fix)
    matrix = np.column_stack(columns)
    is_complete = ~np.isnan(matrix).any(axis=1)
    values = np.full(len(matrix), np.nan)
    values[is_complete] = model.equation.log_odds(matrix[is_complete], question)
    return values


def predictor_names(model: FittedModel) -> list[str]:
    return list(dict.fromkeys(term.variable for term in model.terms.values()))


def _misfit(model: FittedModel, term: Term, variable: Variable, column: Floats) -> tuple[Flags, str, str] | None:
    """The rows that the term cannot take, with the problem and its fix."""
    values = variable.measured.values
    present = variable.measured.present
    levels = variable.levels or ()
    name = quoted(term.variable)
    if term.codes and not levels and (faulty := present & ~np.isin(values, term.codes)).any():
        low, high = term.codes
        return faulty, f"the model knows only the codes {low:g} and {high:g}, for {name}.", _RECODE
    if term.level and not levels and present.any():
        return present, f"the model knows {name} as categories, such as {quoted(term.level)}.", _RECODE
    siblings = [other for other in model.terms.values() if other.variable == term.variable]
    known = {(level or "").casefold() for other in siblings for level in (other.level, other.reference)}
    unseen = [position for position, level in enumerate(levels) if level.casefold() not in known]
    if (faulty := np.isin(values, unseen)).any():
        return faulty, f"the model never saw {quoted(levels[int(values[faulty][0])])}, for {name}.", _RECODE
    if (faulty := present & ~np.isfinite(column)).any():
        return (
            faulty,
            f"{values[faulty][0]:g} has no {term.transform}, which the model takes of {name}.",
            "Write a detection limit such as <0.01 in the cell, "
            f"or fit the model with transform: {{{term.variable}: none}}.",
        )
    return None
