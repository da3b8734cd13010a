"""How chances, points and averages are written."""

from decimal import Decimal
from fractions import Fraction
from math import floor

from puzzles.language import _

LONGEST_READABLE_DENOMINATOR = 9999
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(chance: Fraction) -> str:
    """Something uncertain is never rounded to 0% or 100%."""
    if _tenths(chance) == 0 and chance > 0:
        return _("under {share}", share="0.1%")
    if _tenths(chance) == 1000 and chance < 1:
        return _("over {share}", share="99.9%")
    return f"{_tenths(chance) / 10:g}%"


def chance(value: Fraction) -> str:
    """Such as "7/8 (87.5%)"."""
    if 1 < value.denominator <= LONGEST_READABLE_DENOMINATOR:
        return f"{value} ({percent(value)})"
    return percent(value)


def brief(value: Fraction) -> str:
    """A chance for a picture: a short fraction, or else a percentage."""
    if 1 < value.denominator < 100:
        return str(value)
    return brief_percent(value)


def brief_percent(value: Fraction) -> str:
    if 0 < value < 1 and _tenths(value) in (0, 1000):
        return ">99.9%" if _tenths(value) else "<0.1%"
    return percent(value)


def points(total: Fraction) -> str:
    """Whole and half points, such as "4½"."""
    whole, half = divmod(total, 1)
    return f"{whole or ''}½" if half else str(whole)


def average(value: Fraction) -> str:
    """A readable decimal, with "about" where that rounds it."""
    if abs(value) >= 10**15:
        digits, power = f"{Decimal(value.numerator) / value.denominator:.1e}".split("e+")
        return _("about {number}", number=f"{digits} × 10{power.translate(_RAISED)}")
    scale = 10 if abs(value) < 1000 else 1
    rounded = Fraction(floor(value * scale + Fraction(1, 2)), scale)
    text = f"{float(rounded):,.1f}"
    if rounded == value or scale == 1:
        text = text.removesuffix(".0")
    return text if rounded == value else _("about {number}", number=text)


def amount(value: Fraction) -> str:
    """Exact where that is short: "7", "6.75", or else "about 4.3"."""
    if (value * 1000).denominator == 1 and abs(value) < 10**6:
        return f"{float(value):,.3f}".rstrip("0").removesuffix(".")
    return average(value)


def _tenths(chance: Fraction) -> int:
    return int(chance * 1000 + Fraction(1, 2))
