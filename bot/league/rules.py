"""Says what earns points and ratings, and defines the values that standings are made of."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import groupby, repeat
from typing import Any, NamedTuple, TypeVar

from bot.league.glicko import Rating
from bot.tables.player import Player
from bot.tables.table import Table
from puzzles import PuzzleError
from puzzles.game import Outcome, Sides
from puzzles.language import _
from puzzles.typed import tidy

T = TypeVar("T")

FOR_A_RIGHT_ANSWER = 1
FOR_THE_RIDDLE = 1
"""The riddle is worth less than all the questions together, since its answer can be passed on."""
FOR_A_MATCH = {Outcome.WIN: 2, Outcome.DRAW: 1, Outcome.LOSS: 0}
MOST_FOR_MATCHES = 6
"""This limit is for one day."""
FOR_A_PLACE = {1: 10, 2: 6, 3: 4}
FOR_TAKING_PART = 2
FEWEST_ENTRANTS = 3
MOST_MEMBERS, LONGEST_TEAM_NAME = 8, 24

MATCHES_A_DAY = 3
"""This limits one pair of players, in all ranked games together. Casual games count apart."""
PLACEMENT_MATCHES = 10

ALL_TIME = 0


class Leaderboard(StrEnum):
    POINTS = "points"
    # A rating board bears the name of its game.
    COINS = "penney-ranked"
    DICE = "dice-ranked"
    BLUFF = "bluff-ranked"
    RIDDLES = "riddles"
    WINS = "wins"
    DAILY = "daily"
    LADDER = "ladder"
    TEAMS = "teams"


RATINGS = (Leaderboard.COINS, Leaderboard.DICE, Leaderboard.BLUFF, Leaderboard.RIDDLES)


class Standing(NamedTuple):
    rank: int
    """Equal scores share a rank."""
    holder_id: int
    score: int
    tries: int

    @property
    def order(self) -> tuple[int, int, int]:
        """The standing with the lowest order is listed first."""
        return self.rank, self.tries, self.holder_id


class Rated(NamedTuple):
    matches: int
    rating: float
    deviation: float
    volatility: float
    played: int
    """This counts the matches that were played to the end, over which the next two are totals."""
    given_away: float
    luck: float


NEWCOMER = Rated(0, Rating.rating, Rating.deviation, Rating.volatility, 0, 0, 0)


class Streak(NamedTuple):
    length: int = 0
    longest: int = 0
    day: int = 0
    """A streak of days keeps its last day here."""

    def of(self, length: int, day: int = 0) -> "Streak":
        return Streak(length, max(length, self.longest), day)


class Title(NamedTuple):
    season: int
    place: int


def with_ranks(entrants: Iterable[T], merit: Callable[[T], Any]) -> list[tuple[int, T]]:
    """The best comes first. Those who are level keep their order and share a rank: 1, 2, 2, 4."""
    order = sorted(entrants, key=merit, reverse=True)
    ranked: list[tuple[int, T]] = []
    for __, level in groupby(order, merit):
        ranked += zip(repeat(len(ranked) + 1), level)
    return ranked


def team_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not as_read(name) or len(name) > LONGEST_TEAM_NAME:
        raise PuzzleError(_("A team's name has 1 to {most} characters.", most=LONGEST_TEAM_NAME))
    return name


def as_read(name: str) -> str:
    """Drop what cannot be seen, so that no team's name is blank or passes for another."""
    return tidy(name[: LONGEST_TEAM_NAME + 1], LONGEST_TEAM_NAME + 1, "").casefold()


def points_for_rank(rank: int) -> int:
    return FOR_A_PLACE.get(rank, FOR_TAKING_PART)


def counts(table: Table) -> bool:
    """Say whether a game has a result, given any seats that a bot took over."""
    if table.game.sides is Sides.NONE or is_between_people(table):
        return True
    return len(in_person(table)) == len(table.players)


def is_between_people(table: Table) -> bool:
    return table.game.sides is Sides.RIVALS and len(in_person(table)) >= 2


def in_person(table: Table) -> dict[int, Player]:
    """Finds those who played to the end or, where a seat can be taken back, most of their moves."""
    moves = Counter((move.seat, move.by_bot) for move in table.moves)
    return {
        number: seat.player
        for number, seat in enumerate(table.seats)
        if seat.player
        if (
            seat.player.is_known and moves[number, False] > moves[number, True]
            if table.game.allows_return
            else not seat.taken_over
        )
    }
