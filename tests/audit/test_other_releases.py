import re

import pytest

from rocreport.audit.verification.documents import FileCheck
from rocreport.audit.verification.numbers import Revised
from rocreport.audit.verification.verdict import Verification
from rocreport.core.resources import config


def differences(stored, expected):
    found = Verification()
    FileCheck("report.html", stored.encode(), expected.encode(), False, [], Revised()).record(found)
    return found.differences


def without_doi(source):
    return config("references")[source].partition(" doi:")[0]


@pytest.mark.parametrize("number", ["", "2."])
@pytest.mark.parametrize("has_doi", [False, True])
def test_a_dropped_last_reference_is_no_changed_number(number, has_doi):
    stored = f"{without_doi('delong1988')} {number} {without_doi('swets1988')} Participants 2"
    kept = config("references")["delong1988"] if has_doi else without_doi("delong1988")
    assert differences(stored, f"{kept} Participants 2") == []


def test_a_changed_number_after_a_row_of_numbers_still_differs():
    assert len(differences("Cases 12 44 37 45 0.85 of all", "Cases 12 44 37 45 0.80 of all")) == 1
    assert len(differences("Cases 12 44 37 45 1988 of all", "Cases 12 44 37 45 of all")) == 1


def test_each_doi_is_well_formed_and_used_once():
    dois = [source.partition(" doi:")[2] for source in config("references").values() if "doi:" in source]
    assert dois and len(set(dois)) == len(dois)
    assert all(re.fullmatch(r"10\.\d{4}/\S+[^.]", doi) for doi in dois)


@pytest.mark.parametrize(("stored", "differs"), [("−0.000001", False), ("−0.000301", True)])
def test_an_end_threshold_that_is_now_printed_round_is_no_changed_number(stored, differs):
    found = Verification()
    pages = [f"Positive if at least {number} then all are positive".encode() for number in (stored, "0.000000")]
    FileCheck("report.html", *pages, False, [-1e-6], Revised()).record(found)
    assert bool(found.differences) == differs
