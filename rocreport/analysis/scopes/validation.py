"""Validation: cut-offs and coefficients are frozen, and nothing is fitted or chosen again."""

from collections.abc import Mapping
from dataclasses import replace

from scipy.special import expit

from rocreport.analysis.context import Context
from rocreport.analysis.methods.discrimination import Analysed
from rocreport.analysis.methods.participants import described
from rocreport.analysis.methods.risks import Risks, supplied_risks, with_risks
from rocreport.analysis.models.prediction import log_odds
from rocreport.analysis.models.predictors import variables_of
from rocreport.analysis.part import marker_scores, with_scores
from rocreport.analysis.patients import Patients
from rocreport.analysis.scores import Score
from rocreport.data.cohort import Cohort
from rocreport.results.models import FittedModel
from rocreport.results.tree import Results
from rocreport.spec.study import CovariatesOnly


def validate_on(
    cohort: Cohort, models: Mapping[str, FittedModel], developed: Mapping[str, Analysed], context: Context
) -> Results:
    scores, risks = marker_scores(cohort, context), supplied_risks(cohort, context)
    for name, model in models.items():
        variables = variables_of(name, context.study.models[name], cohort.markers, cohort.covariates)
        values, spec = log_odds(model, variables, cohort.reading.place, cohort.row_numbers), context.study.models[name]
        if isinstance(spec, CovariatesOnly):  # on the same patients as the model that it stands beside
            values[~scores[spec.parent].present] = float("nan")
        scores[name] = score = Score(name, values, {}, log_odds=context.has_prevalence)
        is_case = cohort.is_case[score.present]
        if is_case.any() and not is_case.all():
            risks[name] = Risks(
                expit(score.values[score.present]), is_case, False, cohort.clusters is None, present=score.present
            )
    frozen = {name: replace(score, cutoffs=developed[name].frozen) for name, score in scores.items()}
    results = with_scores(described(cohort, context), frozen, Patients.of(cohort), context, {})[0]
    return with_risks(results, risks, context)
