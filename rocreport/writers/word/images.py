"""Figures, and the author's own pictures."""

import io

from docx.document import Document as WordFile
from docx.shared import Mm
from docx.text.paragraph import Paragraph

from rocreport.document.blocks import Figure, Picture
from rocreport.document.plot import TEXT_WIDTH
from rocreport.writers.drawing.pictures import picture
from rocreport.writers.word.markup import storable
from rocreport.writers.word.text import Pen, styled

_LEAST_DPI = 300
_TALLEST = Mm(205)  # leaves room for a caption on Letter paper


def add_figure(file: WordFile, pen: Pen, figure: Figure) -> None:
    look = pen.document.look
    png = picture(figure.plot, "png", dpi=max(_LEAST_DPI, look.figure_dpi), grey=look.grey)
    holder = styled(file.add_paragraph(), "Figure")
    holder.paragraph_format.keep_with_next = True
    add_picture(holder, Picture(figure.id, png, TEXT_WIDTH, figure.description))
    caption = styled(file.add_paragraph(), "Figure Caption")
    pen.caption(caption, figure.id, pen.document.name_of(figure), figure.caption + ".")
    pen.write(caption, figure.note and f" {figure.note}", "regular")


def add_picture(paragraph: Paragraph, image: Picture, *, widest: float = TEXT_WIDTH) -> None:
    shape = paragraph.add_run().add_picture(io.BytesIO(image.png), width=Mm(min(image.width, widest)))
    if shape.height > _TALLEST:
        shape.width = Mm(shape.width.mm * _TALLEST / shape.height)
        shape.height = _TALLEST
    for side in "TBLR":  # LibreOffice would add a margin, and push a figure over the edge of the text
        shape._inline.set(f"dist{side}", "0")
    shape._inline.docPr.set("descr", storable(image.description))
