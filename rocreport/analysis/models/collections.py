"""A study's models, as the methods see them."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy.special import expit

from rocreport.analysis.context import Context
from rocreport.analysis.models.cox_gain import with_flexible_gain
from rocreport.analysis.models.cox_models import fit_cox_models
from rocreport.analysis.models.logistic import combine_all
from rocreport.analysis.models.nested import with_model
from rocreport.analysis.models.prediction import log_odds
from rocreport.analysis.models.predictors import variables_of
from rocreport.analysis.models.selecting import select_and_fit
from rocreport.analysis.outcomes.target import Target
from rocreport.analysis.scope import Part, Prediction, Risks
from rocreport.analysis.scores import Score, marker_score
from rocreport.core.values import Estimate
from rocreport.data.cohort import Cohort
from rocreport.results.comparisons import Comparison
from rocreport.results.tree import Results
from rocreport.spec.study import CovariatesOnly


class LogisticModels:
    def __init__(self, cohort: Cohort, context: Context) -> None:
        self._context = context
        specs = context.study.models
        fitted = {name: select_and_fit(name, cohort, context) for name, spec in specs.items() if spec.select}
        fitted |= combine_all(cohort, context)
        self._models = {name: fitted[name] for name in specs}

    @property
    def markers(self) -> set[str]:
        return {term.variable for model in self._models.values() for term in model.result.terms.values()}

    def described(self, results: Results) -> Results:
        return results

    def predictions(self, target: Target) -> Mapping[str, Prediction]:
        found = {}
        for name, model in self._models.items():
            predictors = model.trained.predictors
            held_out = model.trained.held_out_risks
            prevalence = float(predictors.is_case.mean())
            risks = None if held_out is None else Risks(held_out, predictors.rows, True, prevalence)
            score = replace(model.score, retained=1.0) if self._context.study.models[name].select else model.score
            found[name] = Prediction(score, risks, model.result, model.choices)
        return found

    def applied_to(self, cohort: Cohort, target: Target) -> Mapping[str, Prediction]:
        found: dict[str, Prediction] = {}
        for name, model in self._models.items():
            spec = self._context.study.models[name]
            if spec.select:
                spec = spec.model_copy(update={"markers": tuple(model.result.terms)})
            variables = variables_of(name, spec, cohort.markers, cohort.covariates)
            values = log_odds(model.result, variables, cohort.reading.place, cohort.row_numbers)
            if isinstance(spec, CovariatesOnly):  # on the same patients as the model that it stands beside
                values[~found[spec.parent].score.present] = np.nan
            score = Score(name, values, {}, log_odds=self._context.has_prevalence)
            rows = np.flatnonzero(score.present)
            found[name] = Prediction(score, Risks(expit(values[rows]), rows))
        return found

    def compared(self, pair: Comparison, part: Part) -> Comparison:
        return with_model(pair, part, self._models)


class CoxModels:
    def __init__(self, cohort: Cohort, context: Context) -> None:
        assert cohort.times is not None
        self._markers = {name for model in context.study.models.values() for name in model.markers}
        scores = {name: marker_score(name, context.study.markers[name], cohort) for name in self._markers}
        self._models = fit_cox_models(cohort, cohort.times, scores, list(context.outcome.horizons.values()), context)

    @property
    def markers(self) -> set[str]:
        return self._markers

    def described(self, results: Results) -> Results:
        competing = {name: model.competing for name, model in self._models.items() if model.competing}
        fitted = {name: model.result for name, model in self._models.items()}
        return replace(results, models=fitted, competing_models=competing)

    def predictions(self, target: Target) -> Mapping[str, Prediction]:
        horizon = target.horizon or 0.0
        return {
            name: Prediction(model.scores[horizon], None, model.result_at(horizon), model.choices[horizon])
            for name, model in self._models.items()
        }

    def applied_to(self, cohort: Cohort, target: Target) -> Mapping[str, Prediction]:
        return {}

    def compared(self, pair: Comparison, part: Part) -> Comparison:
        models = self._models
        horizon = part.target.horizon or 0.0
        for sign, larger, smaller in ((1, pair.first, pair.second), (-1, pair.second, pair.first)):
            if larger not in models:
                continue
            outer, inner = models[larger], models.get(smaller)
            added = outer.predictors.added_to(inner.predictors if inner else smaller)
            if not added:
                continue
            aucs = dict(outer.validated[horizon])
            if inner and inner.predictors.rows is outer.predictors.rows:  # and so the same folds
                aucs |= inner.validated[horizon]
            gain = Estimate(sign * (aucs[larger] - aucs[smaller])) if {larger, smaller} <= set(aucs) else None
            tested = replace(pair, test="likelihood_ratio", p=outer.added_value_p(added), cv_difference=gain)
            return with_flexible_gain(tested, larger, outer.predictors, outer.histories, added, horizon, part.context)
        return pair
