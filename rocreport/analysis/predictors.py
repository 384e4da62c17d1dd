"""The markers of a model as the columns that it is fitted on."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from rocreport.analysis.context import Context
from rocreport.data.cohort import Cohort
from rocreport.data.measurements import Measurements
from rocreport.data.variables import Variable
from rocreport.errors import InputError, listed, quoted
from rocreport.results.models import Term
from rocreport.spec.ids import make_id
from rocreport.spec.study import Marker, Model
from rocreport.stats.logistic import collinear_columns
from rocreport.stats.transforms import LOGARITHMS, is_skewed, outside_domain, stand_in_for_zero, transformed
from rocreport.values import Flags, Floats, Integers

_DOMAINS = {"sqrt": "zero or more", "logit": "between 0 and 1"} | dict.fromkeys(LOGARITHMS, "above zero")


@dataclass(frozen=True, eq=False)
class Predictors:
    """The patients who have every marker, sorted so that the file's order changes nothing."""

    rows: Integers
    matrix: Floats
    is_case: Flags
    terms: Mapping[str, Term]
    clusters: Integers | None

    def columns_of(self, variables: Collection[str]) -> list[int]:
        return [column for column, term in enumerate(self.terms.values()) if term.variable in variables]

    def only(self, variables: Collection[str]) -> "Predictors":
        """A smaller model on the same rows."""
        terms = {name: term for name, term in self.terms.items() if term.variable in variables}
        return replace(self, matrix=self.matrix[:, self.columns_of(variables)], terms=terms)

    def added_to(self, smaller: "Predictors | str") -> set[str]:
        """What this model adds to a smaller one, or to a marker; nothing unless it contains it."""
        has = {(term.variable, term.transform) for term in self.terms.values()}
        if isinstance(smaller, str):
            needs = {term for term in has if term[0] == smaller}
        else:
            needs = {(term.variable, term.transform) for term in smaller.terms.values()}
        return {variable for variable, _ in has - needs} if needs and needs <= has else set()

    @property
    def variables(self) -> list[str]:
        return list(dict.fromkeys(term.variable for term in self.terms.values()))


def variables_of(
    name: str, model: Model, markers: Mapping[str, Measurements], covariates: Mapping[tuple[str, str], Variable]
) -> dict[str, Variable]:
    """A graded marker enters as its position, so only covariates have levels here."""
    return {it: Variable(markers[it], None) for it in model.markers} | {
        it: covariates[name, it] for it in model.covariates
    }


def predictors_of(name: str, cohort: Cohort, context: Context) -> Predictors:
    variables = variables_of(name, context.study.models[name], cohort.markers, cohort.covariates)
    rows = np.flatnonzero(np.logical_and.reduce([variable.measured.present for variable in variables.values()]))
    if cohort.is_case[rows].all() or not cohort.is_case[rows].any():
        raise InputError(
            context.source.where("models", name),
            f"the patients who have all of {listed(variables)} do not include both outcomes.",
            "Leave the predictor with the most missing values out of the model.",
        )
    variables = {it: variable.take(rows) for it, variable in variables.items()}
    terms: dict[str, Term] = {}
    for it, variable in variables.items():
        own = (
            _indicators(it, variable)
            if variable.levels
            else {it: _term(name, it, variable.measured, cohort, rows, context)}
        )
        for key, term in own.items():
            terms[key if key not in terms and (key == it or key not in variables) else f"{key}_{len(terms) + 1}"] = term
    matrix = np.column_stack([entered(variables[term.variable], term) for term in terms.values()])
    order = np.lexsort(
        [*(it[rows] for it in (cohort.clusters, cohort.times) if it is not None), *matrix.T, cohort.is_case[rows]]
    )
    _refuse_collinear(name, list(terms), matrix, context)
    return Predictors(
        rows[order],
        matrix[order],
        cohort.is_case[rows[order]],
        terms,
        None if cohort.clusters is None else cohort.clusters[rows[order]],
    )


def entered(variable: Variable, term: Term) -> Floats:
    values = _substituted(variable.measured)
    if term.level is not None:
        holds = [
            position
            for position, level in enumerate(variable.levels or ())
            if level.casefold() == term.level.casefold()
        ]
        return np.where(np.isnan(values), np.nan, np.isin(values, holds))
    values = values if term.one_becomes is None else np.where(values == 1, term.one_becomes, values)
    return transformed(values, term.transform, zero=term.zero_becomes)


def _indicators(name: str, variable: Variable) -> dict[str, Term]:
    """One for each category that occurs, against the first. A lone category gives a constant, which is refused."""
    levels = [(variable.levels or ())[int(position)] for position in np.unique(variable.measured.values)]
    return {
        make_id(f"{name} {level if make_id(level) else number}"): Term(
            name, "none", False, None, 1.0, level=level, reference=levels[0]
        )
        for number, level in enumerate(levels[1:] or levels, start=2)
    }


def _substituted(measured: Measurements) -> Floats:
    """Half the limit for a result below it, and the limit itself for one above."""
    return np.where((measured.beyond < 0) & (measured.values > 0), measured.values / 2, measured.values)


def _term(model: str, marker: str, measured: Measurements, cohort: Cohort, rows: Integers, context: Context) -> Term:
    values, spec = _substituted(measured), context.study.predictor(model, marker)
    transform, zero, one = context.study.models[model].transform.get(marker, "auto"), None, None
    automatic = transform == "auto"
    if automatic and isinstance(spec, Marker) and spec.probability and ((values > 0) & (values < 1)).any():
        gap = stand_in_for_zero(1 - values)
        transform, zero, one = "logit", stand_in_for_zero(values), None if gap is None else 1 - gap
    elif automatic:
        transform = "log" if not spec.levels and is_skewed(values) else "none"
        zero = stand_in_for_zero(values) if transform == "log" else None
    elif (outside := outside_domain(values, transform)).any():
        raise InputError(
            cohort.where(rows[outside.argmax()], spec.column),
            f"{values[outside][0]:g} has no {transform}, which the model {quoted(model)} asks for: "
            f"values must be {_DOMAINS[transform]}.",
            f"Correct the cell, or write transform: {{{marker}: auto}} "
            f"({context.source.where('models', model, 'transform')}).",
        )
    distinct = [] if isinstance(spec, Marker) else np.unique(values).tolist()
    if len(distinct) == 2 and transform == "none":
        return Term(marker, transform, automatic, None, distinct[1] - distinct[0], codes=(distinct[0], distinct[1]))
    if transform in LOGARITHMS:
        step = float(transformed(np.array([2.0]), transform)[0])
    else:
        step = (
            1.0
            if spec.levels or transform == "logit" or np.isin(values, (0, 1)).all()
            else _readable_step(transformed(values, transform))
        )
    return Term(marker, transform, automatic, zero, step, one)


def _readable_step(values: Floats) -> float:
    """One unit, unless the odds ratio for one unit would be 1.000 or astronomical."""
    spread = float(values.std())
    return 1.0 if 0.3 <= spread < 50 or spread == 0 else float(f"1e{math.floor(math.log10(spread))}")


def _refuse_collinear(name: str, markers: list[str], matrix: Floats, context: Context) -> None:
    culprits = collinear_columns(matrix)
    if culprits:
        names = listed(markers[column] for column in culprits)
        problem = (
            f"{names} has one value for all {len(matrix)} patients of the model"
            if np.ptp(matrix[:, culprits[0]]) == 0
            else f"{names} are collinear in its {len(matrix)} patients: one follows from the rest"
        )
        where = context.source.where("models", name, "markers")
        raise InputError(where, f"{quoted(name)} cannot be fitted. {problem}.", "Leave one of them out of the model.")
