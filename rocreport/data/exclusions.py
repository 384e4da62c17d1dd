"""The study's criteria for exclusion, applied in order."""

from collections.abc import Mapping
from dataclasses import dataclass

from rocreport.core.errors import InputError, quoted
from rocreport.core.values import Flags
from rocreport.data.cleaning.columns import TableReader
from rocreport.data.formulas.applying import Written, decide
from rocreport.spec.loading import Source
from rocreport.spec.study import Study


@dataclass(frozen=True, eq=False)
class Exclusions:
    excluded: Mapping[str, Flags]  # by the criterion's id
    undecided: Mapping[str, Flags]  # those whom it could not judge, and so kept
    remaining: TableReader


def apply_criteria(reader: TableReader, study: Study, source: Source) -> Exclusions:
    """A criterion reads only the patients that those before it left."""
    excluded = {}
    undecided = {}
    for name, words in study.criteria.items():
        where = source.where("exclude", words)
        decision = decide(reader, Written(words, study.exclude[words], where))
        excluded[name] = decision.holds & reader.rows
        undecided[name] = decision.undecided & reader.rows
        reader = reader.within(~decision.holds)
        if not reader.rows.any():
            problem = f"{quoted(words)} leaves no patient in {reader.table.reading.place}."
            raise InputError(where, problem, "The condition must say whom to leave out, not whom to keep.")
    return Exclusions(excluded, undecided, reader)
