"""Running text: emphasis, references and links."""

from dataclasses import dataclass

from rocreport.document.blocks import Cite, Document, Inline, Link, Ref, SectionRef, Styled, Text, inlines
from rocreport.writers.latex.escaping import escaped, escaped_url

_STYLES = {"em": "emph", "strong": "textbf", "sup": "textsuperscript", "sub": "textsubscript", "code": "texttt"}


@dataclass(frozen=True)
class Prose:
    document: Document
    portable: bool = False  # for another article, which may lack hyperref and the report's labels

    def __call__(self, text: Text) -> str:
        return "".join(map(self._inline, inlines(text)))

    def _inline(self, part: Inline) -> str:
        match part:
            case Styled(style, text):
                return rf"\{_STYLES[style]}{{{self(text)}}}"
            case Link(text, url):
                return rf"\href{{{escaped_url(url)}}}{{{self(text)}}}"
            case Ref(target):
                return self._linked(f"item:{target}", part)
            case Cite(sources):
                first = min(self.document.citations[source] for source in sources)
                return self._linked(f"reference:{first}", part)
            case SectionRef(section):
                label = f"section:{section}"
                page = rf", {escaped(self.document.words['page'])}~\pageref{{rocreport:{label}}}"
                if self.portable:
                    page = rf"\ifcsname r@rocreport:{label}\endcsname{page}\fi{{}}"
                return self._linked(label, part) + page
        return escaped(part)

    def _linked(self, label: str, part: Inline) -> str:
        text = escaped(self.document.plain((part,)))
        return text if self.portable else rf"\hyperref[rocreport:{label}]{{{text}}}"
