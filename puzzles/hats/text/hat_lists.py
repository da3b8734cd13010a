"""Reads the lists in a puzzle's text: of numbers, of hats with their amounts, and of deals."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice

from puzzles.colour_words import HATS, anglicised, joined_in_english
from puzzles.errors import PuzzleError
from puzzles.hats.model.colours import COLOURS, EMOJI, read_hats, require_plain_b
from puzzles.hats.model.outline import HIGHEST_NUMBER, MOST_HATS
from puzzles.hats.text.hat_names import taken
from puzzles.language import _
from puzzles.typed import in_digits, quoted, which_of

_SPAN = re.compile(r"([0-9]+) ?(?:\.{2,3}|-|to|through) ?([0-9]+)")
_THOUSANDS = re.compile(r"(?:\.\.|-|to|through) ?[0-9],[0-9]{3}\b|\b[0-9],0[0-9]{2}\b")
_BETWEEN = re.compile(r"[,;/&+|]|\b(?:and|or)\b")
_NOISE = re.compile(r"\b(?:hats?|seats?|from|the|numbers?|colou?rs?)\b|[][(){}]")
_OWN_WORD = re.compile(r"\b(?!to\b|through\b)[^\W\d_]+\b")
_USUAL = "|".join(COLOURS)
_WORD = rf"(?:{_USUAL})s?\b|[^\W\d_]+\b|[{''.join(EMOJI)}]"


def numbers(text: str) -> list[int]:
    """Reads a list such as `2, 3 and 5..7`."""
    found: list[int] = []
    for item in _SPAN.sub(r"\1..\2", " ".join(_items(text))).split():
        if not re.fullmatch(r"[0-9]+(\.\.[0-9]+)?", item):
            raise PuzzleError(_("I expected a number, and not {typed}.", typed=quoted(item)))
        first, *__, last = map(_number, item.split("..") * 2)
        if first > last:
            raise PuzzleError(_("A range goes upwards, and {typed} doesn't.", typed=quoted(item)))
        found += range(first, last + 1)
        if len(found) > MOST_HATS:
            raise PuzzleError(_("A list can have up to {most:,} numbers.", most=MOST_HATS))
    return found


def amounts(text: str) -> Counter[str]:
    """Reads how many there are of each hat, by its name or its digits."""
    english = joined_in_english(anglicised(text, HATS))
    if noise := [part for part in map(str.strip, _BETWEEN.split(english)) if _is_noise(part)]:
        raise taken(noise[0])
    items, found = _items(english), Counter[str]()
    if any(
        re.search(_WORD, re.sub(r"\b(?:of|to|through)\b|(?<=[0-9]) ?x", " ", each))
        for each in items
    ):
        try:
            for item in items:
                found.update(_named(item, _as_colours))
        except _OwnWordError:
            return sum(
                (_named(item, _as_word, is_alone=len(items) == 1) for item in items), Counter()
            )
        require_plain_b(text, map(COLOURS.index, islice(found.elements(), MOST_HATS)))
        return found
    for item in items:
        if times := re.fullmatch(r"([0-9]+) ?(?:[x×*]|of) ?([0-9]+)", item):
            found[str(_number(times[2]))] += _number(times[1])
        elif len(items) > 1 and (pair := re.fullmatch("([0-9]+) ([0-9]+)", item)):
            raise which_of(item, f"{pair[1]} x {pair[2]}", f"{pair[1]}, {pair[2]}")
        else:
            found.update(map(str, numbers(item)))
    return found


def odds(text: str) -> Counter[str]:
    """Reads amounts, which may be percentages."""
    found = amounts(text.replace("%", " "))
    if "%" in text and found.total() != 100:
        raise PuzzleError(_("The percentages must add up to 100."))
    return found


def deals(text: str) -> list[list[str]]:
    """Commas part the deals and spaces their hats, unless brackets or semicolons part the deals."""
    text = joined_in_english(anglicised(text, HATS))
    listed = re.findall(r"[(\[]([^][()]+)[)\]]", text)
    if not listed or re.sub(r"[(\[][^][()]+[)\]]|[][\s,;]|and", "", text):
        listed = re.split("[;/|]" if re.search("[;/|]", text) else r",|\band\b", text)
    listed = [deal for deal in listed if deal.strip()]
    if re.search("[0-9]", text):
        if any(_OWN_WORD.search(item) for deal in listed for item in _items(deal)):
            raise PuzzleError(_("The hats must be all words, or all numbers."))
        return [[*map(str, numbers(deal))] for deal in listed]
    try:
        found = [_as_colours(deal) for deal in listed]
    except _OwnWordError:
        return [
            [name for word in re.findall(_WORD, deal) for name in _as_word(word)] for deal in listed
        ]
    require_plain_b(text, *(map(COLOURS.index, deal) for deal in found))
    return found


def has_span(text: str) -> bool:
    return any(map(_SPAN.search, _items(text)))


def _is_noise(part: str) -> bool:
    return part.isalpha() and bool(_NOISE.fullmatch(part))


def _items(text: str) -> list[str]:
    if found := _THOUSANDS.search(text):
        readings = (text.replace(found[0], found[0].replace(",", mark)) for mark in ("", ", "))
        raise which_of(text, *readings)
    # As `1st`, the name `first` would be one hat that is called `st`.
    pieces = re.split(r"\b(first|second|third|\w+th)\b", text)
    pieces[::2] = map(in_digits, pieces[::2])
    parts = _BETWEEN.split(_NOISE.sub(" ", "".join(pieces)))
    return [" ".join(part.split()) for part in parts if part.strip()]


class _OwnWordError(Exception):
    """A list has a word that is no usual colour, so its letters are not colours either."""


def _as_colours(text: str) -> list[str]:
    # `BBW` is three hats, but `row`, `boy` and `wry` are words.
    if re.search(r"\b(?=[bwrgypou]{2,}\b)(?:\w*o\w*|\w*y)\b", re.sub(r"\bor\b", "", text)):
        raise _OwnWordError
    try:
        return [COLOURS[hat] for hat in read_hats(re.sub(rf"\b({_USUAL})s\b", r"\1", text))]
    except PuzzleError:
        raise _OwnWordError from None


def _as_word(word: str) -> list[str]:
    is_usual = word.removesuffix("s") in COLOURS or word in EMOJI
    return _as_colours(word) if is_usual else [word]


def _named(item: str, read: Callable[[str], list[str]], *, is_alone: bool = True) -> Counter[str]:
    """Reads a list such as `3 black 2 white`, `black x 3` or `black black white`."""
    word = f"({_WORD})"
    before, after = (
        rf"(?:([0-9]+) ?(?:[×*]|x(?=\W))? ?)?{word} ?",
        rf"{word} ?[x×*:=]? ?([0-9]+) ?",
    )
    # Atomic, since a colour matches in two ways, and a bad list would take exponential time.
    if re.fullmatch(f"(?>{after})+", item):
        pairs = [(count, colour) for colour, count in re.findall(after, item)]
    elif re.fullmatch(f"(?>{before})+", item) and not re.search(r"[0-9](st|nd|rd|th)\b", item):
        pairs = re.findall(before, item)
    else:
        raise PuzzleError(
            _(
                "I can't read {typed} as hats. They are all numbers, or all single words of "
                "letters.",
                typed=quoted(item),
            )
        )
    found = Counter[str]()
    for count, colour in pairs:
        for hat in read(colour):
            found[hat] += _number(count or "1")
    # `light blue` must not become two hats.
    has_counts = {bool(count) for count, __ in pairs}
    if (
        read is _as_word
        and pairs[1:]
        and (len(has_counts) > 1 or has_counts | {is_alone} == {False})
    ):
        raise PuzzleError(
            _(
                "Is {typed} one hat, or several? A hat's name is one word, and commas go between "
                "hats.",
                typed=quoted(item),
            )
        )
    return found


def _number(digits: str) -> int:
    if len(digits) > 9 or int(digits) > HIGHEST_NUMBER:
        raise PuzzleError(_("A number here can be up to {most:,}.", most=HIGHEST_NUMBER))
    return int(digits)
