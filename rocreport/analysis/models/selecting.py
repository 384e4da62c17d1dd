"""A model that selects its markers. The choice is part of the fit, so it is made again inside each fold."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit

from rocreport.analysis.context import Context
from rocreport.analysis.methods.cutoffs import Cutter, rule_for
from rocreport.analysis.models.logistic import Combination, Trained, effect_of, on_scale_of_risk, sampling_shift
from rocreport.analysis.models.predictors import Predictors, entered, predictors_of
from rocreport.analysis.sampling.patients import Patients, sampling_of
from rocreport.analysis.scores import Score
from rocreport.core.errors import InputError
from rocreport.core.values import Estimate, Flags, Floats, Tested
from rocreport.data.cleaning.variables import Variable
from rocreport.data.cohort import Cohort
from rocreport.results.models import FittedModel, Term
from rocreport.spec.cutoffs import Chosen, cutoffs_of
from rocreport.stats.regression.logistic import Fit, collinear_columns, fit_logistic, linear_predictor
from rocreport.stats.resampling.crossval import Folds, cross_validated_auc, draw_folds
from rocreport.stats.resampling.fold_cutoffs import as_choices, held_out_results
from rocreport.stats.resampling.optimism import Choices
from rocreport.stats.roc.rules import Rule, best_cuts
from rocreport.stats.roc.selection import Panel, sorted_rows
from rocreport.stats.variance.weighting import Known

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
    offered = sorted(spec.markers or context.study.markers)  # names settle ties, and the order of the columns does not
    candidates = [marker for marker in offered if np.ptp(cohort.markers[marker].values) > 0]
    cases, controls = int(cohort.is_case.sum()), int((~cohort.is_case).sum())
    if not candidates or min(cases, controls) < _FEWEST:
        raise _too_few(name, context)
    order = sorted_rows([cohort.markers[marker].ranked for marker in candidates], cohort.is_case)
    patients = replace(cohort, markers={marker: cohort.markers[marker] for marker in candidates}).take(order)
    selector, is_case = _Selector(name, candidates, patients, context), patients.is_case
    folds = draw_folds(is_case, repeats=_REPEATS, rng=context.rng(f"models.{name}"))
    predicted, positive = _out_of_fold(name, selector, is_case, folds, context)
    terms, matrix, fit = selector.fit(np.ones_like(is_case))
    auc = cross_validated_auc(predicted, is_case, folds, level=context.level, predictors=len(candidates))
    trained = Trained(Predictors(order, matrix, is_case, terms, None), fit, None, auc, expit(predicted))
    coefficients = dict(zip(["intercept", *terms], map(Tested, fit.coefficients.tolist()), strict=True))
    ratios: dict[str, Estimate] = {it: effect_of(coefficients[it], term.odds_ratio_per) for it, term in terms.items()}
    context.notice("selecting_model", f"models.{name}")
    result = FittedModel(trained.method, cases, controls, terms, coefficients, ratios, {}, auc, folds.count, _REPEATS)
    score = Score(name, trained.apparent[np.argsort(order)], cutoffs_of(spec), log_odds=True, fitted=True)
    model = on_scale_of_risk(Combination(result, score, trained, {}), context)
    ranked = Patients(Known(cohort.is_case), sampling_of(cohort)).ranked(model.score.values, model.score.present)
    return replace(model, choices=_choices(Cutter(model.score, ranked, context), positive, is_case))


def _out_of_fold(
    name: str, selector: _Selector, is_case: Flags, folds: Folds, context: Context
) -> tuple[Floats, dict[str, Flags]]:
    """For each repeat and patient: the log odds, and the result at each cut-off."""
    shift = sampling_shift(is_case, context)  # the folds' fits are on the sample's scale
    cutoffs: dict[str, Rule | float] = {
        key: rule_for(cutoff, context) if isinstance(cutoff, Chosen) else float(logit(cutoff.value)) - shift
        for key, cutoff in cutoffs_of(context.study.models[name]).items()
    }
    predicted = np.empty(folds.assigned.shape)
    positive = {key: np.empty(folds.assigned.shape, dtype=bool) for key in cutoffs}
    for repeat, held_out in folds.held_out():
        context.progress(f"Selecting for {name}", repeat / _REPEATS)
        _, matrix, fit = selector.fit(~held_out)
        scores = linear_predictor(fit.coefficients, matrix)
        predicted[repeat, held_out] = scores[held_out]
        for key, cutoff in cutoffs.items():
            positive[key][repeat, held_out] = held_out_results(scores, is_case, held_out, cutoff)
    return predicted, positive


def _choices(cutter: Cutter, positive: Mapping[str, Flags], is_case: Flags) -> dict[str, list[Choices]]:
    choices = {}
    for name, cutoff in cutter.score.cutoffs.items():
        if isinstance(cutoff, Chosen):
            cut = best_cuts(cutter.curve, rule_for(cutoff, cutter.context))[0]
        else:
            cut = cutter.fixed_cut(cutoff, "cutoffs", name)
        choices[name] = as_choices(cutter.curve, cut, positive[name], is_case)
    return choices


def _too_few(name: str, context: Context) -> InputError:
    problem = f"selecting needs {_FEWEST} patients in each group, and enough different markers with no missing value."
    return InputError(context.source.where("models", name, "select"), problem, "Select fewer markers.")
