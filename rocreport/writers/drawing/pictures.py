"""Drawing a plot, and saving it with the same bytes each time."""

import io
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import matplotlib
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from rocreport.core.resources import TEMPLATES
from rocreport.document.plot import TEXT_WIDTH, Chart, Plot
from rocreport.writers.characters import REWORD, needs_shaping, refuse_characters, texts_of_plots
from rocreport.writers.drawing.chart import draw_chart
from rocreport.writers.drawing.diagram import draw_diagram
from rocreport.writers.drawing.lettering import undrawable

_ONE_AT_A_TIME = threading.RLock()  # matplotlib has one set of settings for all threads
_NO_LETTER = (
    f"Figures for Word, LaTeX and picture files are limited to Latin, Greek, Cyrillic and common symbols. {REWORD}\n"
    "Or run with --format html, and no format but svg in report.figures: a browser prints any script."
)


@contextmanager
def _own_style(salt: str) -> Iterator[None]:
    """The user's matplotlib settings neither reach a figure nor change."""
    defaults = {key: value for key, value in matplotlib.rcParamsDefault.items() if not key.startswith("backend")}
    with _ONE_AT_A_TIME, matplotlib.rc_context():
        dict.update(matplotlib.rcParams, defaults)  # they are valid already, and checking them takes time
        matplotlib.rcParams.update(
            matplotlib.rc_params_from_file(TEMPLATES / "figure.mplstyle", use_default_template=False)
        )
        matplotlib.rcParams["svg.hashsalt"] = salt
        yield


def _missing_from(plot: Plot) -> set[str]:
    return {char for text in texts_of_plots([plot]) for char in undrawable(text)}


def draw(plot: Plot, *, width: float = TEXT_WIDTH, grey: bool = False) -> Figure:
    """A figure whose letters matplotlib itself can draw, or else an InputError."""
    missing = _missing_from(plot)
    texts = texts_of_plots([plot])
    refuse_characters(texts, lambda char: char in missing or needs_shaping(char), where="a figure", fix=_NO_LETTER)
    return _laid_out(plot, width, grey)


def _laid_out(plot: Plot, width: float, grey: bool) -> Figure:
    with _own_style(""):
        canvas = draw_chart(plot, width, grey=grey) if isinstance(plot, Chart) else draw_diagram(plot, width, grey=grey)
    return canvas.figure


def picture(plot: Plot, kind: str, *, width: float = TEXT_WIDTH, dpi: int = 300, grey: bool = False) -> bytes:
    """A PDF, EPS, PNG or TIFF file."""
    figure = draw(plot, width=width, grey=grey)
    saved = io.BytesIO()
    with _own_style(""):
        if kind in ("pdf", "eps"):
            figure.savefig(saved, format=kind, metadata={"Creator": "rocreport", "CreationDate": None})
            return re.sub(rb"(?m)^%%CreationDate: .*\n", b"", saved.getvalue())
        figure.set_dpi(dpi)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()  # type: ignore[no-untyped-call]
    # Journals refuse an alpha channel.
    image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("L" if grey else "RGB")  # type: ignore[no-untyped-call]
    image.save(saved, kind, dpi=(dpi, dpi), **({"compression": "tiff_lzw"} if kind == "tiff" else {}))
    return saved.getvalue()


def svg(plot: Plot, name: str, *, width: float = TEXT_WIDTH, grey: bool = False) -> str:
    """The `<svg>` element. Its text stays text, and its ids are unique in a page of differently named figures."""
    figure = _laid_out(plot, width, grey)
    saved = io.StringIO()
    with _own_style(name), ExitStack() as stack:
        if _missing_from(plot):  # a page takes such letters from another font
            stack.enter_context(warnings.catch_warnings(action="ignore", category=UserWarning))
        figure.savefig(saved, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    markup = saved.getvalue()
    markup = re.sub(r"(?s)<defs>\s*<style.*?</defs>", "", markup[markup.index("<svg") :], count=1)
    markup = re.sub(r'<g id="[^"]*">', "<g>", markup)
    markup = re.sub(r"<g>\s*(<text [^>]*>[^<]*</text>|<path [^>]*/>)\s*</g>", r"\1", markup)
    return markup.replace("<svg ", '<svg stroke-linejoin="round" ', 1)
