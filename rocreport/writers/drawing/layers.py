"""The marks inside a panel."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch, Polygon
from matplotlib.path import Path

from rocreport.document.plot import Area, Bars, Label, Layer, Line, Points, Remark
from rocreport.writers.drawing.canvas import Canvas
from rocreport.writers.drawing.lettering import DETAIL


def draw_layer(canvas: Canvas, axes: Axes, layer: Layer) -> None:
    # Artists are added directly: the limits are fixed, so matplotlib need not measure the data.
    match layer:
        case Line(x, y, style, width):
            axes.add_artist(Line2D(x, y, **canvas.stroke(style, width)))
        case Points(x, y, style, filled, size):
            axes.add_artist(Line2D(x, y, zorder=3, clip_on=False, **canvas.symbol(style, filled=filled, size=size)))
        case Area(x, low, high, style):
            outline = np.vstack([np.column_stack([x, low]), np.column_stack([x, high])[::-1]])
            axes.add_artist(Polygon(outline, facecolor=canvas.colour(style.colour, 0.16), linewidth=0, zorder=0.5))
        case Bars(left, right, bottom, top, style, filled):
            corners = np.stack(
                [np.column_stack([left, right, right, left]), np.column_stack([bottom, bottom, top, top])], 2
            )
            colour = canvas.colour(style.colour)
            outlines = Path.make_compound_path_from_polys(corners[np.not_equal(bottom, top)])
            axes.add_artist(
                PathPatch(outlines, facecolor=colour if filled else "white", edgecolor=colour, linewidth=0.5)
            )
        case Label(x, y, text, align):
            axes.text(x, y, text, ha=align, va="center_baseline", **canvas.lettered(text, DETAIL))
        case Remark(text, right, top):
            look = canvas.lettered(text, DETAIL)
            look.update(ha="right" if right else "left", va="top" if top else "bottom")
            axes.text(0.99 if right else 0.01, 1.0 if top else 0.01, text, transform=axes.transAxes, **look)
