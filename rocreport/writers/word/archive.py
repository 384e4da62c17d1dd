"""Saving a Word file with the same bytes each time, and nothing about the machine that made it."""

import io
import zipfile
from datetime import UTC, datetime

from docx.document import Document as WordFile

from rocreport.document.blocks import Document
from rocreport.writers.word.markup import storable

_LONGEST_PROPERTY = 255
# Parts of python-docx's template that describe another document.
_LEFTOVERS = ("/thumbnail", "/extended-properties", "/stylesWithEffects", "/customXml")


def saved(file: WordFile, document: Document) -> bytes:
    _describe(file, document)
    for relations in (file.part.package.rels, file.part.rels):
        for key in [key for key, relation in relations.items() if relation.reltype.endswith(_LEFTOVERS)]:
            del relations[key]
    dated = io.BytesIO()
    undated = io.BytesIO()
    file.save(dated)
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.create_system = 0
            target.writestr(entry, source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()


def _describe(file: WordFile, document: Document) -> None:
    properties = file.core_properties
    properties.title = storable(document.title)[:_LONGEST_PROPERTY]
    properties.author = storable(document.authors)[:_LONGEST_PROPERTY]
    properties.language = document.language
    properties.comments = properties.last_modified_by = ""
    properties.created = properties.modified = datetime(2000, 1, 1, tzinfo=UTC)
