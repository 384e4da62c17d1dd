"""Normal and chi-squared reference distributions."""

from scipy.special import chdtrc, ndtr, ndtri

from rocreport.core.values import Tested


def z_for(level: float) -> float:
    return float(ndtri(0.5 + level / 2))


def two_sided_p(z: float) -> float:
    return float(2 * ndtr(-abs(z)))


def chi_squared_p(statistic: float, df: int) -> float:
    return float(chdtrc(df, max(statistic, 0.0)))


def wald(
    value: float,
    se: float,
    *,
    level: float,
    method: str,
    null: float = 0.0,
    within: tuple[float, float] = (float("-inf"), float("inf")),
) -> Tested:
    """The value ± z·SE, clipped to its range, with a test against `null` where the SE is not zero."""
    reach = z_for(level) * se
    p = two_sided_p((value - null) / se) if se > 0 else None
    return Tested(value, max(value - reach, within[0]), min(value + reach, within[1]), method, se, p)
