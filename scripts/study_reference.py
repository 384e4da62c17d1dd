"""Write the tables of keys in docs/study.md from the study's schema, and what works with what in docs/designs.md."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rocreport.analysis.design import table_of_methods
from rocreport.spec.schema import study_schema

PAGE = Path(__file__).parent.parent / "docs" / "study.md"
MARK = "<!-- Written from the schema by scripts/study_reference.py -->\n"
DESIGNS = PAGE.with_name("designs.md")
DESIGNS_MARK = "<!-- Written from the methods by scripts/study_reference.py -->\n"


def _blocks(schema: Any) -> Iterator[str]:
    """The names of the blocks that a key can hold."""
    entries = schema.items() if isinstance(schema, dict) else enumerate(schema)
    for key, value in entries:
        if key == "$ref":
            yield value.rpartition("/")[2]
        elif isinstance(value, dict | list):
            yield from _blocks(value)


def _tables(title: str, block: Any, definitions: Any) -> Iterator[str]:
    rows = []
    below = {}
    for key, entry in block["properties"].items():
        default = entry.get("default")
        shown = "required" if key in block.get("required", []) else ""
        if default not in (None, {}, [], ""):
            shown = f"`{json.dumps(default).strip(chr(34))}`"
        choices = [choice for option in entry.get("anyOf", [entry]) for choice in option.get("enum", [])]
        meaning = entry["description"]
        if choices:
            meaning += f" One of {', '.join(f'`{choice}`' for choice in choices)}."
        rows.append(f"| `{key}` | {shown} | {meaning} |")
        named = any("$ref" in str(option.get("additionalProperties")) for option in entry.get("anyOf", [entry]))
        below |= dict.fromkeys(_blocks(entry), f"{key}.<name>" if named else key)
    heading = f"`{title}`" if title else "Top level"
    yield "\n".join([f"### {heading}", "", "| Key | Default | Meaning |", "|---|---|---|", *rows])
    for name, key in below.items():
        if name in definitions:
            yield from _tables(f"{title}.{key}".lstrip("."), definitions.pop(name), definitions)


def page() -> str:
    schema = study_schema()
    prose = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return f"{prose}{MARK}\n" + "\n\n".join(_tables("", schema, schema["$defs"])) + "\n"


def designs_page() -> str:
    prose = DESIGNS.read_text(encoding="utf-8").partition(DESIGNS_MARK)[0]
    return f"{prose}{DESIGNS_MARK}\n{table_of_methods()}\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    DESIGNS.write_text(designs_page(), encoding="utf-8")
