"""What Methods says of models."""

from collections.abc import Iterator

from rocreport.document.blocks import Text
from rocreport.report.context import Report
from rocreport.results.models import AddedValue


def combination_methods(report: Report) -> Iterator[Text]:
    models = report.results.models
    for fit in dict.fromkeys(model.fit for model in models.values()):
        names = [report.label(name) for name, model in models.items() if model.fit == fit]
        yield report.say(f"methods.fit.{fit}", count=len(names), models=report.words.listed(names))
    terms = [(term.variable, term) for model in models.values() for term in model.terms.values()]
    if any(term.automatic and term.transform == "log" for _, term in terms):
        yield report.say("methods.automatic_log")
    if any(term.automatic and term.transform == "logit" for _, term in terms):
        yield report.say("methods.automatic_logit")
    if any(term.knots for _, term in terms):
        yield report.say("methods.spline")
    if any(model.prevalence is not None for model in models.values()):
        yield report.say("methods.moved_intercept")
    if any(spec.markers and spec.covariates for spec in report.study.models.values()):
        yield report.say("methods.covariates")
    if any(it.below_limit + it.above_limit for name, _ in terms if (it := report.results.markers.get(name))):
        yield report.say("methods.limits_in_models")
    if any(model.added_value for model in models.values()):
        yield report.say("methods.added_value")
    tests = [test for model in models.values() for test in model.added_value.values()]
    if any(isinstance(test, AddedValue) and test.reshaped for test in tests):
        yield report.say("methods.reshaped")
    plans = dict.fromkeys((model.cv_folds, model.cv_repeats) for model in models.values())
    for folds, repeats in plans:
        if folds and repeats:
            yield report.say("methods.cross_validation", count=repeats, folds=report.numbers.count(folds))
