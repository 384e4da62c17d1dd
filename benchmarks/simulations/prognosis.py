"""Concordance, and the risk on each side of a cut-off, with competing events and with clusters."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import ndtr

from rocreport.core.values import Estimate, Floats, Integers
from rocreport.stats.survival.concordance import difference, harrell, uno, with_interval
from rocreport.stats.survival.incidence import incidence
from rocreport.stats.survival.two_groups import TwoGroups
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.sampling import Clusters, Independent, Sampling
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers, rejects
from simulations.time_to_event import cluster_labels, correlated_normals

HORIZON = 1.0
RATE = 0.45  # of the event, and of the competing event where there is one
CUTOFF = 0.5
WEAKER = 0.6  # of the marker's correlation with the time to the event
ESTIMATORS = {"Harrell's C": harrell, "Uno's C": uno}


@dataclass(frozen=True)
class Kind:
    correlation: float  # of the marker with the normal score of the time to the event
    is_ordinal: bool = False
    events_compete: bool = False
    is_skewed: bool = False  # in the sizes of its clusters


KINDS = {
    "moderate": Kind(0.55),
    "strong": Kind(0.95),
    "ordinal": Kind(0.7, is_ordinal=True),
    "competing events": Kind(0.7, events_compete=True),
}
CLUSTER_KINDS = {
    "pairs": Kind(0.7),
    "pairs, competing events": Kind(0.7, events_compete=True),
    "skewed sizes": Kind(0.7, is_skewed=True),
    "skewed sizes, competing events": Kind(0.7, events_compete=True, is_skewed=True),
}


@dataclass(frozen=True, eq=False)
class Sample:
    follow_up: Censored
    marker: Floats
    twin: Floats  # as good as the marker
    weaker: Floats
    useless: Floats


def draw(kind: Kind, labels: Integers, rng: np.random.Generator) -> Sample:
    """A cluster's rows are alike in their times and their markers, and leave follow-up together."""
    frailty, other_frailty, *noise = correlated_normals(labels, 6, rng)
    onset = -np.log(ndtr(frailty)) / RATE
    other_onset = -np.log(ndtr(other_frailty)) / RATE if kind.events_compete else np.full(len(labels), np.inf)
    leaving = np.minimum(rng.exponential(2.5, labels.max() + 1), 2 * HORIZON)[labels]
    time = np.minimum(np.minimum(onset, other_onset), leaving)
    follow_up = Censored(time, time == onset, HORIZON, time == other_onset if kind.events_compete else None)
    markers = []
    for strength, own in zip((1, 1, WEAKER, 0), noise, strict=True):
        correlation = strength * kind.correlation
        latent = correlation * frailty + math.sqrt(1 - correlation**2) * own
        markers.append(np.digitize(latent, [-0.3, 0.5, 1.2]).astype(np.float64) if kind.is_ordinal else latent)
    return Sample(follow_up, *markers)


@cache
def true_concordances(kind: Kind) -> dict[str, tuple[float, float]]:
    """Of the marker and of the weaker one. Harrell's C depends on the censoring, so the large sample has the same."""
    sample = draw(kind, np.arange(300_000), np.random.default_rng(0))
    found = {}
    for name, estimator in ESTIMATORS.items():
        first = estimator(sample.marker, sample.follow_up)
        second = estimator(sample.weaker, sample.follow_up)
        assert first and second
        found[name] = first.value, second.value
    return found


def true_risk(kind: Kind, time: float) -> float:
    causes = 2 if kind.events_compete else 1
    return (1 - math.exp(-causes * RATE * time)) / causes


def of_concordance(sample: Sample, kind: Kind, sampling: Sampling) -> Iterator[Observation]:
    for name, estimator in ESTIMATORS.items():
        scores = (sample.marker, sample.twin, sample.weaker, sample.useless)
        marker, twin, weaker, useless = (estimator(score, sample.follow_up) for score in scores)
        if not (marker and twin and weaker and useless):
            continue
        truth, weaker_truth = true_concordances(kind)[name]
        found = with_interval(marker, sampling, level=LEVEL)
        yield from covers(name, found, truth)
        yield from rejects(f"Test of {name}", found.p, null_is_true=False)
        yield from rejects(f"Test of {name}", with_interval(useless, sampling, level=LEVEL).p, null_is_true=True)
        gap = difference(marker, weaker, sampling, level=LEVEL)
        yield from covers(f"Difference in {name}", gap, truth - weaker_truth)
        test = f"Test of a difference in {name}"
        yield from rejects(test, gap.p, null_is_true=False)
        yield from rejects(test, difference(marker, twin, sampling, level=LEVEL).p, null_is_true=True)


def of_curve(sample: Sample, kind: Kind, sampling: Sampling) -> Iterator[Observation]:
    curve = incidence(sample.follow_up, sampling, level=LEVEL)
    for name, time in (("Band of the risk, early", 0.4), ("Band of the risk, late", 1.8)):
        step = np.searchsorted(curve.times, time, side="right") - 1
        if step >= 0 and time <= sample.follow_up.time.max():
            yield from covers(
                name, Estimate(curve.risk[step], curve.low[step], curve.high[step]), true_risk(kind, time)
            )


def splits(sample: Sample) -> Iterator[tuple[TwoGroups, bool]]:
    """With whether the null hypothesis is true."""
    for score, null_is_true in ((sample.useless, True), (sample.weaker, False)):
        positive = score > CUTOFF
        if positive.any() and not positive.all():
            yield TwoGroups(sample.follow_up, positive), null_is_true


def independent(trial: Trial) -> Iterator[Observation]:
    kind = KINDS[trial.kind]
    sample = draw(kind, np.arange(int(trial.size.split()[0])), trial.rng)
    yield from of_concordance(sample, kind, Independent())
    yield from of_curve(sample, kind, Independent())
    for groups, null_is_true in splits(sample):
        found = groups.gray() if kind.events_compete else groups.log_rank()
        yield from rejects("Log-rank or Gray's test", found[1] if found else None, null_is_true=null_is_true)


def clustered(trial: Trial) -> Iterator[Observation]:
    kind = CLUSTER_KINDS[trial.kind]
    labels = cluster_labels(int(trial.size.split()[0]), trial.rng, is_skewed=kind.is_skewed)
    sample = draw(kind, labels, trial.rng)
    sampling = Clusters(labels)
    yield from of_concordance(sample, kind, sampling)
    yield from of_curve(sample, kind, sampling)
    for groups, null_is_true in splits(sample):
        found = groups.robust(sampling)
        yield from rejects("Robust log-rank or Gray's test", found[1] if found else None, null_is_true=null_is_true)


SIMULATIONS = [
    Simulation(
        title="Concordance and risk groups",
        method=(
            "About a third of the patients have the event by the horizon, a third would be censored before it, and "
            "follow-up ends at twice that time. The marker is moderate, strong or ordinal, or the event has a "
            "competing one that is as common. True concordances come from 300,000 patients. Power is for a marker "
            "with 60% of the correlation with the time to the event."
        ),
        sizes=("25 patients", "60 patients", "200 patients"),
        kinds=tuple(KINDS),
        samples=300,
        run=independent,
    ),
    Simulation(
        title="Concordance and risk groups, with clusters",
        method=(
            "As without clusters, but a cluster's rows correlate at 0.5 in their times and markers, and are censored "
            "together. Clusters are pairs, or have skewed sizes with a mean of about four."
        ),
        sizes=("15 clusters", "40 clusters", "100 clusters"),
        kinds=tuple(CLUSTER_KINDS),
        samples=300,
        run=clustered,
    ),
]
