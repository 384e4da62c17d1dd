"""A plot with its words."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from rocreport.document.blocks import Figure, Ref, Table, Text
from rocreport.document.plot import Plot
from rocreport.report.context import Report

Item = TypeVar("Item")
PANELS = 6  # two rows; a taller figure would leave much of the page before it empty


def captioned(report: Report, key: str, plot: Plot, *, of: str = "", **values: str) -> Figure:
    """`key` names the wording and, with `of`, the figure's file."""
    caption = report.plain(f"figures.{key}.caption", count=None, **values)
    note = report.plain(f"figures.{key}.note", count=None, **values)
    if report.study.models and "models_note" in report.words.entry(f"figures.{key}"):
        note = f"{note} {report.plain(f'figures.{key}.models_note')}".strip()
    return Figure(f"{key}_{of}" if of else key, caption, note, f"{caption}. {note}".strip(), plot)


def in_parts(
    report: Report,
    key: str,
    items: Sequence[Item],
    draw: Callable[[Report, Sequence[Item]], Plot],
    most: int = PANELS,
    *,
    wording: str = "",
) -> list[Figure]:
    """One figure, or several that continue one another. `key` names their files and, by default, their wording."""
    starts = list(range(0, len(items), most))
    if len(starts) > 1 and len(items) % most == 1:  # no item stands alone
        starts[-1] -= most // 2
    figures: list[Figure] = []
    for start, end in pairwise([*starts, len(items)]):
        figure = replace(captioned(report, wording or key, draw(report, items[start:end])), id=key)
        if figures:
            caption = report.plain("figure.continued", caption=figure.caption)
            figure = replace(figure, id=f"{key}_{len(figures) + 1}", caption=caption, note="")
        figures.append(figure)
    return figures


def spanning(blocks: Sequence[Figure | Table]) -> Text:
    """Such as "3" or "3–5"."""
    return (Ref(blocks[0].id), "–", Ref(blocks[-1].id)) if len(blocks) > 1 else (Ref(blocks[0].id),)
