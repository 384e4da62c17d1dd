"""A Document as a .docx file."""

import docx
from docx.document import Document as WordFile
from docx.oxml.ns import qn
from docx.shared import Pt

from rocreport.document.blocks import Block, Document, Facts, Figure, Heading, Items, Paragraph, Picture, Styled, Table
from rocreport.writers.word.archive import saved
from rocreport.writers.word.images import add_figure, add_picture
from rocreport.writers.word.lists import add_list, define_lists
from rocreport.writers.word.pages import add_title, set_up_pages
from rocreport.writers.word.styles import restyle
from rocreport.writers.word.tables import add_table
from rocreport.writers.word.text import Pen, styled

_STYLES = {"body": "Body Text", "equation": "Equation", "quote": "Quote", "code": "Code"}


def docx_file(document: Document) -> bytes:
    file = _blank(document.language)
    pen = Pen(document)
    set_up_pages(file, pen)
    add_title(file, pen)
    new_page = False
    for section in document.sections:
        heading = styled(file.add_paragraph(), "heading 1")
        heading.paragraph_format.page_break_before = new_page or None
        with pen.bookmark(heading, "section", section.id):
            pen.write(heading, section.title)
        for position, block in enumerate(section.blocks):
            _add(file, pen, block)
            if position == 0 and isinstance(block, Paragraph) and len(section.blocks) > 1:
                _keep_with_next(file)  # a heading and its opening sentence do not end a page
        new_page = section.own_page
    return saved(file, document)


def _blank(language: str) -> WordFile:
    file = docx.Document()
    restyle(file, language)
    define_lists(file)
    # Word would open the template in compatibility mode.
    for mode in file.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
    return file


def _add(file: WordFile, pen: Pen, block: Block) -> None:
    match block:
        case Paragraph(text, role):
            if role == "equation":  # it stays with the sentence that introduces it
                _keep_with_next(file)
            pen.write(styled(file.add_paragraph(), _STYLES[role]), text)
        case Heading(title):
            pen.write(styled(file.add_paragraph(), "heading 2"), title)
        case Items():
            add_list(file, pen, block)
        case Facts():
            _add_facts(file, pen, block)
        case Table():
            add_table(file, pen, block)
        case Figure():
            add_figure(file, pen, block)
        case Picture():
            add_picture(styled(file.add_paragraph(), "Figure"), block)


def _keep_with_next(file: WordFile) -> None:
    file.paragraphs[-1].paragraph_format.keep_with_next = True


def _add_facts(file: WordFile, pen: Pen, facts: Facts) -> None:
    for position, (term, text) in enumerate(facts.pairs, start=1):
        paragraph = styled(file.add_paragraph(), "Fact")
        pen.write(paragraph, (Styled("strong", term), "\t"))
        pen.write(paragraph, text)
        if position == len(facts.pairs):
            paragraph.paragraph_format.space_after = Pt(7)
