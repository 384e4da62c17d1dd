import numpy as np
import pytest

from rocreport.core.errors import InputError
from rocreport.data.cleaning.identifiers import Sign, sign_of_identity
from rocreport.data.cleaning.picking import refuse_identifiers
from rocreport.data.readers.header import Wanted
from rocreport.data.readers.headings import label_and_unit
from rocreport.data.readers.loading import read_table
from rocreport.spec.files import Data
from rocreport.spec.study import MarkerColumns

RNG = np.random.default_rng(5)
ROWS = 60
SCORES = RNG.integers(10, 40, ROWS)


def table_of(columns):
    rows = [["first", *columns], *zip(np.arange(ROWS) + 0.5, *columns.values(), strict=True)]
    text = "".join(",".join(map(str, row)) + "\n" for row in rows)
    return read_table(text.encode(), "a.csv", Data(file="a.csv", header_row="1"), Wanted(), language="en")


def sign(name, values):
    return sign_of_identity(table_of({name: values}).columns[1])


@pytest.mark.parametrize(
    "name",
    [
        *("PatientID", "patientid", "hospital_number", "NHS number", "MRN", "Case No.", "USUBJID", "DOB"),
        *("N. cartella", "codice paziente", "Telefono", "data di nascita"),
        *("Rodné číslo", "číslo pacienta", "Příjmení", "rok narození"),
    ],
)
def test_a_name_is_enough(name):
    assert sign(name, SCORES)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (RNG.permutation(ROWS) + 101, Sign.SERIAL),
        (RNG.choice(90, ROWS, replace=False), Sign.SERIAL),
        (np.tile(RNG.choice(900, 20, replace=False), 3), Sign.SERIAL),
        (np.repeat(RNG.choice(900, 30, replace=False), [1, 2, 3] * 10), Sign.SERIAL),
        (np.random.default_rng(1).permutation(np.repeat(np.arange(1, 31), [1, 2, 3] * 10)), Sign.SERIAL),
        ([f"{n:04}" for n in SCORES], Sign.SERIAL),
        (RNG.integers(100_000, 999_999, ROWS), Sign.LONG),
        ([f"+420 602 {n} 456" for n in RNG.integers(100, 999, ROWS)], Sign.LONG),
        ([f"19{n}0312" for n in SCORES], Sign.LONG),
        ([f"3.4.19{n}" for n in SCORES], Sign.DATES),
        (SCORES + 1930, Sign.DATES),
        ([f"943 476 59{n}" for n in SCORES], Sign.TEXT),
        (["Nováková", "Petr Vlk", "Dr Adeyemi"] * 20, Sign.NAMES),
    ],
)
def test_values_are_enough(values, expected):
    assert sign("x", values) is expected


@pytest.mark.parametrize(
    ("name", "values"),
    [
        *((name, SCORES) for name in ("number of nodes", "PT", "CD4#", "physician gestalt", "lipid", "CAP")),
        ("ID1", RNG.normal(size=ROWS).round(2)),
        ("birth weight", RNG.integers(2000, 4500, ROWS)),
        ("x", RNG.integers(150, 450, ROWS) * 1000),
        ("x", (10 ** RNG.uniform(2, 8, ROWS)).astype(int)),
        ("x", np.sort(RNG.poisson(2, ROWS))),
        ("platelets (/µL)", RNG.integers(150_000, 450_000, ROWS)),
        ("case", SCORES % 2),
    ],
)
def test_counts_and_scores_are_no_identifiers(name, values):
    assert sign(name, values) is None


def test_a_screen_of_counts_raises_no_false_alarm():
    rng = np.random.default_rng(2)
    table = table_of({f"g{n}": rng.negative_binomial(8, 8 / (8 + 10 ** rng.uniform(0, 6)), ROWS) for n in range(1000)})
    refuse_identifiers(table, table.names, MarkerColumns(pattern=("*",)), where="study")


def test_markers_from_asks_and_quotes_no_value():
    table = table_of({"cells": SCORES, "ref": np.arange(ROWS) + 7001, "who": ["Mario Rossi", "Anna Neri"] * 30})
    with pytest.raises(InputError) as caught:
        refuse_identifiers(table, table.names, MarkerColumns(first="first", without=("age",)), where="study")
    assert "without: [age, ref, who]" in str(caught.value)
    assert "Rossi" not in str(caught.value)


@pytest.mark.parametrize("unit", ["mg/L", "µmol/l", "10^9/L", "x10³/µL", "%", "mL/min/1.73m²", "°C", "kU/L", "years"])
def test_units(unit):
    assert label_and_unit(f"Test ({unit})") == ("Test", unit)


@pytest.mark.parametrize("remark", ["1=yes", "yes/no", "0/1", "M/F", "day 3", "baseline", "1 = sì, 2 = no", "0-10"])
def test_remarks_are_no_units(remark):
    assert label_and_unit(f"Test ({remark})") == (f"Test ({remark})", "")
