"""Says how plans rank on a record board: by their score, and then the smaller first."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor
from typing import NamedTuple

from bot.league.rules import with_ranks
from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.hats.formulas.size import size_of
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.plans import reading
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text.formulas import LARGEST_SCORE

MOST_SHORT_PARTS = 80
"""This is about a dozen plain rules."""
WHOLE_DIGITS, DECIMALS, SIZE_DIGITS = 5, 40, 6


class Division(StrEnum):
    SHORT = "short"
    OPEN = "open"


class Ranked(NamedTuple):
    """This is a puzzle that has record boards."""

    key: str
    problem: Problem


@dataclass(frozen=True)
class Entry:
    holder_id: int
    entrant: Player
    """The id is that of the plan's author. The name is their team's, if they have one."""
    mean: Fraction
    size: int
    set_at: int

    @property
    def merit(self) -> str:
        return merit(self.mean, self.size)


class Place(NamedTuple):
    rank: int
    entry: Entry


@dataclass(frozen=True)
class Standings:
    division: Division
    top: Sequence[Place]
    own: Place | None
    entrants: int
    leads: Sequence[Entry]
    """These took the lead in turn, and the latest comes first."""


def divisions_for(size: int) -> list[Division]:
    return [*Division] if size <= MOST_SHORT_PARTS else [Division.OPEN]


def merit(mean: Fraction, size: int) -> str:
    """SQL cannot order fractions, so these digits sort as the plans rank. They are stored."""
    score = floor((mean + LARGEST_SCORE) * 10**DECIMALS)
    return f"{score:0{WHOLE_DIGITS + DECIMALS}}{10**SIZE_DIGITS - 1 - size:0{SIZE_DIGITS}}"


def score_in(digits: str) -> Fraction:
    """Reads the first digits of a merit, which give its score rounded down."""
    return Fraction(int(digits), 10 ** (len(digits) - WHOLE_DIGITS)) - LARGEST_SCORE


def places(entries: Iterable[Entry]) -> list[Place]:
    """The entries are in order, and a team has the best of its members'."""
    best: dict[int, Entry] = {}
    for entry in entries:
        best.setdefault(entry.holder_id, entry)
    return [Place(*each) for each in with_ranks(best.values(), lambda entry: entry.merit)]


def sizes_of(plans: Sequence[str], problem: Problem) -> list[int]:
    """A plan that can no longer be read counts a part for each character."""
    rules, sizes = problem.rules, [*map(len, plans)]
    for place, plan in enumerate(plans):
        with suppress(PuzzleError):
            sizes[place] = size_of(reading.parse(plan, LONGEST_TABLE, rules), rules.seats)
    return sizes
