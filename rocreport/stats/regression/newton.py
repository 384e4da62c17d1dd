"""Logistic regression by Newton's method, for many sets of row weights at once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rocreport.core.values import Flags, Floats

_TOLERANCE = 1e-9
_LONGEST_STEP = 5.0
_HALVINGS = 30
# The exact curvature of Firth's penalty is dear, and only small or separated samples still need it by this step.
_EXACT_FROM = 8


@dataclass(frozen=True, eq=False)
class Problem:
    """A design matrix whose first column is the intercept, the outcome, and whether Firth's penalty (1993) applies."""

    design: Floats
    is_case: Flags
    firth: bool = False

    @cached_property
    def columns(self) -> Floats:
        return np.ascontiguousarray(self.design.T)

    @cached_property
    def resolution(self) -> Floats:
        """For each coefficient, the change that moves no patient's log odds by more than one."""
        return np.asarray(1 / np.abs(self.columns).max(axis=1, initial=1))

    def information(self, weights: Floats) -> Floats:
        """X'WX for each row of weights."""
        return np.stack([(weights * column) @ self.design for column in self.columns], axis=1)

    def evaluate(self, beta: Floats, weights: Floats, *, exact: bool = False) -> tuple[Floats, Floats, Floats]:
        """For each row of beta: the log-likelihood, its gradient, and the curvature that scales the next step."""
        eta = beta @ self.columns
        tail = np.exp(-np.abs(eta))
        larger = 1 / (1 + tail)
        smaller = tail * larger
        right_side = (eta > 0) == self.is_case
        variance = smaller * larger * weights
        likelihood = np.einsum("bn,bn->b", weights, eta * self.is_case - np.maximum(eta, 0) + np.log(larger))
        # Not outcome − risk, which rounds to zero under separation and so passes for a maximum.
        residuals = weights * np.where(right_side, smaller, larger) * np.where(self.is_case, 1.0, -1.0)
        curvature = self.information(variance)
        if self.firth:
            covariance, log_determinant = invert(curvature)
            likelihood += log_determinant / 2
            leverage = variance * np.einsum("bpn,pn->bn", covariance @ self.columns, self.columns)
            skew = np.copysign(larger - smaller, -eta)  # 1 − 2·risk
            residuals += leverage * skew / 2
            if exact:
                slopes = np.stack([covariance @ self.information(variance * skew * x) for x in self.columns], axis=1)
                curvature += np.einsum("bjpq,bkqp->bjk", slopes, slopes) / 2
            curvature += self.information(leverage * (3 * smaller * larger - 0.5 if exact else smaller * larger))
        return likelihood, residuals @ self.design, curvature


@dataclass(frozen=True, eq=False)
class Solutions:
    beta: Floats
    likelihood: Floats
    curvature: Floats
    converged: Flags


def maximise(problem: Problem, weights: Floats, start: Floats, *, steps: int, free: Flags | None = None) -> Solutions:
    """One fit for each row of weights. Coefficients that are not `free` keep their starting values."""
    beta = np.array(np.broadcast_to(start, (len(weights), problem.design.shape[1])))
    moving = np.arange(beta.shape[1]) if free is None else np.flatnonzero(free)
    likelihood, gradient, curvature = problem.evaluate(beta, weights)
    active = np.arange(len(weights))
    converged = np.zeros(len(weights), dtype=np.bool_)
    for done in range(steps):
        step = np.zeros((len(active), beta.shape[1]))
        inverse = invert(curvature[np.ix_(active, moving, moving)])[0]
        step[:, moving] = np.einsum("bpq,bq->bp", inverse, gradient[np.ix_(active, moving)])
        arrived = (np.abs(step) <= _TOLERANCE * (problem.resolution + np.abs(beta[active]))).all(axis=1)
        beta[active[arrived]] += step[arrived]
        converged[active[arrived]] = True
        active = active[~arrived]
        step = step[~arrived]
        step /= (np.abs(step) / (_LONGEST_STEP + np.abs(beta[active]))).max(axis=1, initial=1)[:, None]
        trying = active
        for _ in range(_HALVINGS):
            if not len(trying):
                break
            tried = problem.evaluate(beta[trying] + step, weights[trying], exact=done >= _EXACT_FROM)
            rose = tried[0] >= likelihood[trying] - 1e-12 * (1 + np.abs(likelihood[trying]))
            taken = trying[rose]
            beta[taken] += step[rose]
            likelihood[taken], gradient[taken], curvature[taken] = (part[rose] for part in tried)
            trying = trying[~rose]
            step = step[~rose] / 2
        if len(trying):  # no step helps these
            active = np.setdiff1d(active, trying)
        if not len(active):
            break
    return Solutions(beta, likelihood, curvature, converged)


def invert(matrices: Floats) -> tuple[Floats, Floats]:
    """Inverses and log determinants. Eigenvalues count by their size, so a step climbs even from a saddle."""
    scale = np.sqrt(np.abs(np.einsum("bpp->bp", matrices)) + 1e-100)
    values, vectors = np.linalg.eigh(matrices / (scale[:, :, None] * scale[:, None, :]))
    values = np.maximum(np.abs(values), 1e-15)
    vectors = vectors / scale[:, :, None]
    return (vectors / values[:, None, :]) @ vectors.mT, np.log(values * scale**2).sum(axis=1)
