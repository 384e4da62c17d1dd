"""The AUC's percentile interval, from a stratified bootstrap."""

import math

import numpy as np

from rocreport.core.values import Floats, Tested
from rocreport.stats.resampling.resample import Replicates
from rocreport.stats.roc.auc import area
from rocreport.stats.roc.auc_interval import auc_interval
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.runs import run_ends


class ResampledAreas:
    """Gathers the AUCs of replicates. If they are drawn from a binned curve, the interval is moved to the exact AUC."""

    def __init__(self, drawn: Curve) -> None:
        self._cuts = run_ends(drawn)
        self._centre = area(drawn)
        self._areas: list[Floats] = []

    def add(self, replicates: Replicates) -> None:
        fn = replicates.cases.below(self._cuts)
        tn = replicates.controls.below(self._cuts)
        doubled_pairs = np.einsum("rk,rk->r", np.diff(fn), tn[:, :-1] + tn[:, 1:])
        self._areas.append(doubled_pairs / (2 * fn[:, -1] * tn[:, -1]))

    def interval(self, curve: Curve, *, level: float) -> Tested:
        """The limits are order statistics, so that they exclude 0.5 just when p is under 1 − level.

        Where resamples cannot differ, or are too few to reach the limits, the default interval stands in.
        """
        default = auc_interval(curve, method="logit_score", level=level)
        replicates = sum(map(len, self._areas))
        rank = math.ceil(round((1 - level) / 2 * (replicates + 1), 9)) - 1
        if not default.se or rank < 1:
            return default
        areas = np.sort(np.concatenate(self._areas)) + (area(curve) - self._centre)
        beyond = min(int(np.sum(areas <= 0.5)), int(np.sum(areas >= 0.5)))
        p = min(2 * (beyond + 1) / (replicates + 1), 1.0)
        low = float(areas[rank - 1])
        high = float(areas[-rank])
        return Tested(default.value, low, high, "bootstrap", float(areas.std(ddof=1)), p)
