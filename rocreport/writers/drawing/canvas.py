"""A matplotlib figure on which things are placed in millimetres from the top left corner."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.transforms import Affine2D

from rocreport.document.plot import Style
from rocreport.writers.characters import visible
from rocreport.writers.drawing.lettering import Lettering

_MM_PER_INCH = 25.4


class Canvas:
    def __init__(self, width: float, height: float, *, grey: bool) -> None:
        self.figure = Figure(figsize=(width / _MM_PER_INCH, height / _MM_PER_INCH))
        self._width = width
        self._height = height
        self._grey = grey
        self._mm = Affine2D().scale(1 / width, -1 / height).translate(0, 1) + self.figure.transFigure

    def colour(self, colour: str, strength: float = 1.0) -> str:
        """Pale colours are mixed with white, since EPS has no transparency."""
        red, green, blue = to_rgb(colour)
        if self._grey:
            red = green = blue = 0.299 * red + 0.587 * green + 0.114 * blue
        return to_hex((1 - strength * (1 - red), 1 - strength * (1 - green), 1 - strength * (1 - blue)))

    def stroke(self, style: Style, width: float) -> dict[str, Any]:
        return {"color": self.colour(style.colour), "linewidth": width, "linestyle": (0, style.dashes or None)}

    def symbol(self, style: Style, *, filled: bool, size: float) -> dict[str, Any]:
        colour = self.colour(style.colour)
        face = colour if filled else "white"
        return {"linestyle": "none", "marker": style.symbol, "ms": size, "mec": colour, "mfc": face, "mew": 0.8}

    def axes(self, left: float, top: float, width: float, height: float) -> Axes:
        bottom = 1 - (top + height) / self._height
        return self.figure.add_axes((left / self._width, bottom, width / self._width, height / self._height))

    def text(self, x: float, top: float, text: str, lettering: Lettering, *, align: str = "left") -> None:
        for number, line in enumerate(text.split("\n")):
            self._write(x, top + (number + 0.76) * lettering.line_height, line, lettering, ha=align)

    def upright_text(self, left: float, middle: float, text: str, lettering: Lettering) -> None:
        for number, line in enumerate(text.split("\n")):
            x = left + (number + 0.76) * lettering.line_height
            self._write(x, middle, line, lettering, ha="center", rotation=90, rotation_mode="anchor")

    def line(self, x: Sequence[float], y: Sequence[float], **look: Any) -> None:
        self.figure.add_artist(Line2D(x, y, transform=self._mm, **look))

    def polygon(self, corners: Sequence[tuple[float, float]], *, edge: str, face: str) -> None:
        colours = {"edgecolor": self.colour(edge), "facecolor": self.colour(face)}
        self.figure.add_artist(Polygon(corners, transform=self._mm, linewidth=0.6, **colours))  # type: ignore[arg-type]

    def lettered(self, text: str, lettering: Lettering) -> dict[str, Any]:
        return lettering.options(text) | {"color": self.colour(lettering.colour)}

    def _write(self, x: float, y: float, text: str, lettering: Lettering, **placing: Any) -> None:
        if text:
            look = self.lettered(text, lettering)
            self.figure.text(x, y, visible(text), transform=self._mm, va="baseline", **placing, **look)
