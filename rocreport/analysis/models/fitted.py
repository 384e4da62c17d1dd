"""A study's models, as the methods see them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit

from rocreport.analysis.context import Context
from rocreport.analysis.models.crossvalidation import question_of
from rocreport.analysis.models.families.family import Family
from rocreport.analysis.models.model import Fitter, Model
from rocreport.analysis.models.nested import with_model
from rocreport.analysis.models.prediction import log_odds, predictor_names
from rocreport.analysis.models.predictors import variables_of
from rocreport.analysis.outcomes.target import Target
from rocreport.analysis.scope import Part, Prediction, Risks
from rocreport.analysis.scores import Score
from rocreport.data.cohort import Cohort
from rocreport.results.classes import Overall
from rocreport.results.comparisons import Comparison
from rocreport.results.tree import Results
from rocreport.spec.study import CovariatesOnly


class FittedModels:
    def __init__(self, family: Family, targets: Sequence[Target], cohort: Cohort, context: Context) -> None:
        self._context = context
        self._models: dict[str, Model] = {}
        fitter = Fitter(family, targets, cohort, context)
        for name in context.study.models:
            self._models[name] = fitter.fit(name, self._models)

    @property
    def markers(self) -> set[str]:
        held = {name for model in self._models.values() for name in model.trained.predictors.variables}
        return held & self._context.study.markers.keys()

    def described(self, results: Results) -> Results:
        competing = {}
        overall = {}
        for name, model in self._models.items():
            if of_competing_event := model.trained.regression.competing():
                competing[name] = of_competing_event
            if auc := model.described.cv_auc:
                overall[name] = Overall(len(model.trained.predictors.rows), auc)
        described = {name: model.described for name, model in self._models.items()}
        return replace(results, models=described, competing_models=competing, overall=overall)

    def predictions(self, target: Target) -> Mapping[str, Prediction]:
        return {name: model.predictions[question_of(target)] for name, model in self._models.items()}

    def applied_to(self, cohort: Cohort, target: Target) -> Mapping[str, Prediction]:
        found: dict[str, Prediction] = {}
        for name, model in self._models.items():
            variables = variables_of(name, predictor_names(model.described), cohort.markers, cohort.covariates)
            values = log_odds(model.described, question_of(target), variables, cohort.reading.place, cohort.row_numbers)
            spec = self._context.study.models[name]
            if isinstance(spec, CovariatesOnly):  # on the same patients as the model that it stands beside
                values[~found[spec.parent].score.present] = np.nan
            score = Score(name, values, {}, log_odds=model.trained.regression.gives_risks)
            rows = np.flatnonzero(target.restricted(score).present)
            found[name] = Prediction(score, Risks(expit(values[rows]), rows))
        return found

    def compared(self, pair: Comparison, part: Part) -> Comparison:
        return with_model(pair, part, self._models)
