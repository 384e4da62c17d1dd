"""Floating figures, which WeasyPrint lacks. Only a page that would end in a large gap is laid out again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

_LARGEST_GAP = 0.2  # of the page's height
_SMALLEST_SCALE = 0.8  # below it a figure's lettering is too small
_CAPTION_ROOM = 100  # CSS pixels, for a figure's caption and margins
_LEAD_ROOM = 36  # for each heading or sentence that keeps with it

Made = tuple[Any, Any]  # a page, and where the next one resumes


@dataclass(frozen=True)
class _Block:
    section: Any
    box: Any

    @property
    def is_figure(self) -> bool:
        return bool(self.box.element_tag == "figure")

    @property
    def keeps_with_next(self) -> bool:
        return bool(self.box.style["break_after"] == "avoid")

    def moved_beside(self, other: "_Block", *, after: bool) -> "_Block":
        self.section.children = [box for box in self.section.children if box is not self.box]
        children = list(other.section.children)
        children.insert(children.index(other.box) + after, self.box)
        other.section.children = children
        return _Block(other.section, self.box)


@contextmanager
def floating_figures(html: Any) -> Iterator[None]:
    """While WeasyPrint lays out this `html`. The caller holds the typesetter's lock."""
    pages: Any = import_module("weasyprint.layout.page")
    original = pages.remake_page

    def remake_page(index: int, context: Any, root: Any, source: Any) -> Made:
        is_new = index + 1 >= len(context.page_maker)
        make = partial(original, index, context, root, source)
        return _filled(make, root) if is_new and source is html else make()

    pages.remake_page = remake_page
    try:
        yield
    finally:
        pages.remake_page = original


def _filled(make: Callable[[], Made], root: Any) -> Made:
    made = make()
    page, resume_at = made
    waiting, is_begun = _waiting(root, resume_at)
    gap = _gap(page)
    if not waiting or is_begun or gap < _LARGEST_GAP * page.height:
        return made
    leads = next((count for count, block in enumerate(waiting) if not block.keeps_with_next), 0)
    figure = waiting[leads]
    if not figure.is_figure:
        return made
    picture = next((box for box in figure.box.descendants() if box.element_tag == "img"), None)
    room = gap - _CAPTION_ROOM - leads * _LEAD_ROOM
    if picture is not None and _SMALLEST_SCALE <= room / _height(picture, page.width) < 1:
        full_size = picture.style
        picture.style = full_size.copy()
        picture.style["max_height"] = import_module("weasyprint.css.properties").Dimension(room, "px")
        made = make()
        if _gap(made[0]) < gap - room:
            return made
        picture.style = full_size
    return _with_text_moved_up(make, root, figure, waiting[leads + 1 :]) or made


def _with_text_moved_up(make: Callable[[], Made], root: Any, figure: _Block, following: list[_Block]) -> Made | None:
    """The figure waits for the next page, but keeps its place among the figures."""
    passed = []
    for block in following:
        if block.is_figure or block.section.element.get("id") == "provenance":  # which ends the report
            break
        passed.append(block)
    while passed and passed[-1].keeps_with_next:
        passed.pop()
    if not passed:
        return None
    figure = figure.moved_beside(passed[-1], after=True)
    made = make()
    waiting, is_begun = _waiting(root, made[1])
    if waiting and waiting[0] in passed:
        figure.moved_beside(waiting[0], after=is_begun)
    return made


def _waiting(root: Any, resume_at: Any) -> tuple[list[_Block], bool]:
    """The blocks left for later pages, up to a forced break, and whether the first of them is begun."""
    main = root
    while resume_at and main.element_tag != "main":
        position, resume_at = next(iter(resume_at.items()))
        if position >= len(getattr(main, "children", ())):
            return [], False
        main = main.children[position]
    if not resume_at:
        return [], False
    first_section, inside = next(iter(resume_at.items()))
    first_block, begun = next(iter(inside.items())) if inside else (0, None)
    sections = main.children[first_section:]
    if any(section.element_tag != "section" for section in main.children):  # the author's own template
        return [], False
    if not inside and first_section and main.children[first_section - 1].style["break_after"] == "page":
        return [], False
    blocks: list[_Block] = []
    for section in sections:
        if section.style["break_before"] != "auto" and (blocks or not inside):
            break
        blocks += [_Block(section, box) for box in section.children]
        if section.style["break_after"] != "auto":
            break
    return blocks[first_block:], bool(begun)


def _gap(page: Any) -> float:
    """The empty height under the last line, cell or picture."""
    content = page.children[0]  # after it comes the area for footnotes
    leaves = (box for box in content.descendants() if not getattr(box, "children", None))
    bottom = max((box.position_y + box.height for box in leaves if isinstance(box.height, int | float)), default=0)
    return float(page.content_box_y() + page.height - bottom)


def _height(picture: Any, width: float) -> float:
    _, _, ratio = picture.replacement.get_intrinsic_size(1, picture.style["font_size"])
    return float(width / (ratio or 1))
