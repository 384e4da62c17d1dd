"""Time-dependent AUCs, their differences and the risk by a horizon, with and without competing events."""

import math
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr, ndtri

from rocreport.core.values import Flags, Floats
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.influence import ByInfluence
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


def observations(trial: Trial, *, with_competing: bool) -> Iterator[Observation]:
    patients, kind, rng = int(trial.size.split()[0]), trial.kind, trial.rng
    is_case = rng.random(patients) < RISK
    shared = rng.normal(size=patients)
    competing = ~is_case & (shared > 0) & with_competing
    onset = np.where(is_case | competing, ndtr(-shared), 2)
    leaving = rng.exponential(2.5, patients)
    seen = onset <= leaving
    design = Censored(np.minimum(onset, leaving), seen & is_case, 1, seen & competing)
    if not (design.is_case.any() and design.is_at_risk.any()):
        return
    noise = (shared + rng.normal(size=(4, patients))) / math.sqrt(2)
    first, second, third, weaker = observed(kind, noise, np.outer([1, 1, 1, WEAKER], is_case))
    truth = true_auc(kind, 1)

    yield from covers("Risk by the horizon", ByInfluence(design).risk(level=LEVEL), RISK)
    auc = ByInfluence(design).auc(first, level=LEVEL)
    yield from covers("Time-dependent AUC", auc, truth)
    yield from rejects("Test of one AUC", auc.p, null_is_true=False)
    useless = observed(kind, rng.normal(size=patients), 0)
    yield from rejects("Test of one AUC", ByInfluence(design).auc(useless, level=LEVEL).p, null_is_true=True)
    difference = ByInfluence(design).difference(first, weaker, level=LEVEL)
    yield from covers("Difference of two AUCs", difference, truth - true_auc(kind, WEAKER))
    yield from rejects("Test of two AUCs", difference.p, null_is_true=False)
    yield from rejects(
        "Test of two AUCs", ByInfluence(design).difference(first, second, level=LEVEL).p, null_is_true=True
    )
    calls = is_positive(kind, first)
    sensitivity = ByInfluence(design).table(calls, level=LEVEL).share(["tp"], ["tp", "fn"])
    yield from covers("Sensitivity", sensitivity, true_sensitivity(kind))
    for other, null_is_true in ((third, True), (weaker, False)):
        omnibus = ByInfluence(design).omnibus([first, second, other])
        yield from rejects("Test of three AUCs", omnibus[2] if omnibus else None, null_is_true=null_is_true)
        paired = ByInfluence(design).paired_rates(calls, is_positive(kind, other), level=LEVEL)[0]
        yield from rejects("Test of two sensitivities", paired.p, null_is_true=null_is_true)


def without_competing_events(trial: Trial) -> Iterator[Observation]:
    return observations(trial, with_competing=False)


def with_competing_events(trial: Trial) -> Iterator[Observation]:
    return observations(trial, with_competing=True)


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
]
