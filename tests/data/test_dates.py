"""Dates as days since 1970, whichever way they are stored."""

import datetime

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from rocreport.core.errors import InputError
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.dates import days_of
from rocreport.data.readers.calendars import stored_date
from rocreport.data.readers.header import Wanted
from rocreport.data.readers.loading import open_table
from rocreport.spec.files import Data

NEW_YEARS_EVE = 20088  # R: as.numeric(as.Date("2024-12-31"))


def days_in(given, **keys):
    data = Data(file="dates", **keys)
    if isinstance(given, list):
        given = pd.DataFrame({"seen": given, "n": 1})
    table, _ = open_table(given, data, Wanted(frozenset({"seen"})), where="", language="en")
    return days_of(TableReader.of_every_row(table, data).read(table.column("seen", where="")))


@pytest.mark.parametrize(
    "written",
    [
        *("2024-12-31 18:00", "2024-12-31T19:00:00+01:00", "2024/12/31 18:00", "31.12.2024 18:00"),
        *("31. 12. 2024 18.00", "12/31/2024 6:00 PM", "31DEC2024:18:00:00", "Dec 31, 2024 18:00"),
        pd.Timestamp("2024-12-31 18:00"),
    ],
)
def test_every_spelling_gives_the_same_moment(written):
    np.testing.assert_array_equal(days_in([written, None]), [NEW_YEARS_EVE + 0.75, np.nan])


def test_the_column_or_the_study_settles_the_order():
    assert days_in(["1/12/2024", "31/12/2024"]).tolist() == [NEW_YEARS_EVE - 30, NEW_YEARS_EVE]
    assert days_in(["12/1/2024"], dates="mdy").tolist() == [NEW_YEARS_EVE - 30]
    assert np.isnan(days_in(["9.9.9999"], missing=["9.9.9999"])).all()


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["3/4/2024", "5/5/2024"], "dates: dmy"),
        (["13/4/2024", "14/4/2024", "4/15/2024"], "row 3.*if the day comes first"),
        (["13/4/24"], "century"),
        (["2024-02-30"], "not a date"),
        ([45000.0], "not a date"),
        (["2024-02-03", "08:15"], "without a date"),
    ],
)
def test_doubtful_dates_are_asked_about(cells, message):
    with pytest.raises(InputError, match=message):
        days_in(cells)


@pytest.mark.parametrize("suffix", ["sav", "dta", "xlsx"])
@pytest.mark.parametrize(
    ("moment", "fraction"), [(datetime.date(2024, 12, 31), 0), (datetime.datetime(2024, 12, 31, 6), 0.25)]
)
def test_programs_own_dates(tmp_path, suffix, moment, fraction):
    frame = pd.DataFrame({"seen": [moment], "n": [1]})
    path = tmp_path / f"dates.{suffix}"
    if suffix == "xlsx":
        frame.to_excel(path, index=False)
    else:
        getattr(pyreadstat, f"write_{suffix}")(frame, path)
    assert days_in(path).tolist() == [NEW_YEARS_EVE + fraction]


@pytest.mark.parametrize(
    ("number", "shown", "package", "text"),
    [
        (3653, "DATE9", "sas", "1970-01-01"),
        (3653 * 86400 + 60, "DATETIME20", "sas", "1970-01-01 00:01:00"),
        (3600, "TIME8", "sas", "1:00:00"),
        (121, "%tm", "stata", "1970-02-01"),
    ],
)
def test_the_format_says_what_a_stored_number_counts(number, shown, package, text):
    assert stored_date(number, shown, package).text == text
