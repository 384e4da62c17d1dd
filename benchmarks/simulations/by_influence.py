"""Risks, partial areas and zones with clusters, at a horizon, and with both."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import expit, logit, ndtr

from rocreport.core.values import Flags, Floats, Integers
from rocreport.stats.regression.newton import Problem, maximise
from rocreport.stats.risk.calibration import Calibrated, with_reliable_limits
from rocreport.stats.risk.repeats import mean_estimate
from rocreport.stats.risk.robust_calibration import calibrate_by_influence, observed_to_expected
from rocreport.stats.risk.robust_net_benefit import net_benefit_by_influence
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.partial_area import Span, partial_area
from rocreport.stats.roc.robust_partial import partial_auc_by_influence, partial_difference_by_influence
from rocreport.stats.roc.robust_strata import allowing_for_sampling
from rocreport.stats.roc.strata import adjusted_roc
from rocreport.stats.variance.censored import Censored
from rocreport.stats.variance.clusters import Clustered
from rocreport.stats.variance.influence import ByInfluence
from rocreport.stats.variance.sampling import Clusters, Independent
from rocreport.stats.variance.weighting import Known
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers, rejects

HORIZON = 1.0
THRESHOLD = 0.3
SPAN = Span(of_sensitivity=False, low=0.8, high=1.0)
ZONE = (-0.5, 0.5)
WEAKER = 0.5  # the weaker marker's correlation with the true one
EQUALS = 0.9  # that of two equally good ones
REPLICATES = 300
REPEATS = 2
FOLDS = 10
NODES, NODE_WEIGHTS = np.polynomial.hermite_e.hermegauss(30)
LARGEST_CLUSTER = 40
GRID = np.linspace(-7, 7, 2801)  # of the marker, for the true values
DENSITY = np.exp(-(GRID**2) / 2) / np.exp(-(GRID**2) / 2).sum()


@dataclass(frozen=True)
class Kind:
    """The marker is N(0, 1), and the log odds of the event are a straight line in it."""

    intercept: float = -1.0
    slope: float = 1.2
    correlation: float = 0.0  # of the marker, and of the outcome's noise, within a cluster
    is_skewed: bool = False
    is_censored: bool = False
    competing: float = 0.0  # the share of the controls who have a competing event

    def risk(self, marker: Floats) -> Floats:
        return np.asarray(expit(self.intercept + self.slope * marker))


CLUSTERED = {
    "clusters": Kind(correlation=0.5),
    "close clusters, strong marker": Kind(-1.5, 2.5, correlation=0.9),
    "skewed cluster sizes": Kind(correlation=0.6, is_skewed=True),
}
KINDS = CLUSTERED | {
    "censored": Kind(is_censored=True),
    "competing events, strong marker": Kind(-2.0, 2.5, is_censored=True, competing=0.3),
    "censored clusters": Kind(correlation=0.6, is_censored=True),
}


@dataclass(frozen=True)
class Sample:
    kind: Kind
    rng: np.random.Generator
    cluster: Integers

    def normal(self) -> Floats:
        shared = self.rng.normal(size=self.cluster.max() + 1)[self.cluster]
        own = self.rng.normal(size=len(self.cluster))
        return np.asarray(math.sqrt(self.kind.correlation) * shared + math.sqrt(1 - self.kind.correlation) * own)

    def blurred(self, marker: Floats, correlation: float) -> Floats:
        return correlation * marker + math.sqrt(1 - correlation**2) * self.normal()

    def design(self, marker: Floats) -> ByInfluence:
        is_case = ndtr(self.normal()) < self.kind.risk(marker)
        sampling = Clusters(self.cluster) if self.kind.correlation else Independent()
        return ByInfluence(self._followed(is_case) if self.kind.is_censored else Known(is_case), sampling)

    def _followed(self, is_case: Flags) -> Censored:
        """Four in ten would leave before the horizon. A cluster's rows leave together."""
        competes = ~is_case & (self.rng.random(len(is_case)) < self.kind.competing)
        end = np.where(is_case | competes, self.rng.uniform(0, HORIZON, len(is_case)), np.inf)
        leaving = self.rng.uniform(0, 2.5 * HORIZON, self.cluster.max() + 1)[self.cluster]
        is_seen = end <= leaving
        return Censored(np.minimum(end, leaving), is_case & is_seen, HORIZON, competes & is_seen)


def draw(trial: Trial) -> tuple[Sample, Floats, ByInfluence]:
    kind = KINDS[trial.kind]
    units = int(trial.size.split()[0])
    if kind.is_skewed:
        members = np.minimum(np.ceil(trial.rng.lognormal(0.5, 1.1, units)), LARGEST_CLUSTER).astype(np.int64)
    elif kind.correlation:
        members = trial.rng.integers(1, 5, units)
    else:
        members = np.ones(units, dtype=np.int64)
    sample = Sample(kind, trial.rng, np.repeat(np.arange(units), members))
    marker = sample.normal()
    return sample, marker, sample.design(marker)


def risks_along(kind: Kind, correlation: float) -> Floats:
    """The real risk at each value of a score that has this correlation with the marker."""
    blur = math.sqrt(1 - correlation**2)
    return np.asarray(kind.risk(correlation * GRID[:, None] + blur * NODES) @ NODE_WEIGHTS / NODE_WEIGHTS.sum())


@cache
def true_curve(kind: Kind, correlation: float = 1.0) -> Curve:
    """Of a marker with that correlation with the true one."""
    risks = risks_along(kind, correlation)
    return Curve(GRID, DENSITY * risks, DENSITY * (1 - risks))


def predicted_risks(trial: Trial) -> Iterator[Observation]:
    """The supplied risks are too extreme by a quarter, and too low."""
    sample, marker, design = draw(trial)
    if min(design.units) < 2:
        return

    def supplied(values: Floats) -> Floats:
        return np.asarray(expit(logit(sample.kind.risk(values)) / 0.8 - 0.2))

    risks = supplied(marker)
    stated = supplied(GRID)
    true = sample.kind.risk(GRID)
    shifts = np.linspace(-1, 1, 41)
    intercept = np.interp(true @ DENSITY, expit(logit(stated) + shifts[:, None]) @ DENSITY, shifts)
    found = calibrate_by_influence(risks, design, level=LEVEL, fitted=False)
    found = with_reliable_limits(found, *design.units, fitted=False)
    yield from covers("Intercept", found.intercept, float(intercept))
    yield from covers("Slope", found.slope, 0.8)
    yield from judged(risks[None], design, found, stated, true)


def judged(
    repeats: Floats, design: ByInfluence, found: Calibrated, stated: Floats, true: Floats
) -> Iterator[Observation]:
    """`stated` and `true` are the predicted and the real risks along the grid."""
    ratio = observed_to_expected(repeats, design, level=LEVEL)
    yield from covers("Observed to expected", ratio, (true @ DENSITY) / (stated @ DENSITY), is_ratio=True)
    yield from covers("Brier's score", found.brier, (true * (1 - stated) ** 2 + (1 - true) * stated**2) @ DENSITY)
    benefits = [net_benefit_by_influence(risks, design, THRESHOLD, level=LEVEL) for risks in repeats]
    benefit = ((stated >= THRESHOLD) * (true - (1 - true) * THRESHOLD / (1 - THRESHOLD))) @ DENSITY
    yield from covers("Net benefit", mean_estimate(benefits), benefit)


def held_out_risks(trial: Trial) -> Iterator[Observation]:
    """Of a logistic model of the marker and two useless ones, weighted for any censoring."""
    sample, marker, design = draw(trial)
    weights = design.weighting.weights
    problem = Problem(
        np.column_stack([np.ones(len(marker)), marker, sample.normal(), sample.normal()]), design.weighting.is_case
    )
    repeats = []
    for _ in range(REPEATS):
        fold = trial.rng.permutation(sample.cluster.max() + 1)[sample.cluster] % FOLDS
        training = fold != np.arange(FOLDS)[:, None]
        fits = maximise(problem, weights * training, np.zeros(4), steps=30)
        if not fits.converged.all():
            return
        repeats.append(expit(np.vecdot(problem.design, fits.beta[fold])))
    beta = maximise(problem, weights[None], np.zeros(4), steps=30).beta[0]
    spread = float(np.linalg.norm(beta[1:]))
    log_odds = beta[0] + spread * GRID
    true = risks_along(sample.kind, beta[1] / spread)
    population = Problem(
        np.column_stack([np.ones(2 * len(GRID)), np.tile(log_odds, 2)]), np.repeat([True, False], len(GRID))
    )
    masses = np.concatenate([DENSITY * true, DENSITY * (1 - true)])
    slope = maximise(population, masses[None], np.zeros(2), steps=30).beta[0, 1]
    found = calibrate_by_influence(np.array(repeats), design, level=LEVEL, fitted=True)
    found = with_reliable_limits(found, *design.units, fitted=True)
    yield from covers("Slope", found.slope, slope)
    yield from judged(np.array(repeats), design, found, expit(log_odds), true)


def plain_ratio(trial: Trial) -> Iterator[Observation]:
    kind = PLAIN[trial.kind]
    marker = trial.rng.normal(size=int(trial.size.split()[0]))
    is_case = trial.rng.random(len(marker)) < kind.risk(marker)
    risks = kind.risk(trial.rng.normal(size=len(marker)) if trial.kind == USELESS else marker)
    found = observed_to_expected(risks, ByInfluence(Known(is_case)), level=LEVEL)
    yield from covers("Observed to expected", found, 1.0, is_ratio=True)


def partial_areas(trial: Trial) -> Iterator[Observation]:
    sample, marker, design = draw(trial)
    if min(design.units) < 2:
        return
    truth = partial_area(true_curve(sample.kind), SPAN)
    found, _ = partial_auc_by_influence(marker, design, SPAN, level=LEVEL, replicates=REPLICATES, rng=trial.rng)
    yield from covers("Partial AUC", found, truth)
    unequal = marker, sample.blurred(marker, WEAKER)
    equal = sample.blurred(marker, EQUALS), sample.blurred(marker, EQUALS)
    for pair, gap in ((unequal, truth - partial_area(true_curve(sample.kind, WEAKER), SPAN)), (equal, 0.0)):
        tested = partial_difference_by_influence(*pair, design, SPAN, level=LEVEL, replicates=REPLICATES, rng=trial.rng)
        yield from covers("Difference", tested, gap) if gap else ()
        yield from rejects("Two partial AUCs", tested.p, null_is_true=not gap)


def zones_and_strata(trial: Trial) -> Iterator[Observation]:
    sample, marker, design = draw(trial)
    if min(design.units) < 2:
        return
    is_case = design.weighting.is_case
    curve = true_curve(sample.kind)
    for name, (start, stop) in {"middle": ZONE, "top": (ZONE[1], math.inf)}.items():
        inside = (np.sign(GRID.round(9) - start) - np.sign(GRID.round(9) - stop)) / 2  # a boundary counts half
        of_cases = inside @ curve.cases_at / curve.cases
        of_controls = inside @ curve.controls_at / curve.controls
        table = Clustered(is_case, sample.cluster).table((start <= marker) & (marker < stop), level=LEVEL)
        ratio = table.ratio("lr_positive")
        yield from covers(f"Likelihood ratio, {name} interval", ratio, of_cases / of_controls, is_ratio=True)
        if name == "middle":
            yield from covers("Grey zone, all", table.share(["tp", "fp"], ["tp", "fp", "fn", "tn"]), inside @ DENSITY)
            yield from covers("Grey zone, cases", table.share(["tp"], ["tp", "fn"]), of_cases)
            yield from covers("Grey zone, controls", table.share(["fp"], ["fp", "tn"]), of_controls)
    stratum = trial.rng.integers(3, size=sample.cluster.max() + 1)[sample.cluster]
    if adjusted := adjusted_roc(marker + stratum, is_case, stratum, level=LEVEL):
        found = allowing_for_sampling(adjusted[0], marker + stratum, is_case, stratum, design.sampling, level=LEVEL)
        yield from covers("Covariate-adjusted AUC", found, area(curve))


USELESS = "spread but useless risks"
PLAIN = {"common": Kind(), "rare": Kind(-3.0), "strong marker": Kind(-1.5, 2.5), USELESS: Kind(-1.5, 2.5)}
_DATA = (
    "The log odds are linear in a normal marker. Clusters have 1 to 4 rows, or skewed sizes up to 40, with correlations"
    " of 0.5 to 0.9. With censoring, 40% would leave before the horizon. Sizes count patients."
)
_SIZES = ["25 patients", "80 patients", "250 patients"]
SIMULATIONS = [
    Simulation(
        "Risks with clusters or censoring",
        f"{_DATA} The supplied risks have a slope of 0.8, and net benefit is taken at 30%.",
        _SIZES,
        list(KINDS),
        400,
        predicted_risks,
    ),
    Simulation(
        "Held-out risks with clusters or censoring",
        "The same data. A logistic model of the marker and two useless ones is weighted for censoring, and"
        " cross-validated by patient. The truth is how the whole sample's model performs in the population.",
        _SIZES[1:],
        list(KINDS),
        150,
        held_out_risks,
    ),
    Simulation(
        "Observed to expected",
        "Independent patients with a known outcome, whose risks are right on average.",
        _SIZES,
        list(PLAIN),
        500,
        plain_ratio,
    ),
    Simulation(
        "Partial AUC with clusters or censoring",
        f"{_DATA} The span is a specificity of 80% to 100%.",
        _SIZES[:2],
        list(KINDS),
        200,
        partial_areas,
    ),
    Simulation(
        "Zones and strata with clusters",
        "The same clusters. The grey zone is the middle 38% of the marker. Three strata of patients shift the marker.",
        _SIZES,
        list(CLUSTERED),
        500,
        zones_and_strata,
    ),
]
