"""The formula language."""

from rocreport.spec.fields import Text

Formula = Text


def columns_in(formula: str) -> list[str]:
    """The names that a formula reads, each once, as they were typed."""
    raise NotImplementedError
