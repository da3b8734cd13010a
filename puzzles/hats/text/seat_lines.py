"""Reads the lines of a puzzle that are about seats: what they see and wear, and what is asked."""

import re
from collections.abc import Collection
from dataclasses import replace

from puzzles.errors import PuzzleError
from puzzles.hats.model.outline import Odds, Outline, Shape
from puzzles.hats.text import hat_lists
from puzzles.language import _
from puzzles.typed import in_digits, quoted

SHAPES: dict[Shape, str] = {
    "room": "(in )?(a )?room|all|all others|everyone( else)?|everybody( else)?",
    "line": "(in )?(a )?line|ahead",
    "ring": "(in )?(a )?(ring|circle)|(both )?neighbou?rs",
    "nobody": "nobody|no ?one|none|nothing",
}
THE_REST = re.compile("(?:everyone|everybody|all) else|(?:all )?(?:the )?(?:others|rest)")
OF_SEATS = re.compile(r"(.*?)\b(sees?|wears?|(?:is|are) told)\b ?:?(.*)")


def _seats_in(outline: Outline, text: str) -> list[int]:
    if re.fullmatch(SHAPES["nobody"], text.strip()):
        return []
    if re.fullmatch(SHAPES["room"], text.strip()):
        return [*range(outline.seats)]
    seats = hat_lists.numbers(text.replace("'s", ""))
    if not seats or not 1 <= min(seats) <= max(seats) <= outline.seats:
        raise PuzzleError(_("The seats are 1 to {last}.", last=outline.seats))
    return [seat - 1 for seat in seats]


def subjects(outline: Outline, text: str, named: Collection[int]) -> list[int]:
    if not THE_REST.fullmatch(text):
        return _seats_in(outline, text)
    if rest := [seat for seat in range(outline.seats) if seat not in named]:
        return rest
    raise PuzzleError(_("No seat is left for {typed}. Name the seats.", typed=quoted(text)))


def sight(outline: Outline, value: str, line: int) -> Outline:
    viewers, __, viewed = parts(value)
    sights, seen = dict(outline.sights), _seats_in(outline, viewed)
    if re.fullmatch("(?:the )?[0-9]+ (?:hats?|seats)", in_digits(viewed.strip())):
        raise PuzzleError(_("Which ones? Name their seats."))
    if not (seats := subjects(outline, viewers, sights)):
        raise PuzzleError(_("Say whom each seat does see, in place of who is not seen."))
    for seat in seats:
        if seat in seen and not re.fullmatch(SHAPES["room"], viewed.strip()):
            raise PuzzleError(_("Seat {seat} can't see its own hat.", seat=seat + 1))
        if seat in sights and _clash({*sights[seat]}, {*seen} - {seat}, outline.seats):
            raise PuzzleError(
                _(
                    "Two lines disagree on what seat {seat} sees. Keep one, or use "
                    "`everyone else`.",
                    seat=seat + 1,
                )
            )
        sights[seat] = tuple(sorted({*sights.get(seat, ()), *seen} - {seat}))
    return replace(outline, sights=tuple(sorted(sights.items())))


def _clash(one: set[int], other: set[int], seats: int) -> bool:
    """Two lines about a seat add up, unless one says that it sees nobody, or everyone."""
    return one != other and not {len(one), len(other)}.isdisjoint({0, seats - 1})


def wears(outline: Outline, value: str, line: int) -> Outline:
    if outline.dealer not in ("hats", "odds") or outline.levels or outline.cycles:
        raise PuzzleError(
            _("A seat can have its own hats only with `hats:` or `odds:`, and no `cycle:`.")
        )
    wearers, __, worn = parts(value)
    seats = subjects(outline, wearers, own := dict(outline.wears))
    odds = _odds(
        outline, re.sub(r"^(?:only|either|one of|an?(?= \w+ (?:or|hat)\b))\b", "", worn.strip())
    )
    if not seats:
        raise PuzzleError(_("Which ones? Name their seats."))
    for seat in seats:
        if own.setdefault(seat, odds) != odds:
            raise PuzzleError(
                _(
                    "Two lines disagree on what seat {seat} wears. Keep one, or use "
                    "`everyone else`.",
                    seat=seat + 1,
                )
            )
    return replace(outline, wears=tuple(own.items()))


def _odds(outline: Outline, typed: str) -> Odds:
    amounts = +hat_lists.odds(typed)
    if not amounts or re.fullmatch(
        r"[0-9]+ (?:hats?|colou?rs?|numbers?)", in_digits(typed).strip()
    ):
        raise PuzzleError(_("Which hats? List those that the seat may wear."))
    hats = outline.by_word
    if unknown := [word for word in amounts if word not in hats]:
        raise PuzzleError(
            _(
                "No hat in this puzzle is {hat}. `{key}:` lists all that anyone may wear.",
                hat=quoted(unknown[0]),
                key=outline.dealer,
            )
        )
    return tuple(sorted((hats[word], amount) for word, amount in amounts.items()))


def ask(outline: Outline, value: str, line: int) -> Outline:
    is_whole = is_all(outline, value) or re.fullmatch("(the )?(whole )?deal", value)
    return replace(outline, asks="all" if is_whole else one_seat(outline, value))


def is_all(outline: Outline, text: str) -> bool:
    if THE_REST.fullmatch(text) or (text == "both" and outline.seats != 2):
        raise PuzzleError(_("Name one seat here, or `all`."))
    return bool(re.fullmatch(f"{SHAPES['room']}|both", text))


def one_seat(outline: Outline, text: str) -> int:
    seats = _seats_in(outline, text)
    if len(seats) != 1:
        raise PuzzleError(_("Name one seat here, or `all`."))
    return seats[0]


def parts(value: str) -> tuple[str, ...]:
    found = OF_SEATS.fullmatch(value)
    assert found is not None
    return found[1].strip().removesuffix(" can").removesuffix(":"), found[2], found[3]
