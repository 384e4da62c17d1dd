"""Where the PDF's pages end."""

import pytest

from rocreport.core.resources import TEMPLATES
from rocreport.writers.html import PrintPage
from rocreport.writers.pdf import typeset

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 170 120"><rect width="170" height="120"/></svg>'
FIGURE = '<figure><div class="picture"><img src="asset:a.svg" alt="a"></div><figcaption>Caption</figcaption></figure>'


@pytest.fixture
def pages_of(tmp_path, pdf_pages):
    def pages(blocks):
        css = (TEMPLATES / "report.css").read_text(encoding="utf-8")
        html = f"<html lang=en><title>T</title><style>{css}</style><main><section>{blocks}</section></main>"
        (tmp_path / "a.pdf").write_bytes(typeset(PrintPage(html, {"asset:a.svg": (PICTURE, "image/svg+xml")})))
        return pdf_pages(tmp_path / "a.pdf")

    return pages


def tall(text, millimetres):
    return f'<p style="padding-top:{millimetres}mm">{text}</p>'


def test_a_figure_that_nearly_fits_shrinks(pages_of):
    assert len(pages_of(tall("Before", 128) + FIGURE)) == 1


def test_text_moves_up_and_the_figure_opens_the_next_page(pages_of):
    first, second = pages_of(tall("Before", 180) + FIGURE + tall("After", 60) + "<p>Last<br>lines<br>here</p>" * 4)
    assert "After" in first
    assert second.index("Caption") < second.index("Last")


def test_only_pages_that_start_inside_a_table_say_continued(pages_of):
    rows = "<tr><td>1</td></tr>" * 70
    table = f'<p class="caption">Table 1</p><div data-continued="Table 1 (continued)"><table>{rows}</table></div>'
    pages = pages_of(f'<div class="table">{table}<div class="table-end"></div></div>{tall("After", 240)}')
    assert ["Table 1 (continued)" in page for page in pages] == [False, True, False]
