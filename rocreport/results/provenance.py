"""Where a report came from. A stored one can be put back, so that `verify` makes the very same pages."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rocreport.data.table import Reading

FORMAT_VERSION = 1
_FINGERPRINT_GROUPS = 4


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def as_json(plain: object) -> bytes:
    return (json.dumps(plain, indent=1, ensure_ascii=False, allow_nan=False) + "\n").encode()


@dataclass(frozen=True)
class InputFile:
    file: str  # its name alone
    sha256: str


@dataclass(frozen=True)
class DataFile(InputFile):
    # Of the analysed values in sorted order: it stays the same when the data are saved again.
    values_sha256: str
    reading: Reading


@dataclass(frozen=True)
class Provenance:
    study: dict[str, Any]  # with every default filled in
    study_file: InputFile
    data: tuple[DataFile, ...]
    language: str
    versions: Mapping[str, str]
    results: bytes

    @cached_property
    def fingerprint(self) -> str:
        """Of the study, the data and the results."""
        digest = sha256(as_json([self.study, [file.sha256 for file in self.data], sha256(self.results)]))
        return "-".join(digest[4 * group : 4 * group + 4] for group in range(_FINGERPRINT_GROUPS))
