"""The stages in order: Study, Cohort, Results, Document, files."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rocreport.analysis.design import refuse_what_is_not_provided
from rocreport.analysis.methods.drawn import with_drawn
from rocreport.analysis.study import analyse
from rocreport.audit.claims import with_claims
from rocreport.audit.manifest import manifest_of, values_digest, versions
from rocreport.core.addresses import to_plain
from rocreport.core.errors import EditedFileKept, InputError, MissingPango, explaining_failures, quoted
from rocreport.core.formats import FORMATS
from rocreport.core.progress import Progress
from rocreport.data.assembly import build_cohorts
from rocreport.data.cleaning.identity import refuse_shared_patients
from rocreport.data.cleaning.picking import picked_columns, refuse_identifiers
from rocreport.data.cohort import Cohort
from rocreport.data.readers.loading import data_path, open_table, wanted_by
from rocreport.document.words import checked_language
from rocreport.output.folder import MANIFEST, earlier_files, replace_report
from rocreport.report.build import build_document
from rocreport.report.context import Report
from rocreport.report.wording import words_for
from rocreport.results.provenance import FORMAT_VERSION, DataFile, InputFile, Provenance, as_json, sha256
from rocreport.spec.loading import Source, with_picked_markers
from rocreport.spec.stored import as_attached, filled_in
from rocreport.spec.study import Study
from rocreport.writers.files import Written, write_files
from rocreport.writers.pdf import typesetter_version

FRAME_NAME = "DataFrame"

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Inputs:
    study: Study
    source: Source
    cohort: Cohort | None = None
    validation: Cohort | None = None
    data: tuple[DataFile, ...] = ()
    paths: tuple[Path, ...] = ()


def read_inputs(
    study: Study, source: Source, progress: Progress, *, data: Sequence["Path | pd.DataFrame"] = ()
) -> Inputs:
    """`data` takes the place of the first files that the study names."""
    refuse_what_is_not_provided(study, source)
    outcome = study.outcome
    if outcome is None:
        return Inputs(study, source)
    cohorts: list[Cohort] = []
    files = []
    paths = []
    for position, (key, block) in enumerate(zip(("data", "validation"), study.data_files, strict=False)):
        given = data[position] if position < len(data) else data_path(block, source)
        progress("Reading the data", 0)
        wanted = wanted_by(study, block, outcome)
        where = source.where(key, "file")
        if study.markers_from and not position:
            picking = partial(
                picked_columns, wanted=study.markers_from, taken=wanted.columns, where=source.where("markers_from")
            )
            wanted = replace(wanted, picking=picking)
        table, digest = open_table(given, block, wanted, where=where, language=study.language)
        if study.markers_from and wanted.picking:
            picked = wanted.picking(table.names)
            refuse_identifiers(table, picked, study.markers_from, where=source.where("markers_from"))
            study = with_picked_markers(study, picked, source)
        found = build_cohorts(table, study, block, outcome, source)
        files.append(DataFile(table.reading.file, digest, values_digest(found), found[0].reading))
        cohorts += found
        if isinstance(given, Path):
            paths.append(given)
    cohort, validation = [*cohorts, None, None][:2]
    if cohort and validation and cohort.identity and (others := validation.identity):
        refuse_shared_patients(cohort.identity, others, lambda row: validation.where(row, others.name))
    return Inputs(study, source, cohort, validation, tuple(files), tuple(paths))


def compute(inputs: Inputs, progress: Progress, *, language: str | None = None) -> Report:
    study = inputs.study
    source = inputs.source
    words = words_for(study, checked_language(language or study.language, where="--language"))
    results = with_drawn(analyse(study, inputs.cohort, inputs.validation, source, progress))
    results = with_claims(results, study, source)
    name = source.name if source.content else "study.yaml"
    study_file = InputFile(name, sha256(source.content or as_attached(source)))
    stored = as_json({"format_version": FORMAT_VERSION, **to_plain(results)})
    provenance = Provenance(filled_in(study), study_file, inputs.data, words.language, versions(), stored)
    return Report(study=study, words=words, results=results, source=source, provenance=provenance)


@explaining_failures()
def make_files(
    report: Report,
    study: bytes,
    formats: Collection[str],
    helper: Executor,
    progress: Progress,
    *,
    typesetter: str | None = None,
) -> Written:
    """`study` is the copy to keep. `typesetter` is named in place of the real one, to make a stored PDF again."""
    document = build_document(report)  # even for JSON alone, so that a fault in the author's text always shows
    provenance = report.provenance
    companions = report.source.companions.contents
    for name in {provenance.study_file.file, MANIFEST, FORMATS["json"]}.intersection(companions):
        raise InputError(
            report.source.where("report"), f"the report needs the name {quoted(name)} itself.", "Rename that file."
        )
    kept = {provenance.study_file.file: study, **companions}
    files = {FORMATS["json"]: provenance.results}
    real_typesetter = helper.submit(typesetter_version).result() if "pdf" in formats else None
    manifest = manifest_of(provenance, kept, companions, typesetter or real_typesetter)
    written = Written({})
    if set(formats) - {"json"}:
        document = replace(document, attachments=files | {MANIFEST: as_json(manifest)} | kept)
        written = write_files(document, formats, helper, progress)
        files |= written.files | {f"inputs/{name}": content for name, content in kept.items()}
    files[MANIFEST] = as_json(manifest | {"outputs": {name: sha256(files[name]) for name in sorted(files)}})
    return replace(written, files=files, typesetter=real_typesetter)


def write(
    inputs: Inputs,
    report: Report,
    folder: Path,
    formats: Collection[str],
    helper: Executor,
    progress: Progress,
    *,
    on_kept: Callable[[EditedFileKept], None],
) -> list[str]:
    """Returns the files written. Without Pango it writes the rest, unless that costs an earlier PDF, and raises."""
    source = inputs.source
    written = make_files(report, as_attached(source), formats, helper, progress)
    if written.lacks_pango and FORMATS["pdf"] in earlier_files(folder):
        raise MissingPango(f"The earlier report in {folder} is unchanged.")
    input_paths = [source.folder / source.name, *inputs.paths, *source.companions.paths]
    for kept in replace_report(folder, written.files, inputs=input_paths):
        on_kept(kept)
    if written.lacks_pango:
        raise MissingPango(f"The rest of the report, with report.html, is in {folder}.")
    return list(written.files)
