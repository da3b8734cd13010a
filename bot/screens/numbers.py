"""Writes chances, points and averages."""

from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import floor

from babel.numbers import format_percent

from puzzles import language
from puzzles.language import _, number

LONGEST_READABLE_DENOMINATOR = 9999
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(chance: Fraction) -> str:
    """Something uncertain is never rounded to 0% or 100%."""
    if _tenths(chance) == 0 and chance > 0:
        return _("under {share}", share=_in_percent(1))
    if _tenths(chance) == 1000 and chance < 1:
        return _("over {share}", share=_in_percent(999))
    return _in_percent(_tenths(chance))


def chance(value: Fraction) -> str:
    """A chance reads like "7/8 (87.5%)"."""
    if 1 < value.denominator <= LONGEST_READABLE_DENOMINATOR:
        return f"{value} ({percent(value)})"
    return percent(value)


def brief(value: Fraction) -> str:
    """A picture shows a chance as a short fraction, or else as a percentage."""
    if 1 < value.denominator < 100:
        return str(value)
    return brief_percent(value)


def brief_percent(value: Fraction) -> str:
    if 0 < value < 1 and _tenths(value) in (0, 1000):
        return f">{_in_percent(999)}" if _tenths(value) else f"<{_in_percent(1)}"
    return percent(value)


def points(total: Fraction) -> str:
    """Whole and half points read like "4½"."""
    whole, half = divmod(total, 1)
    return f"{whole or ''}½" if half else str(whole)


def average(value: Fraction) -> str:
    """Write a readable decimal, with "about" where that rounds it."""
    if abs(value) >= 10**15:
        digits, power = f"{Decimal(value.numerator) / value.denominator:.1e}".split("e+")
        times = f"{number(float(digits), '.1f')} × 10{power.translate(_RAISED)}"
        return _("about {number}", number=times)
    scale = 10 if abs(value) < 1000 else 1
    rounded = Fraction(floor(value * scale + Fraction(1, 2)), scale)
    is_whole = rounded.denominator == 1 and (rounded == value or scale == 1)
    text = number(float(rounded), ",.0f" if is_whole else ",.1f")
    return text if rounded == value else _("about {number}", number=text)


def amount(value: Fraction) -> str:
    """An amount is exact where that is short: "7", "6.75", or else "about 4.3"."""
    if (value * 1000).denominator == 1 and abs(value) < 10**6:
        return number(float(value), ",.9g")
    return average(value)


def _in_percent(tenths: int) -> str:
    return _percent_in(language.current().code, tenths)


@cache
def _percent_in(code: str, tenths: int) -> str:
    return format_percent(Decimal(tenths) / 1000, locale=code, decimal_quantization=False)


def _tenths(chance: Fraction) -> int:
    return int(chance * 1000 + Fraction(1, 2))
