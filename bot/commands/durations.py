"""Reads a length of time as people type it."""

import re

from timelength import English, FailureFlags, ParserSettings, TimeLength

from bot.commands import duration_words
from bot.screens import words
from puzzles import PuzzleError
from puzzles.language import N_, _
from puzzles.typed import in_digits, quoted, tidy, which_of, with_fractions_apart, without_emphasis

EXAMPLE = N_("For example: `30 minutes`, `2h` or `3 days`.")

# Left to itself, the library skips what it cannot read, and takes a bare number for seconds.
_STRICT = English(
    flags=FailureFlags.ALL,
    settings=ParserSettings(assume_scale="NEVER", allow_duplicate_scales=False),
)
_SIDE_BY_SIDE = re.compile(r"[0-9] (?:[0-9]|half\b|quarter\b(?! of))")
_RESPELLINGS = {
    r"^(?:(?:in|for|after|about) |~ ?)+|(?:'s?)? (?:from now|long|time)$": "",
    r"(?<=[0-9]),(?=[0-9]{1,2}(?![0-9]))": ".",
    r"(?<=[0-9a-z])-(?=[a-z])": " ",
    r"^an? (?=[a-z]+ (?:and|[0-9]))": "1 ",
    r"^(?:a )?couple(?: of)?": "2",
    r"^(?:a|1) fortnight$": "14 days",
    r"^([0-9]+ ?[hdw])s$": r"\1",
    r"^1 (?=half|quarter)": "a ",
    # A fraction belongs to the whole number before it, also across the unit.
    r"^([0-9]+) ?([a-z]+) and ((?:a )?half|a quarter|[13]/4)$": r"\1 and \3 \2",
    r"(?<=[0-9]) (?:(?:and )?(?:a half|1/2)|and half)\b": ".5",
    r"(?<=[0-9]) (?:and )?(?:a quarter|1/4)\b": ".25",
    r"(?<=[0-9]) (?:and )?3/4\b": ".75",
    r"^([0-9]+ ?h[a-z]*) ?([0-5]?[0-9])$": r"\1 \2 minutes",
    r"^([0-9]+ ?m(?:in[a-z]*)?) ?([0-5][0-9])$": r"\1 \2 seconds",
    r"^([0-9]+):([0-5][0-9]) ?h[a-z]*$": r"\1 hours \2 minutes",
    r"^([0-9]+):([0-5][0-9]):([0-5][0-9])$": r"\1 hours \2 minutes \3 seconds",
}
"""Spellings that the library lacks, in the order that they are put right."""


def seconds(typed: str, allowed: range) -> int:
    text = _plain(typed)
    _require_one_reading(typed, text)
    # The library drops signs, and adds up numbers that stand side by side.
    is_plain = re.fullmatch(r"[a-z0-9 .,/&+]+", text) and not _SIDE_BY_SIDE.search(text)
    found = TimeLength(text, locale=_STRICT).result if is_plain else None
    if found is None or not found.success:
        raise PuzzleError(
            _(
                "I can't read {typed} as a length of time. {example}",
                typed=quoted(typed or "?"),
                example=_(EXAMPLE),
            )
        )
    total = round(found.seconds)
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


def _plain(typed: str) -> str:
    text = tidy(with_fractions_apart(typed), 60, _(EXAMPLE))
    text = duration_words.in_english(without_emphasis(text).lower().rstrip(".!"))
    # Here "second" is a unit, and never 2nd.
    text = text.replace("second", "sec")
    text = " ".join(in_digits(text).replace("\u2044", "/").split())
    for spelling, meant in _RESPELLINGS.items():
        text = re.sub(spelling, meant, text)
    return text


def _require_one_reading(typed: str, text: str) -> None:
    if text.isdecimal():
        raise which_of(typed, f"{text} minutes", f"{text} hours")
    if clock := re.fullmatch("([0-9]+):([0-5][0-9])", text):
        raise which_of(typed, f"{clock[1]}h {clock[2]}m", f"{clock[1]}m {clock[2]}s")
    if dotted := re.fullmatch(r"([0-9]+)\.([0134]5|[1-4]0|55) ?h[a-z]*", text):
        hours, past = dotted.groups()
        raise which_of(typed, f"{hours}h {int(past)}m", f"{hours}h {int(past) * 60 // 100}m")
    if grouped := re.match(r"([1-9][0-9]{0,2})\.([0-9]{3})(?![0-9]) ?(.*)", text):
        # Much of the world writes thousands with a point.
        whole, rest, unit = grouped.groups()
        raise which_of(typed, f"{whole}{rest} {unit}", f"{whole}.{rest}0 {unit}")
