"""What the study says about the cells of one column, and the lines with which to say more."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rocreport.core.errors import InputError, quoted, suggestion
from rocreport.data.cells import USUAL_MISSING, Cell, folded, key_of, keys_of
from rocreport.data.numerals import parse_numeral
from rocreport.data.table import Column, DataTable, Home
from rocreport.spec.fields import EVERY_COLUMN, CodesByColumn, by_column
from rocreport.spec.files import Data, Layout
from rocreport.spec.yaml_text import as_yaml


@dataclass(frozen=True)
class Declarations:
    layout: Layout
    column: str
    home: Home | None = None

    @classmethod
    def of(cls, column: Column, layout: Layout) -> "Declarations":
        """`layout` is the table's. A column that came from elsewhere brings its own."""
        return cls(column.home.layout if column.home else layout, column.name, column.home)

    @cached_property
    def missing(self) -> frozenset[str]:
        """The keys of the cells that stand for no value."""
        words = (key_of(code) for code in _shared(self.layout.missing) if not _numbers([code]))
        numbers = map(key_of, self.shared_codes)
        return USUAL_MISSING | {*words, *numbers, *map(key_of, self._own(self.layout.missing))}

    @cached_property
    def own_codes(self) -> list[float]:
        """The numbers listed as missing for this very column."""
        return _numbers(self._own(self.layout.missing))

    @cached_property
    def shared_codes(self) -> list[float]:
        """The numbers listed as missing for every column, which may have been meant for another one."""
        listed = _numbers(_shared(self.layout.missing))
        return [code for code in listed if not self.is_real(code) and code not in self.own_codes]

    def is_real(self, number: float) -> bool:
        """Whether the study says that this number is no code."""
        missing = by_column(self.layout.missing)
        own_lists = [codes for name, codes in missing.items() if self._is_named(name)]
        has_no_codes = (bool(own_lists) and not any(own_lists)) or (not own_lists and missing.get(EVERY_COLUMN) == ())
        return has_no_codes or number in _numbers([*_shared(self.layout.real), *self._own(self.layout.real)])

    def missing_line(self, texts: Sequence[str]) -> str:
        return self._line("missing", _codes_with(self.layout.missing, self.column, texts))

    def real_line(self, texts: Sequence[str]) -> str:
        return self._line("real", _codes_with(self.layout.real, self.column, texts))

    def recode_line(self, readings: Mapping[str, str]) -> str:
        recode = {name: dict(pairs) for name, pairs in (self.layout.recode or {}).items()}
        own_name = next(filter(self._is_named, recode), self.column)
        recode.setdefault(own_name, {}).update(readings)
        blocks = {name: _block({text: as_yaml(new) for text, new in pairs.items()}) for name, pairs in recode.items()}
        return self._line("recode", _block(blocks))

    def _line(self, key: str, value: str) -> str:
        if self.home and key in self.home.own_keys:
            return f"{key}: {value}  # in the entry of 'join' for {self.home.reading.place}"
        return f"{key}: {value}"

    def _own(self, codes: CodesByColumn | None) -> list[str]:
        return [code for name, listed in by_column(codes).items() if self._is_named(name) for code in listed]

    def _is_named(self, name: str) -> bool:
        return folded(name) in map(folded, (self.column, *(self.home.made_from if self.home else ())))


def as_declared(table: DataTable, data: Data) -> DataTable:
    """The table with each cell that `data.recode` names replaced by its reading."""
    if not data.recode:
        return table
    identifying = {folded(name) for name in (data.id, data.cluster) if name}
    columns = {
        position: column if folded(column.name) in identifying else _recoded(column, data.recode)
        for position, column in table.columns.items()
    }
    return replace(table, columns=columns)


def as_declared_by_name(column: Column, layout: Layout) -> Column:
    """For a column that reshaping made, whose cells have had the readings for every column already."""
    own = {name: pairs for name, pairs in (layout.recode or {}).items() if name != EVERY_COLUMN}
    return _recoded(column, own)


def misnamed_columns(
    data: Data, key: str, names: Sequence[str], *, place: str, where: Callable[..., str]
) -> Iterator[InputError]:
    """Under `missing`, `real` or `recode`. A code declared for a misspelt column would be analysed as a result."""
    known = {*map(folded, names), EVERY_COLUMN}
    identifying = {folded(name) for block in data.blocks for name in (block.id, block.cluster) if name}
    for name in by_column(getattr(data, key)):
        if folded(name) not in known:
            hint = suggestion(name, filter(None, names), noun="columns")
            yield InputError(where(key, name), f"{place} has no column {quoted(name)}.", hint)
        elif key == "recode" and folded(name) in identifying:
            problem = "identifiers cannot be recoded, since the report prints each recoding."
            yield InputError(where(key, name), problem, "Remove this entry.")


def _recoded(column: Column, recode: Mapping[str, Mapping[str, str]]) -> Column:
    own = [pairs for name, pairs in recode.items() if folded(name) == folded(column.name)]
    readings = {
        key_of(text): _as_cell(reading)
        for pairs in (recode.get(EVERY_COLUMN, {}), *own)
        for text, reading in pairs.items()
    }
    if not readings:
        return column

    def read(cell: Cell) -> Cell:
        return next((readings[key] for key in (key_of(cell), *keys_of(cell)) if key in readings), cell)

    return replace(column, cells=[read(cell) for cell in column.cells])


def _as_cell(reading: str) -> Cell:
    """A number in the study means the same whatever the file's decimal mark."""
    numbers = _numbers([reading])
    return numbers[0] if numbers else reading


def _shared(codes: CodesByColumn | None) -> Sequence[str]:
    return by_column(codes).get(EVERY_COLUMN, ())


def _numbers(texts: Iterable[str]) -> list[float]:
    numerals = filter(None, map(parse_numeral, texts))
    return [numeral.value for numeral in numerals if not numeral.beyond and not numeral.percent]


def _codes_with(codes: CodesByColumn | None, column: str, texts: Sequence[str]) -> str:
    lists = {name: list(listed) for name, listed in by_column(codes).items()}
    own_name = next((name for name in lists if folded(name) == folded(column)), column)
    lists.setdefault(own_name, []).extend(texts)
    return _block({name: as_yaml(listed) for name, listed in lists.items()})


def _block(entries: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{as_yaml(name)}: {written}" for name, written in entries.items()) + "}"
