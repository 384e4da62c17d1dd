"""The study as a JSON Schema, for completion in editors."""

from typing import Any

from rocreport.spec.study import Study

# The key of each block that takes its default from the block's name.
_NAMED = {"Marker": "column", "Characteristic": "column", "Model": "label", "CountedTest": "label"}


def study_schema() -> dict[str, Any]:
    schema = Study.model_json_schema()
    for block, key in _NAMED.items():
        schema["$defs"][block]["required"].remove(key)
    top = schema["properties"]
    for named in (
        top["markers"],
        top["baseline"],
        top["subgroups"],
        schema["$defs"]["Model"]["properties"]["covariates"],
    ):
        entry = {"anyOf": [named.pop("additionalProperties"), {"type": "null"}]}
        by_name = {"type": named.pop("type"), "additionalProperties": entry}
        named["anyOf"] = [
            by_name,
            {"type": "array", "items": {"anyOf": [{"type": "string"}, by_name]}},
            {"type": "string"},
        ]
    for shares in (
        top["prevalence"],
        schema["$defs"]["Outcome"]["properties"]["horizons"],
        schema["$defs"]["Analysis"]["properties"]["risk_thresholds"],
    ):
        share = shares.pop("additionalProperties")
        shares["anyOf"] = [
            {"type": shares.pop("type"), "additionalProperties": share},
            {"type": "array", "items": share},
            share,
        ]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "rocreport study"}
