"""Plays Penney's game as a duel on a coin."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from typing import Literal, get_args

from puzzles.chance import Draws
from puzzles.duel.board import Board, Odds
from puzzles.duel.bots import Level
from puzzles.duel.game import Duel, DuelState, Terms
from puzzles.duel.ranked import RankedDuel, RankedState
from puzzles.errors import PuzzleError, require_among, require_between
from puzzles.game import Seating
from puzzles.language import _
from puzzles.penney import cards, odds
from puzzles.penney.coin import FAIR
from puzzles.penney.reading import MOST_RUNS

MOST_RACES = 9
SHORTEST, LONGEST = 3, 6
LONGEST_IN_CARDS = 4
"""A longer run takes too few tricks from one deck."""
DEALT_LENGTH, DEALT_RUNS = 5, 8
GOOD_REPLY = Fraction(55, 100)

Mode = Literal["classic", "sealed", "party", "flat", "dealt"]


@dataclass(frozen=True)
class PenneySettings:
    mode: Mode = "classic"
    length: int = 3
    heads: Fraction = FAIR
    races: int = 5
    level: Level = "perfect"

    def __post_init__(self) -> None:
        require_among(_("The mode"), self.mode, get_args(Mode))
        require_between(_("The length"), self.length, SHORTEST, LONGEST)
        require_between(_("The number of races"), self.races, 1, MOST_RACES)
        if not 30 <= 100 * self.heads <= 70:
            raise PuzzleError(_("In a game, heads must be from 30% to 70%. For example: `60%`."))
        if self.mode == "flat" and self.heads != FAIR:
            raise PuzzleError(_("Flat mode is about a fair coin. Leave `heads` out."))
        if self.mode == "dealt" and (self.length, self.heads) != (SHORTEST, FAIR):
            raise PuzzleError(
                _("In dealt mode I choose the board. Leave `length` and `heads` out.")
            )


@dataclass(frozen=True)
class CoinBoard(Board[str]):
    """A race is its tosses, such as "HTTHH"."""

    length: int = 3
    heads: Fraction = FAIR
    flat: bool = False
    """On a flat board the tosses stop after one run's length, whether or not anyone has won."""
    runs: tuple[str, ...] = ()
    """These runs are on offer, where that is not all of them."""

    @classmethod
    def deal(cls, draws: Draws) -> "CoinBoard":
        """Deals a board that nobody can have learned, on which every run has a good reply."""
        every_run = odds.all_runs(DEALT_LENGTH)
        while True:
            runs = sorted(draws.shuffled(every_run, DEALT_RUNS))
            percent = 30 + draws.below(41)
            if not any(_good_replies(run, percent).isdisjoint(runs) for run in runs):
                return cls(DEALT_LENGTH, Fraction(percent, 100), runs=tuple(runs))

    @cached_property
    def options(self) -> tuple[str, ...]:
        return self.runs or tuple(odds.all_runs(self.length))

    def odds(self, pick: str, against: str) -> Odds:
        if pick == against:
            return Odds(Fraction(), Fraction(1), Fraction())
        win, loss = self.expected((pick, against))
        return Odds(win, 1 - win - loss, loss)

    def expected(self, picks: Sequence[str]) -> Sequence[Fraction]:
        if self.flat:
            return [FAIR**self.length] * len(picks)
        if len(set(picks)) == 1:
            return [Fraction(1, len(picks))] * len(picks)
        return odds.chances(picks, self.heads)

    def race(self, picks: Sequence[str], draws: Draws) -> str:
        tosses = ""
        while not (len(tosses) == self.length if self.flat else tosses.endswith(tuple(picks))):
            tosses += "H" if draws.happens(self.heads) else "T"
        return tosses

    def points(self, picks: Sequence[str], race: str) -> tuple[Fraction, ...]:
        return tuple(Fraction(race.endswith(pick), picks.count(pick)) for pick in picks)


@dataclass(frozen=True)
class CardBoard(CoinBoard):
    """A race is a whole deck, such as "RBBR…", and most tricks wins it."""

    @cached_property
    def options(self) -> tuple[str, ...]:
        return tuple(run.translate(cards.AS_CARDS) for run in odds.all_runs(self.length))

    def odds(self, pick: str, against: str) -> Odds:
        return cards.odds(pick, against)

    def expected(self, picks: Sequence[str]) -> Sequence[Fraction]:
        share = cards.odds(picks[0], picks[1]).share
        return [share, 1 - share]

    def race(self, picks: Sequence[str], draws: Draws) -> str:
        return "".join(draws.shuffled("R" * cards.EACH + "B" * cards.EACH))

    def points(self, picks: Sequence[str], race: str) -> tuple[Fraction, ...]:
        ours, theirs = cards.taken(picks, race)
        share = Fraction(1, 2) if ours == theirs else Fraction(ours > theirs)
        return share, 1 - share


@cache
def _good_replies(run: str, percent_heads: int) -> frozenset[str]:
    chances = odds.reply_chances([run], Fraction(percent_heads, 100))
    return frozenset(reply for reply, chance in chances.items() if chance >= GOOD_REPLY)


class Penney(Duel[PenneySettings, CoinBoard, str]):
    name = "penney"
    settings_type = PenneySettings
    state_type = DuelState[CoinBoard, str]

    def seating(self, settings: PenneySettings) -> Seating:
        if settings.mode == "party":
            return Seating(range(3, MOST_RUNS + 1), alone=3)
        return Seating.exactly(2)

    def board(self, settings: PenneySettings, draws: Draws) -> CoinBoard:
        if settings.mode == "dealt":
            return CoinBoard.deal(draws)
        return CoinBoard(settings.length, settings.heads, flat=settings.mode == "flat")

    def terms(self, settings: PenneySettings) -> Terms:
        return Terms(settings.races, settings.level, sealed=settings.mode == "sealed")


class PenneyCards(Penney):
    name = "penney-cards"
    state_type = DuelState[CardBoard, str]

    def usual_settings(self, **changes: object) -> PenneySettings:
        settings = super().usual_settings(**{"races": 1} | changes)
        require_between(_("The length"), settings.length, SHORTEST, LONGEST_IN_CARDS)
        if (settings.mode, settings.heads) != ("classic", FAIR):
            raise PuzzleError(_("A deck has 26 cards of each colour. Leave `heads` out."))
        return settings

    def board(self, settings: PenneySettings, draws: Draws) -> CoinBoard:
        return CardBoard(settings.length)


class RankedPenney(RankedDuel[CoinBoard, str]):
    name = "penney-ranked"
    state_type = RankedState[CoinBoard, str]

    def deal(self, draws: Draws) -> CoinBoard:
        return CoinBoard.deal(draws)
