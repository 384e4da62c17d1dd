"""Random formulas against exact arithmetic, a row at a time, and random text against the parser."""

import operator
import random
from fractions import Fraction

import numpy as np
import pytest

from rocreport.core.errors import InputError
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.cleaning.variables import read_variable
from rocreport.data.formulas.applying import Written, decide, with_derived
from rocreport.data.readers.header import Wanted
from rocreport.data.readers.loading import read_table
from rocreport.spec.files import Data

DATA = Data(file="data.csv")
FAULT = "fault"
OF_TWO = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "min": min,
    "max": max,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def reader_of(rows):
    lines = [["row", *rows[0]], *([str(number), *row.values()] for number, row in enumerate(rows))]
    raw = "\n".join(map(",".join, lines)).encode()
    return TableReader.of_every_row(read_table(raw, DATA.file, DATA, Wanted(), language="en"), DATA)


def derived(reader, text):
    table = with_derived(reader, [Written("y", text, "study")])
    return TableReader.of_every_row(table, DATA), table.column("y", where="study")


def a_number(rng, depth):
    if depth == 0:
        return rng.choice(["a", "b", "c", "a", "b", "0.1", "0.3", "2"])
    name = rng.choice(["+", "-", "*", "/", "min", "max", "coalesce", "abs", "square", "ifelse", "condition"])
    below = [a_number(rng, rng.randrange(depth)) for _ in range(2)]
    if name == "condition":
        return a_condition(rng, depth - 1)
    if name == "ifelse":
        return (name, a_condition(rng, depth - 1), *below)
    return (name, below[0]) if name in ("abs", "square") else (name, *below)


def a_condition(rng, depth):
    name = rng.choice(["<", "<=", ">", ">=", "==", "!=", *(["and", "or", "not", "missing"] if depth else [])])
    if name in ("and", "or"):
        return (name, a_condition(rng, depth - 1), a_condition(rng, depth - 1))
    if name == "not":
        return (name, a_condition(rng, depth - 1))
    return (name, a_number(rng, depth)) if name == "missing" else (name, a_number(rng, depth), a_number(rng, depth))


def text_of(tree):
    if isinstance(tree, str):
        return tree
    name = tree[0]
    parts = [text_of(part) for part in tree[1:]]
    if name == "square":
        return f"({parts[0]}^2)"
    if name == "not":
        return f"(not {parts[0]})"
    is_call = name.isalpha() and name not in ("and", "or")
    return f"{name}({', '.join(parts)})" if is_call else f"({parts[0]} {name} {parts[1]})"


def exactly(tree, row):
    """A fraction, None where missing, or FAULT."""
    if isinstance(tree, str):
        written = row.get(tree, tree)
        return Fraction(written) if written else None
    name = tree[0]
    parts = [exactly(part, row) for part in tree[1:]]
    if name == "ifelse":
        return parts[0] if parts[0] in (None, FAULT) else parts[1 if parts[0] else 2]
    if name == "coalesce":
        return parts[1] if parts[0] is None else parts[0]
    if name in ("and", "or") and (name == "or") in parts:
        return Fraction(name == "or")
    if FAULT in parts:
        return FAULT
    if name == "missing":
        return Fraction(parts[0] is None)
    if None in parts:
        return None
    if name == "/" and parts[1] == 0:
        return FAULT
    others = {"abs": abs, "square": lambda x: x * x, "not": operator.not_, "and": min, "or": max}
    return Fraction((OF_TWO | others)[name](*parts))


@pytest.mark.parametrize("seed", range(4))
def test_formulas_agree_with_exact_arithmetic(seed):
    rng = random.Random(seed)
    cells = ["", "0", "0.1", "0.2", "0.3", "0.7", "-0.4", "1.1", "1.4", "2"]
    rows = [{name: rng.choice(cells) for name in "abc"} for _ in range(40)]
    file = reader_of(rows)
    for _ in range(100):
        tree = a_number(rng, 4)
        expected = [exactly(tree, row) for row in rows]
        is_sound = np.array([value != FAULT for value in expected])
        reader, column = derived(file, text_of(tree))
        found = reader.within(is_sound).read(column).numbers().values
        wanted = [np.nan if value in (None, FAULT) else float(value) for value in expected]
        np.testing.assert_allclose(found, wanted, rtol=1e-9, err_msg=text_of(tree))
        for faulty in np.flatnonzero(~is_sound)[:3]:
            with pytest.raises(InputError, match="divides by zero"):
                reader.within(np.arange(len(rows)) == faulty).read(column)


def test_what_a_limit_settles_holds_for_every_value_beyond_it():
    rng = random.Random(7)
    possible = {"<2": ["0.001", "0.3", "1", "1.999"], "<0.3": ["0.001", "0.1", "0.299"], ">2": ["2.001", "4", "1000"]}
    rows = [{name: rng.choice([*possible, "0.3", "1", "2", "3"]) for name in "abc"} for _ in range(20)]
    file = reader_of(rows)
    settled = 0
    for _ in range(300):
        tree = (rng.choice(["<", ">=", "<=", "=="]), a_number(rng, 2), a_number(rng, 1))
        if "missing" in text_of(tree) or "coalesce" in text_of(tree):  # to these, what is undecided is missing
            continue
        _, column = derived(file, text_of(tree))
        for row, found in zip(rows, column.measured.values, strict=True):
            for _ in range(0 if np.isnan(found) else 3):
                truth = {name: rng.choice(possible.get(cell, [cell])) for name, cell in row.items()}
                assert exactly(tree, truth) in (found, FAULT), (text_of(tree), row, truth)
                settled += 1
    assert settled > 5000


def soup(rng, depth):
    """Sound grammar, with no regard for what is a number, a text or a date."""
    if depth == 0:
        return rng.choice(["a", "b", "sex", "day", "mixed", "none", '"F"', '"2020-01-01"', "0", "1.5", "NA", "true"])
    forms = [f"({{}} {sign} {{}})" for sign in ("+", "/", "^", "<", "==", "!=", "and", "or")]
    forms += ["ifelse({}, {}, {})", "coalesce({}, {})", "days({}, {})", "cut({}, [1, 2])", "({} in [{}, {}])"]
    forms += ["missing({})", "log({})", "exp({})", "round({}, 1)", "max({}, {})", "(not {})", "-{}"]
    return rng.choice(forms).format(*(soup(rng, rng.randrange(depth)) for _ in range(3)))


@pytest.mark.filterwarnings("error")
def test_any_text_gives_a_value_or_an_input_error():
    rng = random.Random(11)
    file = reader_of(
        [
            {"a": "1", "b": "<2", "sex": "F", "day": "2020-01-05", "mixed": "1", "none": ""},
            {"a": "0", "b": "900", "sex": "M", "day": "", "mixed": "x", "none": ""},
            {"a": "", "b": ">900", "sex": "", "day": "2021-01-05", "mixed": "2", "none": ""},
        ]
    )
    pieces = [*"()[],.`\"'\\+-*/^<>=!&|%_ 019eab\n\0é²٣≥−", " in ", " not ", "log(", "cut(", "__import__"]
    computed = 0
    for turn in range(4000):
        text = soup(rng, 3)
        if turn % 2:
            place = rng.randrange(len(text))
            text = text[:place] + "".join(rng.choices(pieces, k=rng.randrange(4))) + text[place + rng.randrange(9) :]
        try:
            reader, column = derived(file, text)
            assert len(reader.read(column).column.codes) == 3
            computed += 1
            read_variable(reader, column, None, numbers_from=2)
            assert len(reader.read(column).numbers().values) == 3
            assert len(decide(file, Written("y", text, "study")).holds) == 3
        except InputError:
            continue
    assert computed > 300
