"""Refuses whatever, in a study's own templates and style sheet, could run code or make a request."""

from collections.abc import Iterable
from typing import Any

import tinycss2
import tinyhtml5

from rocreport.core.errors import InputError, quoted

_ELEMENTS = frozenset(
    """html head body a abbr address article aside b blockquote br button caption cite code col colgroup dd details
    div dl dt em figcaption figure footer h1 h2 h3 h4 h5 h6 header hr i img input label li main mark nav ol option p
    pre q s section select small span strong style sub summary sup table tbody td tfoot th thead time tr u ul
    svg circle clippath defs ellipse g line lineargradient path polygon polyline rect stop text title tspan use
    """.split()  # noqa: SIM905
)
_NEVER = {"srcset", "ping", "rel", "formaction", "attributionsrc"}
_ADDRESSES = {"src", "href", "background"}
_INSIDE = ("#", "data:image/", "data:font/", "asset:")
_LINKS = ("#", "http://", "https://", "mailto:")
_FIX = "A report runs no code and loads nothing. Pictures can come from 'logo', Markdown or url() in the style sheet."


def refuse_unsafe_html(body: str) -> None:
    for element in tinyhtml5.parse(f"<body>{body}").iter():
        if not isinstance(element.tag, str):  # a comment
            continue
        tag = _local(element.tag)
        if tag not in _ELEMENTS:
            raise InputError("report.templates", f"a template may not use <{tag}>.", _FIX)
        if tag == "style":
            refuse_unsafe_css("".join(element.itertext()), where="report.templates")
        for qualified_name, value in element.attrib.items():
            name = _local(qualified_name)
            allowed = _LINKS if (tag, name) == ("a", "href") else _INSIDE
            if name.startswith("on") or name in _NEVER or (name in _ADDRESSES and not value.startswith(allowed)):
                raise InputError("report.templates", f"a template may not use {name}={quoted(value)}.", _FIX)
            if not name.startswith(("data-", "aria-")) and name not in ("alt", "title", *_ADDRESSES) and "(" in value:
                refuse_unsafe_css(value, where="report.templates")


def refuse_unsafe_css(css: str, *, where: str) -> None:
    def check(nodes: Iterable[Any], *, strings_are_addresses: bool) -> None:
        for node in nodes:
            is_address = node.type == "url" or (node.type == "string" and strings_are_addresses)
            if (is_address and not node.value.startswith(_INSIDE)) or (
                node.type == "at-keyword" and node.lower_value == "import"
            ):
                raise InputError(where, f"a style may not load {quoted(node.value)}.", _FIX)
            loads = node.type == "function" and node.lower_name.endswith(("url", "src", "image", "image-set"))
            check(getattr(node, "content", None) or getattr(node, "arguments", ()), strings_are_addresses=loads)

    check(tinycss2.parse_component_value_list(css), strings_are_addresses=False)


def _local(name: str) -> str:
    return name.rpartition("}")[2].rpartition(":")[2].lower()
