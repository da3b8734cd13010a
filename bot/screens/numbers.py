"""How chances, points and averages are written."""

from fractions import Fraction

LONGEST_READABLE_DENOMINATOR = 9999


def percent(chance: Fraction) -> str:
    tenths = int(chance * 1000 + Fraction(1, 2))
    if tenths == 0 and chance > 0:
        return "under 0.1%"
    if tenths == 1000 and chance < 1:
        return "over 99.9%"
    return f"{tenths / 10:g}%"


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
    return percent(value).replace("under ", "<").replace("over ", ">")


def points(total: Fraction) -> str:
    """Whole and half points, such as "4½"."""
    whole, half = divmod(total, 1)
    return f"{whole or ''}½" if half else str(whole)


def average(value: Fraction) -> str:
    """A readable decimal, with "about" where that rounds it."""
    if abs(value) >= 10**12:
        return f"about {float(value):.2e}".replace("e+", " × 10^")
    rounded = round(value, 1 if abs(value) < 1000 else 0)
    text = f"{float(rounded):,.1f}"
    if rounded == value:
        return text.removesuffix(".0")
    return f"about {text if abs(value) < 1000 else text.removesuffix('.0')}"


def amount(value: Fraction) -> str:
    """Exact where that is short, such as "7" or "34/5 (6.8)"."""
    if value.denominator == 1 or value.numerator > LONGEST_READABLE_DENOMINATOR:
        return average(value)
    return f"{value} ({float(value):.3g})"
