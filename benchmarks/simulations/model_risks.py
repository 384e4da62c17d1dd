"""Calibration and net benefit of supplied risks and of models, and what is corrected for the selection of markers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from scipy.special import expit, logit, ndtr, ndtri

from rocreport.core.values import Counts, Estimate, Flags, Floats
from rocreport.stats.regression.logistic import fit_logistic, linear_predictor
from rocreport.stats.resampling.crossval import draw_folds, out_of_fold
from rocreport.stats.resampling.fold_cutoffs import as_choices, held_out_results
from rocreport.stats.resampling.optimism import choose_again, corrected_counts
from rocreport.stats.resampling.resample import resample
from rocreport.stats.resampling.seeds import generator
from rocreport.stats.risk.calibration import calibrate, with_reliable_limits
from rocreport.stats.risk.net_benefit import net_benefit
from rocreport.stats.risk.repeats import mean_estimate
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.auc_interval import auc_interval
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.rules import best_cuts, youden
from rocreport.stats.roc.selection import (
    Panel,
    corrected_for_selection,
    counts_after_selection,
    cross_validated_leads,
    level_after_selection,
)
from rocreport.stats.tables.proportions import modified_wilson_interval
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers

Findings = Iterator[tuple[str, Estimate | None, float]]  # each row's estimate, and the truth

_REPEATS = 4
_SELECTED = 3
_TOP = 5
_GRID = ndtri((np.arange(500) + 0.5) / 500)

# How far each of a model's independent normal markers is shifted in cases.
PLAIN = {"one marker of three": [0.95, 0, 0], "strong": [1.5, 1, 0], "eight weak": [0.4] * 8, "useless": [0, 0, 0]}
PANELS = {
    "noise": [0.0] * 50,
    "two strong": [1.2, 1.0] + [0.0] * 48,
    "ten weak": [0.5] * 10 + [0.0] * 40,
}
# How far a latent normal value is shifted in cases, and the cut-off that makes a yes/no result of it.
SUPPLIED = {"binormal": (0.95, None), "strong": (2.5, None), "yes/no": (2.85, 2.33), "common yes/no": (1.7, 1.28)}


@cache
def prevalence_of(size: str) -> float:
    cases, controls = map(int, size.split("/"))
    return cases / (cases + controls)


def outcomes(trial: Trial) -> Flags:
    """Consecutive patients: a fixed number of cases would flatter what depends on the prevalence."""
    patients = sum(map(int, trial.size.split("/")))
    cases = trial.rng.binomial(patients, prevalence_of(trial.size))
    return np.arange(patients) < int(np.clip(cases, 5, patients - 5))


def markers_of(shifts: Floats, is_case: Flags, trial: Trial) -> Floats:
    return np.asarray(trial.rng.normal(size=(len(is_case), len(shifts))) + np.outer(is_case, shifts))


@dataclass(frozen=True)
class Truth:
    """A fitted model in the population, where its log odds are normal in each group."""

    intercept: float
    gap: float
    spread: float
    prevalence: float

    @classmethod
    def of(cls, coefficients: Floats, shifts: Floats, prevalence: float) -> "Truth":
        weights = coefficients[1:]
        return cls(float(coefficients[0]), float(weights @ shifts), float(np.linalg.norm(weights)), prevalence)

    @property
    def slope(self) -> float:
        return self.gap / self.spread**2

    @property
    def brier(self) -> float:
        controls = self.intercept + self.spread * _GRID
        missed = np.mean(expit(-controls - self.gap) ** 2)
        alarmed = np.mean(expit(controls) ** 2)
        return float(self.prevalence * missed + (1 - self.prevalence) * alarmed)

    def accuracy(self, log_odds: float) -> tuple[float, float]:
        above = self.intercept - log_odds
        return float(ndtr((above + self.gap) / self.spread)), float(ndtr(-above / self.spread))

    @property
    def benefit(self) -> float:
        """At a threshold equal to the prevalence."""
        return self.prevalence * (sum(self.accuracy(float(logit(self.prevalence)))) - 1)


def scored(risks: Floats, is_case: Flags, truth: Truth) -> Findings:
    found = with_reliable_limits(
        calibrate(risks, is_case, level=LEVEL, fitted=True), is_case.sum(), (~is_case).sum(), fitted=True
    )
    benefits = [net_benefit(row, is_case, truth.prevalence, level=LEVEL) for row in risks]
    yield "Calibration slope", found.slope, truth.slope
    yield "Brier's score", found.brier, truth.brier
    yield "Net benefit", mean_estimate(benefits), truth.benefit


def shares(counts: Counts, sensitivity: float, specificity: float) -> Findings:
    level = level_after_selection(LEVEL)
    yield "Corrected sensitivity", modified_wilson_interval(counts.tp, counts.cases, level=level), sensitivity
    yield "Corrected specificity", modified_wilson_interval(counts.tn, counts.controls, level=level), specificity


def plain_model(trial: Trial) -> Findings:
    shifts = np.array(PLAIN[trial.kind])
    is_case = outcomes(trial)
    fit = fit_logistic(markers_of(shifts, is_case, trial), is_case)
    risks = expit(out_of_fold(fit, draw_folds(is_case, repeats=_REPEATS, rng=trial.rng)))
    yield from scored(risks, is_case, Truth.of(fit.coefficients, shifts, prevalence_of(trial.size)))


def selecting_model(trial: Trial) -> Findings:
    shifts = np.array(PANELS[trial.kind])
    is_case = outcomes(trial)
    markers = markers_of(shifts, is_case, trial)
    panel = Panel(list(markers.T), is_case)
    folds = draw_folds(is_case, repeats=_REPEATS, rng=trial.rng)

    def fitted(rows: Flags) -> tuple[Floats, Truth]:
        chosen = panel.best(rows)[:_SELECTED]
        coefficients = fit_logistic(markers[rows][:, chosen], is_case[rows]).coefficients
        truth = Truth.of(coefficients, shifts[chosen], prevalence_of(trial.size))
        return linear_predictor(coefficients, markers[:, chosen]), truth

    predicted = np.empty(folds.assigned.shape)
    positive = np.empty(folds.assigned.shape, dtype=bool)
    for repeat, held_out in folds.held_out():
        scores = fitted(~held_out)[0]
        predicted[repeat, held_out] = scores[held_out]
        positive[repeat, held_out] = held_out_results(scores, is_case, held_out, youden)
    scores, truth = fitted(np.ones_like(is_case))
    yield from scored(expit(predicted), is_case, truth)
    curve = roc_curve(scores, is_case)
    cut = best_cuts(curve, youden)[0]
    sensitivity, specificity = truth.accuracy(float(curve.values[cut - 1 : cut + 1].mean()))
    counts = corrected_counts(curve.counts(cut), as_choices(curve, cut, positive, is_case))
    yield from shares(counts, sensitivity, specificity)


def top_markers(trial: Trial) -> Findings:
    shifts = np.array(PANELS[trial.kind])
    is_case = outcomes(trial)
    markers = markers_of(shifts, is_case, trial)
    panel = Panel(list(markers.T), is_case)
    folds = draw_folds(is_case, repeats=_REPEATS, rng=trial.rng)
    top = panel.best(np.ones_like(is_case))
    retained = cross_validated_leads(panel, folds, _TOP).retained
    for row, rank in (("Corrected AUC, first marker", 0), ("Corrected AUC, fifth marker", _TOP - 1)):
        auc = auc_interval(roc_curve(markers[:, top[rank]], is_case), method="logit_score", level=LEVEL)
        yield row, corrected_for_selection(auc, retained[rank]), float(ndtr(shifts[top[rank]] / 2**0.5))
    curve = roc_curve(markers[:, top[0]], is_case)
    cut = best_cuts(curve, youden)[0]
    if area(curve) > 0.5:  # a marker that points the other way has no cut-off
        choices = [choose_again(curve, drawn, youden) for drawn in resample(curve, 100, rng=trial.rng)]
        counts = counts_after_selection(corrected_counts(curve.counts(cut), choices), retained[0])
        threshold = curve.values[cut - 1 : cut + 1].mean()
        yield from shares(counts, float(ndtr(shifts[top[0]] - threshold)), float(ndtr(threshold)))


def supplied_risks(trial: Trial) -> Findings:
    shift, cutoff = SUPPLIED[trial.kind]
    is_case = outcomes(trial)
    latent = trial.rng.normal(size=len(is_case)) + shift * is_case
    if cutoff is None:
        evidence = shift * (latent - shift / 2)
    else:
        ratios = ndtr(shift - cutoff) / ndtr(-cutoff), ndtr(cutoff - shift) / ndtr(cutoff)
        evidence = np.log(np.where(latent >= cutoff, *ratios))
    found = calibrate(expit(logit(prevalence_of(trial.size)) + evidence), is_case, level=LEVEL, fitted=False)
    yield "Calibration slope", with_reliable_limits(found, is_case.sum(), (~is_case).sum(), fitted=False).slope, 1.0


def observed(find: Callable[[Trial], Findings], trial: Trial) -> Iterator[Observation]:
    for row, estimate, truth in find(trial):
        yield from covers(row, estimate, truth)


_SIZES = ["11/14", "25/25", "20/200", "100/100"]
_TRUTH = "The truth is how the model that was fitted to the whole sample performs in the population."
SIMULATIONS = [
    Simulation(
        "Slope of supplied risks",
        "The risks are right, and come from a normal marker or from a yes/no test with a specificity of 99% or 90%.",
        _SIZES[1:],
        list(SUPPLIED),
        500,
        partial(observed, supplied_risks),
    ),
    Simulation(
        "Risks of a model",
        f"Three or eight independent normal markers. {_TRUTH} Net benefit is taken at the prevalence.",
        _SIZES,
        list(PLAIN),
        120,
        partial(observed, plain_model),
    ),
    Simulation(
        "Risks of a selecting model",
        f"Three of 50 independent normal markers are selected, and the cut-off is Youden's. {_TRUTH}",
        _SIZES[1:],
        list(PANELS),
        80,
        partial(observed, selecting_model),
    ),
    Simulation(
        "Top markers of a screen",
        "The best five of 50 independent normal markers. The truth is the AUC of the marker that was picked.",
        _SIZES,
        list(PANELS),
        100,
        partial(observed, top_markers),
    ),
]


def print_biases(samples: int = 100) -> None:
    """The median error, which the tables of coverage have no place for: `python -m simulations.model_risks`."""
    for find, kinds in ((plain_model, PLAIN), (selecting_model, PANELS), (top_markers, PANELS)):
        for kind in kinds:
            errors: dict[str, list[float]] = {}
            for number in range(samples):
                for row, estimate, truth in find(Trial("100/100", kind, number, generator(number, kind))):
                    errors.setdefault(row, []).extend([estimate.value - truth] if estimate else [])
            medians = (f"{row} {np.median(values):+.3f}" for row, values in errors.items())
            print(f"{find.__name__}, {kind}: {'; '.join(medians)}")


if __name__ == "__main__":
    print_biases()
