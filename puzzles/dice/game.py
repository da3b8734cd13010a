"""Non-transitive dice as a duel."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzles.chance import Draws
from puzzles.dice.odds import duel_odds
from puzzles.dice.sets import SETS, Die
from puzzles.duel.board import Board, Odds
from puzzles.duel.game import Duel, DuelState, Terms
from puzzles.errors import require_between

MOST_THROWS = 25

Throw = tuple[tuple[int, ...], ...]
"""The faces that each seat rolled."""


@dataclass(frozen=True)
class DiceSettings:
    dice: tuple[Die, ...] = SETS["trio"]
    throws: int = 9

    def __post_init__(self) -> None:
        require_between("The number of throws", self.throws, 1, MOST_THROWS)


@dataclass(frozen=True)
class DiceBoard(Board[Throw]):
    dice: tuple[Die, ...]

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(die.name for die in self.dice)

    def faces(self, pick: str) -> tuple[int, ...]:
        return self.dice[self.options.index(pick)].faces

    def odds(self, pick: str, against: str) -> Odds:
        return duel_odds(self.faces(pick), self.faces(against))

    def race(self, picks: Sequence[str], draws: Draws) -> Throw:
        return tuple((draws.choice(self.faces(pick)),) for pick in picks)

    def points(self, picks: Sequence[str], race: Throw) -> tuple[Fraction, ...]:
        """A point for each lower total, and half a point for each other equal one."""
        totals = [sum(rolled) for rolled in race]
        return tuple(
            sum(other < total for other in totals) + Fraction(totals.count(total) - 1, 2)
            for total in totals
        )


class Dice(Duel[DiceSettings, DiceBoard, Throw]):
    name = "dice"
    settings_type = DiceSettings
    state_type = DuelState[DiceBoard, Throw]

    def board(self, settings: DiceSettings) -> DiceBoard:
        return DiceBoard(settings.dice)

    def terms(self, settings: DiceSettings) -> Terms:
        return Terms(settings.throws)
