"""Laying out the pages so that no table is wider than its room."""

from collections.abc import Callable, Iterator
from typing import Any

from rocreport.core.errors import InputError

# Each step is tried on the tables that the one before left too wide. report.css says what the steps do.
_STEPS = ("tight", "tighter", "tightest")
_TOLERANCE = 1.0  # CSS pixels


def fitted(html: Any, render: Callable[[], Any]) -> Any:
    """The pages that `render` makes of WeasyPrint's `html`. Most reports need only the first layout."""
    document = render()
    for step in _STEPS:
        tables = _too_wide(document)
        if not tables:
            return document
        for table in tables:
            table.set("data-fit", f"{table.get('data-fit', '')} {step}")
        html.wrapper_element = type(html.wrapper_element).from_html_root(html.etree_element)  # it caches attributes
        document = render()
    if _too_wide(document):
        problem = "a table is wider than the page, and would be cut off in the PDF."
        raise InputError("report", problem, "Give it fewer columns, or remove its width from your style sheet.")
    return document


def _too_wide(document: Any) -> set[Any]:
    return {table for page in document.pages for table in _overflowing(page._page_box)}


def _overflowing(parent: Any) -> Iterator[Any]:
    for box in getattr(parent, "children", ()):
        if getattr(box, "is_table_wrapper", False):
            if box.get_wrapped_table().border_width() > parent.width + _TOLERANCE:
                yield box.element
        else:
            yield from _overflowing(box)
