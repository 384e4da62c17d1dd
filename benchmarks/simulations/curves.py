"""What is read off a marker's curve besides its area: partial areas, the band, and cut-offs chosen on the data."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from rocreport.core.values import Floats
from rocreport.stats.resampling.optimism import choose_again, corrected_counts, cut_limits
from rocreport.stats.roc import rules
from rocreport.stats.roc.band import FALSE_POSITIVE_RATES, band_limits, sensitivities
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.order_statistics import target_cut_limits
from rocreport.stats.roc.partial import partial_auc, partial_difference
from rocreport.stats.roc.partial_area import Span
from rocreport.stats.roc.precision_recall import average_precision
from simulations.accuracy import sensitivity, specificity
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers
from simulations.populations import RESAMPLES, SIZES, USUAL, Population, Sample, draw

SPAN = Span(of_sensitivity=False, low=0.8, high=1)
TARGET = 0.9
REACHES_TARGET = rules.min_sensitivity(TARGET)
_FOR_PARTIAL_AREAS = 80  # samples
_BAND_POINTS = {"Band, mean over the curve": slice(1, 100), "Band, at 95% specificity": slice(5, 6)}


@cache
def true_partial(curve: Curve) -> float:
    return partial_auc(curve, SPAN, level=LEVEL, replicates=0, rng=np.random.default_rng(0))[0].value


def partial_areas(sample: Sample) -> Iterator[Observation]:
    population = sample.population
    rng = sample.rng("partial")
    truth = true_partial(population.curve)
    raw = partial_auc(sample.curve, SPAN, level=LEVEL, replicates=RESAMPLES, rng=rng)[0]
    yield from covers("Partial AUC, specificity 80–100%", raw, truth)
    first, weaker = sample.markers[[0, 3]]
    gap = partial_difference(first, weaker, sample.is_case, SPAN, level=LEVEL, replicates=RESAMPLES, rng=rng)
    yield from covers("Difference of two partial AUCs", gap, truth - true_partial(population.weaker_curve))


@cache
def true_precision(population: Population) -> float:
    return average_precision(population.curve, level=LEVEL, prevalence=population.prevalence).value


@cache
def true_sensitivities(curve: Curve) -> Floats:
    return np.interp(FALSE_POSITIVE_RATES, curve.fp[::-1] / curve.controls, curve.tp[::-1] / curve.cases)


def band(sample: Sample) -> Iterator[Observation]:
    low, high = band_limits(sample.curve, np.vstack([sensitivities(chunk) for chunk in sample.resamples]), level=LEVEL)
    truth = true_sensitivities(sample.population.curve)
    for row, points in _BAND_POINTS.items():
        yield Observation(row, "coverage", float(np.mean(((low <= truth) & (truth <= high))[points])))
        yield Observation(row, "width", float(np.mean((high - low)[points])))


def in_population(sample: Sample, cut: int) -> int:
    """Where the threshold that is printed for a cut of the sample cuts the population."""
    values = sample.curve.values
    if 0 < cut < len(values):
        return sample.population.curve.cut_at((values[cut - 1] + values[cut]) / 2)
    return sample.population.curve.cut_at(values[-1 if cut else 0], strict=cut > 0)


@cache
def true_threshold(curve: Curve, rule: rules.Rule) -> float:
    return float(curve.values[rules.best_cuts(curve, rule)[0]])


def covers_cut(
    row: str, sample: Sample, rule: rules.Rule, limits: tuple[int | None, int | None]
) -> Iterator[Observation]:
    """Whether the true cut-off divides the sample as some cut between the limits does, which may be open."""
    if limits == (None, None):
        return
    curve = sample.curve
    low = 0 if limits[0] is None else limits[0]
    high = len(curve.values) if limits[1] is None else limits[1]
    yield Observation(row, "coverage", low <= curve.cut_at(true_threshold(sample.population.curve, rule)) <= high)
    between = curve.counts(low).positives - curve.counts(high).positives
    yield Observation(row, "width", between / len(sample.is_case))


def chosen_cutoff(sample: Sample, rule: rules.Rule, name: str) -> Iterator[Observation]:
    curve = sample.curve
    choices = [choose_again(curve, chunk, rule) for chunk in sample.resamples]
    if rule is REACHES_TARGET:
        limits = target_cut_limits(curve, sensitivity=True, target=TARGET, level=LEVEL)
    else:
        limits = cut_limits(choices, level=LEVEL)
    yield from covers_cut(f"{name}: cut-off", sample, rule, limits)
    cut = rules.best_cuts(curve, rule)[0]
    corrected = corrected_counts(curve.counts(cut), choices)
    truth = sample.population.curve.counts(in_population(sample, cut))
    for measure in (sensitivity, specificity):
        yield from covers(f"{name}: corrected {measure.__name__}", measure(corrected), measure(truth).value)


def run(trial: Trial) -> Iterator[Observation]:
    sample = draw(trial)
    if trial.number < _FOR_PARTIAL_AREAS:
        yield from partial_areas(sample)
    precision = average_precision(sample.cohort.curve, level=LEVEL)
    yield from covers("Average precision", precision, true_precision(sample.population))
    if trial.kind != "yes/no":
        yield from band(sample)
        yield from chosen_cutoff(sample, rules.youden, "Youden's rule")
        yield from chosen_cutoff(sample, REACHES_TARGET, "90% sensitivity")


SIMULATIONS = [
    Simulation(
        "Curves and chosen cut-offs",
        "The five kinds of data of the AUCs, with 400 resamples; a yes/no test has no band and nothing to choose. A "
        "chosen cut-off is covered if the true one divides the sample as some cut-off between the limits does, and the "
        "width is the share of patients between them. Corrected measures are held against what the chosen cut-off does "
        "in the population. For average precision the number of cases is left to chance.",
        SIZES,
        list(USUAL),
        300,
        run,
        known_short=[("90% sensitivity: corrected sensitivity", "ordinal")],
    )
]
