import io
import time
import zipfile
from dataclasses import replace

import docx
import pytest
from PIL import Image

from rocreport.document.blocks import (
    Cell,
    Cite,
    Column,
    Document,
    Facts,
    Heading,
    Items,
    Link,
    Look,
    Paragraph,
    Picture,
    Ref,
    Row,
    Section,
    SectionRef,
    Slider,
    Styled,
    Table,
)
from rocreport.writers.word.file import docx_file

LABEL = r"=1+1 <b>$5_a$ 10% \input"
WORDS = {"kind": "Report", "table": "Table", "figure": "Figure", "page": "p.", "group_mark": ","}


def document_of(*blocks, **fields):
    sections = (Section("summary", "Summary", blocks, own_page=True), Section("methods", "Methods", ()))
    return replace(Document("Title", "cs", sections, {"t": "S3"}, {"swets": 1}, WORDS), **fields)


def opened(document):
    return docx.Document(io.BytesIO(docx_file(document)))


def table_of(*values, notes=()):
    rows = tuple(Row((Cell("ANP"), Cell(value))) for value in values)
    return Table("t", "Results", (Column("Marker", numeric=False), Column("AUC")), rows, notes)


def logo():
    png = io.BytesIO()
    Image.new("RGB", (400, 100), "navy").save(png, "png")
    return Picture("logo", png.getvalue(), 80, "The hospital")


def everything():
    styled = (
        Styled("strong", (Styled("em", "both"),)),
        Styled("sup", "up"),
        Styled("sub", "down"),
        Styled("code", "x"),
    )
    pointers = (
        Ref("t"),
        " ",
        Cite(("swets",)),
        " ",
        SectionRef("methods"),
        " ",
        Link("site", "https://example.org/?a&b"),
    )
    rows = (
        Row((Cell(LABEL, detail="aside"),), "heading"),
        Row((Cell(LABEL), Cell("1", detail="1/1", mark="†")), "under"),
    )
    return document_of(
        Paragraph(styled),
        Paragraph(pointers),
        Heading(LABEL),
        *(Paragraph(LABEL, role) for role in ("body", "equation", "quote")),
        Paragraph("a\n  b", "code"),
        Facts(((LABEL, LABEL),)),
        Items(("third",), "numbers", first=3),
        Items(("inner",), depth=1),
        Items((LABEL,), "cautions"),
        Items(("Swets 1988",), "references"),
        Table("t", LABEL, (Column(LABEL, numeric=False), Column("n", group="Cases")), rows, (LABEL,)),
        logo(),
        Slider({}),
        title=LABEL,
        running_title="Short title",
        authors="A. Nováková",
        date="May 2025",
        footer="Draft",
        look=Look(paper="letter", logo=logo()),
    )


@pytest.fixture(scope="module")
def word():
    return opened(everything())


def test_a_study_keeps_every_cell_and_has_sharp_described_figures(project, dialysis_data):
    document = project.document("markers: {anp: {}}\nreport: {sections: [discrimination]}", dialysis_data)
    word = opened(document)
    assert word.tables
    for table, written in zip(document.tables(), word.tables, strict=True):
        for row, cells in zip(table.rows, written.rows[-len(table.rows) :], strict=True):
            assert [it.paragraphs[0].text for it in cells.cells] == [
                document.plain(it.text) + it.mark for it in row.cells
            ]
    assert word.inline_shapes
    for figure, shape in zip(document.figures(), word.inline_shapes, strict=True):
        image = word.part.related_parts[shape._inline.xpath(".//a:blip/@r:embed")[0]].image
        assert round(image.px_width / shape.width.inches) >= 300
        assert shape._inline.docPr.get("descr") == figure.description


def test_text_stays_as_typed_in_named_styles(word):
    styles = {it.style.name for it in word.paragraphs if LABEL in it.text}
    assert styles == {
        "Title",
        "Heading 2",
        "Body Text",
        "Equation",
        "Quote",
        "Fact",
        "Caution",
        "Caption",
        "Table Note",
    }
    texts = [it.text for it in word.paragraphs]
    assert f"Table\u00a0S3. {LABEL}" in texts
    assert "a\n  b" in texts
    assert [[cell.text for cell in row.cells] for row in word.tables[0].rows] == [
        ["", "Cases"],
        [LABEL, "n"],
        [f"{LABEL} aside"] * 2,
        [LABEL, "1†\n1/1"],
    ]
    both, up, down, code = next(it for it in word.paragraphs if it.text.startswith("both")).runs
    assert (both.bold, both.italic, up.font.superscript, down.font.subscript) == (True,) * 4
    assert code.style.name == "Inline Code"


def test_every_style_and_bookmark_that_is_used_exists(word):
    body = word.element
    assert set(body.xpath("//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val")) <= {
        it.style_id for it in word.styles
    }
    (field,) = body.xpath("//w:instrText/text()")
    assert field.startswith("PAGEREF ")
    targets = [*body.xpath("//w:hyperlink/@w:anchor"), field.split()[1]]
    texts = [body.xpath(f"string(//w:p[w:bookmarkStart/@w:name='{name}'])") for name in targets]
    assert texts == [f"Table\u00a0S3. {LABEL}", "Swets 1988", "Methods"]
    pointers = next(it for it in word.paragraphs if it.hyperlinks)
    assert pointers.text.startswith("S3 [1] Methods, p.\u00a0")
    assert pointers.hyperlinks[-1].url == "https://example.org/?a&b"


def test_lists_are_numbered_by_word(word):
    third, inner = (next(it for it in word.paragraphs if it.text == text)._p.pPr.numPr for text in ("third", "inner"))
    numbering = word.part.numbering_part.element.num_having_numId(third.numId.val)
    assert numbering.xpath(".//w:startOverride/@w:val") == ["3"]
    assert (third.ilvl.val, inner.ilvl.val) == (0, 1)


def test_the_pages_carry_the_front_matter(word):
    section = word.sections[0]
    assert (section.page_width.inches, section.page_height.inches) == (8.5, 11)
    assert round(opened(document_of()).sections[0].page_height.mm) == 297
    assert section.header.paragraphs[0].text == "Short title"
    assert section.footer.paragraphs[0].text.startswith("Draft\t")
    assert section.footer._element.xpath("//w:instrText/text()") == ["PAGE", "NUMPAGES"]
    assert word.styles.element.xpath("//w:lang/@w:val") == ["cs"]
    assert "A. Nováková · May 2025" in [it.text for it in word.paragraphs]
    assert [round(shape.width.mm) for shape in word.inline_shapes] == [50, 80]
    assert [it.text for it in word.paragraphs if it.paragraph_format.page_break_before] == ["Methods"]


def test_tables_have_three_rules_and_repeating_headers(word):
    (table,) = word.tables
    assert [it.tag.split("}")[1] for it in table.style.element.xpath(".//w:tblBorders/*")] == ["top", "bottom"]
    rows = [row._tr for row in table.rows]
    assert [bool(row.xpath(".//w:tcBorders/w:bottom")) for row in rows] == [False, True, False, False]
    assert [bool(row.xpath(".//w:tblHeader")) for row in rows] == [True, True, False, False]
    assert all(row.xpath(".//w:cantSplit") for row in rows)


@pytest.mark.parametrize(("rows", "breaks"), [(10, []), (30, list(range(3, 28)))])
def test_only_a_long_table_may_break_and_not_near_its_ends(rows, breaks):
    word = opened(document_of(table_of(*["1"] * rows, notes=("Note",))))
    kept = [row.cells[0].paragraphs[0].paragraph_format.keep_with_next for row in word.tables[0].rows]
    assert [number for number, keep in enumerate(kept) if not keep] == breaks
    assert word.styles["Caption"].paragraph_format.keep_with_next


def test_decimal_marks_line_up():
    cells = opened(document_of(table_of("1.5", "100.5", "100.125"))).tables[0].columns[1].cells[1:]
    short, plain, long = (cell.paragraphs[0].paragraph_format for cell in cells)
    digits = 2 * 0.507 * 8.5
    assert (short.left_indent, short.right_indent) == (None, None)  # two digits short on either side
    assert plain.right_indent.pt == pytest.approx(digits, abs=0.1)
    assert (long.left_indent, long.right_indent) == (None, None)


def test_a_long_label_gives_way_to_numbers():
    table = replace(table_of(), rows=(Row((Cell("long label " * 40), Cell("0.852 (0.830 to 0.871)"))),))
    label, number = (column.width.mm for column in opened(document_of(table)).tables[0].columns)
    assert label + number == pytest.approx(170, abs=0.1)
    assert 29 < number < 40


def test_what_word_cannot_store_does_not_stop_it():
    word = opened(document_of(Paragraph("a\x00b"), table_of(), Items(("deep",), depth=20), title="long " * 100))
    assert {"a\ufffdb", "deep", "long " * 100} <= {it.text for it in word.paragraphs}


def test_the_bytes_repeat_and_name_nobody(monkeypatch):
    first = docx_file(document_of(table_of("1")))
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert docx_file(document_of(table_of("1"))) == first
    assert {entry.date_time[0] for entry in zipfile.ZipFile(io.BytesIO(first)).infolist()} == {1980}
    properties = docx.Document(io.BytesIO(first)).core_properties
    assert (properties.author, properties.last_modified_by, properties.comments) == ("", "", "")
