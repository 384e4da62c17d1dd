"""A fitted model."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from rocreport.core.addresses import UNSTORED
from rocreport.core.values import Estimate, Floats, Tested
from rocreport.results.shared import Statistic


@dataclass(frozen=True)
class Term:
    """One column of a model: how a marker or covariate enters it."""

    variable: str
    transform: str
    automatic: bool
    zero_becomes: float | None
    odds_ratio_per: float  # a step of the transformed marker; one doubling for a logarithm
    one_becomes: float | None = None
    level: str | None = None  # the category for which it is 1
    reference: str | None = None
    codes: tuple[float, float] | None = None  # of a covariate that has only two values
    knots: tuple[float, ...] | None = None  # of a spline
    bend: int = 0  # which of a spline's columns; 0 is the straight one


@dataclass(frozen=True)
class AddedValue(Statistic):
    """The test of a predictor, given the others."""

    reshaped: tuple[str, ...] = ()  # the others whose shape the test left free
    ratios: Mapping[str, Estimate] = field(default_factory=dict)  # of odds or hazards, by term, from the test's own fit


@dataclass(frozen=True)
class RiskCurve:
    """Risk at each value of one predictor. Where the study gives no risks, it is the model's score."""

    values: tuple[float, ...]
    risk: tuple[float, ...]
    low: tuple[float, ...] = ()
    high: tuple[float, ...] = ()


@dataclass(frozen=True)
class ProportionalHazards:
    """Tests of whether a hazard ratio drifts with time."""

    terms: Mapping[str, Statistic]  # by predictor
    overall: Statistic


@dataclass(frozen=True)
class Question:
    """Which risk a model is asked for."""

    horizon: float | None = None
    classes: tuple[int, int | None] | None = None  # the cases' class and the controls', which is None for the rest


class Equation(Protocol):
    """A model with everything frozen."""

    def log_odds(self, columns: Floats, question: Question) -> Floats:
        """For each row of the model's terms."""


@dataclass(frozen=True)
class FittedModel:
    fit: str
    cases: int
    controls: int
    terms: Mapping[str, Term]
    coefficients: Mapping[str, Tested]
    odds_ratios: Mapping[str, Estimate]
    added_value: Mapping[str, Statistic]
    cv_auc: Estimate | None = None
    cv_folds: int | None = None
    cv_repeats: int | None = None
    bootstrap_auc: float | None = None  # corrected for optimism
    bootstrap_slope: float | None = None
    held_fixed: bool = field(default=False, metadata=UNSTORED)  # in the resamples, as a large cohort allows
    # Of a Cox model, whose intercept only centres it.
    hazard_ratios: Mapping[str, Estimate] = field(default_factory=dict)
    baseline_survival: float | None = None
    risk_curves: Mapping[str, RiskCurve] = field(default_factory=dict)  # by predictor that enters as a spline
    prevalence: float | None = None  # to which the intercept of a case-control sample was moved
    proportional_hazards: ProportionalHazards | None = None
    # Of a multinomial model, which has no coefficients of its own: each later class against the first.
    against_first: Mapping[str, "FittedModel"] = field(default_factory=dict)
    equation: Equation | None = field(default=None, metadata=UNSTORED, compare=False)
