"""AUCs of independent patients: one alone, two compared, and three at once."""

from collections.abc import Iterator
from functools import cache

from rocreport.core.values import Estimate
from rocreport.stats.basics.normal import z_for
from rocreport.stats.compare.delong import Placed, cautious_omnibus, paired_difference, place, square_and_add
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.auc_interval import auc_interval, wald_interval
from rocreport.stats.roc.curve import roc_curve
from simulations.harness import LEVEL, Observation, Simulation, Trial, covers, rejects
from simulations.populations import HARDER, SIZES, USUAL, Sample, draw

WALD_AUC = "AUC by pROC's default (`wald`)"
WALD_DIFFERENCE = "Difference by DeLong's interval (`wald`)"
DELONG = "DeLong's test (`wald`)"
NON_INFERIORITY = "Non-inferiority at the margin (nominal 2.5%)"
WALD_NON_INFERIORITY = "The same by DeLong's interval (`wald`)"
_FOR_POWER = 150  # samples

true_area = cache(area)


def one_area(sample: Sample) -> Iterator[Observation]:
    truth = true_area(sample.population.curve)
    found = auc_interval(sample.curve, method="logit_score", level=LEVEL)
    yield from covers("AUC", found, truth)
    yield from covers(WALD_AUC, wald_interval(sample.curve, level=LEVEL), truth)
    useless = auc_interval(roc_curve(sample.shuffled, sample.is_case), method="logit_score", level=LEVEL)
    yield from rejects("AUC against 0.5", useless.p, null_is_true=True)
    yield from rejects("AUC against 0.5", found.p, null_is_true=False)


def both_intervals(first: Placed, second: Placed) -> tuple[Estimate, Estimate] | None:
    """The default and DeLong's. Each test agrees with its interval, which is cheaper to find than p."""
    wald = paired_difference(first, second, level=LEVEL)
    if not wald.se:
        return None
    return Estimate(wald.value, *square_and_add(first, second, wald.se).limits(z_for(LEVEL))), wald


def differences(equal: tuple[Placed, Placed], unequal: tuple[Placed, Placed], truth: float) -> Iterator[Observation]:
    """`unequal` has the weaker marker first, and the margin is as much as it truly loses."""
    rows = (
        ("Difference of two AUCs", "Two AUCs", NON_INFERIORITY),
        (WALD_DIFFERENCE, DELONG, WALD_NON_INFERIORITY),
    )
    for (interval, test, margin), found in zip(rows, both_intervals(*unequal) or (), strict=False):
        yield from covers(interval, found, truth)
        assert found.low is not None and found.high is not None
        yield Observation(test, "power", not found.low <= 0 <= found.high)
        yield Observation(margin, "size", found.low > truth)
    for (_, test, margin), found in zip(rows, both_intervals(*equal) or (), strict=False):
        assert found.low is not None and found.high is not None
        yield Observation(test, "size", not found.low <= 0 <= found.high)
        yield Observation(margin, "power", found.low > truth)


def run(trial: Trial) -> Iterator[Observation]:
    sample = draw(trial)
    yield from one_area(sample)
    first, second, third, weaker = (place(marker, sample.is_case) for marker in sample.markers)
    truth = true_area(sample.population.weaker_curve) - true_area(sample.population.curve)
    yield from differences((second, first), (weaker, first), truth)
    if found := cautious_omnibus([first, second, third]):
        yield from rejects("Three AUCs", found[2], null_is_true=True)
    if trial.number < _FOR_POWER and (found := cautious_omnibus([first, second, weaker])):
        yield from rejects("Three AUCs", found[2], null_is_true=False)


_FOR_COMPARISON = (WALD_AUC, WALD_DIFFERENCE, DELONG, WALD_NON_INFERIORITY)

SIMULATIONS = [
    Simulation(
        "AUCs",
        "Columns are cases + controls. A latent value is standard normal in controls. In cases it has a mean of 0.95 "
        "(binormal); 2.87 with SD 2, seen as its exponential (skewed); 1.4, seen in five levels (ordinal); 2.85, seen "
        "as a test with 70% sensitivity and 99% specificity (yes/no); or 2 with SD 1.5, with 90% of controls under a "
        "limit (detection-limited). Compared markers have a latent correlation of 0.5. A weaker one has 0.6 of the "
        "shift: it gives the true difference, the power and the margin. The power of non-inferiority is for equal "
        "markers.",
        SIZES,
        list(USUAL),
        600,
        run,
        not_default=_FOR_COMPARISON,
    ),
    Simulation(
        "AUCs with heavy ties, or near 1",
        "As for AUCs, with harder data: three levels, with 85% of controls on the lowest; a marker that is zero in "
        "98% of controls and 80% of cases; binormal AUCs of 0.97 against 0.85, and 0.95 against 0.90; and AUCs of "
        "0.95 and 0.97 where a tenth of the cases, or one in 17, are like controls and the rest stand clear, against "
        "0.88 and 0.92.",
        SIZES,
        list(HARDER),
        600,
        run,
        not_default=_FOR_COMPARISON,
        # A sample of 30 cases often holds only one missed case, or none, and then looks better than it is.
        known_short=[("AUC", "AUC 0.95, a tenth missed")],
    ),
]
