"""Paragraphs and what runs inside them: emphasis, links, bookmarks and fields."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from rocreport.document.blocks import Cite, Document, Link, Ref, SectionRef, Styled, Text, inlines
from rocreport.writers.characters import RIGHT_TO_LEFT_PHRASE
from rocreport.writers.word.markup import element, storable
from rocreport.writers.word.styles import style_id

_CHARACTER_STYLES = {"code": "Inline Code", "link": "Hyperlink", "label": "Caption Label", "detail": "Detail"}


def styled(paragraph: Paragraph, name: str) -> Paragraph:
    paragraph._p.style = style_id(name)  # python-docx would search all styles for each cell of each table
    return paragraph


def add_field(paragraph: Paragraph, instruction: str, *, stale: bool = False) -> None:
    """Only a word processor knows the pages. Word offers to fill in a stale field as it opens the file."""
    code = element("instrText")
    shown = element("t")
    code.text = instruction
    shown.text = "–" if stale else "1"
    begin = element("fldChar", fldCharType="begin", **({"dirty": "true"} if stale else {}))
    for part in (begin, code, element("fldChar", fldCharType="separate"), shown, element("fldChar", fldCharType="end")):
        paragraph._p.append(element("r", part))


class Pen:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._bookmarks = count(1)

    def write(self, paragraph: Paragraph, text: Text, *looks: str) -> None:
        """A look is the style of a Styled, "regular", or a key of _CHARACTER_STYLES."""
        for part in inlines(text):
            match part:
                case Styled(style, inner):
                    self.write(paragraph, inner, *looks, style)
                case Link(inner, url):
                    link = element("hyperlink")
                    link.set(qn("r:id"), paragraph.part.relate_to(storable(url), RELATIONSHIP_TYPE.HYPERLINK, True))
                    self._link(paragraph, link, inner, *looks, "link")
                case Ref(target):
                    self._jump(paragraph, _anchor("item", target), self.document.plain((part,)), *looks)
                case Cite(sources):
                    first = min(self.document.citations[source] for source in sources)
                    self._jump(paragraph, _anchor("reference", first), self.document.cited(part), *looks)
                case SectionRef(section):
                    self.write(
                        paragraph, f"{self.document.title_of(part)}, {self.document.words['page']}\u00a0", *looks
                    )
                    add_field(paragraph, f"PAGEREF {_anchor('section', section)} \\h", stale=True)
                case _ if part:
                    _add_runs(paragraph, storable(part), looks)

    @contextmanager
    def bookmark(self, paragraph: Paragraph, kind: str, name: str | int) -> Iterator[None]:
        number = next(self._bookmarks)
        start = element("bookmarkStart", id=number, name=_anchor(kind, name))
        paragraph._p.append(start)
        yield
        paragraph._p.append(element("bookmarkEnd", id=number))

    def caption(self, paragraph: Paragraph, item: str, name: str, caption: str) -> None:
        with self.bookmark(paragraph, "item", item):
            self.write(paragraph, name and f"{name}. ", "label")
        self.write(paragraph, caption)

    def _jump(self, paragraph: Paragraph, anchor: str, text: str, *looks: str) -> None:
        self._link(paragraph, element("hyperlink", anchor=anchor), text, *looks)

    def _link(self, paragraph: Paragraph, link: BaseOxmlElement, text: Text, *looks: str) -> None:
        first = len(paragraph._p)
        self.write(paragraph, text, *looks)
        link.extend(paragraph._p[first:])
        paragraph._p.append(link)


def _anchor(kind: str, name: str | int) -> str:
    """A bookmark's name has at most 40 letters and digits. An underscore in front hides it."""
    return f"_{kind}_{hashlib.sha256(str(name).encode()).hexdigest()[:16]}"


def _add_runs(paragraph: Paragraph, text: str, looks: tuple[str, ...]) -> None:
    """Word orders the words of a right-to-left phrase only in a run that is marked as one."""
    for phrase in filter(None, RIGHT_TO_LEFT_PHRASE.split(text)):
        run = paragraph.add_run(phrase)
        _dress(run, looks)
        if RIGHT_TO_LEFT_PHRASE.match(phrase):
            run.font.rtl = True


def _dress(run: Run, looks: tuple[str, ...]) -> None:
    for look in looks:
        if look in _CHARACTER_STYLES:
            run._r.style = style_id(_CHARACTER_STYLES[look])
        elif look in ("strong", "regular"):
            run.bold = look == "strong"
        elif look == "em":
            run.italic = True
        elif look == "sup":
            run.font.superscript = True
        else:
            run.font.subscript = True
