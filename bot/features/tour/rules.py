"""Defines the tour's steps and games. Their luck is real, so a newcomer may win by chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Generic

from puzzles.chance import Draws
from puzzles.dice.boards import SetBoard
from puzzles.dice.game import Dice
from puzzles.dice.sets import SETS
from puzzles.duel.board import Board, RaceT
from puzzles.hats.games.team import Hats
from puzzles.penney.game import CoinBoard, Penney

GAMES = (Penney.name, Dice.name, Hats.name)
COINS, DICE = CoinBoard(), SetBoard(SETS["efron"])
RACES, THROWS = 9, 17
"""These are enough that the better pick, which wins at least two in three, seldom loses."""
BLACK, WHITE = 0, 1


class Step(StrEnum):
    COINS = "coins"
    COIN_TRICK = "coin-trick"
    DICE = "dice"
    DICE_TRICK = "dice-trick"
    HATS = "hats"
    HAT_TRICK = "hat-trick"
    DONE = "done"

    @property
    def number(self) -> int:
        return [*Step].index(self) + 1

    @property
    def next(self) -> "Step":
        return list(Step)[self.number]


@dataclass(frozen=True)
class Series(Generic[RaceT]):
    """The player's pick and score come first."""

    picks: tuple[str, str]
    races: tuple[RaceT, ...]
    scores: tuple[Fraction, Fraction]
    chance: Fraction
    """This is the player's chance in one race."""


def best_reply(board: Board[RaceT], pick: str) -> str:
    return max(board.free([pick]), key=lambda reply: board.odds(reply, pick).share)


def series(board: Board[RaceT], own: str, bots: str, length: int, draws: Draws) -> Series[RaceT]:
    picks = (own, bots)
    races = tuple(board.race(picks, draws) for _ in range(length))
    won = sum((board.points(picks, race)[0] for race in races), Fraction())
    return Series(picks, races, (won, length - won), board.odds(own, bots).share)


def signal(hats: Sequence[int]) -> int:
    """White means an odd number of white hats. Given a signal and a hat, this finds the other."""
    return sum(hats) % 2


def is_passed(step: Step, shown: str, choice: str) -> bool:
    """Being fooled takes any choice, and a trick takes one that wins, whatever the luck."""
    match step:
        case Step.COIN_TRICK:
            return COINS.odds(choice, shown).share > Fraction(1, 2)
        case Step.DICE_TRICK:
            return DICE.odds(choice, shown).share > Fraction(1, 2)
        case Step.HAT_TRICK:
            return int(choice) == signal([*map(int, shown)])
        case _:
            return True
