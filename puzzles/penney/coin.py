"""Reads a coin's chance of heads as people type it, and checks it against the limits."""

import re
from fractions import Fraction

from puzzles.colour_words import SIDES, anglicised
from puzzles.errors import PuzzleError
from puzzles.language import N_, _
from puzzles.typed import (
    in_digits,
    quoted,
    tidy,
    which_of,
    with_fractions_apart,
    without_emphasis,
    without_thousands_commas,
)

FAIR = Fraction(1, 2)
LARGEST_DENOMINATOR = 1000

EXAMPLE = N_("For example: `60%`, `0.6` or `3/5`.")

Coin = Fraction | float | str

_FILLER = re.compile(
    r"\b(?:p|pr|prob|probability|chance|odds|bias(?:ed)?|coin|the time|the|of|for|is|a"
    r"|about|lands?|comes up|on)\b|[=()~]"
)
_SIDE = re.compile(r"(?<![a-z])(?:(h)(?:eads?)?|(t)(?:ails?)?)\b(?: ?:)?")
_NUMBER = r"([0-9]*[.,]?[0-9]+) ?(%?)"
_PAIR = re.compile(rf"{_NUMBER} ?(/|in|:|-|to|, |and| ) ?{_NUMBER}")


def read_coin(heads: Coin) -> Fraction:
    """Returns the chance of heads."""
    if isinstance(heads, float) and 0 < heads < 1:
        near = Fraction(heads).limit_denominator(LARGEST_DENOMINATOR)
        heads = near if float(near) == heads else heads
    chance = heads if isinstance(heads, Fraction) else _typed_chance(str(heads))
    top, bottom = chance.as_integer_ratio()
    if not bottom <= 100 * top <= 99 * bottom:
        raise PuzzleError(
            _("The chance of heads must be from 1% to 99%. {example}", example=_(EXAMPLE))
        )
    if bottom > LARGEST_DENOMINATOR:
        raise PuzzleError(
            _(
                "That chance of heads is too fine: its denominator can be at most "
                "{largest_denominator:,}. Try `{nearest}`.",
                largest_denominator=LARGEST_DENOMINATOR,
                nearest=chance.limit_denominator(LARGEST_DENOMINATOR),
            )
        )
    return chance


def given_coin(heads: Coin) -> Fraction:
    """Reads a coin from a program, where `49/51` is a fraction and not a split."""
    written = isinstance(heads, str) and re.fullmatch("([1-9][0-9]?)/([1-9][0-9]{0,2})", heads)
    is_fraction = written and str(Fraction(written[0])) == heads
    return read_coin(Fraction(heads) if is_fraction else heads)


def _typed_chance(typed: str) -> Fraction:
    text = _plain(typed)
    sides = [heads or tails for heads, tails in _SIDE.findall(text)]
    if sides not in ([], ["h"], ["t"], ["h", "t"], ["t", "h"]):
        raise _unreadable(typed)
    text = " ".join(_SIDE.sub(" ", text).split()).strip("/:, ").replace(" ,", ",")
    is_tails = sides[:1] == ["t"]
    if text in ("fair", "even", "evens", "unbiased"):
        return FAIR
    if mixed := re.fullmatch(r"([0-9]+) ([1-9])/([2-9]) ?%", text):
        chance = (int(mixed[1]) + Fraction(int(mixed[2]), int(mixed[3]))) / 100
    elif single := re.fullmatch(_NUMBER, text):
        chance = _number(single[1]) / (100 if single[2] else 1)
        if chance >= 1 and not single[2]:
            raise PuzzleError(
                _(
                    "Is {typed} a percentage? If so, add `%`. {example}",
                    typed=quoted(typed),
                    example=_(EXAMPLE),
                )
            )
    elif (pair := _PAIR.fullmatch(text)) and _number(pair[4]):
        chance = _of_pair(pair, typed, sides)
    else:
        raise _unreadable(typed)
    return 1 - chance if is_tails else chance


def _plain(typed: str) -> str:
    text = without_emphasis(tidy(with_fractions_apart(typed), 60, _(EXAMPLE)).lower())
    text = text.rstrip(".,?!")
    text = anglicised(text, SIDES)
    text = re.sub(r"^(?:an? )?(?=third|quarter|fifth|tenth)|^(?:a |one[ -])?(?=half)", "1 ", text)
    text = re.sub(r"(?<=[a-z])-(?=third|quarter|fifth|tenth|[a-z]+ty\b)", " ", text)
    text = text if "%" in text else without_thousands_commas(text)
    text = in_digits(text.replace("half", "2nd").replace("quarter", "fourth"))
    text = re.sub(r" ([0-9]+)(?:nd|rd|th)s?\b", r"/\1", text).replace("\u2044", "/")
    text = re.sub(r"(?:times? )?(?:out of|\bin\b)", "in", re.sub("per ?cent", "%", text))
    return _FILLER.sub(" ", text)


def _of_pair(pair: re.Match[str], typed: str, sides: list[str]) -> Fraction:
    """Returns the first number's share: `3/5` is a fraction, and `60:40` is a split."""
    first, second, mark = _number(pair[1]), _number(pair[4]), pair[3]
    share, is_percent = first / (first + second), bool(pair[2] or pair[5])
    adds_up = first + second in ((100,) if is_percent else (1, 100, 1000))
    if mark == "in" and not is_percent:
        return first / second
    if (adds_up and (mark != "/" or is_percent)) or (first == second and (adds_up or mark in ":-")):
        return share
    if is_percent:
        raise PuzzleError(
            _(
                "The chances in {typed} don't add up to 100%. {example}",
                typed=quoted(typed),
                example=_(EXAMPLE),
            )
        )
    if len(sides) == 2:
        return share
    if mark not in ("/", ":", "to"):
        raise _unreadable(typed)
    if mark == "/" and not adds_up:
        return first / second
    if first > second and mark != "/":
        return share
    side, other_side = ("tails", "heads") if sides == ["t"] else ("heads", "tails")
    split = f"{float(100 * share):g}%" if adds_up else str(share)
    other = f"{pair[1]} in {pair[4]} {side}" if first < second else f"{split} {other_side}"
    raise which_of(typed, f"{split} {side}", other)


def _number(digits: str) -> Fraction:
    return Fraction(digits.replace(",", "."))


def _unreadable(typed: str) -> PuzzleError:
    return PuzzleError(
        _(
            "I can't read {typed} as a chance of heads. {example}",
            typed=quoted(typed or "?"),
            example=_(EXAMPLE),
        )
    )
