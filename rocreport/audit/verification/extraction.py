"""What a reader would see in each kind of file."""

import hashlib
import html
import io
import re
import zipfile
from dataclasses import dataclass

from pypdf import PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, StreamObject

from rocreport.core import limits

_TOKEN = re.compile(r"[-−]?[0-9]+(?:[.,][0-9]+)*(?:e[-+]?[0-9]+)?|[^\W\d]+|[<>≤≥∞]")
_HIDDEN = re.compile(r"<(style|script)\b.*?(?:</\1>|$)|<[^<>]*>", re.DOTALL)
_HOLDS_TEXT = re.compile(r"(document|footer\d*|sharedStrings|sheet\d+)\.xml$")
_PAINTED_KEYS = ("/Contents", "/Annots", "/CropBox", "/MediaBox", "/Rotate")
_MOST_PAGES = 2000


@dataclass(frozen=True)
class Part:
    """A page of a PDF, a section of the HTML, or a whole file."""

    place: str
    words: tuple[str, ...]
    drawing: str = ""  # a digest of all that is painted on a page


def parts_of(name: str, content: bytes) -> list[Part] | None:
    """None for a picture, which has no text to read."""
    kind = name.rpartition(".")[2]
    if name == "report.pdf":
        return _pages(content)
    if kind == "html":
        return _sections(content.decode(errors="replace"))
    if kind in ("docx", "xlsx"):
        return [Part("", words_in(_office_text(content)))]
    if kind not in ("svg", "csv", "tex"):
        return None
    text = content.decode(errors="replace")
    if kind == "svg":
        text = _visible(text)
    elif kind == "csv":
        text = text.replace(",", " ")
    return [Part("", words_in(text))]


def _sections(page: str) -> list[Part]:
    head, *ids_and_bodies = re.split(r'<section id="(\w+)"[^<>]*>', page)
    places = ["its head", *(f"section '{section}'" for section in ids_and_bodies[::2])]
    bodies = [head, *ids_and_bodies[1::2]]
    return [
        Part(place, words_in(_visible(markup)), _digest(markup.encode()))
        for place, markup in zip(places, bodies, strict=True)
    ]


def _office_text(content: bytes) -> str:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = [member for member in archive.infolist() if _HOLDS_TEXT.search(member.filename)]
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            raise ValueError("it unpacks to too much")
        return " ".join(_visible(archive.read(member).decode()) for member in members)


def _pages(pdf: bytes) -> list[Part]:
    pages = PdfReader(io.BytesIO(pdf)).pages
    if len(pages) > _MOST_PAGES:
        raise ValueError("it has too many pages")
    seen: dict[int, str] = {}
    parts = []
    for number, page in enumerate(pages, start=1):
        words = words_in(page.extract_text())
        painted = [_painted(page.get(key), seen) for key in _PAINTED_KEYS]
        parts.append(Part(f"page {number}", words, _digest(repr(painted).encode())))
    resources = "".join(_painted(page.get("/Resources"), seen) for page in pages)
    return [*parts, Part("its fonts and pictures", (), _digest(resources.encode()))]


def _painted(node: object, seen: dict[int, str]) -> str:
    """A digest that does not depend on how the objects are numbered or packed."""
    node = node.get_object() if hasattr(node, "get_object") else node
    if not isinstance(node, DictionaryObject | ArrayObject):
        return str(node)
    if id(node) not in seen:
        seen[id(node)] = "itself"
        keys = (
            sorted(set(node) - {"/P", "/Parent", "/Dest", "/Length", "/Filter"})
            if isinstance(node, dict)
            else range(len(node))
        )
        inner = repr([(key, _painted(node[key], seen)) for key in keys])
        seen[id(node)] = _digest(inner.encode() + (node.get_data() if isinstance(node, StreamObject) else b""))
    return seen[id(node)]


def _visible(markup: str) -> str:
    return html.unescape(_HIDDEN.sub(" ", markup))


def words_in(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(text))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
