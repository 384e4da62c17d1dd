"""The formats that a report can be written in."""

from collections.abc import Iterable

from rocreport.core.errors import InputError, quoted, suggestion

# With the file that each writes, the one to open first at the top.
FORMATS = {
    "pdf": "report.pdf",
    "html": "report.html",
    "docx": "report.docx",
    "latex": "report.tex",
    "xlsx": "report.xlsx",
    "json": "results.json",
}
MANUSCRIPTS = {"docx": "manuscript.docx", "latex": "manuscript.tex"}
USUAL_FORMATS = "pdf,html"


def checked_formats(typed: str | Iterable[str], *, where: str) -> list[str]:
    names = typed.split(",") if isinstance(typed, str) else typed
    wanted = [name.strip().lower() for name in names]
    for name in wanted:
        if name not in FORMATS:
            raise InputError(where, f"{quoted(name)} is not a format.", suggestion(name, FORMATS, noun="formats"))
    return [name for name in FORMATS if name in wanted] or ["json"]
