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
MOST_EXCEPTIONS = 25
MOST_STEPS = 2 * MOST_EXAMPLES


class Move(StrEnum):
    """A move is what a button does. Its value is in the button's id, and in stored steps."""

    LOOK = "look"
    SAY = "say"
    SKIP = "skip"
    UNDO = "undo"
    ENOUGH = "enough"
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
    NEW_IDEA = "anew"


@dataclass(frozen=True)
class Step:
    move: Move
    example: Example | None = None


@dataclass(frozen=True)
class Taught:
    """This is what the steps add up to."""

    examples: tuple[Example, ...] = ()
    exceptions: tuple[Example, ...] = ()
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
            case Move.NEW_IDEA, Example() as new:
                return Taught((new,), confirmed=(new.at,))
            case Move.ONLY_HERE, Example() as new:
                return replace(self, exceptions=_with(new, self.exceptions))
            case _, Example() as new:
                return replace(self, examples=_with(new, self.examples))
        return replace(self, is_enough=True)


def _with(new: Example, examples: tuple[Example, ...]) -> tuple[Example, ...]:
    """A corrected answer keeps its place, so that the list keeps its numbers."""
    changed = tuple(new if each.at == new.at else each for each in examples)
    return changed if new in changed else (*examples, new)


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
        if len(steps) >= MOST_STEPS:
            # Undo goes less far back, and no answer is lost.
            steps = tuple(Step(Move.SAY, each) for each in self.taught.examples)
            steps += tuple(Step(Move.ONLY_HERE, each) for each in self.taught.exceptions)
        return Teaching((*steps, step))

    def undone(self) -> "Teaching":
        return Teaching(self.steps[:-1])
