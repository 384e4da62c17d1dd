"""Each patient's risk, from a fitted model and new data."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from rocreport.analysis.models.prediction import log_odds, predictor_names
from rocreport.analysis.models.predictors import variables_of
from rocreport.core.errors import InputError, listed
from rocreport.core.values import Floats, Integers
from rocreport.data.assembly import read_covariates, read_markers
from rocreport.data.cells import folded
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.cleaning.declarations import as_declared
from rocreport.data.formulas.applying import with_derived
from rocreport.data.readers.header import Wanted
from rocreport.data.readers.loading import open_table
from rocreport.data.spellings import Spellings, refuse_new_spellings
from rocreport.data.wanted import leading_to, sources_of, study_formulas
from rocreport.report.context import Report
from rocreport.results.models import Question
from rocreport.results.tree import Results
from rocreport.spec.files import CONVENTIONS, Data


def predict(
    report: Report, name: str, given: Path | pd.DataFrame, horizon: str | None, spellings: Spellings
) -> tuple[Integers, Floats]:
    """The row numbers and their risks. With classes, the risks have a column for each."""
    study = report.study
    model = report.results.models[name]
    if study.design == "case_control" and model.prevalence is None:
        fix = "Fit the model in a cohort or, for a yes/no outcome, state a 'prevalence' in the study."
        raise InputError("predict", "a case-control sample gives no risks.", fix)
    conventions = study.data.model_dump(include=set(CONVENTIONS)) if study.data else {}
    options = Data(file="new data").model_copy(update=conventions)
    names = predictor_names(model)
    columns = [folded(study.predictor(name, predictor).column) for predictor in names]
    formulas = leading_to(columns, study_formulas(study, report.source))
    wanted = Wanted(sources_of(columns, formulas))
    table, _ = open_table(given, options, wanted, where="predict", language=study.language)
    reader = TableReader.of_every_row(as_declared(table, options), options, guards_privacy=False)
    refuse_new_spellings(reader, spellings)
    reader = replace(reader, table=with_derived(reader, formulas, texts_must_occur=False))
    marker_names = [predictor for predictor in names if predictor not in study.models[name].covariates]
    markers = read_markers(reader, study, marker_names, report.source)
    variables = variables_of(name, names, markers, read_covariates(reader, study, [name], report.source))
    risks = [
        expit(log_odds(model, question, variables, table.reading.place, table.row_numbers))
        for question in _questions(report.results, horizon)
    ]
    return table.row_numbers, np.column_stack(risks) if len(risks) > 1 else risks[0]


def _questions(results: Results, horizon: str | None) -> list[Question]:
    if results.classes:
        return [Question(classes=(position, None)) for position in range(len(results.classes))]
    if not results.horizons:
        return [Question()]
    if horizon is None or horizon not in results.horizons:
        raise InputError("predict", "a risk needs a horizon.", f"Name one of {listed(results.horizons)}.")
    follow_up = results.horizons[horizon].follow_up
    assert follow_up is not None
    return [Question(horizon=follow_up.time)]
