"""Several classes of outcome, and subgroups of patients."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, ndtri

from rocreport.core.values import Flags, Floats, Integers
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.auc_interval import wald_interval
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.multiclass import hand_till, volume_under_surface
from rocreport.stats.roc.strata import adjusted_roc, heterogeneity
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers, rejects

GRID = ndtri((np.arange(4000) + 0.5) / 4000)
FEWEST = 3  # cases, and controls, for a report to analyse a subgroup
WEAKER = 0.4  # the shift in every other subgroup, as a share of the rest's

# Shift and spread of the cases' latent value, and what the assay reports of it.
KINDS: dict[str, tuple[float, float, Callable[[Floats], Floats]]] = {
    "binormal": (0.95, 1, np.asarray),
    "skewed": (2.87, 2, np.exp),
    "ordinal": (1.4, 1, lambda latent: np.digitize(latent, [-0.3, 0.4, 1.1, 1.8]).astype(np.float64)),
    "AUC 0.95": (3.68, 2, np.asarray),
    "wide cases": (1.66, 3, np.asarray),
}
# Each subgroup's share of the patients.
LAYOUTS = {
    "Three subgroups": (0.5, 0.3, 0.2),
    "A large and a small subgroup": (0.85, 0.15),
    "Ten uneven subgroups": (0.3, 0.2, 0.1, 0.1, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05),
}


def observed(kind: str, noise: Floats, severity: ArrayLike, strength: ArrayLike = 1.0) -> Floats:
    """Severity is 0 in controls and 1 in cases."""
    shift, spread, report = KINDS[kind]
    return report(shift * np.multiply(strength, severity) + noise * (1 + (spread - 1) * np.minimum(severity, 1)))


@cache
def true_auc(kind: str, cases: float, controls: float = 0) -> float:
    scores = np.concatenate([observed(kind, GRID, cases), observed(kind, GRID, controls)])
    return area(roc_curve(scores, np.arange(len(scores)) < len(GRID)))


@cache
def true_volume(kind: str) -> float:
    scores = np.concatenate([observed(kind, GRID, severity) for severity in range(3)])
    return volume_under_surface(scores, np.repeat(np.arange(3), len(GRID)), level=LEVEL).value


def divided(trial: Trial, shares: tuple[float, ...] = LAYOUTS["Three subgroups"]) -> Integers:
    patients = int(trial.size.split()[0])
    return np.digitize((np.arange(patients) + 0.25) / patients, np.cumsum(shares)[:-1])


def several_classes(trial: Trial) -> Iterator[Observation]:
    kind = trial.kind
    classes = divided(trial)
    noise = trial.rng.normal(size=(4, len(classes)))
    marker = observed(kind, noise[3], classes)
    truth = (true_auc(kind, 1) + true_auc(kind, 2) + true_auc(kind, 2, 1)) / 3
    yield from covers("Hand-Till, one marker", hand_till(marker, classes, level=LEVEL), truth)
    each = [observed(kind, noise[code], classes == code) for code in range(3)]
    yield from covers("Hand-Till, a score for each class", hand_till(each, classes, level=LEVEL), true_auc(kind, 1))
    yield from covers("Volume under the surface", volume_under_surface(marker, classes, level=LEVEL), true_volume(kind))


def p_between(marker: Floats, is_case: Flags, subgroup: Integers) -> float | None:
    curves = [roc_curve(marker[subgroup == code], is_case[subgroup == code]) for code in np.unique(subgroup)]
    curves = [curve for curve in curves if min(curve.cases, curve.controls) >= FEWEST]
    aucs = [wald_interval(curve, level=LEVEL) for curve in curves]
    found = heterogeneity(aucs, [(curve.cases, curve.controls) for curve in curves])
    return found[2] if found else None


def subgroups(trial: Trial) -> Iterator[Observation]:
    kind = trial.kind
    rng = trial.rng
    stratum = divided(trial)
    noise = rng.normal(size=len(stratum))
    is_case = rng.random(len(stratum)) < expit(0.7 * stratum - 1)
    adjusted = adjusted_roc(observed(kind, noise, is_case) + stratum, is_case, stratum, level=LEVEL)
    yield from covers("Adjusted AUC", adjusted[0] if adjusted else None, true_auc(kind, 1))
    is_case = rng.random(len(stratum)) < 0.25
    for row, shares in LAYOUTS.items():
        subgroup = divided(trial, shares)
        yield from rejects(row, p_between(observed(kind, noise, is_case), is_case, subgroup), null_is_true=True)
        unequal = observed(kind, noise, is_case, np.where(subgroup % 2, WEAKER, 1))
        yield from rejects(row, p_between(unequal, is_case, subgroup), null_is_true=False)


SIMULATIONS = [
    Simulation(
        title="Several classes",
        method="Three classes hold a half, three tenths and a fifth of the patients. Markers are binormal, skewed, "
        "ordinal, very accurate, or three times as widely spread in disease. The truth comes from a fine grid.",
        sizes=("25 patients", "60 patients", "200 patients"),
        kinds=tuple(KINDS),
        samples=800,
        run=several_classes,
    ),
    Simulation(
        title="Subgroups",
        method="Markers are binormal, skewed, ordinal, very accurate, or spread three times as widely in cases. For "
        "the adjusted AUC, the stratum raises the marker and the prevalence. For the test that AUCs differ, a quarter "
        "of patients are cases; for its power, every other subgroup has 40% of the shift.",
        sizes=("25 patients", "60 patients", "200 patients", "600 patients"),
        kinds=tuple(KINDS),
        samples=600,
        run=subgroups,
    ),
]
