"""What was really done, ready to paste into a paper."""

from collections.abc import Iterator

from rocreport.document.blocks import Block, Paragraph, Styled, Text, joined
from rocreport.report.context import Report
from rocreport.report.methods.comparisons import comparisons_methods
from rocreport.report.methods.cutoffs import accuracy_methods, cutoffs_methods
from rocreport.report.methods.discrimination import discrimination_methods
from rocreport.report.methods.models import combination_methods
from rocreport.report.methods.participants import participants_methods
from rocreport.report.methods.parts import parts_methods
from rocreport.report.methods.risks import risks_methods


def methods(report: Report) -> list[Block]:
    blocks: list[Block] = []
    for topic, sentences in (
        ("participants", participants_methods),
        ("discrimination", discrimination_methods),
        ("cutoffs", cutoffs_methods),
        ("accuracy", accuracy_methods),
        ("comparisons", comparisons_methods),
        ("combination", combination_methods),
        ("risks", risks_methods),
        ("parts", parts_methods),
        ("software", _software),
    ):
        described = report.headline if topic in ("discrimination", "cutoffs", "accuracy", "comparisons") else report
        if text := joined(sentences(described)):
            blocks.append(Paragraph(joined([(Styled("strong", report.plain(f"methods.head.{topic}")),), text])))
    return blocks


def _software(report: Report) -> Iterator[Text]:
    yield report.say("methods.confidence")
    random = report.results.models or any(roc.band for roc in report.headline.results.roc.values())
    key = "methods.software_seeded" if random else "methods.software"
    yield report.say(key, version=report.provenance.versions.get("rocreport", ""), seed=str(report.study.analysis.seed))
