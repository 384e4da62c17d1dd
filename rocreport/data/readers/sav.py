"""An SPSS file's weight variable, which pyreadstat does not report."""

import struct
from collections.abc import Iterator

_HEADER_BYTES = 176
_LAYOUT_AT = 64
_WEIGHT_AT = 76
_VARIABLE_RECORD = 2
_VARIABLE_BYTES = 32
_NUMERIC = 0


def weight_among_numeric(raw: bytes) -> int | None:
    """Which numeric variable, counting from 0, Weight Cases names; None if it is off."""
    (record,) = struct.unpack_from(_byte_order(raw) + "i", raw, _WEIGHT_AT)
    if record <= 0:
        return None
    types = list(_variable_types(raw))
    is_valid = record <= len(types) and types[record - 1] == _NUMERIC
    return types[: record - 1].count(_NUMERIC) if is_valid else None


def _byte_order(raw: bytes) -> str:
    return "<" if raw[_LAYOUT_AT : _LAYOUT_AT + 1] != b"\0" else ">"


def _variable_types(raw: bytes) -> Iterator[int]:
    """Of each record. A long text takes several, so a record's number is not its column's."""
    order = _byte_order(raw)
    offset = _HEADER_BYTES
    while offset + _VARIABLE_BYTES + 4 <= len(raw):
        kind, variable_type, has_label, missing_values = struct.unpack_from(order + "4i", raw, offset)
        if kind != _VARIABLE_RECORD:
            return
        yield variable_type
        offset += _VARIABLE_BYTES
        if has_label:
            (length,) = struct.unpack_from(order + "I", raw, offset)
            offset += 4 + length + -length % 4
        offset += 8 * abs(missing_values)
