"""Multinomial logistic regression: the log odds of each class against the first. Classes are coded from 0."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import logsumexp

from rocreport.core.values import Floats, Integers, Tested
from rocreport.stats.basics.normal import chi_squared_p, wald
from rocreport.stats.regression.ascent import climb
from rocreport.stats.regression.cox import standardised
from rocreport.stats.regression.logistic import linear_predictor

_STEPS = 100
_FLAT = 1e-7  # information, in standardised units
_RIDGE = 1 / 2.5**2  # a normal prior with an SD of 2.5, for a standard deviation of a predictor
_VANISHING_RIDGE = 1e-6


@dataclass(frozen=True, eq=False)
class _Likelihood:
    design: Floats  # its first column is the intercept
    outcomes: Floats  # for each class, whether each row has it

    def evaluate(self, beta: Floats, ridge: float = 0.0) -> tuple[float, Floats, Floats]:
        """The log-likelihood, its gradient and the information. `beta` runs class by class."""
        later = len(self.outcomes) - 1
        eta = np.vstack([np.zeros(len(self.design)), beta.reshape(later, -1) @ self.design.T])
        log_risks = eta - np.logaddexp.reduce(eta, axis=0)
        risks = np.exp(log_risks[1:])
        gradient = ((self.outcomes[1:] - risks) @ self.design).ravel()
        weighted = (risks[:, None, :] * self.design.T).reshape(len(beta), -1)
        same_class = np.kron(np.eye(later), np.ones((self.design.shape[1],) * 2))
        information = same_class * np.tile(weighted @ self.design, later) - weighted @ weighted.T
        # Slopes shrink towards their mean over all the classes, so it does not matter which class is first.
        is_slope = np.arange(self.design.shape[1]) > 0
        penalty = ridge * np.kron(np.eye(later) - 1 / len(self.outcomes), np.diag(is_slope))
        value = float(np.sum(self.outcomes * log_risks) - beta @ penalty @ beta / 2)
        return value, gradient - penalty @ beta, information + penalty

    def maximise(self, ridge: float = 0.0) -> tuple[Floats, bool]:
        """Newton's method: where it ended, and whether that is a maximum."""
        start = np.zeros((len(self.outcomes) - 1) * self.design.shape[1])
        return climb(lambda beta: self.evaluate(beta, ridge), start, steps=_STEPS, flat=_FLAT)

    def supremum(self) -> float:
        """Of the log-likelihood. It exists even where no coefficients reach it."""
        beta, found = self.maximise()
        return self.evaluate(beta if found else self.maximise(_VANISHING_RIDGE)[0])[0]


@dataclass(frozen=True, eq=False)
class MultinomialFit:
    likelihood: _Likelihood
    to_raw: Floats  # turns one class's coefficients of standardised predictors into those of the raw ones
    beta: Floats
    penalised: bool

    @property
    def coefficients(self) -> Floats:
        """A row for each class but the first, which starts with the intercept."""
        return self.beta.reshape(-1, len(self.to_raw)) @ self.to_raw.T

    def estimates(self, level: float) -> list[list[Tested]]:
        """As `coefficients`, with Wald intervals unless the fit is penalised."""
        values = self.coefficients
        if self.penalised:
            return [[Tested(value) for value in row] for row in values.tolist()]
        to_raw = np.kron(np.eye(len(values)), self.to_raw)
        covariance = to_raw @ np.linalg.inv(self.likelihood.evaluate(self.beta)[2]) @ to_raw.T
        variances = np.diag(covariance).reshape(values.shape)
        return [
            [wald(value, math.sqrt(variance), level=level, method="wald") for value, variance in zip(*row, strict=True)]
            for row in zip(values.tolist(), variances.tolist(), strict=True)
        ]

    def likelihood_ratio_test(self, dropped: Sequence[int]) -> tuple[float, int, float]:
        """The statistic, its degrees of freedom and p for leaving some predictors out of every class's equation."""
        full = self.likelihood
        reduced = _Likelihood(np.delete(full.design, [column + 1 for column in dropped], axis=1), full.outcomes)
        statistic = max(2 * (full.supremum() - reduced.supremum()), 0.0)
        df = len(dropped) * (len(full.outcomes) - 1)
        return statistic, df, chi_squared_p(statistic, df)


def fit_multinomial(predictors: Floats, classes: Integers, count: int) -> MultinomialFit:
    """Maximum likelihood, for `count` classes. Penalised only where there is no maximum, as when a class lies apart."""
    columns, means, scales = standardised(predictors)
    to_raw = np.diag(np.concatenate([[1.0], 1 / scales]))
    to_raw[0, 1:] = -means / scales
    outcomes = (classes == np.arange(count)[:, None]).astype(np.float64)
    likelihood = _Likelihood(np.column_stack([np.ones(len(columns)), columns]), outcomes)
    beta, found = likelihood.maximise()
    return MultinomialFit(likelihood, to_raw, beta if found else likelihood.maximise(_RIDGE)[0], penalised=not found)


def class_log_odds(coefficients: Floats, predictors: Floats, cases: int, controls: int | None) -> Floats:
    """Of one class against another or, with no `controls`, against all the rest."""
    eta = np.vstack([np.zeros(len(predictors)), linear_predictor(coefficients, predictors)])
    against = logsumexp(np.delete(eta, cases, axis=0), axis=0) if controls is None else eta[controls]
    return np.asarray(eta[cases] - against)
