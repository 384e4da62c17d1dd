"""The study's paper, logo, style sheet and templates."""

import base64
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any

from rocreport.core.errors import InputError, quoted
from rocreport.core.files import decode
from rocreport.document.blocks import Look
from rocreport.report.author.pictures import load_picture
from rocreport.spec.loading import Source
from rocreport.spec.study import Study

_LOGO_HEIGHT = 14.0  # mm
_FONTS = (".ttf", ".otf", ".woff", ".woff2")


def look_of(study: Study, source: Source) -> Look:
    wanted = study.report
    figures = wanted.figures

    def text(named: str, *place: str) -> str:
        where = source.where("report", *place)
        return decode(source.companions.read(named, where=where), where=where, language=study.language)

    logo = wanted.logo and load_picture(source, wanted.logo, where=source.where("report", "logo"), tallest=_LOGO_HEIGHT)
    return Look(
        paper=wanted.paper,
        logo=logo or None,
        css=_self_contained(text(wanted.css, "css"), wanted.css, source) if wanted.css else "",
        templates={name: text(named, "templates", name) for name, named in wanted.templates.items()},
        figure_formats=figures.formats,
        figure_width=figures.width,
        figure_dpi=figures.dpi,
        grey=figures.grey,
    )


def _self_contained(css: str, named: str, source: Source) -> str:
    """Puts the pictures and fonts that it names into the style sheet itself."""
    import tinycss2

    def embed(nodes: Iterable[Any]) -> None:
        for node in nodes:
            where = f"{named}, line {node.source_line}"
            for address in _addresses(node):
                if address.type in ("url", "string") and not address.value.startswith(("data:", "#")):
                    path = (PurePosixPath(named).parent / address.value).as_posix()
                    embedded = _data_address(source, address.value if ":" in address.value else path, where)
                    address.representation = f"url({embedded})" if address.type == "url" else f'"{embedded}"'
            if node.type == "at-keyword" and node.lower_value == "import":
                raise InputError(where, "a style sheet may not import another.", "Paste the other one into it.")
            embed(getattr(node, "content", None) or getattr(node, "arguments", ()))

    nodes = tinycss2.parse_component_value_list(css, skip_comments=True)
    try:
        embed(nodes)
        return str(tinycss2.serialize(nodes))
    except (TypeError, RecursionError):
        raise InputError(named, "this is not valid CSS.", "Check its brackets and quotes.") from None


def _addresses(node: Any) -> Iterable[Any]:
    """What stands inside url(...), with quotes or without."""
    if node.type == "url":
        return [node]
    if node.type == "function" and node.lower_name == "url":
        return list(node.arguments)
    return []


def _data_address(source: Source, named: str, where: str) -> str:
    if ":" in named:
        raise InputError(where, f"a report may not load {quoted(named)}.", "Copy the file into the study's folder.")
    if named.lower().endswith(_FONTS):
        kind = f"font/{named.lower().rpartition('.')[2]}"
        content = source.companions.read(named, where=where)
    else:
        kind = "image/png"
        content = load_picture(source, named, where=where).png
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
