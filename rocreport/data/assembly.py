"""From a DataTable to the study's Cohort, with every row accounted for."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from rocreport.core.errors import Faults, InputError, quoted, raise_all
from rocreport.core.values import Flags, Integers
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.cleaning.footer import Footer
from rocreport.data.cleaning.identity import Identity, read_clusters, read_identity, repeated_ids
from rocreport.data.cleaning.markers import read_marker
from rocreport.data.cleaning.outcome import Coded, code_outcome
from rocreport.data.cleaning.structure import read_counts, read_times, read_validation_rows, rows_to_hide
from rocreport.data.cleaning.variables import Variable, read_variable
from rocreport.data.cohort import Cohort
from rocreport.data.exclusions import apply_criteria
from rocreport.data.left_out import with_unread_rows
from rocreport.data.measurements import Measurements
from rocreport.data.table import Column, DataTable
from rocreport.spec.comparisons import is_screen
from rocreport.spec.fields import printable
from rocreport.spec.files import Data
from rocreport.spec.loading import Source
from rocreport.spec.study import Characteristic, Outcome, Study


def build_cohorts(
    table: DataTable, study: Study, data: Data, outcome: Outcome, source: Source
) -> tuple[list[Cohort], Mapping[str, Flags]]:
    """One cohort or, where a column marks the validation rows, two; and the rows that each reason leaves out."""
    is_hidden = rows_to_hide(table, data)
    visible = TableReader(table, data, ~is_hidden)
    criteria = apply_criteria(visible, study, source)
    whole, reader = _every_row(visible, criteria.remaining, study, outcome, source)
    reasons = {"hidden": is_hidden} if data.hidden_rows == "exclude" else {}
    reasons |= criteria.excluded
    reasons |= {"missing_outcome": whole.outcome.is_missing, "other_outcome": ~reader.rows}
    if whole.times is not None:
        reasons["missing_time"] = np.isnan(whole.times)
    reasons["incomplete"] = _lacking_a_marker(whole) if study.analysis.complete_cases else np.zeros_like(reader.rows)
    if study.validation is None or study.validation.column is None:
        cohort = _without(whole, reasons, criteria.undecided)
        cohort = replace(cohort, left_out=_left_out(whole, reader, reasons, study))
        return [_checked(cohort, table, study, source)], reasons
    where = source.where("validation", "column")
    marks = reader.read(reader.table.column(study.validation.column, where=where))
    marked = read_validation_rows(marks, study.validation, where=where)
    others = replace(whole.take(marked), rows=int(marked.sum()))
    reasons = {"validation": marked} | reasons
    own_reasons = {why: rows[marked] for why, rows in reasons.items() if why != "validation"}
    sets = (
        replace(_without(whole, reasons, criteria.undecided), left_out=_left_out(whole, reader, reasons, study)),
        _without(others, own_reasons, {name: rows[marked] for name, rows in criteria.undecided.items()}),
    )
    return [_checked(cohort, table, study, source) for cohort in sets], reasons


def _left_out(whole: Cohort, reader: TableReader, reasons: Mapping[str, Flags], study: Study) -> tuple[Cohort, ...]:
    """Those whose first reason is a missing value: without an outcome, and with one."""
    if study.manuscript is None:
        return ()
    kept = np.ones_like(reader.rows) if whole.counts is None else whole.counts > 0
    by_reason = {}
    for reason, rows in reasons.items():
        by_reason[reason] = kept & rows
        kept = kept & ~rows
    parts = [whole.take(by_reason["incomplete"] | by_reason.get("missing_time", False))]
    unread = by_reason["missing_outcome"]
    if unread.any():
        parts.append(replace(with_unread_rows(whole, reader, unread, study).take(unread), has_outcomes=False))
    return tuple(parts)


def _lacking_a_marker(cohort: Cohort) -> Flags:
    """An indeterminate result is a result."""
    lacking = np.zeros(len(cohort.is_case), dtype=bool)
    for measured in cohort.markers.values():
        lacking |= ~measured.present & ~measured.indeterminate
    return lacking


def _every_row(
    visible: TableReader, eligible: TableReader, study: Study, outcome: Outcome, source: Source
) -> tuple[Cohort, TableReader]:
    """With a reader of the eligible rows that have an outcome."""
    table = visible.table
    data = visible.data
    columns = _columns(table, study, outcome, source)
    faults = Faults()
    reader = eligible
    try:
        diagnoses = table.column(outcome.column, where=source.where("outcome", "column"))
        coded = _eligible_outcome(visible, eligible, diagnoses, outcome, source)
        reader = eligible.within(coded.is_case | coded.is_control)
    except Footer:
        raise
    except InputError as fault:
        faults.add(fault)

    def named(block: str, key: str) -> Column | None:
        name = getattr(data if block == "data" else outcome, key)
        return table.column(name, where=source.where(block, key)) if name else None

    with faults.gathering():
        identity, clusters = _patients(visible, reader, named("data", "id"), named("data", "cluster"))
    with faults.gathering():
        markers = read_markers(reader, study, study.markers, source)
    with faults.gathering():
        baseline = _described(reader, study.baseline, source, "baseline", numbers_from=3)
    with faults.gathering():
        subgroups = _described(reader, study.subgroups, source, "subgroups", numbers_from=len(reader.rows) + 1)
    with faults.gathering():
        covariates = read_covariates(reader, study, study.models, source)
    with faults.gathering():
        count = named("data", "count")
        counts = read_counts(reader, count) if count else None
    with faults.gathering():
        time = named("outcome", "time")
        times = read_times(reader.read(time)) if time else None
    faults.stop_if_any()
    with_commas = tuple(columns[name].name for name, measured in markers.items() if measured.decimal_comma)
    cohort = Cohort(
        reading=replace(table.reading, decimal_comma=with_commas, control_values=tuple(map(printable, coded.negative))),
        rows=len(reader.rows),
        excluded={},
        outcome=coded,
        is_case=coded.is_case,
        markers=markers,
        baseline=baseline,
        subgroups=subgroups,
        covariates=covariates,
        row_numbers=table.row_numbers,
        identity=identity,
        clusters=clusters,
        counts=counts,
        times=times,
        classes=coded.classes,
        competing=coded.is_competing,
    )
    return cohort, reader


def _eligible_outcome(
    visible: TableReader, eligible: TableReader, diagnoses: Column, outcome: Outcome, source: Source
) -> Coded:
    """A fault that only the exclusions bring about is laid at their door."""
    try:
        return code_outcome(eligible.read(diagnoses), outcome, source)
    except InputError as fault:
        if eligible is visible:
            raise
        code_outcome(visible.read(diagnoses), outcome, source)
        fix = "Check that each condition says whom to leave out, and that none removes a whole group."
        raise InputError(source.where("exclude"), f"after the exclusions, {fault.problem}", fix) from None


def _patients(
    visible: TableReader, analysed: TableReader, ids: Column | None, clusters: Column | None
) -> tuple[Identity | None, Integers | None]:
    """Who each row is and, with clusters, a number for each patient."""
    if clusters:
        reader = analysed.read(clusters)
        identity = read_identity(reader)
        return identity, read_clusters(reader, identity)
    if ids:
        reader = visible.read(ids)
        identity = read_identity(reader)
        raise_all(repeated_ids(reader, identity))
        return identity, None
    return None, None


def _without(cohort: Cohort, reasons: Mapping[str, Flags], undecided: Mapping[str, Flags]) -> Cohort:
    """Each excluded patient is counted once, under the first reason that holds."""
    counts = np.ones(len(cohort.is_case), dtype=np.int64) if cohort.counts is None else cohort.counts
    kept = counts > 0
    excluded = {}
    for reason, rows in reasons.items():
        excluded[reason] = int(counts[kept & rows].sum())
        kept = kept & ~rows
    kept_undecided = {name: int(counts[kept & rows].sum()) for name, rows in undecided.items()}
    return replace(cohort if kept.all() else cohort.take(kept), excluded=excluded, undecided=kept_undecided)


def _checked(cohort: Cohort, table: DataTable, study: Study, source: Source) -> Cohort:
    if is_screen(study):  # such a marker is listed without an AUC
        return cohort
    raise_all(
        _one_sided(cohort, name, table.column(study.markers[name].column, where=source.name), study)
        for name, measured in cohort.markers.items()
        if cohort.is_case[measured.present].all() or not cohort.is_case[measured.present].any()
    )
    return cohort


def _described(
    reader: TableReader, wanted: Mapping[str, Characteristic], source: Source, *place: str, numbers_from: int
) -> dict[str, Variable]:
    faults = Faults()
    found = {}
    for name, described in wanted.items():
        with faults.gathering():
            column = reader.table.column(described.column, where=source.where(*place, name))
            found[name] = read_variable(reader, column, described.levels, numbers_from=numbers_from)
    faults.stop_if_any()
    return found


def read_markers(reader: TableReader, study: Study, names: Iterable[str], source: Source) -> dict[str, Measurements]:
    faults = Faults()
    markers = {}
    for name in names:
        with faults.gathering():
            marker = study.markers[name]
            column = reader.table.column(marker.column, where=source.where("markers", name, "column"))
            markers[name] = read_marker(reader, column, marker)
    faults.stop_if_any()
    return markers


def read_covariates(
    reader: TableReader, study: Study, models: Iterable[str], source: Source
) -> dict[tuple[str, str], Variable]:
    covariates = {}
    for model in models:
        wanted = study.models[model].covariates
        found = _described(reader, wanted, source, "models", model, "covariates", numbers_from=0)
        for name, variable in found.items():
            covariates[model, name] = variable
    return covariates


def _columns(table: DataTable, study: Study, outcome: Outcome, source: Source) -> dict[str, Column]:
    faults = Faults()
    columns = {}
    with faults.gathering():
        table.column(outcome.column, where=source.where("outcome", "column"))
    for name, marker in study.markers.items():
        with faults.gathering():
            columns[name] = table.column(marker.column, where=source.where("markers", name, "column"))
    faults.stop_if_any()
    return columns


def _one_sided(cohort: Cohort, name: str, column: Column, study: Study) -> InputError:
    is_case = cohort.is_case[cohort.markers[name].present]
    who = "no patient"
    if len(is_case):
        who += " without the disease" if is_case.all() else " with the disease"
    among = " among those who have every marker" if study.analysis.complete_cases else ""
    return InputError(
        f"{cohort.reading.place}, column {quoted(column.name)}",
        f"{who} has a result{among}, so there is no ROC curve.",
        "Check the column and data.missing, or remove the marker from the study.",
    )
