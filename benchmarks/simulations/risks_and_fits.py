"""Risks that the study supplies, and a logistic model's coefficient and cross-validated AUC."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from rocreport.core.values import Estimate
from rocreport.stats.regression.logistic import coefficient_estimates, fit_logistic
from rocreport.stats.resampling.crossval import cross_validated_auc
from rocreport.stats.risk.calibration import calibrate
from rocreport.stats.risk.net_benefit import decision_curve, net_benefit
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.curve import roc_curve
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers
from simulations.populations import SIZES, USUAL, Model, Population, Sample, draw

_FOR_MODELS = 80  # samples


@cache
def true_brier_and_benefit(population: Population) -> tuple[float, float]:
    """Net benefit is taken at the prevalence, where treating all is as good as treating none."""
    predictors, is_case = population.patients
    risks = population.risks(predictors[:, 0])
    share = population.prevalence
    brier = float(population.weights @ (risks - is_case) ** 2)
    return brier, float(decision_curve(risks, is_case, np.array([share]), share)[0])


def supplied_risks(sample: Sample) -> Iterator[Observation]:
    cohort = sample.cohort
    share = sample.population.prevalence
    brier, benefit = true_brier_and_benefit(sample.population)
    found = calibrate(cohort.risks, cohort.is_case, level=LEVEL, fitted=False)
    yield from covers("Supplied risks: calibration intercept", found.intercept, 0)
    yield from covers("Supplied risks: calibration slope", found.slope, 1)
    yield from covers("Supplied risks: Brier's score", found.brier, brier)
    own = net_benefit(cohort.risks, cohort.is_case, share, level=LEVEL)
    yield from covers("Supplied risks: net benefit", own, benefit)
    stated = net_benefit(sample.risks, sample.is_case, share, level=LEVEL, prevalence=share)
    yield from covers("Supplied risks: net benefit at a stated prevalence", stated, benefit)


def validated_auc(model: Model) -> Estimate:
    is_case = model.fit.problem.is_case
    predictors = model.fit.predictors.shape[1]
    return cross_validated_auc(model.predicted, is_case, model.folds, level=LEVEL, predictors=predictors)


def models(sample: Sample) -> Iterator[Observation]:
    population = sample.population
    if sample.model:
        fit = fit_logistic(sample.model.fit.predictors[:, :2], sample.is_case)  # each term's profile limits are dear
        yield from covers("Model: coefficient", coefficient_estimates(fit, level=LEVEL)[1], population.coefficients[1])
    if model := sample.cohort.model:
        truth = area(roc_curve(model.scores_in(population), population.patients[1]))
        yield from covers("Model: cross-validated AUC", validated_auc(model), truth)
    if useless := sample.cohort.useless_model:
        yield from covers("Useless model: cross-validated AUC", validated_auc(useless), 0.5)


def run(trial: Trial) -> Iterator[Observation]:
    sample = draw(trial)
    yield from supplied_risks(sample)
    if trial.number < _FOR_MODELS:
        yield from models(sample)


SIMULATIONS = [
    Simulation(
        "Supplied risks and fitted models",
        "The five kinds of data of the AUCs, with the number of cases left to chance, except for the coefficient and "
        "at a stated prevalence. Supplied risks are the best logistic model's in the population, and net benefit is "
        "taken at the prevalence. A model has the marker and two useless predictors (one, for the coefficient), and "
        "is held against its own performance in the population; in a useless model the marker is shuffled. "
        "Cross-validation has 4 repeats.",
        SIZES,
        list(USUAL),
        500,
        run,
    )
]
