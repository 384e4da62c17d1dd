"""The 2x2 measures at a pre-specified cut-off, for one test and for two."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from rocreport.core.values import Counts, Estimate, Tested
from rocreport.stats.compare.mcnemar import paired_proportions
from rocreport.stats.roc.curve import Curve
from rocreport.stats.tables.bayes import negative_predictive_value, positive_predictive_value, post_test_probability
from rocreport.stats.tables.proportions import modified_wilson_interval, weighted_sum
from rocreport.stats.tables.ratios import odds_ratio, risk_ratio
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers, rejects
from simulations.populations import SIZES, USUAL, Sample, draw

STATED_PREVALENCE = 0.1
EQUAL_MARKER = 1
WEAKER_MARKER = 3

Measure = Callable[[Counts], Estimate | None]


def sensitivity(table: Counts) -> Estimate:
    return modified_wilson_interval(table.tp, table.cases, level=LEVEL)


def specificity(table: Counts) -> Estimate:
    return modified_wilson_interval(table.tn, table.controls, level=LEVEL)


def youden(table: Counts) -> Estimate:
    return weighted_sum((1, sensitivity(table)), (1, specificity(table)), plus=-1)


def lr_positive(table: Counts) -> Estimate | None:
    return risk_ratio(table.tp, table.cases, table.fp, table.controls, level=LEVEL)


def lr_negative(table: Counts) -> Estimate | None:
    return risk_ratio(table.fn, table.cases, table.tn, table.controls, level=LEVEL)


def odds(table: Counts) -> Estimate | None:
    return odds_ratio(table.tp, table.cases, table.fp, table.controls, level=LEVEL)


def ppv(table: Counts) -> Estimate | None:
    ratio = lr_positive(table)
    return ratio and positive_predictive_value(STATED_PREVALENCE, ratio)


def npv(table: Counts) -> Estimate | None:
    ratio = lr_negative(table)
    return ratio and negative_predictive_value(STATED_PREVALENCE, ratio)


MEASURES: dict[str, Measure] = {
    "Sensitivity": sensitivity,
    "Specificity": specificity,
    "Youden's index": youden,
    "Positive likelihood ratio": lr_positive,
    "Negative likelihood ratio": lr_negative,
    "Diagnostic odds ratio": odds,
    "PPV at a stated prevalence": ppv,
    "NPV at a stated prevalence": npv,
}


@cache
def measured(measure: Measure, table: Counts) -> Estimate | None:
    return measure(table)


@cache
def true_value(measure: Measure, curve: Curve, threshold: float) -> float:
    estimate = measure(curve.counts(curve.cut_at(threshold)))
    assert estimate is not None
    return estimate.value


def one_test(sample: Sample) -> Iterator[Observation]:
    population = sample.population
    cutoff = sample.population.cutoff
    table = sample.curve.counts(sample.curve.cut_at(cutoff))
    for row, measure in MEASURES.items():
        truth = true_value(measure, population.curve, cutoff)
        yield from covers(row, measured(measure, table), truth, is_ratio=row.endswith("ratio"))
    table = sample.cohort.curve.counts(sample.cohort.curve.cut_at(cutoff))
    if table.positives:
        truth = post_test_probability(population.prevalence, true_value(lr_positive, population.curve, cutoff))
        yield from covers("PPV in the sample", modified_wilson_interval(table.tp, table.positives, level=LEVEL), truth)


def paired(sample: Sample, second: int, *, of_cases: bool) -> Tested:
    """The first marker against another, in the share of one group that is positive."""
    one, other = sample.markers[[0, second]][:, sample.is_case == of_cases] >= sample.population.cutoff
    neither, second_only, first_only, both = np.bincount(2 * one + other, minlength=4).tolist()
    return paired_proportions(both, first_only, second_only, neither, level=LEVEL)


def two_tests(sample: Sample) -> Iterator[Observation]:
    population = sample.population
    truth = true_value(sensitivity, population.curve, population.cutoff)
    truth -= true_value(sensitivity, population.weaker_curve, population.cutoff)
    unequal = paired(sample, WEAKER_MARKER, of_cases=True)
    in_controls = paired(sample, EQUAL_MARKER, of_cases=False)
    yield from covers("Paired difference in sensitivity", unequal, truth)
    yield from covers("Paired difference in specificity", in_controls, 0)
    yield from rejects("McNemar's test, sensitivity", paired(sample, EQUAL_MARKER, of_cases=True).p, null_is_true=True)
    yield from rejects("McNemar's test, sensitivity", unequal.p, null_is_true=False)
    yield from rejects("McNemar's test, specificity", in_controls.p, null_is_true=True)
    # Further false positives make the second test truly less specific.
    controls = sample.markers[:2, ~sample.is_case]
    one = controls[0] >= population.cutoff
    other = (controls[1] >= population.cutoff) | (sample.rng("false positives").random(len(one)) < 0.15)
    neither, second_only, first_only, both = np.bincount(2 * one + other, minlength=4).tolist()
    less_specific = paired_proportions(both, first_only, second_only, neither, level=LEVEL)
    yield from rejects("McNemar's test, specificity", less_specific.p, null_is_true=False)


def run(trial: Trial) -> Iterator[Observation]:
    sample = draw(trial)
    yield from one_test(sample)
    yield from two_tests(sample)


SIMULATIONS = [
    Simulation(
        "Accuracy at a fixed cut-off",
        "The five kinds of data of the AUCs. The stated prevalence is 10%; for the sample's PPV the number of cases "
        "is left to chance. A ratio's width is that of its logarithm. Power is against the weaker marker "
        "(sensitivity), or one that turns 15% of its true negatives positive (specificity).",
        SIZES,
        list(USUAL),
        1000,
        run,
    )
]
