"""Each patient's risk, from a fitted model and new data."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from rocreport.analysis.models.competing_prediction import risks_with_competing_events
from rocreport.analysis.models.prediction import log_odds
from rocreport.analysis.models.predictors import variables_of
from rocreport.core.errors import InputError, listed
from rocreport.core.values import Floats, Integers
from rocreport.data.assembly import read_covariates, read_markers
from rocreport.data.cells import folded
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.cleaning.declarations import as_declared
from rocreport.data.readers.header import Wanted
from rocreport.data.readers.loading import open_table
from rocreport.report.context import Report
from rocreport.spec.study import CONVENTIONS, Data


def predict(report: Report, name: str, given: Path | pd.DataFrame, horizon: str | None) -> tuple[Integers, Floats]:
    """The row numbers and their risks."""
    study, fitted = report.study, report.results.models[name]
    if study.design == "case_control" and not study.prevalence:
        raise InputError("predict", "a case-control sample gives no risks.", "State a 'prevalence' in the study.")
    options = Data(file="new data").model_copy(
        update=study.data.model_dump(include=set(CONVENTIONS)) if study.data else {}
    )
    wanted = Wanted(frozenset(folded(study.predictor(name, term.variable).column) for term in fitted.terms.values()))
    table, _ = open_table(given, options, wanted, where="predict", language=study.language)
    reader = TableReader.of_every_row(as_declared(table, options), options, guards_privacy=False)
    markers = read_markers(reader, study, study.models[name].markers, report.source)
    variables = variables_of(name, study.models[name], markers, read_covariates(reader, study, [name], report.source))
    linear = log_odds(fitted, variables, table.reading.place, table.row_numbers)
    if not report.results.horizons:
        return table.row_numbers, expit(linear)
    if horizon is None or horizon not in report.results.horizons:
        raise InputError("predict", "a risk needs a horizon.", f"Name one of {listed(report.results.horizons)}.")
    if name in report.results.competing_models:
        place, rows = table.reading.place, table.row_numbers
        return rows, risks_with_competing_events(report.results, name, horizon, variables, place, rows)
    survival = report.results.horizons[horizon].models[name].baseline_survival or 0.0
    return table.row_numbers, 1 - survival ** np.exp(linear)
