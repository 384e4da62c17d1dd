"""Each notice in a clinician's words, once."""

from collections.abc import Callable, Collection
from dataclasses import replace

from rocreport.core.addresses import look_up
from rocreport.core.values import Notice
from rocreport.document.blocks import Block, Items
from rocreport.report.context import Report
from rocreport.report.parts import class_title, subgroup_label
from rocreport.report.thresholds import threshold_number

# The section in which each caution stands, the gravest first.
_HOMES = {
    "selected_markers": "discrimination",
    "auc_below_half": "discrimination",
    "constant_marker": "discrimination",
    "too_few": "discrimination",
    "perfect_separation": "discrimination",
    "interval_disagrees": "discrimination",
    "case_control": "cutoffs",
    "agreement": "cutoffs",
    "cutoff_hidden": "cutoffs",
    "limits_tied": "participants",
    "separation": "combination",
    "small_sample": "participants",
    "data_driven_cutoff": "cutoffs",
    "many_missing": "participants",
    "indeterminate": "cutoffs",
    "one_group": "cutoffs",
    "sparse_model": "combination",
    "one_result": "cutoffs",
    "tied_cutoffs": "cutoffs",
    "identical_ranks": "comparisons",
    "no_variance": "comparisons",
    "detection_limit": "participants",
    "open_limit": "cutoffs",
    "no_grey_zone": "cutoffs",
    "no_binormal": "discrimination",
    "no_omnibus": "comparisons",
    "extreme_risks": "calibration",
    "no_slope": "calibration",
    "selecting_model": "combination",
    "untested_markers": "discrimination",
    "subgroup_missing": "subgroups",
    "clusters_span_levels": "subgroups",
}
_MINOR = list(_HOMES)[list(_HOMES).index("sparse_model") :]
_MOST_IN_SUMMARY = 4
_MOST_TIED_SHOWN = 5


def cautions(report: Report) -> dict[str, str]:
    """By notice code."""
    by_code: dict[str, list[Notice]] = {}
    for notice in report.results.notices:
        by_code.setdefault(notice.code, []).append(notice)
    return {code: _caution(report, code, by_code[code]) for code in sorted(by_code, key=list(_HOMES).index)}


def caution_blocks(report: Report, section: str) -> list[Block]:
    return _blocks(report, lambda home: home == section)


def homeless_cautions(report: Report, printed: Collection[str]) -> list[Block]:
    return _blocks(report, lambda home: home not in printed)


def _blocks(report: Report, belongs: Callable[[str], bool]) -> list[Block]:
    """The gravest cautions go on the summary page, and the rest beside their results."""
    worded, room = cautions(report), _MOST_IN_SUMMARY * ("summary" in report.study.report.printed_sections)
    in_summary = [code for code in worded if code not in _MINOR and _home(report, code) != "subgroups"][:room]
    here = [text for code, text in worded.items() if belongs("summary" if code in in_summary else _home(report, code))]
    return [Items(tuple(here), "cautions")] if here else []


def _home(report: Report, code: str) -> str:
    parts = "horizons" if report.results.horizons else "classes" if report.results.classes else None
    within = {notice.where.partition(".")[0] for notice in report.results.notices if notice.code == code}
    if within in ({"validation"}, {"subgroups"}):
        return within.pop()
    return parts if parts and _HOMES[code] in ("discrimination", "cutoffs", "comparisons") else _HOMES[code]


def _caution(report: Report, code: str, notices: list[Notice]) -> str:
    places = [notice.where for notice in notices]
    if code == "small_sample" and places == ["validation.cohort"]:
        return report.plain("caution.small_validation")
    if code == "small_sample" and (cohort := report.results.cohort):
        group = "cases" if cohort.cases <= cohort.controls else "controls"
        return report.plain(f"caution.small_sample_{group}", count=min(cohort.cases, cohort.controls))
    subjects = [
        _in_its_part(report, code, notice.where) + (f" ({report.numbers.count(notice.count)})" if notice.count else "")
        for notice in notices
        if not notice.where.endswith(("cohort", "omnibus"))
    ]
    return report.plain(f"caution.{code}", count=len(set(subjects)), names=report.names(subjects))


def _in_its_part(report: Report, code: str, place: str) -> str:
    steps = place.split(".")
    length = {"subgroups": 3, "horizons": 2, "classes": 2, "class_pairs": 2, "validation": 1}.get(steps[0], 0)
    if not length:
        return _with_detail(report, code, place)
    part = report.part(look_up(report.results, ".".join(steps[:length]), where=place))
    if steps[0] == "subgroups":
        scope = f"{subgroup_label(report, steps[1])} = {part.results.name}"
    else:
        scope = (
            report.plain("validation.set").lower() if length == 1 else part.scope or class_title(report, part.results)
        )
    return f"{_with_detail(part, code, '.'.join(steps[length:]))} [{scope}]"


def _subject(report: Report, place: str) -> str:
    kind, name = place.split(".")[:2]
    if kind == "across_subgroups":
        return subgroup_label(report, name)
    if kind == "models" and ".terms." in place:
        variable = report.results.models[name].terms[place.rpartition(".")[2]].variable
        predictor = report.study.predictor(name, variable)
        return f"{predictor.label or predictor.column} ({report.label(name)})"
    if kind == "tables":
        return report.study.tables[name].label
    if kind == "comparisons":
        pair = report.results.comparisons[name]
        return report.plain("comparisons.pair", first=report.label(pair.first), second=report.label(pair.second))
    return report.label(name)


def _with_detail(report: Report, code: str, place: str) -> str:
    subject, numbers = _subject(report, place), report.numbers
    if code == "too_few":  # there may be no result at its address
        return subject
    found = look_up(report.results, place, where=place)
    if code == "interval_disagrees":
        # One more decimal, since a limit is close to 0.5.
        return f"{subject} ({replace(report.auc, decimals=report.auc.decimals + 1).limits(found.auc_default)})"
    if code == "tied_cutoffs":
        tied = [threshold_number(threshold, numbers) for threshold in found.tied]
        shown = [*tied[:_MOST_TIED_SHOWN], "…"] if len(tied) > _MOST_TIED_SHOWN else tied
        return f"{subject} ({' '.join(filter(None, ('; '.join(shown), report.unit(place.split('.')[1]))))})"
    if code == "detection_limit":
        return f"{subject} ({numbers.count(found.below_limit + found.above_limit)})"
    if code == "extreme_risks":
        return f"{subject} ({numbers.count(found.extreme_risks)})"
    if code == "many_missing":
        return f"{subject} ({numbers.count(found.cases.missing + found.controls.missing)})"
    return subject
