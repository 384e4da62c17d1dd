"""The typeface of pages and figures."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rocreport.core.resources import TEMPLATES

# Source Sans 3 under a private name: an installed font of the same name would take its place.
FAMILY = "Rocreport Text"
LICENCE = TEMPLATES / "fonts" / "LICENSE.md"


@dataclass(frozen=True)
class Face:
    name: str
    weight: int
    style: str

    @property
    def truetype(self) -> Path:
        return TEMPLATES / "fonts" / f"SourceSans3-{self.name}.ttf"

    @property
    def woff2(self) -> Path:
        return self.truetype.with_suffix(".ttf.woff2")

    def css(self, url: str) -> str:
        return (
            f'@font-face {{ font-family: "{FAMILY}"; font-weight: {self.weight}; '
            f'font-style: {self.style}; src: url("{url}") }}'
        )


REGULAR = Face("Regular", 400, "normal")
BOLD = Face("Semibold", 600, "normal")
ITALIC = Face("It", 400, "italic")
FACES = (REGULAR, BOLD, ITALIC)


@cache
def advances(face: Face) -> Mapping[str, float]:
    """The width in ems of each character that the face has."""
    from fontTools.ttLib import TTFont

    with TTFont(face.truetype, lazy=True) as font:
        em = font["head"].unitsPerEm
        return {chr(code): font["hmtx"][glyph][0] / em for code, glyph in font.getBestCmap().items()}
