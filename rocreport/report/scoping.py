"""A section's tables and figures again, for one part of a study."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rocreport.document.blocks import Block, Figure, Paragraph, Ref, Table, Text, inlines


def scoped(blocks: Sequence[Block], key: str, scope: str) -> Iterator[Block]:
    """`key` keeps their ids apart, and `scope` their captions."""

    def renamed(text: Text) -> Text:
        return tuple(Ref(f"{part.target}_{key}") if isinstance(part, Ref) else part for part in inlines(text))

    for block in blocks:
        if isinstance(block, Table | Figure):
            yield replace(block, id=f"{block.id}_{key}", caption=f"{block.caption} ({scope})")
        else:
            yield replace(block, text=renamed(block.text)) if isinstance(block, Paragraph) else block
