"""The manifest: all that a report was made from, and the hash of every file."""

import platform
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache
from importlib import metadata
from typing import Any

import numpy as np

from rocreport.core.version import VERSION
from rocreport.data.cohort import Cohort
from rocreport.results.provenance import FORMAT_VERSION, Provenance, sha256

# Those that can change a number or a byte.
_LIBRARIES = (
    *("numpy", "scipy", "pandas", "chardet", "python-calamine", "pyreadstat", "pydantic", "pyyaml", "babel"),
    *("matplotlib", "pillow", "fonttools", "jinja2", "markupsafe", "markdown-it-py", "weasyprint", "pydyf"),
    *("tinycss2", "python-docx", "lxml", "xlsxwriter", "xlrd", "lark"),
)


@cache
def versions() -> dict[str, str]:
    found = {
        "rocreport": VERSION,
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }
    for name in _LIBRARIES:
        installed = next(iter(metadata.distributions(name=name)), None)
        found[name] = installed.version if installed else "absent"
    return found


def values_digest(cohorts: Sequence[Cohort]) -> str:
    return sha256(b"".join(map(_sorted_patients, cohorts)))


def _sorted_patients(cohort: Cohort) -> bytes:
    """The same for the same patients, in whatever order and format they were saved."""
    # One mixed number for each patient is far quicker to sort than the columns themselves.
    mixed = cohort.is_case.astype(np.uint64)
    for column in cohort.measured():
        mixed = (mixed ^ np.nan_to_num(column, nan=np.inf).view(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(29)
        mixed *= np.uint64(0xBF58476D1CE4E5B9)
        mixed ^= mixed >> np.uint64(32)
    return np.sort(mixed).astype("<u8").tobytes()


def manifest_of(
    provenance: Provenance, kept: Mapping[str, bytes], companions: Mapping[str, bytes], typesetter: str | None
) -> dict[str, Any]:
    """Without the outputs' hashes, as the PDF carries it. `kept` holds the copies of the inputs."""
    return {
        "program": "rocreport",
        "format_version": FORMAT_VERSION,
        "fingerprint": provenance.fingerprint,
        "language": provenance.language,
        "seed": provenance.study["analysis"]["seed"],
        "inputs": {
            "study": asdict(provenance.study_file) | {"copy_sha256": sha256(kept[provenance.study_file.file])},
            "data": [asdict(data) for data in provenance.data],
            "others": [{"file": name, "sha256": sha256(content)} for name, content in companions.items()],
        },
        "results_sha256": sha256(provenance.results),
        "versions": dict(provenance.versions),
        "typesetter": typesetter,
        "study": provenance.study,
    }
