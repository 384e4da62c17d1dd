"""The files with which pdfLaTeX prints Cyrillic, Greek and other letters from the report's own typeface.

A small TeX installation has no fonts for them. pdfTeX embeds TrueType, given the metrics and the encoding of
each page of 256 characters.
"""

import struct
from collections.abc import Iterable

from jinja2 import Template

from rocreport.core.fonts import FACES, LICENCE, Face, advances
from rocreport.writers.latex.escaping import is_borrowed

PREAMBLE = "fonts/letters.tex"
_PAGE = 256
_ONE = 2**20  # a metrics file counts in these parts of an em
_DESIGN_SIZE = 10  # points
# In ems. One size serves all letters, since lines are evenly spaced.
_HEIGHT = 0.7
_DEPTH = 0.2


def borrowed_letters(sources: Iterable[str]) -> set[str]:
    return {char for char in set("".join(sources)) if is_borrowed(char)}


def letter_files(letters: Iterable[str], preamble: Template) -> dict[str, bytes]:
    """The whole page of each letter is declared, so that the author can edit the text."""
    pages = sorted({ord(letter) // _PAGE for letter in letters})
    if not pages:
        return {}
    files = {f"fonts/{face.truetype.name}": face.truetype.read_bytes() for face in FACES}
    files["fonts/LICENSE.md"] = LICENCE.read_bytes()
    declared = {}
    for page in pages:
        codes = range(page * _PAGE, (page + 1) * _PAGE)
        declared[page] = [code for code in codes if is_borrowed(chr(code))]
        files[f"fonts/rr{page}.enc"] = _encoding(page, codes)
        files |= {f"fonts/rr{page}{face.name}.tfm": _metrics(face, codes) for face in FACES}
    return files | {PREAMBLE: preamble.render(pages=declared, faces=FACES).encode()}


def _encoding(page: int, codes: range) -> bytes:
    names = [f"/uni{code:04X}" if is_borrowed(chr(code)) else "/.notdef" for code in codes]
    return "\n".join([f"/rr{page} [", *names, "] def\n"]).encode()


def _metrics(face: Face, codes: range) -> bytes:
    """A TFM file: twelve lengths, a header, four indices for each character, and the tables that they point to."""
    known = advances(face)
    widths = [0.0, *sorted({known[chr(code)] for code in codes if chr(code) in known})]
    characters = b""
    for code in codes:
        width = widths.index(known[chr(code)], 1) if chr(code) in known else 0  # index 0 means "no such character"
        characters += bytes([width, 0x11 if width else 0, 0, 0])  # 0x11: the first height and the first depth
    heights = [0, _HEIGHT]
    depths = [0, _DEPTH]
    italic_corrections = [0]
    tables = [*widths, *heights, *depths, *italic_corrections]
    header = struct.pack(">2i", 0, _DESIGN_SIZE * _ONE)
    body = header + characters + struct.pack(f">{len(tables)}i", *(round(size * _ONE) for size in tables))
    counts = [len(widths), len(heights), len(depths), len(italic_corrections)]
    return struct.pack(">12H", 6 + len(body) // 4, len(header) // 4, 0, _PAGE - 1, *counts, 0, 0, 0, 0) + body
