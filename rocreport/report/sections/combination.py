"""Logistic models: the equation, the odds ratios, and how much the combination gains."""

from collections.abc import Iterator

from rocreport.document import Block, Cell, Heading, Paragraph, Ref, Row, Table, Text
from rocreport.report.cautions import caution_blocks
from rocreport.report.context import Report
from rocreport.report.numbers import decimals_for
from rocreport.report.scales import Scale
from rocreport.report.sections.performance import performance_blocks
from rocreport.results.models import FittedModel, Term
from rocreport.spec.study import CovariatesOnly

_FUNCTIONS = {
    "log": "ln({})",
    "log2": "log₂({})",
    "log10": "log₁₀({})",
    "sqrt": "√({})",
    "logit": "logit({})",
    "none": "{}",
}
_SIGNIFICANT = 4


def combination(report: Report) -> list[Block]:
    models = report.results.models
    if not models:
        return []
    blocks = caution_blocks(report, "combination")
    own = {name: model for name, model in models.items() if not isinstance(report.study.models[name], CovariatesOnly)}
    for name, model in own.items():
        table = _coefficients(report, name, model)
        lead = report.say(
            "combination.lead" if report.study.design == "cohort" else "combination.lead_case_control",
            model=report.label(name),
            cases=report.numbers.count(model.cases),
            controls=report.numbers.count(model.controls),
            table=Ref(table.id),
        )
        blocks += [Heading(report.label(name))] * (len(own) > 1)
        blocks += [Paragraph(lead), Paragraph(_equation(report, name, model), "equation"), table]
    if not report.results.roc:  # a Cox model performs differently at each horizon
        return blocks
    return [*blocks, *[Heading(report.plain("combination.performance"))] * (len(own) > 1), *performance_blocks(report)]


def _label(report: Report, model: str, term: Term) -> str:
    spec = report.study.predictor(model, term.variable)
    return spec.label or spec.column


def _term_name(report: Report, model: str, term: Term) -> str:
    label = _label(report, model, term)
    return f"[{label} = {term.level}]" if term.level else _FUNCTIONS[term.transform].format(label)


def _equation(report: Report, name: str, model: FittedModel) -> str:
    def number(value: float) -> str:
        return report.numbers.fixed(value, min(decimals_for(value, _SIGNIFICANT), 20))

    right = number(model.coefficients["intercept"].value)
    for key, term in model.terms.items():
        value = model.coefficients[key].value
        right += f" {'−' if value < 0 else '+'}\u00a0{number(abs(value))}\u00a0×\u00a0{_term_name(report, name, term)}"
    return report.plain("combination.equation", terms=right)


def _coefficients(report: Report, name: str, model: FittedModel) -> Table:
    smallest = min((estimate.se for estimate in model.coefficients.values() if estimate.se), default=1)
    effects = model.hazard_ratios or model.odds_ratios
    plain = Scale(report.numbers, "plain", min(max(decimals_for(smallest, 2), 3), 12))
    ratio, rows, untested = report.scale("ratio", effects.values()), [], dict(model.added_value)
    for key, estimate in model.coefficients.items():
        numbers = (plain.value_cell(estimate.value), plain.value_cell(estimate.se))
        if term := model.terms.get(key):
            test = untested.pop(term.variable, None)  # categories share one
            effect = (
                ratio.cell(effects[key]),
                Cell(_step(report, name, term)),
                report.p_cell(test.p) if test else Cell(),
            )
            rows.append(Row((Cell(_term_name(report, name, term)), *numbers, *effect)))
        else:
            rows.append(Row((Cell(report.plain("combination.intercept")), *numbers, Cell(), Cell(), Cell())))
    columns = (
        *report.columns("term", "coefficient", "se", "odds_ratio"),
        report.column("per", numeric=False),
        report.column("added_value"),
    )
    notes = (
        report.say(f"combination.note.{model.fit if model.added_value else 'selected'}"),
        *_baseline_survival(report, name),
        *_coding_notes(report, name, model),
    )
    return Table(
        f"model_{name}_terms",
        report.plain("combination.caption", model=report.label(name)),
        columns,
        tuple(rows),
        notes,
    )


def _baseline_survival(report: Report, model: str) -> Iterator[Text]:
    for part in map(report.part, report.results.horizons.values()):
        value = report.numbers.share(part.results.models[model].baseline_survival, _SIGNIFICANT)
        yield report.say("horizons.baseline_survival", scope=part.scope, value=value)


def _step(report: Report, model: str, term: Term) -> str:
    spec, step = report.study.predictor(model, term.variable), report.numbers.exact(term.odds_ratio_per)
    if term.codes:
        low, high = map(report.numbers.exact, term.codes)
        return report.plain("comparisons.pair", first=high, second=low)
    if term.reference:
        return report.plain("combination.against", level=term.reference)
    if term.transform in ("log", "log2", "log10"):
        return report.plain("combination.doubling")
    if spec.levels:
        return report.plain("combination.level")
    if term.transform == "none" and spec.unit:
        return f"{step}\u00a0{spec.unit}"
    return report.plain("combination.units", count=term.odds_ratio_per, step=step)


def _coding_notes(report: Report, name: str, model: FittedModel) -> Iterator[Text]:
    """All that someone needs to use the equation."""
    described = [
        (_label(report, name, term), report.study.predictor(name, term.variable), term) for term in model.terms.values()
    ]
    if units := [f"{label}, {spec.unit}" for label, spec, _ in described if spec.unit]:
        yield report.say("combination.note.units", units="; ".join(units))
    if any(term.level for term in model.terms.values()):
        yield report.say("combination.note.indicator")
    for label, spec, term in described:
        if spec.levels and not term.level:
            codes = "; ".join(f"{level} = {code}" for code, level in enumerate(spec.levels))
            yield report.say("combination.note.levels", marker=label, codes=codes)
        for key, stand_in in (("zero", term.zero_becomes), ("certain", term.one_becomes)):
            if stand_in is not None:
                yield report.say(f"combination.note.{key}", marker=label, value=report.numbers.short(stand_in, 9))
