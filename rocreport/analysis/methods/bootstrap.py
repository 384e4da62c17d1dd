"""One pass over a score's resamples, which serves its band, all its data-driven cut-offs and its bootstrap AUC."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from rocreport.analysis.methods.cutoffs import Cutter
from rocreport.core.values import Tested
from rocreport.results.curves import Band
from rocreport.stats.resampling.large_samples import bin_edges, is_long
from rocreport.stats.resampling.optimism import Choices, choose_again
from rocreport.stats.resampling.resample import resample
from rocreport.stats.roc.auc_bootstrap import ResampledAreas
from rocreport.stats.roc.band import FALSE_POSITIVE_RATES, band_limits, sensitivities
from rocreport.stats.roc.rules import Rule, best_cuts
from rocreport.stats.roc.runs import keep_cuts
from rocreport.stats.variance.clusters import Clustered


@dataclass(frozen=True)
class Resampled:
    band: Band | None = None
    choices: Mapping[str, list[Choices]] = field(default_factory=dict)
    auc: Tested | None = None


def bootstrap(cutter: Cutter, rules: Mapping[str, Rule], *, with_auc: bool = False) -> Resampled:
    name, curve, context, design = cutter.score.name, cutter.curve, cutter.context, cutter.patients.design
    rng = context.rng(f"roc.{name}")
    replicates, done = context.study.analysis.bootstrap, 0
    heights, choices = [], {cutoff: list[Choices]() for cutoff in rules}
    edges = None
    if not design and is_long(curve):
        edges = bin_edges(curve, [best_cuts(curve, rule)[0] for rule in rules.values()])
    drawn = curve if edges is None else keep_cuts(curve, edges)
    areas = ResampledAreas(drawn) if with_auc else None
    for chunk in (
        design.resample(cutter.values, replicates, rng=rng) if design else resample(drawn, replicates, rng=rng)
    ):
        heights.append(sensitivities(chunk))
        if areas:
            areas.add(chunk)
        for cutoff, rule in rules.items():
            found = choose_again(drawn, chunk, rule)
            choices[cutoff].append(found if edges is None else replace(found, curve=curve, cuts=edges[found.cuts]))
        done += len(chunk)
        context.progress(f"Resampling {name}", done / replicates)
    # The independent units with cases and with controls.
    units = design.sizes[:2] if isinstance(design, Clustered) else cutter.patients.sizes()
    low, high = band_limits(curve, np.vstack(heights), level=context.level, units=units)
    band = Band(FALSE_POSITIVE_RATES, low, high, binned=edges is not None)
    return Resampled(band, choices, areas.interval(curve, level=context.level) if areas else None)
