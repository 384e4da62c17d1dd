"""Bullets and numbers that Word keeps up as the author edits."""

from docx.document import Document as WordFile
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Pt

from rocreport.document.blocks import Items
from rocreport.writers.word.markup import element, twips
from rocreport.writers.word.styles import CAUTION_INSET
from rocreport.writers.word.text import Pen, styled

_STYLES = {"bullets": "List Bullet", "numbers": "List Number", "cautions": "Caution", "references": "Bibliography"}
_LEVELS = 9  # all that Word has
_STEP = 16.0


def define_lists(file: WordFile) -> None:
    file.part.numbering_part.element[:] = [
        element("abstractNum", *(_level(role, depth) for depth in range(_LEVELS)), abstractNumId=number)
        for number, role in enumerate(_STYLES)
    ]


def add_list(file: WordFile, pen: Pen, items: Items) -> None:
    depth = min(items.depth, _LEVELS - 1)
    numbering = file.part.numbering_part.element.add_num(list(_STYLES).index(items.role))
    numbering.add_lvlOverride(depth).add_startOverride(items.first)
    for position, text in enumerate(items.items, start=1):
        paragraph = styled(file.add_paragraph(), _STYLES[items.role])
        last = position == len(items.items)
        properties = paragraph._p.get_or_add_pPr().get_or_add_numPr()
        properties.extend([element("ilvl", val=depth), element("numId", val=numbering.numId)])
        if items.role == "references":
            with pen.bookmark(paragraph, "reference", position):
                pen.write(paragraph, text)
        else:
            pen.write(paragraph, text)
        if last and not depth:
            paragraph.paragraph_format.space_after = Pt(5.5)
        elif items.role == "cautions":
            paragraph.paragraph_format.keep_with_next = True


def _level(role: str, depth: int) -> BaseOxmlElement:
    counted = role in ("numbers", "references")
    hanging = _STEP if counted else 10.0
    inset = CAUTION_INSET if role == "cautions" else 0.0
    left = depth * _STEP + hanging + inset
    return element(
        "lvl",
        element("start", val=1),
        element("numFmt", val="decimal" if counted else "bullet"),
        element("lvlText", val=f"%{depth + 1}." if counted else "•"),
        element("lvlJc", val="left"),
        element("pPr", element("ind", left=twips(left), hanging=twips(hanging))),
        ilvl=depth,
    )
