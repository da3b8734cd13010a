"""A programme is a list of rounds to prepare, such as `plan.rung.ebert-3` or `riddle.level.2`."""

import tomllib
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

from bot.features.night.rules.own_questions import OwnQuestion
from bot.features.night.rules.rounds import MINUTES, Kind, Notes, minutes_in_all
from bot.features.puzzles.rules import Published
from bot.tables.player import Player
from bot.tables.source import Source, folded
from puzzles import PuzzleError
from puzzles.hats.plans.problem import Problem
from puzzles.language import _, available, speaking
from puzzles.questions.question import EDGES
from puzzles.typed import tidy

FIRST, FRESH = "first", "fresh"
MOST_ROUNDS, LONGEST_TITLE = 12, 60
MOST_IN_A_SERVER, MOST_FOR_AN_AUTHOR = 200, 25
"""An author's own programmes fill one menu."""


class Shelf(StrEnum):
    QUESTION = "question"
    """The question is a classic."""
    BANK = "bank"
    OWN = "own"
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

    @property
    def minutes(self) -> int:
        """Any question but a classic has more to read, or to work out."""
        return MINUTES[self.kind] + (self.kind is Kind.GUESS and self.shelf is not Shelf.QUESTION)


@dataclass(frozen=True)
class Programme:
    key: str
    """A saved programme's key is the digits of its id."""
    source: Source
    items: tuple[Item, ...]
    questions: Mapping[str, OwnQuestion] = field(default_factory=dict)
    """These go by their items' keys, and only the author may see them."""

    @property
    def minutes(self) -> int:
        return sum(minutes_in_all(item.kind, item.minutes) for item in self.items)


@cache
def shipped() -> dict[str, Programme]:
    """They are in the order of the course."""
    return {
        key: Programme(key, Source(each["title"], each["story"]), items_in(each["rounds"]))
        for key, each in _data()["programmes"].items()
    }


def items_in(names: Sequence[str]) -> tuple[Item, ...]:
    return tuple(map(Item.named, names))


def notes_on(item: Item) -> Notes:
    found = _data()["notes"].get(item.name, {})
    return Notes(found.get("ask", ""), found.get("idea", ""), tuple(found.get("hints", ())))


def suits(kind: Kind, puzzle: Published) -> bool:
    """A reveal would give away a shut puzzle's answer."""
    can_play, is_riddle = puzzle.answer.fits_a_table, puzzle.is_for_logicians and not puzzle.talks
    fits = {
        Kind.GUESS: not puzzle.is_for_logicians and is_worth_a_guess(puzzle.posed),
        Kind.PLAY: can_play and not is_riddle,
        Kind.PLAN: not puzzle.is_for_logicians,
        Kind.RIDDLE: can_play and is_riddle and not puzzle.has_many_answers,
    }
    return fits[kind] and not puzzle.source.is_shut


def is_worth_a_guess(problem: Problem) -> bool:
    """This goes by the text, since reading a large puzzle's rules takes a while."""
    return problem.is_proved and "\nwin:" in problem.text and problem.score not in EDGES


def with_question(programme: Programme, key: str, question: OwnQuestion) -> Programme:
    if key not in programme.questions:
        programme = with_item(programme, Item(Kind.GUESS, Shelf.OWN, key))
    return replace(programme, questions={**programme.questions, key: question})


def question_in(programme: Programme, key: str, user_id: int) -> OwnQuestion:
    require_author_of_questions(programme, user_id)
    if key not in programme.questions:
        raise PuzzleError(_("That question has been removed from the programme."))
    return programme.questions[key]


def require_author_of_questions(programme: Programme, user_id: int) -> None:
    """A pupil who could rehearse a teacher's programme would see its answers."""
    if programme.questions and not programme.source.is_by(user_id):
        raise PuzzleError(
            _(
                "That programme has its author's own questions, so only they can host it. "
                "**Copy** takes the other rounds."
            )
        )


def copied(original: Programme, key: str, author: Player) -> Programme:
    questions = original.questions if original.source.is_by(author.id) else {}
    items = (item for item in original.items if item.shelf is not Shelf.OWN or questions)
    return Programme(key, Source(author=author), tuple(items), questions)


def moved(programme: Programme, place: int, name: str, to: int) -> Programme:
    rest = [*without(programme, place, name).items]
    if len(rest) < len(programme.items):
        rest.insert(to, programme.items[place])
    return replace(programme, items=tuple(rest))


def with_item(programme: Programme, item: Item) -> Programme:
    if len(programme.items) >= MOST_ROUNDS:
        raise PuzzleError(_("A programme has up to {most} rounds.", most=MOST_ROUNDS))
    return replace(programme, items=(*programme.items, item))


def without(programme: Programme, place: int, name: str) -> Programme:
    """The round's name must match too, so that an old panel removes no other round."""
    kept = tuple(item for n, item in enumerate(programme.items) if (n, item.name) != (place, name))
    questions = {
        item.key: programme.questions[item.key] for item in kept if item.key in programme.questions
    }
    return replace(programme, items=kept, questions=questions)


def retitled(programme: Programme, title: str) -> Programme:
    title = " ".join(title.split())
    if len(title) > LONGEST_TITLE or not tidy(title, 20 * LONGEST_TITLE, ""):
        raise PuzzleError(_("A title has 1 to {most} characters.", most=LONGEST_TITLE))
    return replace(programme, source=replace(programme.source, title=title))


def require_own_title(programme: Programme, saved: Iterable[Programme]) -> None:
    if folded(programme.source.title) in titles(p for p in saved if p.key != programme.key):
        raise PuzzleError(_("Another programme here already has that title. Choose another."))


def numbered(programme: Programme, taken: Container[str]) -> Programme:
    """Put a number after the programme's title, if that is among the `titles`."""
    title = programme.source.title
    for number in count(2):
        if folded(title) not in taken:
            break
        title = f"{programme.source.title[: LONGEST_TITLE - 5]} ({number})"
    return replace(programme, source=replace(programme.source, title=title))


def titles(saved: Iterable[Programme]) -> set[str]:
    found = [each.source.title for each in saved]
    for language in available():
        with speaking(language):
            found += [_(each.source.title) for each in shipped().values()]
    return {*map(folded, found)}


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
