"""Penney's game as a duel on a coin."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from puzzles.chance import Draws
from puzzles.duel.board import Board, Odds
from puzzles.duel.game import Duel, DuelState, Terms
from puzzles.errors import require_between
from puzzles.penney.odds import chance_first

MOST_RACES = 9


@dataclass(frozen=True)
class PenneySettings:
    races: int = 5

    def __post_init__(self) -> None:
        require_between("The number of races", self.races, 1, MOST_RACES)


@dataclass(frozen=True)
class CoinBoard(Board[str]):
    """A race is its tosses, such as "HTTHH"."""

    length: int = 3
    heads: Fraction = Fraction(1, 2)

    @property
    def options(self) -> tuple[str, ...]:
        return tuple("".join(run) for run in product("HT", repeat=self.length))

    def odds(self, pick: str, against: str) -> Odds:
        win = chance_first(pick, against)
        return Odds(win, Fraction(), 1 - win)

    def race(self, picks: Sequence[str], draws: Draws) -> str:
        tosses = ""
        while not tosses.endswith(tuple(picks)):
            tosses += "H" if draws.happens(self.heads) else "T"
        return tosses

    def points(self, picks: Sequence[str], race: str) -> tuple[Fraction, ...]:
        return tuple(Fraction(race.endswith(pick)) for pick in picks)


class Penney(Duel[PenneySettings, CoinBoard, str]):
    name = "penney"
    settings_type = PenneySettings
    state_type = DuelState[CoinBoard, str]

    def board(self, settings: PenneySettings) -> CoinBoard:
        return CoinBoard()

    def terms(self, settings: PenneySettings) -> Terms:
        return Terms(settings.races)
