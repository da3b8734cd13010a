"""A dice duel has one of two boards: a set to pick from, or a budget to build with."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement

from puzzles.chance import Draws
from puzzles.dice.odds import duel_odds
from puzzles.dice.sets import Die
from puzzles.duel.board import Board, Odds

SIDES = 6
GOOD_REPLY = 20
"""A good reply wins this many of the 36 ways in which two dice can fall."""

Throw = tuple[tuple[int, ...], ...]
"""A throw holds the faces that each seat rolled."""

_remembered_odds = lru_cache(maxsize=4096)(duel_odds)


class DiceBoard(Board[Throw]):
    """Every pair of seats is scored: a point for the higher total, or half each for a tie."""

    rolls: int

    @abstractmethod
    def faces(self, pick: str) -> tuple[int, ...]: ...

    def odds(self, pick: str, against: str) -> Odds:
        return _remembered_odds(self.faces(pick), self.faces(against), self.rolls)

    def expected(self, picks: Sequence[str]) -> list[Fraction]:
        points = [Fraction()] * len(picks)
        for seat, pick in enumerate(picks):
            for other in range(seat + 1, len(picks)):
                share = self.odds(pick, picks[other]).share
                points[seat] += share
                points[other] += 1 - share
        return points

    def race(self, picks: Sequence[str], draws: Draws) -> Throw:
        dice = [self.faces(pick) for pick in picks]
        return tuple(tuple(draws.choice(faces) for _ in range(self.rolls)) for faces in dice)

    def points(self, picks: Sequence[str], race: Throw) -> tuple[Fraction, ...]:
        totals = [sum(rolled) for rolled in race]
        return tuple(
            sum(other < total for other in totals) + Fraction(totals.count(total) - 1, 2)
            for total in totals
        )


@dataclass(frozen=True)
class SetBoard(DiceBoard):
    dice: tuple[Die, ...]
    rolls: int = 1

    @classmethod
    def deal(cls, draws: Draws, *, may_repeat: bool = False) -> "SetBoard":
        """Deals six dice that nobody can have learned, each of which has a good reply.

        Only version 1 of the rules may repeat a die.
        """
        while True:
            dice = [dealt_faces(draws) for _ in "ABCDEF"]
            if len(set(dice)) < len(dice) and not may_repeat:
                continue
            if all(any(_wins(other, die) >= GOOD_REPLY for other in dice) for die in dice):
                return cls(tuple(map(Die, "ABCDEF", dice)))

    @cached_property
    def options(self) -> tuple[str, ...]:
        return tuple(die.name for die in self.dice)

    def faces(self, pick: str) -> tuple[int, ...]:
        return self.dice[self.options.index(pick)].faces


@dataclass(frozen=True)
class BuildBoard(DiceBoard):
    """A die is six faces from `lowest` to `highest` that add up to `pips`, as in "0-1-5-5-7-9"."""

    lowest: int
    highest: int
    pips: int
    rolls = 1

    @classmethod
    def deal(cls, draws: Draws) -> "BuildBoard":
        """Deals a budget near the middle of its range, under which every die can be beaten."""
        budgets = [
            cls(lowest, highest, SIDES * (lowest + highest) // 2 + extra)
            for lowest in (0, 1)
            for highest in (6, 7, 8, 9)
            for extra in range(-4, 5)
        ]
        return next(budget for budget in draws.shuffled(budgets) if budget.has_no_best_die())

    @staticmethod
    def name(faces: Sequence[int]) -> str:
        return "-".join(map(str, sorted(faces)))

    @cached_property
    def options(self) -> tuple[str, ...]:
        dice = combinations_with_replacement(range(self.lowest, self.highest + 1), SIDES)
        return tuple(self.name(faces) for faces in dice if sum(faces) == self.pips)

    def faces(self, pick: str) -> tuple[int, ...]:
        return tuple(map(int, pick.split("-")))

    def next_faces(self, so_far: Sequence[int]) -> list[int]:
        """Returns the faces that leave the budget within reach."""
        after = SIDES - len(so_far) - 1
        return [
            face
            for face in range(self.lowest, self.highest + 1)
            if after * self.lowest <= self.pips - sum(so_far) - face <= after * self.highest
        ]

    def has_no_best_die(self) -> bool:
        dice = [self.faces(option) for option in self.options]
        return all(any(_wins(other, die) > _wins(die, other) for other in dice) for die in dice)


def dealt_faces(draws: Draws) -> tuple[int, ...]:
    """A die has at most three values, which keeps the odds within reach of mental arithmetic."""
    while True:
        # One draw's digits give the three values, and then which of them each face has.
        choices, digits = divmod(draws.below(3**SIDES * 13**3), 13**3)
        faces = sorted(digits // 13 ** (choices // 3**side % 3) % 13 for side in range(SIDES))
        if 33 <= sum(faces) <= 39:
            return tuple(faces)


def _wins(ours: Sequence[int], theirs: Sequence[int]) -> int:
    """Counts the winning pairs of faces of two sorted dice, which is much quicker than the odds."""
    return sum(bisect_left(theirs, face) for face in ours)
