"""Lengths of time as they are typed in German, Spanish and Portuguese."""

import re
from functools import cache

from babel.units import format_unit
from text_to_num import alpha2digit

from puzzles.typed import unaccented

_LANGUAGES = ("de", "es", "pt")
_UNITS = {"second": "sec", "minute": "min", "hour": "hour", "day": "day", "week": "week"}
_WORD = re.compile(r"([^\W\d_]+)\.?")
_SMALL_WORDS = {
    r"^(?:en|em|dentro de|daqui a|durante|por|für) ": "in ",
    r"\b(?:und|y|e)\b": "and",
    r"(?:\b(?:eine[mnr]?|1) )?\bhalbe[nr]?\b|(?<!and )\b(?:medi|mei)[ao]\b": "0.5",
    r"(?<=and )(?:medi|mei)[ao]$": "a half",
    r"\b(?:anderthalb|eineinhalb)\b": "1.5",
    r"\beine[mnr]?\b": "1",
    r"^(in )?(?=hour and)": r"\g<1>1 ",
}
"""What the libraries lack, in the order that it is put right."""


def in_english(text: str) -> str:
    """Text in small letters, which stays as it is unless it has a unit of those languages."""
    with_units = _WORD.sub(lambda word: _units().get(unaccented(word[1]), word[0]), text)
    if with_units == text:
        return text
    # Spanish and Portuguese share some numbers, so the one that reads the most is meant.
    readings = (alpha2digit(with_units, code, threshold=0) for code in _LANGUAGES)
    text = min(readings, key=lambda reading: len(_WORD.findall(reading)))
    for spelling, meant in _SMALL_WORDS.items():
        text = re.sub(spelling, meant, text)
    return text


@cache
def _units() -> dict[str, str]:
    found = {
        unaccented(word): english
        for code in _LANGUAGES
        for unit, english in _UNITS.items()
        for length in ("long", "short")
        for amount in (1, 2)
        for word in _WORD.findall(format_unit(amount, f"duration-{unit}", length, locale=code))
    }
    # German says "in 3 Tagen". A single letter means the same in English.
    return {word: unit for word, unit in found.items() if len(word) > 1} | {"tagen": "day"}
