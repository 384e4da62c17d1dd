"""What Methods says of cut-offs and their measures."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report
from rocreport.spec.cutoffs import Chosen, cutoffs_of


def cutoffs_methods(report: Report) -> Iterator[Text]:
    cutoffs = [test.cutoff for test in report.tests if test.cutoff]
    if any(cutoff.rule is None for cutoff in cutoffs):
        yield report.say("methods.prespecified")
    rules = dict.fromkeys(cutoff.rule for cutoff in cutoffs if cutoff.rule)
    yield from (report.say(f"methods.rule.{rule}") for rule in rules)
    settings, scores = report.study.analysis, [*report.study.markers.values(), *report.study.models.values()]
    costed = {it for score in scores for it in cutoffs_of(score).values() if isinstance(it, Chosen) and it.costs}  # type: ignore[arg-type]
    for chosen in sorted(costed, key=repr):
        missed, alarm = map(report.numbers.exact, chosen.costs or ())
        stated = chosen.prevalence or (
            next(iter(report.study.prevalence.values())) if report.study.design != "cohort" else 0
        )
        key = "methods.costs_at" if stated else "methods.costs"
        yield report.say(key, missed=missed, alarm=alarm, prevalence=report.numbers.stated_percent(stated))
    if rules:
        yield report.say(f"methods.{settings.thresholds}")
    corrected = {test.score for test in report.tests if test.cutoff and test.cutoff.corrected}
    if corrected & set(report.study.markers):
        yield report.say("methods.optimism", count=settings.bootstrap)
    held = {name for name, model in report.results.models.items() if model.held_fixed}
    selecting = {name for name, model in report.study.models.items() if model.select}
    if corrected & set(report.study.models) - held - selecting:
        yield report.say("methods.model_optimism", count=settings.model_bootstrap)
    if names := [report.label(name) for name in report.results.models if name in corrected & held]:
        yield report.say("methods.held_fixed", count=settings.bootstrap, models=report.words.listed(names))
    uncorrected = [
        test.label for test in report.tests if test.cutoff and test.cutoff.rule and not test.cutoff.corrected
    ]
    if corrected and uncorrected:
        yield report.say("methods.uncorrected", names=report.words.listed(dict.fromkeys(uncorrected)))
    if any(cutoff.target and cutoff.threshold_interval for cutoff in cutoffs):
        yield report.say("methods.order_statistics")
    if any(roc.grey_zone for roc in report.results.roc.values()):
        yield report.say("methods.grey_zone")
    if any(roc.intervals for roc in report.results.roc.values()):
        yield report.say("methods.intervals")


def accuracy_methods(report: Report) -> Iterator[Text]:
    tables = [test.measures for test in report.tests]
    if not tables:
        return
    yield report.say("methods.exact" if report.study.analysis.proportion_interval == "exact" else "methods.proportions")
    if report.study.agreement:
        return
    ratios = [ratio for table in tables for ratio in (table.lr_positive, table.odds_ratio) if ratio]
    yield from (
        report.say(f"methods.ratios.{it}") for it in ("log", "score") if any(ratio.method == it for ratio in ratios)
    )
    if report.whole is None:
        yield report.say("methods.bayes_intervals" if report.study.prevalence else "methods.bayes")
