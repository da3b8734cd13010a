"""Reads a length of time: amounts with their units, from the largest unit down."""

import re
from functools import cache

from babel.units import format_unit
from text_to_num import alpha2digit

from bot.screens import words
from puzzles import PuzzleError, language
from puzzles.language import N_, _
from puzzles.typed import quoted, tidy, unaccented, which_of, without_emphasis

EXAMPLE = N_("For example: `30 minutes`, `2h` or `3 days`.")

_SECONDS = {
    "month": 30 * 86_400,
    "week": 604_800,
    "day": 86_400,
    "hour": 3600,
    "minute": 60,
    "second": 1,
}
_WORD = re.compile(r"([^\W\d_]+)\.?")

# Babel knows the units of every language, and text2num its numbers. These words are all the rest.
_IN = "in|for|en|em|dentro de|daqui a|durante|por|für"
_AND = "and|und|y|e"
_ONE = "an?|eine[mnr]?|1"
_HALF = f"(?:(?:{_ONE}) )?(?:half(?: an?)?|halbe[nr]?|medi[ao]|mei[ao])"

_PART = re.compile(
    rf"(?:(?P<half>{_HALF})|(?P<number>[0-9]*[.,][0-9]{{1,2}}|[0-9]+)|{_ONE}) "
    rf"(?P<unit>{'|'.join(_SECONDS)})\b(?P<and_a_half> (?:{_AND}) {_HALF}$)?"
    rf"(?: ?,)?(?: (?:{_AND})(?= ))? ?"
)


def seconds(typed: str, allowed: range) -> int:
    text = without_emphasis(tidy(typed, 60, _(EXAMPLE))).lower().rstrip(".,!")
    _require_one_reading(typed, text)
    found = {_total(_spelt(text, each.code)) for each in language.available()} - {None}
    total = found.pop() if len(found) == 1 else None
    if total is None:
        raise PuzzleError(
            _(
                "I can't read {typed} as a length of time. {example}",
                typed=quoted(typed or "?"),
                example=_(EXAMPLE),
            )
        )
    if total not in allowed:
        raise PuzzleError(
            _(
                "That must last from {shortest} to {longest}. {example}",
                shortest=words.span(allowed[0]),
                longest=words.span(allowed[-1]),
                example=_(EXAMPLE),
            )
        )
    return total


def _require_one_reading(typed: str, text: str) -> None:
    if text.isdecimal():
        raise which_of(typed, f"{text} minutes", f"{text} hours")
    if clock := re.fullmatch("([0-9]+):([0-5][0-9])", text):
        raise which_of(typed, f"{clock[1]}h {clock[2]}m", f"{clock[1]}m {clock[2]}s")
    if dotted := re.search(r"([0-9]+)[.,]([0134]5|[1-4]0|55) ?(?:h|st)", text):
        hours, past = dotted.groups()
        raise which_of(typed, f"{hours}h {int(past)}m", f"{hours}h {int(past) * 60 // 100}m")


def _spelt(text: str, code: str) -> str:
    """Returns text in one language with its numbers in digits, and its units in English."""
    units = _units(code) | _units("en")
    text = re.sub("(?<=[a-z0-9])-(?=[a-z])", " ", text)
    text = _WORD.sub(lambda word: f" {units.get(unaccented(word[1]), word[0])} ", text)
    # The library would read the unit "second" as 2nd.
    pieces = " ".join(text.split()).split("second")
    return "second".join(alpha2digit(piece, code[:2], threshold=0) for piece in pieces)


def _total(text: str) -> int | None:
    """Returns the seconds in spelt text, or None unless every word of it is understood."""
    text = re.sub(f"^(?:{_IN}) ", "", text)
    text = re.sub(f"(?<=[0-9]) (?:{_AND}) {_HALF}(?= )", ".5", text)
    # In `1h30`, the last number is minutes.
    text = re.sub(r"(?<=hour )[0-5][0-9]$", r"\g<0> minute", text)
    total, place, larger = 0.0, 0, float("inf")
    while (part := _PART.match(text, place)) and _SECONDS[part["unit"]] < larger:
        amount = 0.5 if part["half"] else float((part["number"] or "1").replace(",", "."))
        place, larger = part.end(), _SECONDS[part["unit"]]
        total += (amount + 0.5 * bool(part["and_a_half"])) * larger
    return round(total) if 0 < place == len(text) else None


@cache
def _units(code: str) -> dict[str, str]:
    found = {
        unaccented(word): unit
        for unit in _SECONDS
        for length in ("long", "short", "narrow")
        for amount in (1, 2)
        for word in _WORD.findall(format_unit(amount, f"duration-{unit}", length, locale=code))
    }
    # Babel has neither "hrs" nor the "Tagen" of "in 3 Tagen".
    return {word + end: unit for word, unit in found.items() if word[1:] for end in "sn"} | found
