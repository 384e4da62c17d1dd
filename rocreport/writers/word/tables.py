"""Tables with three rules, a caption above and notes below."""

from itertools import groupby, pairwise

from docx.document import Document as WordFile
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from rocreport.document.blocks import Cell, Row, Table, joined
from rocreport.writers.word.markup import element, rule, shading, storable, twips
from rocreport.writers.word.styles import CELL_SIZE, INK, UNDER_INDENT, style_id
from rocreport.writers.word.text import Pen, styled
from rocreport.writers.word.widths import layout_of

_SHORT = 21  # lines; a longer table may run over a page break
_FEWEST_ROWS = 3  # on either side of the break
_MARKED = "E9F0F6"


def add_table(file: WordFile, pen: Pen, table: Table) -> None:
    if table.caption:
        pen.caption(styled(file.add_paragraph(), "caption"), table.id, pen.document.name_of(table), table.caption)
    # Even without notes: Word joins two tables that have no paragraph between them.
    end = styled(file.add_paragraph(), "Table Note" if table.notes else "Table End")
    pen.write(end, joined(table.notes))
    end._p.addprevious(_Grid(file, pen, table).whole())


def _kept_with_next(table: Table) -> list[bool]:
    rows = table.rows
    lines = sum(2 if any(cell.detail for cell in row.cells) else 1 for row in rows)
    kept = []
    for number, (row, following) in enumerate(pairwise(rows), start=1):
        is_near_an_end = not _FEWEST_ROWS <= number <= len(rows) - _FEWEST_ROWS
        is_within_a_group = row.role == "heading" or row.role == following.role == "under"
        kept.append(lines <= _SHORT or is_near_an_end or is_within_a_group)
    if rows:
        kept.append(bool(table.notes))
    return kept


class _Grid:
    def __init__(self, file: WordFile, pen: Pen, table: Table) -> None:
        self._file = file
        self._pen = pen
        self._table = table
        self._layout = layout_of(table, pen.document)
        self._widths = list(map(twips, self._layout.widths))

    def whole(self) -> BaseOxmlElement:
        table = self._table
        properties = element(
            "tblPr",
            element("tblStyle", val=style_id("Three Rules")),
            element("tblW", w=sum(self._widths), type="dxa"),
            element("tblLayout", type="fixed"),
        )
        if table.caption:
            properties.append(element("tblCaption", val=storable(table.caption)))
        grid = element("tblGrid", *(element("gridCol", w=width) for width in self._widths))
        groups = [self._groups()] if any(column.group for column in table.columns) else []
        rows = map(self._row, table.rows, self._layout.shifts, _kept_with_next(table))
        return element("tbl", properties, grid, *groups, self._headers(), *rows)

    def _groups(self) -> BaseOxmlElement:
        cells = []
        first = 0
        for name, run in groupby(column.group for column in self._table.columns):
            span = len(list(run))
            line = self._line(Cell(name), "Table Heading", centred=True, keep=True)
            cells.append(self._cell(first, span, [line], element("vAlign", val="bottom")))
            first += span
        return _table_row(cells, header=True)

    def _headers(self) -> BaseOxmlElement:
        cells = []
        for position, column in enumerate(self._table.columns):
            line = self._line(Cell(column.header), "Table Heading", centred=column.numeric, keep=True)
            under = element("tcBorders", rule("bottom", 0.5, INK))
            cells.append(self._cell(position, 1, [line], under, element("vAlign", val="bottom")))
        return _table_row(cells, header=True)

    def _row(self, row: Row, shifts: list[float], keep: bool) -> BaseOxmlElement:
        if row.role == "heading":
            cell = row.cells[0]
            line = self._line(cell, "Table Heading", centred=False, keep=keep)
            line.paragraph_format.space_before = Pt(2)
            self._pen.write(line, cell.detail and f" {cell.detail}", "regular")
            return _table_row([self._cell(0, len(self._widths), [line])])
        cells = []
        marked = row.role == "marked"
        for position, (cell, column, shift) in enumerate(zip(row.cells, self._table.columns, shifts, strict=True)):
            lines = [self._line(cell, "Table Heading" if marked else "Table Text", centred=column.numeric, keep=keep)]
            if shift > 0:
                lines[0].paragraph_format.left_indent = Pt(shift)
            elif shift < 0:
                lines[0].paragraph_format.right_indent = Pt(-shift)
            if cell.detail:
                lines.append(self._line(Cell(), "Table Text", centred=column.numeric, keep=keep))
                self._pen.write(lines[1], cell.detail, "detail")
            if row.role == "under" and position == 0:
                for line in lines:
                    line.paragraph_format.left_indent = Pt(UNDER_INDENT)
            look = [shading(_MARKED)] if marked else []
            cells.append(self._cell(position, 1, lines, *look))
        return _table_row(cells)

    def _line(self, cell: Cell, style: str, *, centred: bool, keep: bool) -> Paragraph:
        line = styled(Paragraph(element("p"), self._file), style)
        if keep:
            line.paragraph_format.keep_with_next = True
        if centred:
            line.alignment = WD_ALIGN_PARAGRAPH.CENTER
        self._pen.write(line, cell.text)
        self._pen.write(line, cell.mark, "sup")
        return line

    def _cell(self, first: int, span: int, lines: list[Paragraph], *look: BaseOxmlElement) -> BaseOxmlElement:
        if self._layout.size != CELL_SIZE:
            for run in (run for line in lines for run in line._p.xpath(".//w:r")):
                run.get_or_add_rPr().sz_val = Pt(self._layout.size)
        width = element("tcW", w=sum(self._widths[first : first + span]), type="dxa")
        spanned = [element("gridSpan", val=span)] if span > 1 else []
        return element("tc", element("tcPr", width, *spanned, *look), *(line._p for line in lines))


def _table_row(cells: list[BaseOxmlElement], *, header: bool = False) -> BaseOxmlElement:
    properties = element("trPr", element("cantSplit"))
    if header:
        properties.append(element("tblHeader"))
    return element("tr", properties, *cells)
