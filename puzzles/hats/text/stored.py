"""The strict form in which a puzzle is stored, and from which it is run again.

It is the text that `Outline.text` writes, in no other spelling. This reader is apart from
reading.py, which can therefore change without moving the meaning of anything that is stored.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import strict
from puzzles.hats.formulas.reading import parse_formula
from puzzles.hats.model.colours import COLOURS, MOST_SEATS
from puzzles.hats.model.outline import (
    LONGEST_TEXT,
    MOST_LEVELS,
    Claim,
    Expression,
    Outline,
    Statement,
)
from puzzles.hats.text.formulas import is_plain
from puzzles.hats.text.validating import Puzzle, is_slow
from puzzles.language import _

LONGEST = 3 * LONGEST_TEXT
"""A record may hold anything, and no stored puzzle is nearly so long."""

_KEYED = re.compile("([a-z]+): (.+)")
_OF_A_SEAT = re.compile("(all|[0-9]+) (sees|is told|says?|learn) (.+)")
_CLAIMS = {
    claim: re.compile(claim.format(other="(?P<other>[0-9]+)", about="(?P<about>.+)"))
    for claim in Claim
    if claim is not Claim.NEWS
}
_WEARS = re.compile("([0-9, ]+) wears? (.+)")
_HAT = re.compile(r"(?:([0-9]{1,4}) (?:x (?=[0-9]))?)?(\w+)|([0-9]{1,4})\.\.([0-9]{1,4})")
_small, _large = lru_cache(maxsize=64)(Puzzle), lru_cache(maxsize=1)(Puzzle)


def text_of(outline: Outline) -> str:
    """A formula that is not plain goes in braces, to tell it from one that 0.2.0 stored."""

    def braced(formula: Expression) -> Expression:
        return formula if is_plain(formula.text) else Expression(f"{{{formula.text}}}")

    def spoken(said: Statement) -> Statement:
        return replace(said, about=braced(Expression(said.about)).text) if said.about else said

    names = f"names: {' '.join(outline.names)}\n" if outline.names else ""
    return (
        names
        + replace(
            outline,
            givens=tuple(map(braced, outline.givens)),
            told=tuple((seat, braced(what)) for seat, what in outline.told),
            statements=tuple(map(spoken, outline.statements)),
            goal=outline.goal and braced(outline.goal),
        ).text()
    )


def read(text: str) -> Puzzle:
    """A large puzzle takes much memory, so few of those are remembered."""
    outline = outline_of(text)
    return (_large if is_slow(outline) else _small)(outline)


@lru_cache(maxsize=256)
def outline_of(text: str) -> Outline:
    outline, shape = Outline(seats=0), None
    try:
        _within(str(len(text)), LONGEST)
        for line in text.split("\n"):
            if keyed := _KEYED.fullmatch(line):
                changes = _keyed(outline, keyed[1], keyed[2])
            elif worn := _WEARS.fullmatch(line):
                changes = _wears(outline, worn[1], worn[2])
            else:
                changes = _of_a_seat(outline, *_parts(_OF_A_SEAT, line))
            outline, shape = replace(outline, **changes), changes.get("shape", shape)
        _within(str(outline.seats), MOST_SEATS)
    except (ValueError, LookupError):
        raise PuzzleError(_(strict.DAMAGED)) from None
    return replace(outline, shape=shape or ("nobody" if outline.sights else "room"))


def _keyed(outline: Outline, key: str, value: str) -> dict[str, Any]:
    match key:
        case "hats" | "odds" | "bag":
            return _hats(key, value, outline.names)
        case "deals":
            deals = tuple(
                tuple(_hat(word, outline.names) for word in deal.split())
                for deal in value.split(", ")
            )
            hats = tuple(sorted({hat for deal in deals for hat in deal}))
            return {"dealer": key, "deals": deals, "hats": hats, "numbered": value[0].isdigit()}
        case "stacks":
            levels = _within(value, MOST_LEVELS)
            return {"levels": levels, "hats": tuple(range(2**levels)), "numbered": True}
        case "seats":
            return {"seats": int(value)}
        case "cycle":
            return {"cycles": tuple(map(int, value.split(", ")))}
        case "given":
            return {"givens": (*outline.givens, _formula(value))}
        case "win" | "score":
            return {"is_win": key == "win", "goal": _formula(value)}
        case "ask":
            return {"asks": value if value == "all" else _within(value, outline.seats) - 1}
    worded: dict[str, dict[str, Any]] = {
        "title": {"title": value},
        "story": {"story": f"{outline.story}\n{value}".strip()},
        "names": {"names": tuple(value.split())},
        "numbering": {},
        "sees": {"shape": value},
        "answers": {"in_turn": value == "in turn"},
        "talk": {"talks": True, "in_turn": value == "in turn"},
        "pass": {"may_pass": value == "yes"},
        "repeat": {"may_repeat": value == "yes"},
    }
    return worded[key]


def _of_a_seat(outline: Outline, who: str, verb: str, what: str) -> dict[str, Any]:
    seat = None if who == "all" else _within(who, outline.seats) - 1
    if verb == "sees":
        others = sorted(_within(n, outline.seats) - 1 for n in re.findall("[0-9]+", what))
        return {"sights": tuple(sorted([*outline.sights, (seat, tuple(others))]))}
    if verb == "is told":
        return {"told": (*outline.told, (seat, _formula(what)))}
    claim, blanks = (Claim.NEWS, {"about": what}) if verb == "learn" else _claim(what)
    other = _within(blanks.get("other", "1"), outline.seats) - 1
    said = Statement(seat, claim, other, blanks.get("about", "").strip("{}"))
    return {"statements": (*outline.statements, said)}


def _claim(text: str) -> tuple[Claim, dict[str, str]]:
    for claim, pattern in _CLAIMS.items():
        if found := pattern.fullmatch(text):
            return claim, found.groupdict()
    raise ValueError(text)


def _wears(outline: Outline, who: str, what: str) -> dict[str, Any]:
    odds = replace(outline, **_hats("odds", what, outline.names)).odds
    if not {*outline.hats} >= dict(odds).keys():
        raise ValueError(what)
    own = ((_within(seat, outline.seats) - 1, odds) for seat in who.split(", "))
    return {"wears": tuple(sorted([*outline.wears, *own]))}


def _hats(dealer: str, value: str, names: Sequence[str]) -> dict[str, Any]:
    amounts: dict[int, int] = {}
    for item in value.split(", "):
        amount, name, first, last = _parts(_HAT, item)
        hats = [_hat(name, names)] if name else range(int(first), int(last) + 1)
        amounts |= dict.fromkeys(hats, int(amount or 1))
    listed = tuple(sorted(amounts))
    shares = () if dealer == "hats" else tuple(map(amounts.__getitem__, listed))
    return {"dealer": dealer, "hats": listed, "amounts": shares, "numbered": value[-1].isdigit()}


def _hat(word: str, names: Sequence[str]) -> int:
    """Version 0.2.0 stored no names, and gave each colour the same number in every puzzle."""
    return int(word) if word.isdigit() else (names or COLOURS).index(word)


def _formula(text: str) -> Expression:
    if text.startswith("{") or is_plain(text):
        return Expression(text.strip("{}"))
    # Version 0.2.0 stored a formula as it was typed, and its `/` rounded down.
    return Expression(strict.formula(parse_formula(text), {"/": "//"}))


def _parts(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    found = pattern.fullmatch(text)
    if found is None:
        raise ValueError(text)
    return found.groups("")


def _within(digits: str, highest: int) -> int:
    if not 1 <= int(digits) <= highest:
        raise ValueError(digits)
    return int(digits)
