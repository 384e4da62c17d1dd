"""The report's look as named styles, so that an author can meet a journal's rules in one place."""

from collections.abc import Iterator
from dataclasses import dataclass

from docx.document import Document as WordFile
from docx.oxml.xmlchemy import BaseOxmlElement

from rocreport.writers.word.markup import element, rule, shading, twips

TEXT_WIDTH = 170 * 72 / 25.4  # all lengths are in points
CELL_MARGIN = 4.0
CELL_SIZE = 8.5
UNDER_INDENT = 8.0
CAUTION_INSET = 7.0
INK = "1C2126"
_ACCENT = "17466B"
_QUIET = "59626B"
# Every copy of Word has it, and it is nearly as wide as the typeface of the figures.
_FONT = "Calibri"
_CODE_FONT = "Courier New"


@dataclass(frozen=True)
class _Style:
    parent: str = "Normal"
    size: float = 0.0
    bold: bool = False
    colour: str = ""
    font: str = ""
    before: float = 0.0
    after: float = 0.0
    left: float = 0.0
    right: float = 0.0
    hanging: float = 0.0
    align: str = ""
    keep_next: bool = False
    keep_lines: bool = False
    border: tuple[str, float, str] | None = None
    fill: str = ""
    outline: int | None = None
    right_tab: bool = False
    custom: bool = True


# Word knows its own styles by these names, capitals and all, in every language.
_PARAGRAPHS = {
    "Normal": _Style("", custom=False),
    "Body Text": _Style(after=5.5, custom=False),
    "Title": _Style(size=18, bold=True, after=3, keep_next=True, custom=False),
    "Subtitle": _Style(size=9, bold=True, colour=_ACCENT, after=1, keep_next=True, custom=False),
    "Byline": _Style(keep_next=True),
    "Title Rule": _Style(size=2, keep_next=True, border=("bottom", 1.25, _ACCENT)),
    "Logo": _Style(align="right", keep_next=True),
    "heading 1": _Style(
        size=13, bold=True, colour=_ACCENT, before=12, after=4, keep_next=True, outline=0, custom=False
    ),
    "heading 2": _Style(bold=True, before=8, after=2, keep_next=True, outline=1, custom=False),
    "caption": _Style(size=9, bold=True, before=9, after=3, keep_next=True, keep_lines=True, custom=False),
    "Figure Caption": _Style("caption", before=3, after=10, keep_lines=True),
    "Figure": _Style(before=8, after=2, align="center"),
    "List Bullet": _Style(after=2, custom=False),
    "List Number": _Style(after=2, custom=False),
    "Bibliography": _Style(size=8.5, after=1, keep_lines=True, custom=False),
    "Caution": _Style(size=9.5, after=2, keep_lines=True, border=("left", 1.5, "B8860B"), fill="FAF6EC"),
    "Fact": _Style(after=1.5, left=105, hanging=105),
    "Quote": _Style(after=5.5, left=10, border=("left", 1.5, "C8CCD0"), custom=False),
    "Code": _Style(size=8.5, font=_CODE_FONT, after=5.5),
    "Equation": _Style(
        before=4, after=7, left=7, right=7, keep_lines=True, border=("all", 0.5, "F1F4F7"), fill="F1F4F7"
    ),
    "Table Text": _Style(size=CELL_SIZE),
    "Table Heading": _Style("Table Text", bold=True),
    "Table Note": _Style(size=8, colour="424A52", before=3, after=10, keep_lines=True),
    "Table End": _Style(size=6),
    "header": _Style(size=8, colour=_QUIET, custom=False),
    "footer": _Style(size=8, colour=_QUIET, right_tab=True, custom=False),
}
_CHARACTERS = {
    "Hyperlink": _Style("", colour="17609C", custom=False),
    "Caption Label": _Style("", colour=_ACCENT),
    "Inline Code": _Style("", size=8.5, font=_CODE_FONT),
    "Detail": _Style("", colour=_QUIET),
}


def style_id(name: str) -> str:
    return name.title().replace(" ", "")


def restyle(file: WordFile, language: str) -> None:
    """Replaces the styles of python-docx's template."""
    sheet = file.styles.element
    sheet[:] = [_defaults(language), *sheet.xpath("w:latentStyles"), *_table_styles()]
    for name, style in _PARAGRAPHS.items():
        sheet.append(_named("paragraph", name, style, element("pPr", *_layout(style)), _letters(style)))
    for name, style in _CHARACTERS.items():
        sheet.append(_named("character", name, style, _letters(style)))


def _defaults(language: str) -> BaseOxmlElement:
    letters = element("rPr", _fonts(_FONT), element("sz", val=20), element("lang", val=language))
    layout = element("pPr", element("widowControl"))
    return element("docDefaults", element("rPrDefault", letters), element("pPrDefault", layout))


def _named(kind: str, name: str, style: _Style, *properties: BaseOxmlElement) -> BaseOxmlElement:
    parent = [element("basedOn", val=style_id(style.parent))] if style.parent else []
    following = [element("next", val=style_id("Body Text"))] if style.outline is not None else []
    children = (element("name", val=name), *parent, *following, element("qFormat"), *properties)
    flags = {"default": int(name.startswith("Normal")), "customStyle": int(style.custom)}
    return element("style", *children, type=kind, styleId=style_id(name), **{key: 1 for key in flags if flags[key]})


def _layout(style: _Style) -> Iterator[BaseOxmlElement]:
    yield element("keepNext", val=int(style.keep_next))
    if style.keep_lines:
        yield element("keepLines")
    if style.border:
        side, weight, colour = style.border
        sides = ("top", "left", "bottom", "right") if side == "all" else (side,)
        rules = [rule(edge, weight, colour, gap=6 if edge in ("left", "right") else 2) for edge in sides]
        yield element("pBdr", *rules)
    if style.fill:
        yield shading(style.fill)
    if style.right_tab:
        yield element("tabs", element("tab", val="right", pos=twips(TEXT_WIDTH)))
    yield element("spacing", before=twips(style.before), after=twips(style.after))
    if style.left:
        yield element("ind", left=twips(style.left), right=twips(style.right), hanging=twips(style.hanging))
    if style.align:
        yield element("jc", val=style.align)
    if style.outline is not None:
        yield element("outlineLvl", val=style.outline)


def _letters(style: _Style) -> BaseOxmlElement:
    properties = (
        (style.font, _fonts(style.font)),
        (style.bold, element("b")),
        (style.colour, element("color", val=style.colour)),
        (style.size, element("sz", val=round(style.size * 2))),
    )
    return element("rPr", *(made for wanted, made in properties if wanted))


def _fonts(name: str) -> BaseOxmlElement:
    return element("rFonts", ascii=name, hAnsi=name, cs=name)


def _table_styles() -> Iterator[BaseOxmlElement]:
    def margins(**sides: float) -> BaseOxmlElement:
        return element("tblCellMar", *(element(side, w=twips(points), type="dxa") for side, points in sides.items()))

    yield _named("table", "Normal Table", _Style("", custom=False), element("tblPr", margins(left=5.4, right=5.4)))
    rules = element("tblBorders", rule("top", 1, INK), rule("bottom", 1, INK))
    room = margins(top=1.25, left=CELL_MARGIN, bottom=1.25, right=CELL_MARGIN)
    yield _named("table", "Three Rules", _Style("Normal Table"), element("tblPr", rules, room))
