"""Writes chances, points and averages."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import floor

from babel.numbers import format_percent

from puzzles import language
from puzzles.language import _, number

LONGEST_READABLE_DENOMINATOR = 9999
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(chance: Fraction, decimals: int = 1) -> str:
    """Something uncertain is never rounded to 0% or 100%."""
    whole, code = 10 ** (decimals + 2), language.current().code
    rounded = int(chance * whole + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return _("under {share}", share=_percent_in(code, 1, whole))
    if rounded == whole and chance < 1:
        return _("over {share}", share=_percent_in(code, whole - 1, whole))
    return _percent_in(code, rounded, whole)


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
    tenths, code = int(value * 1000 + Fraction(1, 2)), language.current().code
    if 0 < value < 1 and tenths in (0, 1000):
        return f">{_percent_in(code, 999, 1000)}" if tenths else f"<{_percent_in(code, 1, 1000)}"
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


def is_short(value: Fraction) -> bool:
    return (value * 1000).denominator == 1 and abs(value) < 10**6


def amount(value: Fraction) -> str:
    """An amount is exact where that is short: "7", "6.75", or else "about 4.3"."""
    if is_short(value):
        return number(float(value), ",.9g")
    return average(value)


@lru_cache(maxsize=4096)
def _percent_in(code: str, parts: int, whole: int) -> str:
    return format_percent(Decimal(parts) / whole, locale=code, decimal_quantization=False)
