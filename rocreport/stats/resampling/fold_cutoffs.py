"""A model's cut-off, chosen again in each fold and tried on the patients left out."""

import numpy as np

from rocreport.core.values import Flags, Floats
from rocreport.stats.resampling.optimism import Choices
from rocreport.stats.roc.curve import Curve, roc_curve
from rocreport.stats.roc.rules import Rule, best_cuts


def held_out_results(scores: Floats, is_case: Flags, held_out: Flags, cutoff: Rule | float) -> Flags:
    """Which of the patients left out are positive. A rule sees only the others, and its threshold lies in mid-gap."""
    if not callable(cutoff):
        return scores[held_out] >= cutoff
    curve = roc_curve(scores[~held_out], is_case[~held_out])
    cut = best_cuts(curve, cutoff)[0]
    if cut in (0, len(curve.values)):
        return np.full(held_out.sum(), cut == 0)
    return np.asarray(scores[held_out] >= curve.values[cut - 1 : cut + 1].mean())


def as_choices(apparent: Curve, cut: int, positive: Flags, is_case: Flags) -> list[Choices]:
    """The optimism that takes Youden's index to that of the held-out results, which have a row for each repeat.

    Each fold cuts at another place, so its sensitivity is not this cut's. Overfitting changes who is positive, and
    hardly how many are: so as many true positives are given up as true negatives.
    """
    counts = apparent.counts(cut)
    seen = counts.tp / counts.cases - counts.fp / counts.controls
    unseen = positive[:, is_case].mean(axis=1) - positive[:, ~is_case].mean(axis=1)
    given_up = (seen - unseen) / (1 / counts.cases + 1 / counts.controls)
    return [Choices(apparent, np.full(len(positive), cut), given_up / counts.cases, given_up / counts.controls)]
