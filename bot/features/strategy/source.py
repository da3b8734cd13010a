"""A posed puzzle as a problem to write plans for. Its title and story are kept beside its rules."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from bot.tables.player import Player
from puzzles.hats.rules import Rules
from puzzles.language import N_
from puzzles.puzzle.outline import Outline
from puzzles.puzzle.reading import outline_of
from puzzles.puzzle.validating import Puzzle, validated
from puzzles.strategy.posed import Posed
from puzzles.strategy.problem import Problem

UNTITLED = N_("A player's puzzle")


@dataclass(frozen=True)
class Source:
    title: str = ""
    story: str = ""
    author: Player | None = None
    """None for a classic, whose title and story are in the catalogue."""
    is_shut: bool = False
    """Its author keeps the answer, and the best score, to themselves."""

    def is_by(self, user_id: int) -> bool:
        return self.author is not None and self.author.id == user_id

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        if self.is_by(user_id):
            return replace(self, title="", story="", author=stand_in)
        return self


def problem_of(posed: Posed, source: Source) -> Problem:
    """A problem's title and story get translated, so it never holds a player's.

    Nor does it hold the best plan, which only Solve gives out.
    """
    is_ours = source.author is None and source.title
    title, story = (source.title, source.story) if is_ours else (UNTITLED, "")
    is_proved = posed.score == posed.bound
    return Problem(title, story, _unread(posed.text), "mean", posed.score, is_proved, None)


class _Unread(Puzzle):
    """Its deals are listed only once its rules are wanted, which need not be on the event loop."""

    text: str

    def __init__(self, text: str) -> None:
        self.__dict__["text"] = text

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _unread, (self.text,)

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.text)

    @cached_property
    def rules(self) -> Rules:
        return validated(self.outline).rules


@lru_cache(maxsize=2)
def _unread(text: str) -> Puzzle:
    return _Unread(text)
