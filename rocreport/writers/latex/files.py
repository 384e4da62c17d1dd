"""The report as LaTeX: report.tex, a fragment for each table, and the author's pictures."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rocreport.core.resources import TEMPLATES
from rocreport.document.blocks import Document, Picture
from rocreport.writers.characters import REWORD, refuse_characters, texts_outside_figures, visible
from rocreport.writers.latex.escaping import is_printable
from rocreport.writers.latex.letters import PREAMBLE, borrowed_letters, letter_files
from rocreport.writers.latex.report import ReportValues
from rocreport.writers.latex.tables import TableValues

_NO_LETTER = f"LaTeX is limited to Latin, Greek, Cyrillic and common symbols. {REWORD}\nOr leave latex out of --format."


def latex_files(document: Document, main: str = "report.tex") -> dict[str, bytes]:
    """The main file also needs each figure, as figures/ID.pdf."""
    texts = map(visible, texts_outside_figures(document))
    refuse_characters(texts, lambda char: not is_printable(char), where="the LaTeX report", fix=_NO_LETTER)
    # Jinja's own delimiters are everyday LaTeX.
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    tables = {table.id: TableValues(table, document) for table in document.tables()}
    report = ReportValues(document, long_tables={name for name, table in tables.items() if table.long})
    sources = {}
    for name, table in tables.items():
        values = table.whole()
        letters = PREAMBLE if borrowed_letters([str(values)]) else ""
        sources[f"tables/{name}.tex"] = templates.get_template("table.tex.j2").render(values, letters=letters)
    values = report.whole()
    borrowed = borrowed_letters([str(values), *sources.values()])
    sources[main] = templates.get_template("report.tex.j2").render(values, letters=PREAMBLE if borrowed else "")
    files = {name: source.encode() for name, source in sources.items()}
    files |= letter_files(borrowed, templates.get_template("letters.tex.j2"))
    pictures = (block for block in (document.look.logo, *document.blocks()) if isinstance(block, Picture))
    return files | {f"figures/{picture.name}.png": picture.png for picture in pictures}
