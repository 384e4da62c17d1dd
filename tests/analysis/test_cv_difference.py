from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import norm

from rocreport.analysis.context import Context
from rocreport.analysis.models.crossvalidation import Trained
from rocreport.analysis.models.gain import cv_difference
from rocreport.analysis.models.predictors import Predictors
from rocreport.analysis.outcomes.target import Target
from rocreport.analysis.sampling.patients import Patients
from rocreport.core.progress import silent
from rocreport.results.models import Question
from rocreport.spec.loading import study_from_mapping
from rocreport.stats.resampling.crossval import Folds
from rocreport.stats.resampling.cv_difference import training_se
from rocreport.stats.variance.sampling import Independent
from rocreport.stats.variance.weighting import Known

STUDY = """
markers: [a, b, score]
models: {m: {markers: [a, b]}, other: {markers: [b, score]}}
comparisons: [[m, score], [a, m], [m, other]]
analysis: {bootstrap: 0}
"""


def cohort(size):
    rng = np.random.default_rng(4)
    disease = np.arange(size) % 2
    a, b, score = (rng.normal(size=(3, size)) + np.outer([1, 1, 0.3], disease)).round(3)
    return {"disease": disease, "a": a, "b": b, "score": score}


@pytest.mark.parametrize("name", ["dialysis", "tied"])
def test_fixed_out_of_fold_scores_have_the_paired_variance_of_proc(reference, name):
    expected = reference("comparisons")[name]
    is_case = np.array(expected["y"]) == 1
    first, second = np.array([expected["first"], expected["second"]], dtype=float)
    predictors = Predictors(np.arange(len(first)), first[:, None], is_case, {}, Independent())
    one_fold = Folds(np.zeros((1, len(first)), dtype=np.int8), 1)
    model = Trained(SimpleNamespace(predictors=predictors), one_fold, {Question(): first[None]}, 1)
    study = {"data": "d.csv", "outcome": {"column": "y", "positive": 1}, "markers": ["a"]}
    context = Context(*study_from_mapping(study | {"analysis": {"auc_interval": "wald"}}), silent, 0.9)
    target = Target(Patients(Known(is_case), Independent()))
    found = cv_difference(model, second, np.ones_like(is_case), target, context)
    training = training_se(model.fold_auc(target), (is_case.sum(), (~is_case).sum()), 1)
    assert found.value == pytest.approx(expected["difference"])
    for reach in (found.value - found.low, found.high - found.value):
        assert (reach / norm.ppf(0.95)) ** 2 - training**2 == pytest.approx(expected["se"] ** 2)


def test_every_pair_with_a_model_has_an_interval(project):
    results = project.results(STUDY, cohort(400))
    assert results["comparisons.m_vs_score.cv_difference.low"] > 0
    assert results["comparisons.a_vs_m.cv_difference.high"] < 0
    low, value, high = (results[f"comparisons.m_vs_other.cv_difference.{key}"] for key in ("low", "value", "high"))
    assert low < value < high
    assert value == pytest.approx(results["models.m.cv_auc.value"] - results["models.other.cv_auc.value"])


def test_only_patients_with_both_count_and_too_few_have_no_interval(project):
    data = cohort(100)
    data["score"] = [*data["score"][:18], *[""] * 82]
    results = project.results(STUDY, data)
    assert results["comparisons.m_vs_score.cv_difference.value"] is not None
    assert results["comparisons.m_vs_score.cv_difference.low"] is None
    assert results["comparisons.a_vs_m.cv_difference.low"] is not None
