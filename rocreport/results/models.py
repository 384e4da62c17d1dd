"""A fitted model."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rocreport.core.addresses import UNSTORED
from rocreport.core.values import Estimate, Tested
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
class FittedModel:
    fit: str
    cases: int
    controls: int
    terms: Mapping[str, Term]
    coefficients: Mapping[str, Tested]
    odds_ratios: Mapping[str, Estimate]
    added_value: Mapping[str, Statistic]
    cv_auc: Estimate | None
    cv_folds: int | None
    cv_repeats: int | None
    bootstrap_auc: float | None = None  # corrected for optimism
    bootstrap_slope: float | None = None
    held_fixed: bool = field(default=False, metadata=UNSTORED)  # in the resamples, as a large cohort allows
    # Of a Cox model, whose intercept only centres it.
    hazard_ratios: Mapping[str, Estimate] = field(default_factory=dict)
    baseline_survival: float | None = None
    risk_curves: Mapping[str, RiskCurve] = field(default_factory=dict)  # by predictor that enters as a spline
    prevalence: float | None = None  # to which the intercept of a case-control sample was moved
