"""A Document as the values that the template of report.tex prints."""

from collections.abc import Collection
from typing import Any

from rocreport.document.blocks import (
    Block,
    Document,
    Facts,
    Figure,
    Heading,
    Items,
    Paragraph,
    Picture,
    Section,
    Slider,
    Table,
)
from rocreport.writers.latex.escaping import escaped
from rocreport.writers.latex.measuring import shortened
from rocreport.writers.latex.prose import Prose

_RUNNING_TITLE = 118.0  # digits in the line at the head of a page


class ReportValues:
    def __init__(self, document: Document, long_tables: Collection[str]) -> None:
        self._document = document
        self._long_tables = long_tables
        self._prose = Prose(document)

    def whole(self) -> dict[str, Any]:
        document = self._document
        logo = self._document.look.logo
        front = {name: escaped(getattr(document, name)) for name in ("title", "authors", "date", "footer", "language")}
        return front | {
            "running_title": escaped(shortened(document.running_title, _RUNNING_TITLE)),
            "paper": document.look.paper,
            "logo": self._block(logo) if logo else None,
            "words": {key: escaped(word) for key, word in document.words.items()},
            "sections": list(map(self._section, document.sections)),
        }

    def _section(self, section: Section) -> dict[str, Any]:
        blocks: list[dict[str, Any]] = []
        printed = [block for block in section.blocks if not isinstance(block, Slider)]
        for block in map(self._block, printed):
            if not block.get("narrow"):
                blocks.append(block)
            elif blocks and blocks[-1]["kind"] == "pair" and len(blocks[-1]["tables"]) == 1:
                blocks[-1]["tables"].append(block)
            else:
                blocks.append({"kind": "pair", "tables": [block]})
        return {"id": section.id, "title": escaped(section.title), "own_page": section.own_page, "blocks": blocks}

    def _block(self, block: Block) -> dict[str, Any]:
        match block:
            case Paragraph(text, "code"):
                lines = self._document.plain(text).expandtabs(4).split("\n")
                return {"kind": "code", "lines": [escaped(line).replace(" ", "\\ ") for line in lines]}
            case Paragraph(text, role):
                return {"kind": role, "text": self._prose(text)}
            case Heading(title):
                return {"kind": "heading", "text": escaped(title)}
            case Items(items, role, depth, first):
                return {"kind": role, "depth": depth, "entries": list(enumerate(map(self._prose, items), first))}
            case Facts(pairs):
                return {"kind": "facts", "pairs": [(escaped(term), self._prose(text)) for term, text in pairs]}
            case Picture(name, _, width):
                return {"kind": "picture", "name": name, "width": width}
            case Figure(_, caption, note):
                return self._numbered(block) | {"kind": "figure", "caption": escaped(caption), "note": escaped(note)}
        assert isinstance(block, Table)
        return self._numbered(block) | {"kind": "table", "narrow": block.narrow and block.id not in self._long_tables}

    def _numbered(self, block: Table | Figure) -> dict[str, Any]:
        return {"id": block.id, "number": escaped(self._document.numbers.get(block.id, ""))}
