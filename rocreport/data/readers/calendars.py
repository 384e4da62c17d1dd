"""The numbers in which SPSS, Stata and SAS store dates."""

import datetime
import re

from rocreport.data.cells import Cell, NoNumber, as_cell, text_of

_SPSS_EPOCH = datetime.datetime(1582, 10, 14)
_EPOCH = datetime.datetime(1960, 1, 1)  # Stata's and SAS's
_SPSS_TIME = re.compile(r"[DM]?TIME[0-9.]*")
_SAS_TIME = re.compile(r"(TIME|TIMEAMPM|TOD|HHMM|HOUR|MMSS|NLTIM[A-Z]*|([BE]|IS|ND)8601(T[A-Z]|LZ))[0-9.]*")
_SAS_SECONDS = re.compile(r"DT|DATETIME|DATEAMPM|MDYAMPM|NLDATM|([BE]|IS|ND)8601(D[NTXZ]|LX)|[A-Z]{3}DFDT")
_STATA_MONTHS = {"m": 1, "q": 3, "h": 6}


def stored_date(number: float, shown: str, package: str) -> Cell:
    """`shown` is the column's format, which says what the number counts."""
    try:
        moment = _moment(number, shown, package)
    except (OverflowError, ValueError):
        moment = None
    if moment is None:
        return NoNumber(text_of(number), "date")
    is_midnight = isinstance(moment, datetime.datetime) and moment.time() == datetime.time()
    return NoNumber(f"{moment:%F}", "date") if is_midnight else as_cell(moment)


def _moment(number: float, shown: str, package: str) -> datetime.datetime | datetime.timedelta | None:
    if package == "stata":
        return _stata_moment(number, shown.lstrip("%-"))
    seconds = datetime.timedelta(seconds=round(number, 3))
    if package == "spss":
        return seconds if _SPSS_TIME.fullmatch(shown) else _SPSS_EPOCH + seconds
    if _SAS_TIME.fullmatch(shown.upper()):
        return seconds
    return _EPOCH + (seconds if _SAS_SECONDS.match(shown.upper()) else datetime.timedelta(days=number))


def _stata_moment(number: float, shown: str) -> datetime.datetime | None:
    """A week, a month or a year stands for its first day."""
    unit = shown[1:2].lower() if shown.startswith("t") else "d"
    if unit == "d":
        return _EPOCH + datetime.timedelta(days=number)
    if unit == "c":
        return _EPOCH + datetime.timedelta(milliseconds=number)
    if unit == "w":
        years, weeks = divmod(int(number), 52)
        return _EPOCH.replace(year=_EPOCH.year + years) + datetime.timedelta(weeks=weeks)
    if unit in _STATA_MONTHS:
        years, months = divmod(int(number) * _STATA_MONTHS[unit], 12)
        return _EPOCH.replace(year=_EPOCH.year + years, month=1 + months)
    return _EPOCH.replace(year=int(number)) if unit == "y" else None
