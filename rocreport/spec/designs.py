"""Which methods work with which design. What has no valid analysis here is refused by name."""

from collections.abc import Iterator

from rocreport.core.errors import quoted, suggestion
from rocreport.spec.fields import Invalid
from rocreport.spec.ids import make_id
from rocreport.spec.study import Outcome, PickedMarker, Study
from rocreport.spec.yaml_text import Place, as_yaml

# These rest on independent rows with a known outcome.
_INDEPENDENT_ROWS = {
    "select",
    "partial_auc",
    "binormal",
    "venkatraman",
    "proportion_interval",
    "auc_interval",
    "grey_zone",
    "intervals",
    "indeterminate",
    "count",
    "precision_recall",
}
_RISKS = {"probability", "risk_thresholds", "decision_curve", "bootstrap_validation"}
_ONE_COHORT = {"subgroups", "validation", "design", "agreement", "nomogram", "per_thousand", "tables"}
_REFUSED = {
    "cluster": _INDEPENDENT_ROWS,
    "time": _INDEPENDENT_ROWS | _RISKS | _ONE_COHORT | {"cluster", "classes"},
    "classes": _INDEPENDENT_ROWS - {"count", "auc_interval", "proportion_interval"}
    | _RISKS
    | _ONE_COHORT
    | {"cluster", "models", "baseline", "prevalence", "non_inferiority", "compare_cutoffs"},
}
_NAMES = {
    "cluster": "clustered data (data.cluster)",
    "time": "a time to event (outcome.time)",
    "classes": "several classes (outcome.classes)",
}


def design_faults(study: Study) -> Iterator[Invalid]:
    used = dict(_keys_used(study))
    for design in (design for design in _REFUSED if design in used):
        for key in (key for key in used if key in _REFUSED[design]):
            problem = f"{quoted(key)} has no valid analysis here with {_NAMES[design]}."
            yield Invalid(problem, "Remove it. The manual's page on designs shows what works with what.", *used[key])
    if study.outcome:
        yield from _outcome_faults(study, study.outcome)
        yield from _competing_faults(study.outcome)
    wanted = study.validation
    if wanted and (bool(wanted.file) == bool(wanted.column) or bool(wanted.column) != bool(wanted.value)):
        fix = "Write {file: other.csv}, or {column: centre, value: B}."
        yield Invalid("validation needs either a file, or a column and its value.", fix, "validation")
    for key in ("subgroups", "validation") if study.data is None else ():
        yield from [Invalid(f"{quoted(key)} needs a data file.", "Remove it.", key)] * bool(getattr(study, key))
    if study.data and study.data.id and study.data.count:
        yield Invalid("a row that stands for several patients has no id.", "Remove data.id.", "data", "id")


def _keys_used(study: Study) -> Iterator[tuple[str, Place]]:
    blocks = {("data",): study.data, ("outcome",): study.outcome, ("analysis",): study.analysis, (): study}
    yield from (("select", ("models", name, "select")) for name, model in study.models.items() if model.select)
    named = [
        (("markers", name), marker) for name, marker in study.markers.items() if not isinstance(marker, PickedMarker)
    ]
    for place, block in [*blocks.items(), *named]:
        for key, field in type(block).model_fields.items() if block else ():
            value = getattr(block, key)
            is_usual_for_clusters = (key, value) == ("auc_interval", "logit") and study.data and study.data.cluster
            if value and value != field.default and not is_usual_for_clusters:
                yield key, (*place, key)


def _outcome_faults(study: Study, outcome: Outcome) -> Iterator[Invalid]:
    if not outcome.positive and not outcome.classes:
        fix = "Add 'positive: ...': the value, or list of values, that means disease. It is never guessed."
        yield Invalid("'outcome' needs 'positive'.", fix, "outcome", "positive")
    if bool(outcome.time) != bool(outcome.horizons):
        yield Invalid("a time to event needs both 'time' and 'horizons'.", "Such as horizons: {year5: 1825}", "outcome")
    if outcome.classes and (
        outcome.positive
        or outcome.negative
        or len({it.casefold() for it in outcome.classes}) < max(len(outcome.classes), 3)
    ):
        problem = "'classes' lists three or more different values, in place of 'positive' and 'negative'."
        yield Invalid(problem, "", "outcome", "classes")
    for name, marker in study.markers.items():
        if marker.predicts and marker.predicts.casefold() not in map(str.casefold, outcome.classes):
            fix = suggestion(marker.predicts, outcome.classes, noun="classes")
            yield Invalid(f"{quoted(marker.predicts)} is not a class.", fix, "markers", name, "predicts")


def _competing_faults(outcome: Outcome) -> Iterator[Invalid]:
    if outcome.competing is not None and not outcome.time:
        fix = "Add 'time' and 'horizons', or remove it."
        yield Invalid("'competing' needs a time to event.", fix, "outcome", "competing")
    statuses = list(outcome.negative or ())
    if outcome.time and outcome.competing is None and len({status.casefold() for status in statuses}) > 1:
        yield Invalid(
            "'negative' lists several statuses. Is one a competing event, such as death from another cause?",
            "Counting it as censoring would overstate the risk. If so, move it to 'competing', for example:\n"
            f"  negative: {as_yaml(statuses[:1])}\n"
            f"  competing: {as_yaml(statuses[1:])}\n"
            "If they all mean only that follow-up ended, add under 'outcome':\n"
            "  competing: []",
            "outcome",
            "negative",
        )


def level_ids(levels: tuple[str, ...]) -> list[str]:
    """An id for each level or class. Where two would be the same, or none can be made, its position serves."""
    made = [make_id(level) for level in levels]
    return [it if it and made.count(it) == 1 else f"{it or 'level'}_{at}" for at, it in enumerate(made, start=1)]
