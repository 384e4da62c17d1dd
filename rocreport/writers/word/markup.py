"""The WordprocessingML for which python-docx has no words."""

import re

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(tag: str, *children: BaseOxmlElement, **attributes: object) -> BaseOxmlElement:
    """Word refuses a file whose children are not in the order of its schema."""
    qualified = {qn(f"w:{name}"): str(value) for name, value in attributes.items()}
    made: BaseOxmlElement = OxmlElement(f"w:{tag}", qualified)
    made.extend(children)
    return made


def rule(side: str, points: float, colour: str, *, gap: int = 0) -> BaseOxmlElement:
    return element(side, val="single", sz=round(points * 8), space=gap, color=colour)


def shading(colour: str) -> BaseOxmlElement:
    return element("shd", val="clear", color="auto", fill=colour)


def twips(points: float) -> int:
    return round(points * 20)


def storable(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)
