"""Several classes: each against the rest, each pair, and all at once."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

import numpy as np

from rocreport.analysis.context import Context
from rocreport.analysis.methods.participants import class_rows
from rocreport.analysis.methods.thresholds import Thresholds
from rocreport.analysis.part import marker_scores, with_scores
from rocreport.analysis.patients import Patients
from rocreport.analysis.scores import Score
from rocreport.core.values import Flags, Integers
from rocreport.data.cohort import Cohort
from rocreport.results.classes import Overall
from rocreport.results.tree import Results
from rocreport.spec.study import Outcome
from rocreport.stats.roc.curve import roc_curve
from rocreport.stats.roc.multiclass import best_cut_pair, hand_till, hand_till_in_best_order, volume_under_surface

# An AUC under 0.5 is to be expected of a middle class against the rest.
_NOTICES = {"too_few", "constant_marker", "data_driven_cutoff"}


def with_classes(results: Results, cohort: Cohort, classes: Integers, outcome: Outcome, context: Context) -> Results:
    scores, members = marker_scores(cohort, context), class_rows(cohort, context)
    labels = dict(zip(members, outcome.classes, strict=True))
    predicted = {name: (marker.predicts or "").casefold() for name, marker in context.study.markers.items()}

    def part(address: str, name: str, cases: str, controls: Flags, notices: set[str]) -> Results:
        rows = members[cases] | controls
        suited = {
            key: replace(it, values=it.values[rows])
            for key, it in scores.items()
            if predicted[key] in ("", labels[cases].casefold())
        }
        if outcome.ordered and cases == next(
            iter(members)
        ):  # the order of the classes says that the low end points to the first
            suited = {key: it if predicted[key] else it.reversed() for key, it in suited.items()}
        patients = Patients(members[cases][rows], controls[rows])
        return with_scores(Results(name), suited, patients, context.within(address, only_notices=notices), {})[0]

    against_rest = {
        name: part(f"classes.{name}", labels[name], name, ~rows, _NOTICES) for name, rows in members.items()
    }
    pairs = {
        f"{later}_vs_{earlier}": part(
            f"class_pairs.{later}_vs_{earlier}",
            f"{labels[later]}\n{labels[earlier]}",
            later,
            members[earlier],
            _NOTICES | {"auc_below_half"} if outcome.ordered else _NOTICES,
        )
        for earlier, later in combinations(members, 2)
    }
    shared = [
        it for key, it in scores.items() if not predicted[key] and len(np.unique(classes[it.present])) == len(members)
    ]
    results = replace(
        results,
        classes=against_rest,
        class_pairs=pairs,
        overall={it.name: _overall(it, classes, members, outcome, context) for it in shared},
    )
    own = [scores[key] for label in outcome.classes for key in scores if predicted[key] == label.casefold()]
    rows = np.logical_and.reduce([np.ones(len(classes), dtype=bool), *(it.present for it in own)])
    if len({predicted[it.name] for it in own}) == len(own) == len(np.unique(classes[rows])) == len(members):
        return replace(
            results, hand_till=hand_till([it.values[rows] for it in own], classes[rows], level=context.level)
        )
    return results


def _overall(
    score: Score, classes: Integers, members: Mapping[str, Flags], outcome: Outcome, context: Context
) -> Overall:
    values, classes = score.values[score.present], classes[score.present]
    overall_auc = hand_till if outcome.ordered else hand_till_in_best_order
    overall = Overall(len(values), overall_auc(values, classes, level=context.level))
    if len(members) != 3 or not outcome.ordered:
        return overall
    low, high, table = best_cut_pair(values, classes)
    thresholds = Thresholds(
        score, roc_curve(values, classes == 2), observed=context.study.analysis.thresholds == "observed"
    )
    correct = {name: context.share(int(table[at, at]), int(table[at].sum())) for at, name in enumerate(members)}
    vus = volume_under_surface(values, classes, level=context.level)
    return replace(overall, vus=vus, cutoffs=(thresholds.at(low), thresholds.at(high)), correct=correct)
