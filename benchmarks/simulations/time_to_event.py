"""Time-dependent AUCs, their differences and the risk by a horizon, with competing events and with clusters."""

import math
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr, ndtri

from rocreport.core.values import Flags, Floats, Integers
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.influence import ByInfluence
from rocreport.stats.variance.sampling import Clusters
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers, rejects

RISK = 1 / 3
CUTOFF = 0.5
WEAKER = 0.6  # of the cases' shift
GRID = ndtri((np.arange(4000) + 0.5) / 4000)

# Shift and spread of the cases' latent value, and what the assay reports of it.
KINDS: dict[str, tuple[float, float, Callable[[Floats], Floats]]] = {
    "binormal": (0.95, 1, np.asarray),
    "skewed": (2.87, 2, np.exp),
    "ordinal": (1.4, 1, lambda latent: np.digitize(latent, [-0.3, 0.4, 1.1, 1.8]).astype(np.float64)),
    "mostly zero": (1.0, 1, lambda latent: np.maximum(latent - 1.3, 0)),
    "high AUCs": (2.66, 1, np.asarray),
}
# The marker's kind, whether the clusters' sizes are skewed, and whether events compete.
CLUSTER_KINDS = {
    "pairs": ("binormal", False, False),
    "pairs, high AUCs": ("high AUCs", False, False),
    "pairs, ordinal, competing events": ("ordinal", False, True),
    "skewed sizes": ("binormal", True, False),
    "skewed sizes and marker, competing events": ("skewed", True, True),
}


def observed(kind: str, noise: Floats, severity: ArrayLike) -> Floats:
    """Severity is 0 in controls and 1 in cases."""
    shift, spread, report = KINDS[kind]
    return report(np.multiply(shift, severity) + noise * (1 + (spread - 1) * np.minimum(severity, 1)))


@cache
def true_auc(kind: str, severity: float) -> float:
    scores = np.concatenate([observed(kind, GRID, severity), observed(kind, GRID, 0)])
    return area(roc_curve(scores, np.arange(len(scores)) < len(GRID)))


def is_positive(kind: str, values: Floats) -> Flags:
    return values > observed(kind, np.array([CUTOFF]), 0)


@cache
def true_sensitivity(kind: str) -> float:
    return float(is_positive(kind, observed(kind, GRID, 1)).mean())


def cluster_labels(clusters: int, rng: np.random.Generator, *, is_skewed: bool) -> Integers:
    """Pairs, or log-normal sizes with a mean of about four."""
    sizes = np.ceil(rng.lognormal(0.8, 1, clusters)).astype(np.int64) if is_skewed else 2
    return np.repeat(np.arange(clusters), sizes)


def correlated_normals(labels: Integers, count: int, rng: np.random.Generator) -> Floats:
    """Rows of standard normal values, which correlate at 0.5 within a cluster."""
    shared = rng.normal(size=(count, labels.max() + 1))[:, labels]
    return (shared + rng.normal(size=(count, len(labels)))) / math.sqrt(2)


def censored(is_case: Flags, shared: Floats, leaving: Floats, *, with_competing: bool) -> Censored:
    competing = ~is_case & (shared > 0) & with_competing
    onset = np.where(is_case | competing, ndtr(-shared), 2)
    seen = onset <= leaving
    return Censored(np.minimum(onset, leaving), seen & is_case, 1, seen & competing)


def independent(trial: Trial, *, with_competing: bool) -> Iterator[Observation]:
    patients = int(trial.size.split()[0])
    rng = trial.rng
    is_case = rng.random(patients) < RISK
    shared = rng.normal(size=patients)
    weighting = censored(is_case, shared, rng.exponential(2.5, patients), with_competing=with_competing)
    noise = (shared + rng.normal(size=(4, patients))) / math.sqrt(2)
    return observations(ByInfluence(weighting), trial.kind, is_case, noise, rng.normal(size=patients))


def clustered(trial: Trial) -> Iterator[Observation]:
    kind, is_skewed, with_competing = CLUSTER_KINDS[trial.kind]
    clusters = int(trial.size.split()[0])
    labels = cluster_labels(clusters, trial.rng, is_skewed=is_skewed)
    normals = correlated_normals(labels, 7, trial.rng)
    is_case = normals[0] < ndtri(RISK)
    shared = normals[1]
    leaving = trial.rng.exponential(2.5, clusters)[labels]
    weighting = censored(is_case, shared, leaving, with_competing=with_competing)
    noise = (shared + normals[2:6]) / math.sqrt(2)
    return observations(ByInfluence(weighting, Clusters(labels)), kind, is_case, noise, normals[6])


def observations(
    estimator: ByInfluence, kind: str, is_case: Flags, noise: Floats, unrelated: Floats
) -> Iterator[Observation]:
    """`is_case` is the truth, which censoring hides from the estimator."""
    weighting = estimator.weighting
    assert isinstance(weighting, Censored)
    if not (weighting.is_case.any() and weighting.is_at_risk.any()):
        return
    first, second, third, weaker = observed(kind, noise, np.outer([1, 1, 1, WEAKER], is_case))
    truth = true_auc(kind, 1)

    yield from covers("Risk by the horizon", estimator.risk(level=LEVEL), RISK)
    auc = estimator.auc(first, level=LEVEL)
    yield from covers("Time-dependent AUC", auc, truth)
    yield from rejects("Test of one AUC", auc.p, null_is_true=False)
    useless = observed(kind, unrelated, 0)
    yield from rejects("Test of one AUC", estimator.auc(useless, level=LEVEL).p, null_is_true=True)
    difference = estimator.difference(first, weaker, level=LEVEL)
    yield from covers("Difference of two AUCs", difference, truth - true_auc(kind, WEAKER))
    yield from rejects("Test of two AUCs", difference.p, null_is_true=False)
    yield from rejects("Test of two AUCs", estimator.difference(first, second, level=LEVEL).p, null_is_true=True)
    calls = is_positive(kind, first)
    sensitivity = estimator.table(calls, level=LEVEL).share(["tp"], ["tp", "fn"])
    yield from covers("Sensitivity", sensitivity, true_sensitivity(kind))
    for other, null_is_true in ((third, True), (weaker, False)):
        omnibus = estimator.omnibus([first, second, other])
        yield from rejects("Test of three AUCs", omnibus[2] if omnibus else None, null_is_true=null_is_true)
        paired = estimator.paired_rates(calls, is_positive(kind, other), level=LEVEL)[0]
        yield from rejects("Test of two sensitivities", paired.p, null_is_true=null_is_true)


def without_competing_events(trial: Trial) -> Iterator[Observation]:
    return independent(trial, with_competing=False)


def with_competing_events(trial: Trial) -> Iterator[Observation]:
    return independent(trial, with_competing=True)


SIZES = ("25 patients", "60 patients", "200 patients")
SIMULATIONS = [
    Simulation(
        title="Time to event",
        method=(
            "A third of the patients have the event by the horizon, those with higher markers sooner, and a third "
            "would be censored before it. Markers correlate at 0.5, and are binormal, skewed, ordinal, mostly zero, "
            "or have AUCs of 0.97 and 0.87. Power is for a marker with 60% of the others' shift."
        ),
        sizes=SIZES,
        kinds=tuple(KINDS),
        samples=500,
        run=without_competing_events,
    ),
    Simulation(
        title="Competing events",
        method="As for a time to event, but half of the controls, those with higher markers, have a competing event.",
        sizes=SIZES,
        kinds=tuple(KINDS),
        samples=500,
        run=with_competing_events,
    ),
    Simulation(
        title="Time to event, with clusters",
        method=(
            "As for a time to event, but a cluster's rows correlate at 0.5 in their markers and in their liability to "
            "the event, and are censored together. Clusters are pairs, or have skewed sizes with a mean of about four."
        ),
        sizes=("15 clusters", "40 clusters", "100 clusters"),
        kinds=tuple(CLUSTER_KINDS),
        samples=300,
        run=clustered,
    ),
]
