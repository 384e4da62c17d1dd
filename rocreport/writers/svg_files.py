"""Figures as SVG files that carry the letters they need."""

import base64
import html
import io
import re
from collections.abc import Mapping

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from rocreport.core.fonts import BOLD, REGULAR, Face
from rocreport.writers.characters import with_direction_marks


def svg_files(svgs: Mapping[str, str]) -> dict[str, bytes]:
    letters = html.unescape("".join(text for svg in svgs.values() for text in re.findall(r">([^<]*)</text>", svg)))
    style = f"<defs><style>{' '.join(_embedded(face, letters) for face in (REGULAR, BOLD))}</style></defs>"
    header = '<?xml version="1.0" encoding="utf-8"?>\n'
    marked = {name: with_direction_marks(svg.replace(">", f">{style}", 1)) for name, svg in svgs.items()}
    return {f"figures/{name}.svg": (header + svg).encode() for name, svg in marked.items()}


def _embedded(face: Face, letters: str) -> str:
    font = TTFont(face.truetype, recalcTimestamp=False, recalcBBoxes=False, lazy=True)
    saved = io.BytesIO()
    for table in ("GSUB", "GPOS", "GDEF", "BASE", "DSIG"):  # the subsetter would parse them before dropping them
        if table in font:
            del font[table]
    subsetter = Subsetter(Options(hinting=False))
    subsetter.populate(text=letters)
    subsetter.subset(font)
    font.save(saved)
    return face.css(f"data:font/ttf;base64,{base64.b64encode(saved.getvalue()).decode()}")
