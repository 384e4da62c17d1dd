"""The test of added value, beside a covariate that a straight line on its automatic scale does not fit."""

from collections.abc import Iterable

import numpy as np
from scipy.special import expit

from rocreport.analysis.models.families.cox import Cause
from rocreport.analysis.models.families.errors import errors_for
from rocreport.analysis.models.predictors import Predictors
from rocreport.core.values import Flags, Floats
from rocreport.results.models import Term
from rocreport.stats.regression.logistic import fit_logistic
from rocreport.stats.regression.transforms import half_the_smallest, is_skewed, transformed
from rocreport.stats.variance.sampling import Clusters, Independent, Sampling
from simulations.harness import LEVEL, Observation, Simulation, Trial, rejects

_STRAIGHT = "Added value, logistic, covariate as a straight line"
_CLUSTER_SIZE = 4
_EFFECT = 0.4


def _covariate(kind: str, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Its values, and its true part in the log odds."""
    normal = rng.normal(size=count)
    if kind == "U-shaped":
        return normal, normal**2 - 1
    values = np.exp(normal)
    if kind == "many zeros":
        values[rng.random(count) < 0.4] = 0
    return values, 0.7 * (values - values.mean())


def _predictors(marker: Floats, covariate: Floats, is_case: Flags, sampling: Sampling, timed: bool) -> Predictors:
    transform = "log" if is_skewed(covariate) else "none"
    zero = half_the_smallest(covariate) if transform == "log" else None
    terms = {"marker": Term("marker", "none", True, None, 1.0), "known": Term("known", transform, True, zero, 1.0)}
    matrix = np.column_stack([marker, transformed(covariate, transform, zero=zero)])
    return Predictors(np.arange(len(marker)), matrix, is_case, terms, sampling, is_timed=timed)


def _logistic_p(predictors: Predictors) -> float:
    fit = fit_logistic(predictors.matrix, predictors.is_case)
    return errors_for(predictors.sampling, LEVEL).logistic_test(fit, [0])[1]


def _cox_p(predictors: Predictors, time: Floats) -> float | None:
    cause = Cause.fitted(predictors, time)
    if cause is None:
        return None
    return cause.errors.cox_test([cause.flexible(["marker"]).fit], [[0]])[1]


def _run(trial: Trial) -> Iterable[Observation]:
    """One sample in four has a marker that does add something."""
    rng = trial.rng
    count = int(trial.size)
    useless = trial.number % 4 != 0
    covariate, part = _covariate(trial.kind, count, rng)
    clusters = np.arange(count) // _CLUSTER_SIZE
    own = rng.normal(size=count)
    linear = part - 0.7 + (0 if useless else _EFFECT * own)

    is_case = rng.random(count) < expit(linear)
    independent = _predictors(part + own, covariate, is_case, Independent(), False)
    yield from rejects("Added value, logistic", _logistic_p(independent.for_testing(["marker"])), null_is_true=useless)
    yield from rejects(_STRAIGHT, _logistic_p(independent), null_is_true=useless)

    shared_marker, shared_risk = rng.normal(0, 0.7, (2, count))[:, clusters]
    is_case = rng.random(count) < expit(linear + shared_risk)
    clustered = _predictors(part + own + shared_marker, covariate, is_case, Clusters(clusters), False)
    yield from rejects("Added value, clustered", _logistic_p(clustered.for_testing(["marker"])), null_is_true=useless)

    onset = rng.exponential(np.exp(-0.6 * linear))
    leaving = rng.uniform(0, 2, count)
    timed = _predictors(part + own, covariate, onset <= leaving, Independent(), True)
    yield from rejects("Added value, Cox", _cox_p(timed, np.minimum(onset, leaving)), null_is_true=useless)

    onset = rng.exponential(np.exp(-0.6 * (linear + shared_risk)))
    timed = _predictors(part + own + shared_marker, covariate, onset <= leaving, Clusters(clusters), True)
    yield from rejects("Added value, Cox, clustered", _cox_p(timed, np.minimum(onset, leaving)), null_is_true=useless)


SIMULATIONS = [
    Simulation(
        title="Added value",
        method=(
            "The covariate is log-normal and acts linearly, is the same with 40% zeros, or is normal with a U-shaped "
            "effect. The marker is the covariate's true effect plus standard normal noise. For power, that noise has "
            "a log odds ratio of 0.4, or a log hazard ratio of 0.24. Clusters have four rows; sizes count rows."
        ),
        sizes=("60", "300", "1000"),
        kinds=("skewed", "many zeros", "U-shaped"),
        samples=240,
        run=_run,
        not_default=(_STRAIGHT,),
    )
]
