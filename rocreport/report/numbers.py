"""Numbers as a journal prints them."""

import math
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal

from babel.numbers import get_decimal_symbol, get_group_symbol

from rocreport.document.words import Words

UNDEFINED = "–"
_WIDE = Context(prec=800, rounding=ROUND_HALF_UP)
# A computed 0.625 can arrive as 0.62499999999999989; digits past these are rounding error.
_TRUSTED_DIGITS = 13


def rounded(value: float, decimals: int, *, shift: int = 0, exact: bool = False) -> Decimal:
    """Half up, once. `shift` moves the decimal point, as for a percentage."""
    digits = Decimal(repr(float(value)) if exact else f"{value:.{_TRUSTED_DIGITS}g}")
    return digits.scaleb(shift, _WIDE).quantize(Decimal(1).scaleb(-decimals), context=_WIDE)


def decimals_of(value: float) -> int:
    """As many as spell the value exactly."""
    return max(-int(Decimal(repr(float(value))).normalize(_WIDE).as_tuple().exponent), 0)


def decimals_for(value: float, significant: int) -> int:
    return max(significant - 1 - math.floor(math.log10(abs(value))), 0) if value and math.isfinite(value) else 0


def honest_decimals(shares: Iterable[float | None], decimals: int, *, shift: int = 0, extra: int = 2) -> int:
    """More decimals where a share that is neither 0 nor 1 would look like one."""
    known = [share for share in shares if share is not None]
    while extra and any(_looks_extreme(share, decimals + shift) for share in known):
        decimals += 1
        extra -= 1
    return decimals


def _looks_extreme(share: float, decimals: int) -> bool:
    return 1e-12 < share < 1 - 1e-12 and rounded(share, decimals) in (0, 1)


class Numbers:
    def __init__(self, words: Words) -> None:
        self._words = words
        self.group_mark = get_group_symbol(words.locale)
        self._marks = str.maketrans({",": self.group_mark, ".": get_decimal_symbol(words.locale), "-": "−"})

    def fixed(self, value: float | None, decimals: int, *, shift: int = 0, exact: bool = False) -> str:
        if value is None or math.isnan(value):
            return UNDEFINED
        if math.isinf(value):
            return "∞" if value > 0 else "−∞"
        number = rounded(value, decimals, shift=shift, exact=exact)
        # Four digits go without a group mark, which could be read as a decimal one.
        grouping = "," if abs(number) >= 10_000 else ""
        return format(number if number else number.copy_abs(), f"{grouping}f").translate(self._marks)

    def count(self, value: float) -> str:
        return self.fixed(value, 0)

    def exact(self, value: float) -> str:
        return self.fixed(value, decimals_of(value), exact=True)

    def short(self, value: float, significant: int = 3) -> str:
        """With no trailing zeros."""
        return self.exact(float(rounded(value, decimals_for(value, significant))))

    def share(self, value: float | None, decimals: int, *, shift: int = 0) -> str:
        """Never a false 0 or 1."""
        if value is None or not _looks_extreme(value, decimals + shift):
            return self.fixed(value, decimals, shift=shift)
        unit = 10.0 ** -(decimals + shift)
        if value < 0.5:
            return "<" + self.fixed(unit, decimals, shift=shift)
        return ">" + self.fixed(1 - unit, decimals, shift=shift)

    def ratio(self, value: float | None, decimals: int) -> str:
        """Never a false 0, nor a row of meaningless digits."""
        if value is not None and 1e6 < value < math.inf:
            return f">{self.count(1e6)}"
        return self.share(value, decimals) if value is not None and value < 0.5 else self.fixed(value, decimals)

    def with_percent_sign(self, number: str) -> str:
        return self._words.plain("number.percent", value=number)

    def percent(self, value: float, decimals: int) -> str:
        return self.with_percent_sign(self.share(value, honest_decimals([value], decimals, shift=2), shift=2))

    def stated_percent(self, value: float) -> str:
        """A share that the study states, such as the confidence level."""
        return self.with_percent_sign(self.stated_percentage(value))

    def stated_percentage(self, value: float) -> str:
        """The same without its sign."""
        decimals = min(max(decimals_of(value) - 2, 0), 6)
        return self.fixed(value, decimals, shift=2)

    def span(self, low: str, high: str) -> str:
        return self._words.plain("number.span", low=low, high=high)

    def p(self, value: float | None) -> str:
        return UNDEFINED if value is None else "".join(self._p(value))

    def p_equals(self, value: float) -> str:
        """Such as "p = 0.031" or "p < 0.001"."""
        sign, number = self._p(value)
        return f"p\u00a0{sign or '='}\u00a0{number}"

    def _p(self, value: float) -> tuple[str, str]:
        """A sign, if it needs one, and three decimals: more where they would hide that p is under 0.05."""
        if value < 0.001:
            return "<", self.fixed(0.001, 3)
        if _looks_extreme(value, 3):
            return ">", self.fixed(0.999, 3)
        decimals = 3
        while value < 0.05 <= float(rounded(value, decimals)) and decimals < 6:
            decimals += 1
        return "", self.fixed(value, decimals)
