"""A programme is a list of rounds to prepare, such as `plan.rung.ebert-3` or `riddle.level.2`."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

from bot.features.night.rules.rounds import MINUTES, Kind, Notes, minutes_in_all
from bot.features.puzzles.rules import Published
from bot.tables.source import Source, folded
from puzzles import PuzzleError
from puzzles.language import N_, _, available, speaking
from puzzles.typed import tidy

FIRST, FRESH = "first", "fresh"
MOST_ROUNDS, LONGEST_TITLE = 12, 60
MOST_IN_A_SERVER, MOST_FOR_AN_AUTHOR = 20, 5
"""With the shipped programmes, a server's own fill one menu."""


class Shelf(StrEnum):
    QUESTION = "question"
    MODE = "mode"
    RUNG = "rung"
    LEVEL = "level"
    PUZZLE = "puzzle"
    """The puzzle is a classic, or the server's own."""
    FRESH = "fresh"


class Item(NamedTuple):
    kind: Kind
    shelf: Shelf
    key: str = ""

    @classmethod
    def named(cls, name: str) -> Self:
        kind, shelf, key = name.split(".")
        return cls(Kind(kind), Shelf(shelf), key)

    @property
    def name(self) -> str:
        return ".".join(self)


@dataclass(frozen=True)
class Programme:
    key: str
    """A saved programme's key is the digits of its id."""
    source: Source
    items: tuple[Item, ...]

    @property
    def minutes(self) -> int:
        return sum(minutes_in_all(item.kind, MINUTES[item.kind]) for item in self.items)


@cache
def shipped() -> dict[str, Programme]:
    listed = {
        key: Programme(key, Source(each["title"], each["story"]), items_in(each["rounds"]))
        for key, each in _data()["programmes"].items()
    }
    story = N_("Its plans and riddles are made for this night, so nobody can look them up.")
    names = "guess.fresh. riddle.level.1 plan.fresh. guess.fresh. play.mode.logic riddle.level.2"
    names += " plan.fresh. guess.fresh."
    fresh = Programme(FRESH, Source(N_("Something fresh"), story), items_in(names.split()))
    return listed | {FRESH: fresh}


def items_in(names: Sequence[str]) -> tuple[Item, ...]:
    return tuple(map(Item.named, names))


def notes_on(item: Item) -> Notes:
    found = _data()["notes"].get(item.name, {})
    return Notes(found.get("ask", ""), found.get("idea", ""), tuple(found.get("hints", ())))


def suits(kind: Kind, puzzle: Published) -> bool:
    """A reveal would give away a shut puzzle's answer."""
    can_play, is_riddle = puzzle.answer.fits_a_table, puzzle.is_for_logicians and not puzzle.talks
    fits = {
        Kind.GUESS: False,
        Kind.PLAY: can_play and not is_riddle,
        Kind.PLAN: not puzzle.is_for_logicians,
        Kind.RIDDLE: can_play and is_riddle and not puzzle.has_many_answers,
    }
    return fits[kind] and not puzzle.source.is_shut


def with_item(programme: Programme, item: Item) -> Programme:
    if len(programme.items) >= MOST_ROUNDS:
        raise PuzzleError(_("A programme has up to {most} rounds.", most=MOST_ROUNDS))
    return replace(programme, items=(*programme.items, item))


def without(programme: Programme, place: int, name: str) -> Programme:
    """The round's name must match too, so that an old panel removes no other round."""
    kept = (item for n, item in enumerate(programme.items) if (n, item.name) != (place, name))
    return replace(programme, items=tuple(kept))


def retitled(programme: Programme, title: str) -> Programme:
    title = " ".join(title.split())
    if len(title) > LONGEST_TITLE or not tidy(title, 20 * LONGEST_TITLE, ""):
        raise PuzzleError(_("A title has 1 to {most} characters.", most=LONGEST_TITLE))
    return replace(programme, source=replace(programme.source, title=title))


def require_own_title(programme: Programme, saved: Iterable[Programme]) -> None:
    if folded(programme.source.title) in _titles(p for p in saved if p.key != programme.key):
        raise PuzzleError(_("Another programme here already has that title. Choose another."))


def numbered(programme: Programme, others: Iterable[Programme]) -> Programme:
    """Put a number after the programme's title, if that is taken."""
    taken, title = _titles(others), programme.source.title
    for number in count(2):
        if folded(title) not in taken:
            break
        title = f"{programme.source.title[: LONGEST_TITLE - 5]} ({number})"
    return replace(programme, source=replace(programme.source, title=title))


def _titles(saved: Iterable[Programme]) -> set[str]:
    titles = [each.source.title for each in saved]
    for language in available():
        with speaking(language):
            titles += [_(each.source.title) for each in shipped().values()]
    return {*map(folded, titles)}


def require_room(saved: Sequence[Programme], author_id: int) -> None:
    if sum(each.source.is_by(author_id) for each in saved) >= MOST_FOR_AN_AUTHOR:
        raise PuzzleError(
            _(
                "You have {most} programmes here, which is the most. Delete one to make room.",
                most=MOST_FOR_AN_AUTHOR,
            )
        )
    if len(saved) >= MOST_IN_A_SERVER:
        raise PuzzleError(
            _(
                "This server has {most} programmes, which is the most. A moderator can "
                "delete some.",
                most=MOST_IN_A_SERVER,
            )
        )


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parents[1] / "programmes.toml").read_text("utf-8"))
