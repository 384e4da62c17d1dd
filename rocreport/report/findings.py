"""The main results in plain sentences, which claim no more than the numbers show."""

from rocreport.document.blocks import Text, joined
from rocreport.report.context import Report, Test
from rocreport.report.expected import expected_auc, expected_measures, have_same_patients, ranked_markers
from rocreport.report.measures import scale_of


def leading_marker(report: Report) -> str:
    return ranked_markers(report)[0]


def discrimination_finding(report: Report, marker: str) -> Text:
    roc, label = report.results.roc[marker], report.label(marker)
    expected = expected_auc(report, marker)
    if expected.basis == "selection":
        corrected = report.with_interval(report.auc, expected.estimate)
        return report.say("finding.selected_auc", marker=label, auc=corrected, seen=report.auc.number(roc.auc.value))
    others = [
        report.results.roc[name].auc.value
        for name in report.study.markers
        if name != marker and name in report.results.roc
    ]
    leads = (
        others and report.auc.number(max(others)) != report.auc.number(roc.auc.value) and max(others) < roc.auc.value
    )
    pairs = 100 if 0.005 <= roc.auc.value < 0.995 or roc.auc.value in (0, 1) else 10 ** min(report.auc.decimals, 4)
    unsure = roc.auc.low is not None and roc.auc.high is not None and roc.auc.low <= 0.5 <= roc.auc.high
    return joined(
        [
            report.say(
                "finding.highest_auc" if leads and have_same_patients(report) else "finding.auc",
                marker=label,
                auc=report.with_interval(report.auc, roc.auc),
            ),
            report.say(
                f"finding.meaning_{report.study.markers[marker].direction}",
                right=report.numbers.count(roc.auc.value * pairs),
                pairs=report.numbers.count(pairs),
            ),
            report.say("finding.may_be_chance") if unsure else "",
        ]
    )


def accuracy_finding(report: Report, test: Test) -> Text:
    measures, count, percent = test.measures, report.numbers.count, scale_of(report, "sensitivity")
    if not (measures.sensitivity and measures.specificity):
        return ""
    expected = expected_measures(report, test)
    if expected.basis == "corrected" and expected.measures.sensitivity and expected.measures.specificity:
        return report.say(
            "finding.at_chosen_cutoff",
            test=test.label,
            rule=test.rule,
            sensitivity=percent.number(expected.measures.sensitivity.value),
            specificity=percent.number(expected.measures.specificity.value),
        )
    counts = measures.counts
    return report.say(
        "finding.at_cutoff" if test.cutoff else "finding.counts",
        test=test.label,
        rule=test.rule,
        tp=count(counts.tp),
        cases=count(counts.cases),
        tn=count(counts.tn),
        controls=count(counts.controls),
        sensitivity=percent.number(measures.sensitivity.value),
        specificity=percent.number(measures.specificity.value),
    )


def predictive_finding(report: Report, test: Test) -> Text:
    measures, percent = test.measures, scale_of(report, "ppv")
    if not (measures.ppv and measures.npv and measures.prevalence):
        return ""
    return report.say(
        "finding.predictive",
        test=test.title,
        prevalence=percent.number(measures.prevalence.value),
        ppv=percent.number(measures.ppv.value),
        npv=percent.number(measures.npv.value),
    )


def comparison_finding(report: Report) -> Text:
    tested = [(it, it.p_adjusted) for it in report.results.comparisons.values() if it.p_adjusted is not None]
    differing = [(it, p) for it, p in tested if p < 1 - report.study.analysis.confidence]
    if len(tested) > 1:
        key = {0: "finding.none_differ", len(tested): "finding.all_differ"}.get(len(differing), "finding.some_differ")
        return report.say(key, count=len(differing), total=report.numbers.count(len(tested)))
    for comparison, p in tested:
        first, second = report.label(comparison.first), report.label(comparison.second)
        if differing and comparison.difference and comparison.difference.value < 0:
            first, second = second, first
        key = "finding.pair_differs" if differing else "finding.pair_unclear"
        return report.say(key, first=first, second=second, p=report.numbers.p_equals(p))
    return ""


def model_finding(report: Report, name: str) -> Text:
    model, apparent = report.results.models[name], report.auc.number(report.results.roc[name].auc.value)
    if model.cv_auc is None:
        return report.say("finding.model_unvalidated", model=report.label(name), apparent=apparent)
    validated = report.with_interval(report.auc, model.cv_auc)
    return report.say("finding.model", model=report.label(name), validated=validated)


def validation_finding(report: Report, score: str) -> Text:
    roc = report.results.validation.roc.get(score) if report.results.validation else None
    if roc is None:
        return ""
    auc = report.with_interval(report.auc, roc.auc)
    return report.say("finding.validation", count=roc.cases + roc.controls, score=report.label(score), auc=auc)


def class_findings(report: Report) -> list[Text]:
    overall = {report.label(name): it.hand_till for name, it in report.results.overall.items()}
    overall |= {report.plain("classes.together"): together} if (together := report.results.hand_till) else {}
    best = sorted(overall, key=lambda label: -overall[label].value)[:2]
    found = [
        report.say("finding.overall", marker=label, auc=report.with_interval(report.auc, overall[label]))
        for label in best
    ]
    return [*found, report.say("finding.overall_meaning")]


def screen_findings(report: Report) -> list[Text]:
    screen, count = report.results.screen, report.numbers.count
    if screen is None:
        return []
    rate = report.numbers.stated_percent(round(1 - report.study.analysis.confidence, 10))
    seen, expected = screen.top_auc, screen.top_auc - screen.optimism
    return [
        report.say(
            "finding.screen",
            total=count(screen.markers),
            rate=rate,
            above=count(screen.discoveries_above),
            below=count(screen.discoveries_below),
        ),
        report.say(
            "finding.selection",
            top=count(len(screen.top)),
            seen=report.auc.number(seen),
            optimism=report.numbers.fixed(screen.optimism, report.auc.decimals),
            expected=report.auc.number(expected),
        ),
    ]
