"""The paper, what stands in its margins, and the title."""

import textwrap

from docx.document import Document as WordFile
from docx.shared import Mm

from rocreport.document.plot import TEXT_WIDTH
from rocreport.writers.word.images import add_picture
from rocreport.writers.word.text import Pen, add_field, styled

_PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # mm
_LOGO_WIDTH = 50.0
_RUNNING_TITLE = 130  # letters that fit a line


def set_up_pages(file: WordFile, pen: Pen) -> None:
    document = pen.document
    section = file.sections[0]
    width, height = _PAPERS[document.look.paper]
    section.page_width = Mm(width)
    section.page_height = Mm(height)
    section.left_margin = section.right_margin = Mm((width - TEXT_WIDTH) / 2)
    section.top_margin = section.bottom_margin = Mm(20)
    section.header_distance = section.footer_distance = Mm(11)
    section.different_first_page_header_footer = True  # the first page has the title itself
    styled(section.first_page_header.paragraphs[0], "header")
    running = textwrap.wrap(document.running_title, _RUNNING_TITLE, max_lines=1, placeholder="…")
    pen.write(styled(section.header.paragraphs[0], "header"), "".join(running))
    for footer in (section.first_page_footer, section.footer):
        line = styled(footer.paragraphs[0], "footer")
        pen.write(line, f"{document.footer}\t")
        add_field(line, "PAGE")
        pen.write(line, " / ")
        add_field(line, "NUMPAGES")


def add_title(file: WordFile, pen: Pen) -> None:
    document = pen.document
    if document.look.logo:
        add_picture(styled(file.add_paragraph(), "Logo"), document.look.logo, widest=_LOGO_WIDTH)
    pen.write(styled(file.add_paragraph(), "Subtitle"), document.words["kind"])
    pen.write(styled(file.add_paragraph(), "Title"), document.title)
    if byline := " · ".join(filter(None, (document.authors, document.date))):
        pen.write(styled(file.add_paragraph(), "Byline"), byline)
    styled(file.add_paragraph(), "Title Rule")
