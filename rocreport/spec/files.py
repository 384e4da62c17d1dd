"""The part of the study's schema that names data files, and says how to read and shape them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rocreport.core import limits
from rocreport.spec.fields import AnyCase, Codes, Label, Name, Part, Text, Texts, WholeNumber
from rocreport.spec.formulas import Formula

RowNumber = Annotated[WholeNumber, Field(ge=1)]
Formulas = Annotated[dict[Name, Formula], Field(max_length=limits.FORMULAS)]
Rule = Annotated[Literal["first", "last", "min", "max", "mean", "single"], AnyCase]
Collapse = Rule | dict[Name, Rule]


class Stack(Part):
    columns: Annotated[Texts, Field(min_length=2)]
    """The columns, one for each group."""
    name: Name = "group"
    """The new column that holds each result's group."""
    value: Name = "value"
    """The new column of results."""


class Long(Part):
    name: Name
    """The column that names the test."""
    value: Name
    """The column that holds its result."""


class Layout(Part):
    sheet: Name | Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.SHEETS_END_TO_END)] | None = None
    """A workbook's sheet, where several have the study's columns. A list is put end to end, with a column `sheet`."""
    header_row: RowNumber | None = None
    """The row of column names, as a spreadsheet numbers it. Found unaided when left out."""
    last_row: RowNumber | None = None
    """The last row of patients, where a key or totals follow."""
    encoding: Name | None = None
    """A text or SPSS file's encoding, such as `cp1250`. Found unaided when left out."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark, for numbers such as `1,250` that can be read in two ways."""
    missing: Codes | None = None
    """Codes for "not measured": a list, or one for each column (`"*"` is all). `[]` says that there are none."""
    real: Codes | None = None
    """Numbers that look like codes but are results, written like `missing`."""
    recode: dict[Name, dict[Text, Text]] | None = None
    """For each column, cell texts and what to read them as, such as `{ct: {Undetermined: "> 40"}}`."""
    hidden_rows: Annotated[Literal["exclude", "include"], AnyCase] | None = None
    """What to do with the rows that a workbook hides. Needed where it hides some."""
    ids: Annotated[Literal["numbers", "text"], AnyCase] | None = None
    """Whether `001` and `1` are one patient (`numbers`) or two (`text`). Needed where both occur."""
    dates: Annotated[Literal["dmy", "mdy"], AnyCase] | None = None
    """Whether the day or the month comes first. Needed where dates such as `03/04/2024` can be read in both ways."""
    rows: Formula | None = None
    """A condition for the rows to use, such as `event == "baseline"`. The others are counted as rows, not patients."""
    stack: Stack | None = None
    """For a file with a column for each group: those columns become one of results and one of groups."""
    long: Long | None = None
    """For a file with a row for each result: each test becomes a column. Needs `id`."""
    collapse: Collapse | None = None
    """How a patient's rows become one: `first`, `last`, `min`, `max`, `mean` or `single`, or a rule for each column."""
    order_by: Name | None = None
    """The column of numbers or dates by which a row is the `first` or the `last`."""


# How cells are written, which holds for a validation file and for new patients too.
CONVENTIONS = ("decimal", "missing", "real", "recode", "ids", "dates")


class Joined(Layout):
    file: Annotated[str, Field(min_length=1)] | None = None
    """The file to add. By default, the same one, for another `sheet` or other `rows` of it."""
    id: Name | None = None
    """Its column that identifies patients. By default, named as in the first file."""

    def as_data(self, first: "Data") -> "Data":
        """`decimal` and the other conventions default to the first file's."""
        own = {key: getattr(self, key) for key in Layout.model_fields}
        kept = {key: getattr(first, key) for key in CONVENTIONS if own[key] is None}
        identifying = {"file": self.file or first.file, "id": self.id or first.id or first.cluster}
        return first.model_copy(update=own | kept | identifying | {"cluster": None, "count": None, "join": ()})


def _joined(value: object) -> object:
    entries = value if isinstance(value, list) else [value]
    return [{"file": entry} if isinstance(entry, str) else entry for entry in entries]


Joins = Annotated[
    tuple[Joined, ...],
    Field(max_length=limits.JOINED_FILES),
    BeforeValidator(_joined, json_schema_input_type=str | Joined | list[str | Joined]),
]


class Data(Layout):
    file: Annotated[str, Field(min_length=1)]
    """The data file, relative to the study. `data: patients.csv` is short for this."""
    id: Name | None = None
    """The column that identifies patients. Repeats are refused, and no identifier reaches the report."""
    cluster: Name | None = None
    """The column that identifies patients, where each can have several rows, such as eyes or lesions."""
    count: Name | None = None
    """The column that says how many patients each row stands for."""
    join: Joins = ()
    """Further files or sheets, whose columns are added by `id`. The first file decides who is in the study."""

    @property
    def blocks(self) -> list["Data"]:
        """This file, then each that is joined to it."""
        return [self, *(joined.as_data(self) for joined in self.join)]


class Validation(Layout):
    file: Annotated[str, Field(min_length=1)] | None = None
    """A second file. `decimal`, `missing`, `real`, `recode`, `ids` and `dates` default to `data`'s; its shape does not."""
    id: Name | None = None
    """Its column that identifies patients, if that has another name."""
    join: Joins = ()
    """Further files or sheets to add to it."""
    derive: Formulas = {}
    """Formulas for this file alone, computed first. Each replaces the study's formula of the same name."""
    column: Name | None = None
    """Or the column of the one data file that marks the validation rows."""
    value: Texts = ()
    """The value, or values, that mark them."""
    label: Label | None = None
    """The validation set's name in the report."""
    external: bool = False
    """Whether its patients come from another place or time. Only then is the validation called external."""

    def as_data(self, development: Data) -> Data | None:
        own = {key: getattr(self, key) for key in (*Layout.model_fields, "file", "join")}
        own["id"] = self.id or development.id
        kept = {key: getattr(development, key) for key in CONVENTIONS if own[key] is None}
        return development.model_copy(update=own | kept) if self.file else None
