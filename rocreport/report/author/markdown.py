"""The author's Markdown as blocks of the document. HTML in it stays text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rocreport.core.errors import InputError, quoted, suggestion
from rocreport.core.files import decode
from rocreport.document.blocks import (
    Block,
    Cell,
    Column,
    Heading,
    Inline,
    Items,
    Link,
    Paragraph,
    Ref,
    Row,
    Styled,
    Table,
    Text,
    joined,
)
from rocreport.report.author.pictures import load_picture
from rocreport.report.context import Report
from rocreport.report.printed import printed
from rocreport.spec.fields import printable
from rocreport.spec.presentation import names_a_file

_PLACEHOLDER = re.compile(r"\{\{(.*?)\}\}")


def authors_blocks(report: Report, position: str, section: str, numbered: Sequence[str]) -> list[Block]:
    """`numbered` holds what `{{ table.auc }}` and `{{ figure.roc }}` may name."""
    given: str = getattr(report.study.report, position).get(section, "")
    source = report.source
    place = ("report", position, section)
    if names_a_file(given):
        content = source.companions.read(given, where=source.where(*place))
        text = decode(content, where=given, language=report.study.language)
        name = given
        first_line = 1
    else:
        text = given
        name = source.name
        first_line = source.lines.get((*place, "text"), 1)
    text = "".join(char for char in text if char in "\n\t\u00a0" or printable(char) or char == " ")
    tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(text))
    return list(_Converter(report, numbered, name, first_line, f"{position}_{section}").blocks(tree.children, 0))


@dataclass
class _Converter:
    report: Report
    numbered: Sequence[str]
    name: str
    first_line: int
    id: str
    line: int = 0

    @property
    def where(self) -> str:
        return f"{self.name}, line {self.first_line + self.line}"

    def blocks(self, nodes: Sequence[SyntaxTreeNode], depth: int) -> Iterator[Block]:
        for node in nodes:
            if node.type == "paragraph":
                if text := self.text(node.children[0]):
                    yield Paragraph(text)
                yield from self._pictures(node)
            elif node.type == "heading":
                yield Heading(_plain(self.text(node.children[0])))
            elif node.type in ("fence", "code_block"):
                yield Paragraph(node.content.rstrip("\n"), "code")
            elif node.type == "blockquote":
                yield from map(_as_quote, self.blocks(node.children, depth))
            elif node.type in ("bullet_list", "ordered_list"):
                yield from self._list(node, depth)
            elif node.type == "table":
                yield self._table(node)

    def text(self, inline: SyntaxTreeNode) -> Text:
        self.line = inline.map[0] if inline.map else self.line
        return self._inlines(inline.children)

    def _inlines(self, nodes: Sequence[SyntaxTreeNode]) -> tuple[Inline, ...]:
        parts: list[Inline] = []
        for node in nodes:
            if node.type == "text":
                for position, piece in enumerate(_PLACEHOLDER.split(node.content)):
                    parts.append(self._value(piece.strip()) if position % 2 else self._literal(piece))
            elif node.type in ("softbreak", "hardbreak"):
                parts.append(" ")
                self.line += 1
            elif node.type == "code_inline":
                parts.append(Styled("code", node.content))
            elif node.type in ("em", "strong"):
                parts.append(Styled("em" if node.type == "em" else "strong", self._inlines(node.children)))
            elif node.type == "link":
                text = self._inlines(node.children)
                url = str(node.attrs["href"])
                parts += [Link(text, url)] if url.startswith(("http://", "https://", "mailto:")) else text
        return tuple(part for part in parts if part)

    def _literal(self, text: str) -> str:
        if "{{" in text:
            raise InputError(self.where, "'{{' is not closed on its line.", "Write a value as {{ roc.anp.auc }}.")
        # A character reference such as &#7; can bring back what no file format allows.
        return "".join(char if char.isprintable() or char == "\u00a0" else " " for char in text)

    def _value(self, address: str) -> Inline:
        kind, _, target = address.partition(".")
        if kind not in ("table", "figure"):
            return printed(self.report, address, where=self.where)
        if address not in self.numbered:
            raise InputError(
                self.where, f"the report has no {quoted(address)}.", suggestion(address, self.numbered, noun="names")
            )
        return Ref(target)

    def _pictures(self, node: SyntaxTreeNode) -> Iterator[Block]:
        for image in (inner for inner in node.walk() if inner.type == "image"):
            named = unquote(str(image.attrs["src"]))
            yield load_picture(self.report.source, named, where=self.where, description=printable(image.content))

    def _list(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        first = int(node.attrs.get("start", 1))
        run = Items((), "numbers" if node.type == "ordered_list" else "bullets", depth, first)
        for number, item in enumerate(node.children, start=first + 1):
            inner = list(self.blocks(item.children, depth + 1))
            own = [block for block in inner if isinstance(block, Paragraph) and block.role == "body"]
            run = replace(run, items=(*run.items, joined(block.text for block in own)))
            if len(own) < len(inner):
                yield from (run, *(block for block in inner if block not in own))
                run = replace(run, items=(), first=number)
        if run.items:
            yield run

    def _table(self, node: SyntaxTreeNode) -> Table:
        header, *rows = [row.children for part in node.children for row in part.children]
        columns = tuple(Column(_plain(self.text(cell.children[0])), numeric=False) for cell in header)
        body = tuple(Row(tuple(Cell(self.text(cell.children[0])) for cell in row)) for row in rows)
        return Table(f"own_{self.id}_{self.line + 1}", "", columns, body)


def _as_quote(block: Block) -> Block:
    if isinstance(block, Paragraph) and block.role == "body":
        return replace(block, role="quote")
    return block


def _plain(text: Text) -> str:
    if isinstance(text, str):
        return text
    return "".join(_plain(part if isinstance(part, str) else getattr(part, "text", "")) for part in text)
