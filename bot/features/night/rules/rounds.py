"""Defines the four kinds of round. A night stores each with its own copy of its puzzle."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from bot.tables.source import Source
from bot.tables.table import Settings
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.catalogue.riddles import Riddle
from puzzles.hats.games.talk import Talk, TalkSettings
from puzzles.hats.games.team import Hats, HatSettings
from puzzles.hats.model.rules import Score
from puzzles.hats.plans.problem import Problem
from puzzles.intuition import QUESTIONS, Question


class Kind(StrEnum):
    GUESS = "guess"
    PLAY = "play"
    PLAN = "plan"
    RIDDLE = "riddle"


MINUTES = {Kind.GUESS: 1, Kind.PLAY: 5, Kind.PLAN: 8, Kind.RIDDLE: 4}
HUDDLE_MINUTES, REVEAL_MINUTES = 3, 1


@dataclass(frozen=True)
class Guess:
    key: str
    kind: Literal[Kind.GUESS] = Kind.GUESS

    @property
    def question(self) -> Question:
        return QUESTIONS[self.key]


@dataclass(frozen=True)
class Play:
    hats: HatSettings | None = None
    talk: TalkSettings | None = None
    score: Score | None = None
    """A posed puzzle's score is kept here, so that scoring a table need not read the puzzle."""
    kind: Literal[Kind.PLAY] = Kind.PLAY

    @property
    def is_posed(self) -> bool:
        return bool((self.hats and self.hats.posed) or (self.talk and self.talk.text))

    @property
    def game(self) -> str:
        return Hats.name if self.hats else Talk.name

    @property
    def settings(self) -> Settings:
        return Settings(self.hats or self.talk)


@dataclass(frozen=True)
class Plan:
    puzzle: Problem | str
    """A string is a rung's id."""
    key: str = ""
    """A puzzle from /puzzle keeps its key here."""
    kind: Literal[Kind.PLAN] = Kind.PLAN

    @property
    def name(self) -> str:
        return self.puzzle if isinstance(self.puzzle, str) else self.key


@dataclass(frozen=True)
class Solve:
    riddle: Riddle
    """A riddle from /puzzle has level 0, and its setting is that puzzle's key."""
    kind: Literal[Kind.RIDDLE] = Kind.RIDDLE


@dataclass(frozen=True)
class Notes:
    """Only the host sees the notes. They are English, and are translated where they are shown."""

    ask: str = ""
    idea: str = ""
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Round:
    task: Guess | Play | Plan | Solve = field(repr=False)
    minutes: int
    source: Source = field(repr=False)
    notes: Notes = field(repr=False)

    @property
    def kind(self) -> Kind:
        return self.task.kind

    @property
    def problem(self) -> Problem:
        assert isinstance(self.task, Plan)
        puzzle = self.task.puzzle
        return (
            rungs()[puzzle].problem
            if isinstance(puzzle, str)
            else puzzle.as_posed(*self.source.our_words)
        )


def minutes_in_all(kind: Kind, minutes: int) -> int:
    """The total includes the round's huddle and its reveal."""
    return minutes + HUDDLE_MINUTES * (kind is Kind.PLAY) + REVEAL_MINUTES
