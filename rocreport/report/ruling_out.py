"""What a clinician asks of a rule-out cut-off: how many it rules out, and how safely."""

from rocreport.document.blocks import Text, joined
from rocreport.report.context import Report, Test
from rocreport.report.measures import scale_of
from rocreport.report.spoken_rules import spoken_cutoff


def rule_out_finding(report: Report, marker: str) -> Text:
    """Empty unless the marker has a cut-off that is meant to rule out."""
    test = _rule_out_test(report, marker)
    if test is None or test.cutoff is None or report.study.agreement:
        return ""
    ruled_out = _ruled_out(report, test)
    if not ruled_out:
        return ""
    sentences = [ruled_out]
    if test.cutoff.rule:
        sentences.append(report.say("rule_out.chosen"))
    zone = report.results.roc[marker].grey_zone
    if zone and zone.share:
        sentences.append(report.say("rule_out.grey_zone", share=scale_of(report, "npv").number(zone.share.value)))
    return joined(sentences)


def _rule_out_test(report: Report, marker: str) -> Test | None:
    """The grey zone's lower end, or a cut-off that is named so, or one that was chosen for its sensitivity."""
    tests = {test.address.rpartition(".")[2]: test for test in report.tests_of(marker)}
    names = list(report.markers[marker].grey_zone or ())[:1]
    names += [name for name in tests if "ruleout" in name.replace("_", "")]
    names += [name for name, test in tests.items() if test.cutoff and test.cutoff.rule == "min_sensitivity"]
    return next((tests[name] for name in names if name in tests), None)


def _ruled_out(report: Report, test: Test) -> Text:
    """At the sample's own prevalence or, where the design gives none, at the first stated one."""
    measures = test.measures
    stated = next(iter(measures.at_prevalence.values()), None)
    if not (measures.sensitivity and measures.specificity):
        return ""
    if measures.npv and measures.prevalence:
        key = "rule_out.in_sample"
        prevalence = measures.prevalence.value
        npv = measures.npv
    elif stated and stated.npv:
        key = "rule_out.at_prevalence"
        prevalence = stated.prevalence
        npv = stated.npv
    else:
        return ""
    negative = prevalence * (1 - measures.sensitivity.value) + (1 - prevalence) * measures.specificity.value
    percent = scale_of(report, "npv")
    return report.say(
        key,
        test=test.label,
        rule=spoken_cutoff(report, test, negative=True),
        share=percent.number(negative),
        npv=report.with_interval(percent, npv),
        prevalence=report.numbers.stated_percent(prevalence),
    )
