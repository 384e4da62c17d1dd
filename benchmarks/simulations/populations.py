"""Populations whose true values are known, and seeded samples from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from scipy.special import expit, ndtri

from rocreport.core.values import Flags, Floats
from rocreport.stats.regression.logistic import Fit, collinear_columns, fit_logistic, linear_predictor
from rocreport.stats.regression.newton import Problem, maximise
from rocreport.stats.regression.transforms import is_skewed
from rocreport.stats.resampling.crossval import Folds, draw_folds, out_of_fold
from rocreport.stats.resampling.resample import Replicates, resample
from rocreport.stats.resampling.seeds import generator
from rocreport.stats.roc.curve import Curve, roc_curve
from simulations.harness import Trial

SIZES = ["11 + 14", "25 + 25", "20 + 200", "100 + 100", "30 + 970"]  # cases and controls
_CORRELATION = 0.5
RESAMPLES = 400
_REPEATS = 4
_USELESS = 2


@dataclass(frozen=True)
class Kind:
    """A latent value is N(0, 1) in controls and N(shift, spread²) in cases; `observed` is what the assay reports."""

    shift: float
    spread: float
    observed: Callable[[Floats], Floats]
    cutoff: float  # a pre-specified one, on the latent scale
    weaker: float = 0.6  # a weaker marker's shift, as a share of this one's
    missed: float = 0.0  # the share of cases whose latent value is a control's


def _five_levels(latent: Floats) -> Floats:
    return np.digitize(latent, [-0.3, 0.4, 1.1, 1.8]).astype(float)


def _three_levels(latent: Floats) -> Floats:
    return np.digitize(latent, [1.04, 1.88]).astype(float)


def _yes_no(latent: Floats) -> Floats:
    return (latent >= 2.33).astype(float)


def _under_a_limit(latent: Floats) -> Floats:
    return np.where(latent < 1.28, np.exp(1.28) / 2, np.exp(latent))


def _mostly_zero(latent: Floats) -> Floats:
    return np.maximum(latent - 2.05, 0)


USUAL = {
    "binormal": Kind(0.95, 1, np.asarray, 0.5),
    "skewed": Kind(2.87, 2, np.exp, 1.3),
    "ordinal": Kind(1.4, 1, _five_levels, 1.1),
    "yes/no": Kind(2.85, 1, _yes_no, 2.33),
    "detection-limited": Kind(2.0, 1.5, _under_a_limit, 1.28),
}
HARDER = {
    "heavy ties": Kind(1.0, 1, _three_levels, 1.04),
    "mostly zero": Kind(1.2, 1, _mostly_zero, 2.1),
    "AUC 0.97": Kind(2.66, 1, np.asarray, 1.3, weaker=0.55),
    "AUC 0.95": Kind(2.33, 1, np.asarray, 1.2, weaker=0.78),
    "AUC 0.95, a tenth missed": Kind(5.0, 1, np.asarray, 2.0, weaker=0.4, missed=0.1),
    "AUC 0.97, one in 17 missed": Kind(5.0, 1, np.asarray, 2.0, weaker=0.45, missed=0.06),
}


@dataclass(frozen=True, eq=False)
class Population:
    kind: Kind
    cases: int
    controls: int

    @property
    def prevalence(self) -> float:
        return self.cases / (self.cases + self.controls)

    @cached_property
    def cutoff(self) -> float:
        return float(self.kind.observed(np.array([self.kind.cutoff]))[0])

    @cached_property
    def curve(self) -> Curve:
        return self._curve(1)

    @cached_property
    def weaker_curve(self) -> Curve:
        return self._curve(self.kind.weaker)

    @cached_property
    def patients(self) -> tuple[Floats, Flags]:
        """The predictors of a model and the outcomes, for measuring how a fitted model really performs."""
        marker, is_case = self._quantiles(1, 2000)
        useless = generator(0, "population").normal(size=(len(marker) // 2, _USELESS))
        # Mirrored in neighbours, so that they are useless here too and not only on average.
        mirrored = np.stack([useless, -useless], axis=1).reshape(-1, _USELESS)
        return np.column_stack([self.entered(marker), mirrored]), is_case

    @cached_property
    def weights(self) -> Floats:
        """Give `patients` the prevalence. They add up to one."""
        is_case = self.patients[1]
        return np.asarray(np.where(is_case, self.prevalence, 1 - self.prevalence) * 2 / len(is_case))

    @cached_property
    def coefficients(self) -> Floats:
        """The best logistic model of the marker alone. Its calibration intercept is 0 and its slope 1."""
        return self.regress(self.patients[0][:, 0])

    def regress(self, predictor: Floats) -> Floats:
        problem = Problem(np.column_stack([np.ones(len(predictor)), predictor]), self.patients[1])
        return np.asarray(maximise(problem, self.weights[None], np.zeros(2), steps=50).beta[0])

    def entered(self, marker: Floats) -> Floats:
        return np.log(marker) if self._is_skewed else marker

    def risks(self, entered: Floats) -> Floats:
        return np.asarray(expit(self.coefficients[0] + self.coefficients[1] * entered))

    @cached_property
    def _is_skewed(self) -> bool:
        return is_skewed(self.curve.values.repeat(self.curve.cases_at + self.curve.controls_at))

    def _curve(self, strength: float) -> Curve:
        return roc_curve(*self._quantiles(strength, 20_000))

    def _quantiles(self, strength: float, count: int) -> tuple[Floats, Flags]:
        missed = round(self.kind.missed * count)
        found = strength * self.kind.shift + self.kind.spread * _normal_grid(count - missed)
        latent = np.concatenate([found, _normal_grid(missed), _normal_grid(count)])
        return self.kind.observed(latent), np.arange(2 * count) < count


def _normal_grid(count: int) -> Floats:
    return np.asarray(ndtri((np.arange(count) + 0.5) / count))


@cache
def _population(size: str, kind: str) -> Population:
    cases, controls = map(int, size.split("+"))
    return Population((USUAL | HARDER)[kind], cases, controls)


def draw(trial: Trial) -> "Sample":
    return Sample(_population(trial.size, trial.kind), int(trial.rng.integers(2**31)))


@dataclass(frozen=True, eq=False)
class Model:
    fit: Fit
    folds: Folds

    @cached_property
    def predicted(self) -> Floats:
        return out_of_fold(self.fit, self.folds)

    def scores_in(self, population: Population) -> Floats:
        return linear_predictor(self.fit.coefficients, population.patients[0])


@dataclass(frozen=True, eq=False)
class Sample:
    """One study. Each part has its own random stream, so that running fewer checks changes no number."""

    population: Population
    seed: int
    consecutive: bool = False  # whether the number of cases is left to chance

    def rng(self, part: str) -> np.random.Generator:
        return generator(self.seed, f"{self.consecutive} {part}")

    @cached_property
    def cohort(self) -> "Sample":
        """For what depends on the prevalence, which a fixed number of cases would flatter."""
        return Sample(self.population, self.seed, consecutive=True)

    @cached_property
    def is_case(self) -> Flags:
        cases = self.population.cases
        patients = self.population.cases + self.population.controls
        if self.consecutive:
            cases = min(max(self.rng("cases").binomial(patients, cases / patients), 2), patients - 2)
        return np.arange(patients) < cases

    @cached_property
    def markers(self) -> Floats:
        """Three equally good, correlated markers, and a weaker one."""
        kind = self.population.kind
        noise = self.rng("markers").normal(size=(5, len(self.is_case)))
        latent = _CORRELATION**0.5 * noise[0] + (1 - _CORRELATION) ** 0.5 * noise[1:]
        shifts = kind.shift * np.array([[1], [1], [1], [kind.weaker]])
        is_shifted = self.is_case
        if kind.missed:  # each marker misses cases of its own
            is_shifted = is_shifted & (self.rng("missed").random(latent.shape) >= kind.missed)
        return kind.observed(np.where(is_shifted, shifts + kind.spread * latent, latent))

    @cached_property
    def shuffled(self) -> Floats:
        """The first marker, made useless."""
        return np.asarray(self.rng("shuffled").permutation(self.markers[0]))

    @cached_property
    def curve(self) -> Curve:
        return roc_curve(self.markers[0], self.is_case)

    @cached_property
    def resamples(self) -> list[Replicates]:
        return list(resample(self.curve, RESAMPLES, rng=self.rng("resamples")))

    @cached_property
    def risks(self) -> Floats:
        return self.population.risks(self.population.entered(self.markers[0]))

    @cached_property
    def model(self) -> Model | None:
        """The first marker and two useless ones."""
        return self._model(self.markers[0])

    @cached_property
    def useless_model(self) -> Model | None:
        return self._model(self.shuffled)

    def _model(self, marker: Floats) -> Model | None:
        rng = self.rng("model")
        predictors = np.column_stack([self.population.entered(marker), rng.normal(size=(len(marker), _USELESS))])
        if collinear_columns(predictors):
            return None
        return Model(fit_logistic(predictors, self.is_case), draw_folds(self.is_case, repeats=_REPEATS, rng=rng))
