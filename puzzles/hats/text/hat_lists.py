"""Reads the lists in a puzzle's text: of numbers, of hats with their amounts, and of deals."""

import re
from collections import Counter
from itertools import islice

from puzzles.colour_words import HATS, anglicised
from puzzles.errors import PuzzleError
from puzzles.hats.model.colours import COLOURS, EMOJI, read_hats, require_plain_b
from puzzles.hats.model.outline import HIGHEST_NUMBER, MOST_HATS
from puzzles.hats.model.rules import Deal
from puzzles.language import _
from puzzles.typed import in_digits, quoted, which_of

_SPAN = re.compile(r"([0-9]+) ?(?:\.{2,3}|-|to|through) ?([0-9]+)")
_THOUSANDS = re.compile(r"(?:\.\.|-|to|through) ?[0-9],[0-9]{3}\b|\b[0-9],0[0-9]{2}\b")
_BETWEEN = re.compile(r"[,;/&+|]|\b(?:and|or)\b")
_NOISE = re.compile(r"\b(?:hats?|seats?|from|the|numbers?|colou?rs?)\b|[][(){}]")
_COLOUR = rf"(?:(?:{'|'.join(COLOURS)})s?\b|[{''.join(EMOJI)}])"


def numbers(text: str) -> list[int]:
    """Such as `2, 3 and 5..7`."""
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


def amounts(text: str) -> tuple[Counter[int], bool]:
    """How many there are of each hat, and whether the hats are numbers."""
    items, found = _items(anglicised(text, HATS)), Counter[int]()
    if any(re.search(_COLOUR, item) or not re.search("[0-9]", item) for item in items):
        for item in items:
            found.update(_colours(item))
        require_plain_b(text, islice(found.elements(), MOST_HATS))
        return found, False
    for item in items:
        if times := re.fullmatch(r"([0-9]+) ?(?:[x×*]|of) ?([0-9]+)", item):
            found[_number(times[2])] += _number(times[1])
        elif len(items) > 1 and (pair := re.fullmatch("([0-9]+) ([0-9]+)", item)):
            raise which_of(item, f"{pair[1]} x {pair[2]}", f"{pair[1]}, {pair[2]}")
        else:
            found.update(numbers(item))
    return found, True


def deals(text: str) -> tuple[list[Deal], bool]:
    """Commas part the deals and spaces their hats, unless brackets or semicolons part the deals."""
    text = anglicised(text, HATS)
    listed = re.findall(r"[(\[]([^][()]+)[)\]]", text)
    if not listed or re.sub(r"[(\[][^][()]+[)\]]|[][\s,;]|and", "", text):
        listed = re.split("[;/|]" if re.search("[;/|]", text) else r",|\band\b", text)
    listed = [deal for deal in listed if deal.strip()]
    if re.search("[0-9]", text):
        return [tuple(numbers(deal)) for deal in listed], True
    found = [tuple(read_hats(deal)) for deal in listed]
    require_plain_b(text, *found)
    return found, False


def has_span(text: str) -> bool:
    return any(map(_SPAN.search, _items(text)))


def _items(text: str) -> list[str]:
    if found := _THOUSANDS.search(text):
        readings = (text.replace(found[0], found[0].replace(",", mark)) for mark in ("", ", "))
        raise which_of(text, *readings)
    parts = _BETWEEN.split(_NOISE.sub(" ", in_digits(text)))
    return [" ".join(part.split()) for part in parts if part.strip()]


def _colours(item: str) -> Counter[int]:
    """Such as `3 black 2 white`, `black x 3` or `black black white`."""
    word = rf"({_COLOUR}|[a-z]+\b)"
    before, after = (
        rf"(?:([0-9]+) ?(?:[x×*](?![a-z]))? ?)?{word} ?",
        rf"{word} ?[x×*:=]? ?([0-9]+) ?",
    )
    # Atomic, since a colour matches in two ways, and a bad list would take exponential time.
    if re.fullmatch(f"(?>{after})+", item):
        pairs = [(count, colour) for colour, count in re.findall(after, item)]
    elif re.fullmatch(f"(?>{before})+", item):
        pairs = re.findall(before, item)
    else:
        raise PuzzleError(
            _(
                "I can't read {typed} as hats. They are all colours, or all numbers.",
                typed=quoted(item),
            )
        )
    found = Counter[int]()
    for count, colour in pairs:
        for hat in read_hats(colour.removesuffix("s")):
            found[hat] += _number(count or "1")
    return found


def _number(digits: str) -> int:
    if len(digits) > 9 or int(digits) > HIGHEST_NUMBER:
        raise PuzzleError(_("A number here can be up to {most:,}.", most=HIGHEST_NUMBER))
    return int(digits)
