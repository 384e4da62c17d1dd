"""What changed between two reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rocreport.audit.verification.stored import Stored, open_report
from rocreport.audit.verification.values import ABSENT, Change, changes, plain_text
from rocreport.core.addresses import leaves, to_plain

# Words, not numbers, whose change is a change of conclusion.
_DECISIVE = ("grade", "verdict", "fit", "transform", "non_inferior")
_NULLS = {"auc": 0.5, "difference": 0.0, "odds_ratio": 1.0, "odds_ratios": 1.0, "lr_positive": 1.0, "lr_negative": 1.0}


@dataclass(frozen=True)
class Differences:
    study: list[Change]
    data: list[Change]
    versions: list[Change]
    conclusions: list[str]
    numbers: list[Change]  # the coordinates last


def diff(first: Path, second: Path) -> Differences:
    old, new = open_report(first), open_report(second)
    numbers = changes(*({key: it for key, it in report.results.items() if key != "notices"} for report in (old, new)))
    before, after = (dict(_conclusions(report)) for report in (old, new))
    conclusions = [
        f"{plain_text(it)}: {before[it]} → {after[it]}" for it in before if it in after and before[it] != after[it]
    ]
    conclusions += [str(it) for it in numbers if _is_decisive(it) and ABSENT not in (it.before, it.after)]
    cautions = [_notices(report) for report in (old, new)]
    conclusions += [f"new caution: {it}" for it in cautions[1] if it not in cautions[0]]
    conclusions += [f"caution gone: {it}" for it in cautions[0] if it not in cautions[1]]
    return Differences(
        study=changes(*(_study(report) for report in (old, new))),
        data=changes(*(_data(report) for report in (old, new))),
        versions=changes(old.manifest.versions, new.manifest.versions),
        conclusions=conclusions,
        numbers=sorted(
            numbers, key=lambda change: (".coordinates." in change.address, ABSENT in (change.before, change.after))
        ),
    )


def _study(report: Stored) -> dict[str, Any]:
    others = {it.file: it.sha256[:16] for it in report.manifest.inputs.others}
    return report.manifest.study | {"printed in": report.manifest.language, "file": others}


def _data(report: Stored) -> dict[str, Any]:
    return {
        role: {"sha256": it.sha256[:16], "analysed values": it.values_sha256[:16], **to_plain(it.reading)}
        for role, it in zip(("data", "validation"), report.manifest.inputs.data, strict=False)
    }


def _is_decisive(change: Change) -> bool:
    steps = change.address.split(".")
    return steps[-1] in _DECISIVE or (steps[-1] == "threshold" and "cutoffs" in steps)


def _conclusions(report: Stored) -> Iterator[tuple[str, str]]:
    """On which side of the null each interval lies, and whether each p is significant."""
    confidence = dict(leaves(report.manifest.study)).get("analysis.confidence")
    alpha = round(1 - confidence, 10) if isinstance(confidence, float) else 0.05
    numbers = {address: value for address, value in leaves(report.results) if isinstance(value, int | float)}
    for address, value in numbers.items():
        *steps, last = address.split(".")
        if last in ("p", "p_adjusted"):
            yield address, f"{'under' if value < alpha else 'not under'} {alpha:g}"
        null = next((_NULLS[step] for step in steps[-2:] if step in _NULLS), None)
        if last == "low" and null is not None and "corrected" not in steps:
            high = numbers.get(".".join([*steps, "high"]), float("inf"))
            yield (
                ".".join(steps),
                f"interval {'above' if value > null else 'below' if high < null else 'includes'} {null:g}",
            )


def _notices(report: Stored) -> list[str]:
    notices = report.results.get("notices")
    return [
        plain_text(f"{it.get('code')} ({it.get('where')})")
        for it in (notices if isinstance(notices, list) else ())
        if isinstance(it, dict)
    ]
