"""Defines the four kinds of round. A night stores each with its own copy of its puzzle."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import Literal, Self

from bot.tables.player import Player
from bot.tables.source import Source
from bot.tables.table import Settings
from puzzles.bluff.game import BluffSettings, LiarsDice
from puzzles.dice.game import Dice, DiceSettings
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.catalogue.riddles import Riddle
from puzzles.hats.games.talk import Talk, TalkSettings
from puzzles.hats.games.team import Hats, HatSettings
from puzzles.hats.model.rules import Score
from puzzles.hats.plans.problem import Problem
from puzzles.penney.game import Penney, PenneySettings
from puzzles.questions import bank
from puzzles.questions.classics import CLASSICS
from puzzles.questions.question import Question
from puzzles.questions.written import Written


class Kind(StrEnum):
    GUESS = "guess"
    PLAY = "play"
    PLAN = "plan"
    RIDDLE = "riddle"


MINUTES = {Kind.GUESS: 1, Kind.PLAY: 5, Kind.PLAN: 8, Kind.RIDDLE: 4}
HUDDLE_MINUTES, REVEAL_MINUTES = 3, 1

DUELS = {
    "coins": (Penney.name, PenneySettings("dealt", level="casual")),
    "dice": (Dice.name, DiceSettings("dealt", level="casual")),
    "bluff": (LiarsDice.name, BluffSettings("dice", seats=2, level="perfect", rounds=2)),
}
"""A casual bot opens a duel at random, so every board asks for a different reply."""
DUELS_IN_A_ROUND = 4

Guessed = int | str
"""A guess is an option's place, or else a number as a fraction."""


@dataclass(frozen=True)
class Guess:
    key: str = ""
    """A classic is stored by its key."""
    kind: Literal[Kind.GUESS] = Kind.GUESS
    asked: bank.Stored | None = None
    answer: str = ""
    """The answer is kept here, so that scoring need not work it out."""

    @classmethod
    def of(cls, question: bank.Stored) -> Self:
        return cls(asked=question, answer=question.answer)

    @property
    def question(self) -> Question:
        return self.asked or CLASSICS[self.key]

    @property
    def typed(self) -> Written | None:
        """Returns the question if its answer is a number to type."""
        return self.asked if isinstance(self.asked, Written) and self.asked.span else None

    @property
    def right(self) -> str:
        return self.answer or self.question.answer

    def option(self, guess: Guessed) -> str:
        if self.typed:
            return self.typed.option_for(Fraction(guess))
        return self.question.options[int(guess)]


@dataclass(frozen=True)
class Play:
    hats: HatSettings | None = None
    talk: TalkSettings | None = None
    score: Score | None = None
    """A posed puzzle's score is kept here, so that scoring a table need not read the puzzle."""
    kind: Literal[Kind.PLAY] = Kind.PLAY
    duel: Literal["coins", "dice", "bluff"] | None = None
    """In a duel, the team's members take turns against a bot."""

    @property
    def is_posed(self) -> bool:
        return bool((self.hats and self.hats.posed) or (self.talk and self.talk.text))

    @property
    def game(self) -> str:
        return DUELS[self.duel][0] if self.duel else Hats.name if self.hats else Talk.name

    @property
    def switch(self) -> str:
        return Dice.name if self.duel == "bluff" else self.game if self.duel else Hats.name

    @property
    def settings(self) -> Settings:
        return Settings(DUELS[self.duel][1] if self.duel else self.hats or self.talk)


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

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        task = self.task
        if (
            self.source.is_by(user_id)
            and isinstance(task, Guess)
            and isinstance(task.asked, Written)
        ):
            task = replace(task, asked=task.asked.without_words())
        return replace(self, task=task, source=self.source.with_stand_in(user_id, stand_in))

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
