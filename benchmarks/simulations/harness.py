"""Drawing many samples, and tallying how often each interval holds and each test rejects."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from rocreport.core.values import Estimate
from rocreport.stats.resampling.seeds import generator

LEVEL = 0.95
LEAST_COVERAGE = 0.92
GREATEST_SIZE = 0.07
SIMULATION_ERRORS = 2.33  # one-sided 1%

Measure = Literal["coverage", "width", "size", "power"]


@dataclass(frozen=True)
class Observation:
    row: str
    measure: Measure
    value: float


@dataclass(frozen=True)
class Trial:
    """One sample to draw. A costly row may look at the first numbers only."""

    size: str
    kind: str
    number: int
    rng: np.random.Generator


@dataclass(frozen=True)
class Simulation:
    title: str
    method: str  # a few sentences for the manual: the kinds of data, and what the truth is
    sizes: Sequence[str]  # the table's columns
    kinds: Sequence[str]  # a cell gives their mean and their worst
    samples: int
    run: Callable[[Trial], Iterable[Observation]]
    not_default: Collection[str] = ()  # rows that are shown for comparison only
    known_short: Collection[tuple[str, str]] = ()  # rows and kinds that the manual says fall short


def covers(row: str, estimate: Estimate | None, truth: float, *, is_ratio: bool = False) -> Iterable[Observation]:
    """Only an interval that would be printed counts. A ratio's width is that of its logarithm."""
    if estimate is None or estimate.low is None or estimate.high is None:
        return
    yield Observation(row, "coverage", estimate.low - 1e-12 <= truth <= estimate.high + 1e-12)
    with np.errstate(divide="ignore", invalid="ignore"):
        width = np.log(estimate.high) - np.log(estimate.low) if is_ratio else estimate.high - estimate.low
    if math.isfinite(width):
        yield Observation(row, "width", float(width))


def rejects(row: str, p: float | None, *, null_is_true: bool) -> Iterable[Observation]:
    """A test's size where its null hypothesis is true, and its power where it is not."""
    if p is not None:
        yield Observation(row, "size" if null_is_true else "power", p < 1 - LEVEL)


@dataclass
class Cell:
    """All that was seen at one size, with one kind of data."""

    seen: dict[tuple[str, Measure], list[float]] = field(default_factory=lambda: defaultdict(list))

    def mean(self, row: str, measure: Measure) -> float | None:
        values = self.seen.get((row, measure))
        return float(np.mean(values)) if values else None

    def count(self, row: str, measure: Measure) -> int:
        return len(self.seen.get((row, measure), ()))

    def falls_short(self, row: str, measure: Measure) -> bool:
        """By more than simulation error."""
        rate = self.mean(row, measure)
        if rate is None or measure not in ("coverage", "size"):
            return False
        bound = LEAST_COVERAGE if measure == "coverage" else GREATEST_SIZE
        shortfall = bound - rate if measure == "coverage" else rate - bound
        return shortfall > SIMULATION_ERRORS * math.sqrt(bound * (1 - bound) / self.count(row, measure))


def simulate(simulation: Simulation, size: str, kind: str, *, seed: int, effort: float) -> Cell:
    cell = Cell()
    for number in range(math.ceil(effort * simulation.samples)):
        trial = Trial(size, kind, number, generator(seed, f"{simulation.title} {size} {kind} {number}"))
        for observation in simulation.run(trial):
            cell.seen[observation.row, observation.measure].append(observation.value)
    cell.seen = dict(cell.seen)
    return cell
