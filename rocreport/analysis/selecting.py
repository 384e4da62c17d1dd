"""A model that selects its markers. The choice is part of the fit, so it is made again inside each fold."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit

from rocreport.analysis.context import Context
from rocreport.analysis.models import Combination, Trained, effect_of
from rocreport.analysis.predictors import Predictors, entered, predictors_of
from rocreport.analysis.scores import Score
from rocreport.analysis.screen import sorted_rows
from rocreport.data.cohort import Cohort
from rocreport.data.variables import Variable
from rocreport.errors import InputError
from rocreport.results.models import FittedModel, Term
from rocreport.spec.cutoffs import cutoffs_of
from rocreport.stats.crossval import cross_validated_auc, draw_folds
from rocreport.stats.logistic import Fit, collinear_columns, fit_logistic, linear_predictor
from rocreport.stats.selection import Panel
from rocreport.values import Estimate, Flags, Floats, Tested

_REPEATS = 4  # each fold ranks every marker again
_FEWEST = 5  # in the smaller group


class _Selector:
    def __init__(self, name: str, candidates: Sequence[str], cohort: Cohort, context: Context) -> None:
        self._name, self._candidates, self._cohort, self._context = name, candidates, cohort, context
        self._panel = Panel([cohort.markers[marker].ranked for marker in candidates], cohort.is_case)
        self._entered: dict[str, tuple[Term, Floats]] = {}

    def fit(self, rows: Flags) -> tuple[dict[str, Term], Floats, Fit]:
        """The best markers among the rows that are not collinear there, their columns for everyone, and the fit."""
        spec, terms, columns = self._context.study.models[self._name], dict[str, Term](), list[Floats]()
        for marker in (self._candidates[position] for position in self._panel.best(rows).tolist()):
            term, column = self._as_entered(marker)
            if not collinear_columns(np.column_stack([*columns, column])[rows]):
                terms[marker], columns = term, [*columns, column]
            if len(terms) == spec.select:
                matrix = np.column_stack(columns)
                return terms, matrix, fit_logistic(matrix[rows], self._cohort.is_case[rows], method=spec.fit)
        raise _too_few(self._name, self._context)

    def _as_entered(self, marker: str) -> tuple[Term, Floats]:
        if marker not in self._entered:  # a transform never looks at the outcome, so all folds can share it
            alone = replace(self._context, study=self._context.study.narrowed([marker], {self._name: [marker]}))
            term = predictors_of(self._name, self._cohort, alone).terms[marker]
            self._entered[marker] = term, entered(Variable(self._cohort.markers[marker], None), term)
        return self._entered[marker]


def select_and_fit(name: str, cohort: Cohort, context: Context) -> Combination:
    """Only markers that every patient has take part. There are no intervals or tests, which would ignore selection."""
    spec = context.study.models[name]
    candidates = [it for it in spec.markers or context.study.markers if np.ptp(cohort.markers[it].values) > 0]
    cases, controls = int(cohort.is_case.sum()), int((~cohort.is_case).sum())
    if not candidates or min(cases, controls) < _FEWEST:
        raise _too_few(name, context)
    order = sorted_rows([cohort.markers[marker].values for marker in candidates[:20]], cohort)
    patients = replace(cohort, markers={marker: cohort.markers[marker] for marker in candidates}).take(order)
    selector, is_case = _Selector(name, candidates, patients, context), patients.is_case
    folds = draw_folds(is_case, repeats=_REPEATS, rng=context.rng(f"models.{name}"))
    predicted = np.empty(folds.assigned.shape)
    for repeat, held_out in folds.held_out():
        context.progress(f"Selecting for {name}", repeat / _REPEATS)
        _, matrix, fit = selector.fit(~held_out)
        predicted[repeat, held_out] = linear_predictor(fit.coefficients, matrix[held_out])
    terms, matrix, fit = selector.fit(np.ones_like(is_case))
    auc = cross_validated_auc(predicted, is_case, folds, level=context.level, predictors=len(candidates))
    trained = Trained(Predictors(order, matrix, is_case, terms, None), fit, None, auc, expit(predicted))
    coefficients = dict(zip(["intercept", *terms], map(Tested, fit.coefficients.tolist()), strict=True))
    ratios: dict[str, Estimate] = {it: effect_of(coefficients[it], term.odds_ratio_per) for it, term in terms.items()}
    context.notice("selecting_model", f"models.{name}")
    result = FittedModel(trained.method, cases, controls, terms, coefficients, ratios, {}, auc, folds.count, _REPEATS)
    return Combination(
        result,
        Score(name, trained.apparent[np.argsort(order)], cutoffs_of(spec), log_odds=True, fitted=True),
        trained,
        {},
    )


def _too_few(name: str, context: Context) -> InputError:
    problem = f"selecting needs {_FEWEST} patients in each group, and enough different markers with no missing value."
    return InputError(context.source.where("models", name, "select"), problem, "Select fewer markers.")
