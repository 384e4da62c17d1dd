"""A model of the risk by a horizon, fitted again on some patients and judged on others."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from rocreport.core.values import Floats, Integers
from rocreport.stats.regression.absolute_risk import Histories, fit_risk_model
from rocreport.stats.resampling.crossval import FOLDS, draw_folds
from rocreport.stats.resampling.optimism import Choices
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.rules import Rule, best_cuts
from rocreport.stats.variance.censored import Censored

_CELLS_PER_REFIT = 100_000  # patients times steps of the baseline hazard
_FEWEST_STEPS = 30


def at_horizon(histories: Histories, horizon: float) -> Censored:
    return Censored(histories.time, histories.event, horizon, histories.competing)


def cross_validated_risk_aucs(
    histories: Histories, horizons: Sequence[float], others: Sequence[Floats], *, rng: np.random.Generator
) -> list[list[float] | None]:
    """For each horizon, the mean AUC over folds of the absolute risk, then of each of `others`.

    None with fewer cases or controls than folds. The weights come from the whole sample, as for one Cox model.
    """
    order = np.lexsort((*others, *histories.predictors.T, histories.status, histories.time))
    histories = histories.take(order)
    markers = [marker[order] for marker in others]
    designs = [at_horizon(histories, horizon) for horizon in horizons]
    aucs: dict[Censored, list[list[float]]] = {
        design: [] for design in designs if min(design.is_case.sum(), design.is_control.sum()) >= FOLDS
    }
    if not aucs:
        return [None] * len(designs)
    event = histories.event
    folds = draw_folds(event if (~event).sum() >= FOLDS else np.arange(len(event)) < FOLDS, rng=rng)
    for _, rows in folds.held_out():
        model = fit_risk_model(histories.take(~rows))
        for design, found in aucs.items():
            if design.is_case[rows].any() and design.is_control[rows].any():
                risks = model.log_odds(histories.predictors[rows], design.horizon, steps=_steps_for(int(rows.sum())))
                scores = [risks, *(marker[rows] for marker in markers)]
                found.append([area(design.curve_among(rows, score)) for score in scores])
    return [np.mean(aucs[design], axis=0).tolist() if aucs.get(design) else None for design in designs]


def choose_after_refitting(
    histories: Histories,
    apparent: Mapping[float, Floats],
    cutoffs: Mapping[str, Rule | float],
    *,
    replicates: int,
    rng: np.random.Generator,
    advance: Callable[[float], None] = lambda done: None,
) -> dict[float, dict[str, list[Choices]]]:
    """Harrell's bootstrap (1996): each resample gives the model, the weights and the cut-offs anew.

    `apparent` holds the fitted log odds at each horizon. A cut-off is a rule, or fixed log odds.
    """
    designs = {horizon: at_horizon(histories, horizon) for horizon in apparent}
    curves = {horizon: design.curve(apparent[horizon]) for horizon, design in designs.items()}
    choices = {horizon: {name: list[Choices]() for name in cutoffs} for horizon in apparent}
    for done, drawn in enumerate(_resamples(histories, replicates, rng)):
        advance(done / replicates)
        model = fit_risk_model(histories.take(drawn))
        for horizon, design in designs.items():
            resampled = design.take(drawn)
            if not (resampled.is_case.any() and resampled.is_control.any()):
                continue
            scores = model.log_odds(histories.predictors, horizon, steps=_steps_for(len(drawn)))
            in_resample = resampled.curve(scores[drawn])
            in_sample = design.curve(scores)
            for name, cutoff in cutoffs.items():
                threshold = _chosen_threshold(in_resample, cutoff) if callable(cutoff) else cutoff
                optimism = _accuracy(in_resample, threshold) - _accuracy(in_sample, threshold)
                cuts = np.searchsorted(curves[horizon].values, [threshold])
                choices[horizon][name].append(Choices(curves[horizon], cuts, optimism[:1], optimism[1:]))
    return choices


def _steps_for(patients: int) -> int:
    """Hundreds of refits of a large cohort can afford only a coarser baseline hazard."""
    return max(_CELLS_PER_REFIT // patients, _FEWEST_STEPS)


def _resamples(histories: Histories, replicates: int, rng: np.random.Generator) -> Iterator[Integers]:
    """Within each status, and from the sorted patients so that the order of the rows plays no part."""
    order = np.lexsort((*histories.predictors.T, histories.time))
    status = histories.status[order]
    groups = [order[status == code] for code in np.unique(status)]
    for _ in range(replicates):
        yield np.concatenate([rng.choice(group, len(group)) for group in groups])


def _chosen_threshold(curve: Curve, rule: Rule) -> float:
    cut = best_cuts(curve, rule)[0]
    edges = np.concatenate([[-np.inf], curve.values, [np.inf]])
    return float(edges[cut] / 2 + edges[cut + 1] / 2)


def _accuracy(curve: Curve, threshold: float) -> Floats:
    """The sensitivity and the specificity."""
    cut = np.searchsorted(curve.values, threshold)
    return np.array([curve.tp[cut] / curve.cases, curve.tn[cut] / curve.controls])
