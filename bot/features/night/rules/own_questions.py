"""A programme's author can write a Guess question, or have one made from runs or dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from puzzles import PuzzleError
from puzzles.questions import bank
from puzzles.questions.written import read_written


class Way(StrEnum):
    WRITE = "write"
    RUNS = "runs"
    DICE = "dice"


@dataclass(frozen=True)
class OwnQuestion:
    way: Way
    typed: tuple[str, ...]
    question: bank.Stored | None
    """A question that could not be read is kept as it was typed, so that its author can mend it."""


def read(way: Way, typed: Sequence[str]) -> tuple[OwnQuestion, str | None]:
    """Returns the question, and what is wrong with it. It needs a worker."""
    try:
        if way is Way.WRITE:
            return OwnQuestion(way, tuple(typed), read_written(*typed)), None
        made = (bank.about_runs if way is Way.RUNS else bank.about_dice)(typed[0])
        return OwnQuestion(way, tuple(typed), made), None
    except PuzzleError as error:
        return OwnQuestion(way, tuple(typed), None), error.shown
