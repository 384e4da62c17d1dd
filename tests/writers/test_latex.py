import html
import io
import re
import subprocess
from dataclasses import replace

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
from rocreport.writers.drawing.pictures import picture
from rocreport.writers.latex.escaping import is_printable
from rocreport.writers.latex.files import latex_files

WORDS = {
    "kind": "Zpráva",
    "table": "Tabulka",
    "figure": "Obrázek",
    "page": "s.",
    "continued": "pokračování",
    "group_mark": "\u00a0",
}
LABEL = r"=1+1 <b>$5_a$ 10% \input"
TYPED = (
    LABEL,
    "^^5c ~ # & {x} |",
    "[1] a",
    "* b",
    "a--b---c ,,d <<e>>",
    "\"q\" 'r' `s` !`",
    "„Příliš žluťoučký“ «è» ≥ −1,5 ≤ 2 × ∞ † ‡ ° αβχ",
)
URL = "https://example.org/a_b/~c?d=50%25&e=f#g"
LONG_LABEL = "Procalcitonin by high-sensitivity chemiluminescent immunoassay on arrival"


def document_of(*blocks, **fields):
    sections = (Section("first", "První", blocks, own_page=True), Section("last", "Poslední", (Paragraph("Konec"),)))
    numbers = {it.id: f"S{n}" for n, it in enumerate(blocks, 3) if isinstance(it, Table) and it.caption}
    return replace(Document("Titul", "cs", sections, numbers, {"source": 1}, WORDS), **fields)


def table_of(name, rows, *, caption="Caption", **fields):
    columns = (Column("Label", numeric=False), *(Column("Estimate", group="Group") for _ in rows[0][1:]))
    return Table(name, caption, columns, tuple(Row(tuple(map(Cell, row))) for row in rows), **fields)


def wide_table(name, rows, **fields):
    return table_of(name, [(LONG_LABEL, *["83,6% (79,9 až 86,7)"] * 4)] * rows, **fields)


def compiled(folder, files, *, passes=1):
    """The PDF. No line may be overfull, and no letter missing."""
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    for _ in range(passes):
        command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "report.tex"]
        run = subprocess.run(command, cwd=folder, capture_output=True, encoding="latin-1")
        assert run.returncode == 0, run.stdout[-1500:]
    log = (folder / "report.log").read_text(encoding="latin-1")
    assert not re.findall(r"Overfull.*|Missing character.*|.*multiply defined", log)
    return folder / "report.pdf"


def squeezed(text):
    return re.sub(r"\s", "", text)


def boxes(path):
    """The left and right edge of each word."""
    page = subprocess.run(["pdftotext", "-bbox", path, "-"], capture_output=True, check=True).stdout.decode()
    found = re.findall(r'xMin="([\d.]+)".*xMax="([\d.]+)".*>(.*)</word>', page)
    return {html.unescape(word): (float(left), float(right)) for left, right, word in found}


def test_a_study_compiles_with_all_its_numbers(project, dialysis_data, pdf_pages, tmp_path):
    document = project.document("markers: {anp: {unit: pg/mL}}", dialysis_data)
    figures = {f"figures/{it.id}.pdf": picture(it.plot, "pdf") for it in document.figures()}
    files = latex_files(document)
    assert files == latex_files(document)
    assert set(files) == {"report.tex", *(f"tables/{table.id}.tex" for table in document.tables())}
    text = squeezed("".join(pdf_pages(compiled(tmp_path, files | figures, passes=2))))
    assert "??" not in text
    for block in (*document.tables(), *document.figures()):
        assert squeezed(f"{document.name_of(block)}. {block.caption[:20]}") in text
    for cell in (cell for table in document.tables() for row in table.rows for cell in row.cells if cell.numbers):
        assert squeezed(document.plain(cell.text)) in text


def test_text_prints_as_typed_wherever_it_stands(pdf_pages, tmp_path):
    table = table_of("typed", [(text, "1") for text in TYPED], caption=LABEL, notes=(LABEL,))
    blocks = (*map(Paragraph, TYPED), Items(TYPED), table, Heading(LABEL), Facts(((LABEL[:8], LABEL),)))
    others = (*(Paragraph(LABEL, role) for role in ("equation", "quote", "code")), Items((LABEL,), "cautions"))
    front = dict.fromkeys(("title", "running_title", "authors", "date", "footer"), LABEL)
    pages = pdf_pages(compiled(tmp_path, latex_files(document_of(*blocks, *others, **front))))
    text = squeezed("".join(pages))
    assert [text.count(squeezed(typed)) for typed in TYPED[1:]] == [3] * len(TYPED[1:])
    assert text.count(squeezed(LABEL)) == 14 + 2 * len(pages) - 1


def test_every_character_that_is_accepted_compiles(tmp_path):
    codes = [*range(1, 0x530), *range(0x1E00, 0x2300), 0xFB01, 0xFEFF]
    accepted = [chr(code) for code in codes if is_printable(chr(code))]
    assert set("ħệЖїґώ№") <= set(accepted)
    lines = [Paragraph(" ".join(accepted[start : start + 200])) for start in range(0, len(accepted), 200)]
    compiled(tmp_path, latex_files(document_of(*lines, title="10⁹ α ≥")))


def test_cyrillic_and_greek_print_as_typed(pdf_pages, tmp_path):
    words = ["Тропонин", "Їжак", "Νατριουρητικό", "Việt"]
    styled = [Paragraph((Styled(style, " ".join(words)),)) for style in ("em", "strong", "code")]
    table = table_of("foreign", [(word, "1") for word in words])
    files = latex_files(document_of(*styled, table, Heading(words[0]), title=" ".join(words)))
    text = pdf_pages(compiled(tmp_path, files, passes=2))[0]
    assert [text.count(word) for word in words] == [6, 5, 5, 5]
    packages = re.findall(
        r"\\(?:usepackage|input)\S*\}", " ".join(files["tables/foreign.tex"].decode().split("\n")[:2])
    )
    preamble = rf"\documentclass{{article}}\usepackage{{lmodern}}{''.join(packages)}"
    article = rf"{preamble}\begin{{document}}\input{{tables/foreign}}\end{{document}}"
    assert words[0] in pdf_pages(compiled(tmp_path, files | {"report.tex": article.encode()}))[0]


def test_a_greek_symbol_needs_no_font_files():
    assert set(latex_files(document_of(Paragraph("IL-1β in μg/L")))) == {"report.tex"}


def test_many_columns_of_long_words_fit(tmp_path):
    columns = tuple(Column(f"Moderately_different_{letter}") for letter in "abcdefghijkl")
    table = Table("many", "Caption", columns, (Row((Cell("123.45"),) * 12),))
    assert "123.45" in boxes(compiled(tmp_path, latex_files(document_of(table))))


def test_references_links_lists_and_pictures(pdf_pages, tmp_path):
    saved = io.BytesIO()
    Image.new("RGB", (40, 20), "teal").save(saved, "png")
    logo, own = Picture("logo", saved.getvalue(), 80), Picture("own_1", saved.getvalue(), 200)
    styles = tuple(Styled(style, style) for style in ("em", "strong", "sup", "sub", "code"))
    document = document_of(
        table_of("numbered", [((Link(URL, URL),), "1")]),
        Paragraph(("viz ", Ref("numbered"), " ", Cite(("source",)), " ", SectionRef("last"), " ", *styles)),
        Paragraph("0123456789abcdef" * 12),
        Items(("seventh",), "numbers", depth=1, first=7),
        Items(("Source",), "references"),
        own,
        Slider({}),
        look=Look("letter", logo),
    )
    path = compiled(tmp_path, latex_files(document), passes=2)
    first, last = map(squeezed, pdf_pages(path))
    assert all(it in first for it in ("TabulkaS3.Caption", "vizS3[1]Poslední,s.2", "7.seventh", URL))
    assert last.endswith("2/2")
    assert "(letter)" in subprocess.check_output(["pdfinfo", path], text=True)
    assert URL in subprocess.check_output(["pdfinfo", "-url", path], text=True).replace("%7E", "~")


def test_a_long_table_repeats_its_header(pdf_pages, tmp_path):
    document = document_of(wide_table("long", 40, notes=("The note",)), wide_table("own", 20, caption=""))
    first, second, *rest = pdf_pages(compiled(tmp_path, latex_files(document)))
    assert "Tabulka S3 (pokračování)" in second
    assert "Estimate" in first and "Estimate" in second
    assert "".join([second, *rest]).count("The note") == 1


def test_decimals_line_up_and_narrow_tables_stand_abreast(tmp_path):
    left = table_of("left", [("a", "−123,50"), ("b", "4,25"), ("c", "<0,75")], narrow=True)
    right = table_of("right", [("d", "9,99")], narrow=True)
    words = boxes(compiled(tmp_path, latex_files(document_of(left, right))))
    ends = [words[number][1] for number in ("−123,50", "4,25", "<0,75")]
    assert max(ends) - min(ends) < 0.1
    assert words["d"][0] > max(ends)


def test_fragments_fit_another_article_with_the_packages_they_name(pdf_pages, tmp_path):
    note = (Link("link", URL), " ", SectionRef("last"), " ", Cite(("source",)))
    files = latex_files(document_of(wide_table("short", 2, notes=(note,)), wide_table("long", 30)))
    packages = re.findall(r"\\usepackage\S*\}", files["tables/long.tex"].decode().splitlines()[0])
    # Latin Modern spares the test the making of bitmap fonts.
    preamble = rf"\documentclass{{article}}\usepackage{{lmodern}}{''.join(packages)}"
    article = rf"{preamble}\begin{{document}}\input{{tables/short}}\input{{tables/long}}\end{{document}}"
    text = squeezed("".join(pdf_pages(compiled(tmp_path, files | {"report.tex": article.encode()}))))
    assert all(it in text for it in ("Table1:Caption", "Table2:Caption", "linkPoslední[1]"))
