"""Knows colours, heads, tails and the words between them, in German, Spanish and Portuguese.

They are turned into English before a text is read, so a plan or a puzzle means the same to all.
"""

import re
from collections.abc import Collection, Mapping

from puzzles.typed import unaccented


def _german(*stems: str) -> list[str]:
    return [stem + ending for stem in stems for ending in ("", "e", "en", "er", "es", "em")]


def _gendered(*stems: str) -> list[str]:
    return [stem + ending for stem in stems for ending in ("o", "a", "os", "as")]


def _with_plurals(*words: str) -> list[str]:
    return [*words, *(word + ("s" if word[-1] in "aeiou" else "es") for word in words)]


def _by_word(words: Mapping[str, list[str]]) -> dict[str, str]:
    return {word: english for english in words for word in words[english] if word != english}


# All are in small letters, without accents.
_COLOURS = {
    "black": [*_german("schwarz"), *_gendered("negr", "pret")],
    "white": [*_german("weiss"), *_gendered("blanc", "branc")],
    "red": [*_german("rot"), *_gendered("roj", "vermelh")],
    "green": [*_german("grun", "gruen"), *_with_plurals("verde")],
    "blue": [*_german("blau"), *_with_plurals("azul"), "azuis"],
    "yellow": [*_german("gelb"), *_gendered("amarill", "amarel")],
    "purple": [*_german("lilan"), *_with_plurals("lila", "purpura"), *_gendered("morad", "rox")],
    "orange": [
        *("orangen", "oranger", "orangem", *_german("orangefarben")),
        *(*_with_plurals("naranja", "laranja"), *_gendered("anaranjad", "alaranjad")),
    ],
}
_VIOLET = [*_german("violett"), *_with_plurals("violeta")]
_ONLY_FOR_EYES = {
    "brown": [
        *(*_german("braun"), *_with_plurals("marron", "cafe"), "marrom", "marrons"),
        *_gendered("castan", "castanh"),
    ],
    "grey": [*_german("grau"), *_with_plurals("gris", "cinza"), *_gendered("cinzent")],
    "hazel": ["haselnuss", *_german("haselnussbraun"), "avellana", "avela", "cor de mel", "mel"],
    "amber": ["bernstein", *_german("bernsteinfarben"), *_with_plurals("ambar")],
    "violet": _VIOLET,
}

HATS = _by_word(_COLOURS) | dict.fromkeys(_VIOLET, "purple")
EYES = _by_word(_COLOURS | _ONLY_FOR_EYES)
SIDES = _by_word(
    {
        "heads": ["kopf", "kopfe", "koepfe", *_with_plurals("cara")],
        "tails": ["zahl", "zahlen", "cruz", "cruces", *_with_plurals("sello", "coroa")],
    }
)
JOINING = {
    "y": "and", "e": "and", "und": "and", "o": "or", "ou": "or", "oder": "or",
    "gegen": "vs", "contra": "vs",
}  # fmt: skip

_WORD = re.compile(r"\bcor de mel\b|[^\W\d]\w*", re.IGNORECASE)
_JOINT = re.compile(rf"(\w{{3}}|\d)(,? +)({'|'.join(JOINING)})(?= +(?:\w{{3}}|\d))", re.IGNORECASE)


def anglicised(text: str, words: Mapping[str, str], keep: Collection[str] = ()) -> str:
    """Puts each of these `words` into English, except for the text's own names in `keep`."""

    def colour(word: re.Match[str]) -> str:
        return word[0] if word[0] in keep else words.get(unaccented(word[0]), word[0])

    english = _WORD.sub(colour, text)
    # In "negro y blanco", the `y` is not the letter for yellow.
    return text if english == text else joined_in_english(english, keep)


def joined_in_english(text: str, keep: Collection[str] = ()) -> str:
    """Writes "and", "or" or "vs" wherever one of JOINING stands between two words or numbers."""

    def joint(found: re.Match[str]) -> str:
        return found[0] if found[3] in keep else found[1] + found[2] + JOINING[found[3].lower()]

    return _JOINT.sub(joint, text)
