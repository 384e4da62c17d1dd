"""The Cox model of the competing event, which goes with each model of the event."""

from rocreport.document import Block, Cell, Row
from rocreport.report.context import Report
from rocreport.report.introduced import table_blocks
from rocreport.report.sections.combination import _step, _term_name
from rocreport.results.models import FittedModel
from rocreport.spec.study import CovariatesOnly


def competing_models(report: Report) -> list[Block]:
    rows: list[Row] = []
    notes = []
    for name, competing in report.results.competing_models.items():
        if isinstance(report.study.models[name], CovariatesOnly):
            continue
        model, label = competing.cox, report.label(name)
        if not model.cases:
            notes.append(report.say("horizons.no_competing_event", model=label))
        elif model.fit == "penalised_cox":
            notes.append(report.say("horizons.penalised", model=label))
        rows.append(Row((Cell(report.plain("horizons.competing_model", model=label, count=model.cases)),), "heading"))
        rows += _term_rows(report, name, model) if model.cases else []
    columns = (*report.columns("term", "odds_ratio"), report.column("per", numeric=False), report.column("added_value"))
    return table_blocks(report, "competing_models", columns, rows, *notes)


def _term_rows(report: Report, name: str, model: FittedModel) -> list[Row]:
    """A predictor with several terms has one test, which stands on a row of its own."""
    scale = report.scale("ratio", model.hazard_ratios.values())
    rows = []
    for variable in dict.fromkeys(term.variable for term in model.terms.values()):
        terms = {key: term for key, term in model.terms.items() if term.variable == variable}
        test = model.added_value.get(variable)
        p = report.p_cell(test.p) if test else Cell()
        if len(terms) > 1:
            spec = report.study.predictor(name, variable)
            rows.append(Row((Cell(spec.label or spec.column), Cell(), Cell(), p), "under"))
            p = Cell()
        for key, term in terms.items():
            effect = scale.cell(model.hazard_ratios[key])
            rows.append(
                Row((Cell(_term_name(report, name, term)), effect, Cell(_step(report, name, term)), p), "under")
            )
    return rows
