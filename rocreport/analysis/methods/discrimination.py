"""One score: its curve, AUC and cut-offs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rocreport.analysis.context import Context
from rocreport.analysis.methods.bootstrap import Resampled, bootstrap
from rocreport.analysis.methods.coordinates import coordinates_of
from rocreport.analysis.methods.cutoffs import Cutter, rule_for
from rocreport.analysis.methods.other_curves import binormal, partial_areas, precision_recall
from rocreport.analysis.methods.zones import grey_zone, intervals
from rocreport.analysis.patients import Patients
from rocreport.analysis.scores import Frozen, Score
from rocreport.core.resources import config
from rocreport.core.values import Estimate, Tested
from rocreport.results.curves import Roc
from rocreport.results.cutoffs import Cutoff
from rocreport.spec.cutoffs import Chosen, Fixed
from rocreport.spec.settings import Analysis
from rocreport.stats.basics.normal import wald
from rocreport.stats.resampling.optimism import Choices
from rocreport.stats.roc.auc_interval import auc_interval, wald_interval
from rocreport.stats.roc.curve import Curve
from rocreport.stats.roc.precision_recall import average_precision

_DEFAULT_METHOD: str = Analysis.model_fields["auc_interval"].default


@dataclass(frozen=True)
class Analysed:
    roc: Roc
    cutoffs: dict[str, Cutoff]
    positive_from: dict[str, float]  # for each cut-off, the lowest score that it calls positive
    frozen: dict[str, Frozen]


def analyse_score(
    score: Score, patients: Patients, context: Context, *, choices: Mapping[str, list[Choices]] | None = None
) -> Analysed:
    """A model brings its own `choices`: choosing again among its fitted values would not correct for the fit."""
    settings, cutter = context.study.analysis, Cutter(score, patients.take(score.present), context)
    curve, thresholds, independent = cutter.curve, cutter.thresholds, patients.design is None
    yes_no, (auc, by_wald) = _is_yes_no(score, curve), _aucs(cutter)

    # A yes/no test has nothing to choose.
    only_choice = Fixed(1 if score.sign > 0 else 0)
    wanted = {name: only_choice if yes_no and isinstance(it, Chosen) else it for name, it in score.cutoffs.items()}
    rules = {name: rule_for(it, context) for name, it in wanted.items() if isinstance(it, Chosen) and not score.fitted}
    resampled, with_auc = Resampled(), independent and settings.auc_interval == "bootstrap"
    if settings.bootstrap and auc.low is not None and (with_auc or not yes_no):
        resampled = bootstrap(cutter, rules, with_auc=with_auc)
    auc = resampled.auc or auc
    if score.fitted:  # a fitted model beats 0.5 by construction
        auc, by_wald = replace(auc, p=None), replace(by_wald, p=None)
    _notice_curve(score, curve, auc, context)

    cuts, cutoffs = {}, {}
    for name, it in wanted.items():
        cuts[name], cutoffs[name] = cutter.cutoff(name, it, (choices or resampled.choices).get(name, ()))
    marker = context.study.markers.get(score.name)
    roc = Roc(
        *cutter.patients.sizes(),
        auc=auc,
        auc_wald=by_wald,
        auc_default=_dissenting_default(score, curve, auc, context) if independent and not score.fitted else None,
        grade=None if yes_no else grade_of(auc.value, settings.auc_scale),
        coordinates=coordinates_of(curve, thresholds, cuts, score.sign),
        yes_no=yes_no,
        steps=thresholds.steps(),
        band=None if yes_no else resampled.band,
        precision_recall=precision_recall(curve, context),
        average_precision=_average_precision(curve, context, with_limits=independent),
        partial=partial_areas(score.name, curve, context),
        binormal=binormal(score.name, curve, context) if settings.binormal and marker and not yes_no else None,
        grey_zone=grey_zone(cutter, marker, cuts) if marker else None,
        intervals=intervals(cutter, marker) if marker else (),
    )
    lowest = {name: cutter.positive_from(cut) for name, cut in cuts.items()}
    return Analysed(roc, cutoffs, lowest, {name: thresholds.frozen(it.threshold) for name, it in cutoffs.items()})


def _aucs(cutter: Cutter) -> tuple[Tested, Tested]:
    """By the study's method, and by Wald's. The default stands in for the bootstrap until that has run."""
    context, curve, settings = cutter.context, cutter.curve, cutter.context.study.analysis
    if design := cutter.patients.design:
        auc = design.auc(cutter.values, level=context.level)
        if auc.se is None:
            return auc, auc
        return auc, wald(auc.value, auc.se, level=context.level, method="wald", null=0.5, within=(0.0, 1.0))
    method = method_without_resampling(settings)
    return auc_interval(curve, method=method, level=context.level), wald_interval(curve, level=context.level)


def method_without_resampling(settings: Analysis) -> str:
    return _DEFAULT_METHOD if settings.auc_interval == "bootstrap" else settings.auc_interval


def _average_precision(curve: Curve, context: Context, *, with_limits: bool) -> Estimate | None:
    if not context.has_prevalence:
        return None
    found = average_precision(curve, level=context.level, prevalence=context.stated_prevalence)
    return found if with_limits else Estimate(found.value)


def grade_of(auc: float, scale: str) -> str | None:
    steps = config("auc_scales")[scale] if auc >= 0.5 else ()
    fitting = (step for step in steps if (auc < step["under"] if "under" in step else auc <= step["up_to"]))
    return next((str(step["grade"]) for step in fitting), None)


def _is_yes_no(score: Score, curve: Curve) -> bool:
    if score.levels:
        return len(score.levels) == 2
    return not score.log_odds and len(curve.values) == 2 and sorted(score.sign * curve.values) == [0, 1]


def _notice_curve(score: Score, curve: Curve, auc: Tested, context: Context) -> None:
    for code, applies in (
        ("constant_marker", len(curve.values) == 1),
        ("too_few", auc.low is None and (len(curve.values) > 1 or min(curve.cases, curve.controls) < 2)),
        ("auc_below_half", auc.value < 0.5),
        ("perfect_separation", auc.value in (0, 1)),
    ):
        if applies:
            context.notice(code, f"roc.{score.name}")


def _dissenting_default(score: Score, curve: Curve, auc: Tested, context: Context) -> Tested | None:
    if auc.method in (_DEFAULT_METHOD, "youden", None):
        return None
    default = auc_interval(curve, method=_DEFAULT_METHOD, level=context.level)
    if _excludes_half(default) == _excludes_half(auc):
        return None
    context.notice("interval_disagrees", f"roc.{score.name}")
    return default


def _excludes_half(auc: Tested) -> bool:
    return auc.low is not None and auc.high is not None and not auc.low <= 0.5 <= auc.high
