"""Defines what a player has done so far in Show me, as it is stored."""

import zlib
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce
from typing import Self

from bot.tables import serialization
from puzzles.hats.learning.lesson import MOST_EXAMPLES, Example
from puzzles.hats.model.rules import Situation

ASKED_AGAIN = 4
MOST_STEPS = 2 * MOST_EXAMPLES


class Move(StrEnum):
    """A move is what a button does. Its value is in the button's id, and in stored steps."""

    LOOK = "look"
    SAY = "say"
    SKIP = "skip"
    UNDO = "undo"
    GRADE = "grade"
    MORE = "more"
    CLEAR = "clear"
    AGREE = "agree"
    PAGE = "page"
    LIST = "list"
    CORRECT = "correct"
    DEAL = "deal"
    MEND = "mend"
    ONLY_HERE = "here"
    RETHINK = "alike"


@dataclass(frozen=True)
class Step:
    move: Move
    example: Example | None = None
    forgets: tuple[int, ...] = ()
    """These are places among the examples before this step."""


@dataclass(frozen=True)
class Taught:
    """This is what the steps add up to."""

    examples: tuple[Example, ...] = ()
    wanted: int = 0
    """Questions go on until there are so many examples, however sure the plan is."""
    is_enough: bool = False
    confirmed: tuple[Situation, ...] = ()
    """The player has said that their answers here were no slips."""

    def after(self, step: Step) -> "Taught":
        match step.move, step.example:
            case Move.CLEAR, _:
                return Taught()
            case Move.MORE, _:
                return replace(self, wanted=len(self.examples) + ASKED_AGAIN, is_enough=False)
            case Move.AGREE, _:
                return replace(self, confirmed=tuple(each.at for each in self.examples))
            case _, None:
                return replace(self, is_enough=True)
        new = step.example
        assert new is not None
        kept = (
            each
            for place, each in enumerate(self.examples)
            if place not in step.forgets
            and (each.at != new.at or (new.is_exception and not each.is_exception))
        )
        examples = (*kept, new)
        if step.move is Move.RETHINK:
            return Taught(examples, confirmed=(*self.confirmed, new.at))
        return replace(self, examples=examples)


@dataclass(frozen=True)
class Teaching:
    steps: tuple[Step, ...] = ()
    asking: Situation | None = None
    """The question on screen is stored, so that an answer never lands on another."""
    instead_of: int | None = None
    """While a losing deal is being mended, this is what the plan says there now."""

    @classmethod
    def decode(cls, stored: str) -> Self:
        return serialization.decode_plain(cls, stored) if stored else cls()

    def encode(self) -> str:
        return serialization.encode_plain(self)

    @property
    def stamp(self) -> str:
        """Every button carries this, so that a double press or an old panel changes nothing."""
        return f"{zlib.crc32(self.encode().encode()):x}"

    @property
    def taught(self) -> Taught:
        return reduce(Taught.after, self.steps, Taught())

    def then(self, step: Step) -> "Teaching":
        steps = self.steps
        if step.move is Move.CLEAR or len(steps) >= MOST_STEPS:
            # The examples are all that Undo needs to bring back.
            steps = tuple(Step(Move.SAY, example) for example in self.taught.examples)
        return Teaching((*steps, step))

    def undone(self) -> "Teaching":
        return Teaching(self.steps[:-1])
