"""What a duel is played on, and the best play there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from puzzles.chance import Draws

RaceT = TypeVar("RaceT")


class Odds(NamedTuple):
    win: Fraction
    tie: Fraction
    loss: Fraction

    @property
    def share(self) -> Fraction:
        """The chance of winning, with a tie counting half."""
        return self.win + self.tie / 2


class Board(ABC, Generic[RaceT]):
    """Options, the exact odds between them, and a way to play one race out. Hashable."""

    @property
    @abstractmethod
    def options(self) -> tuple[str, ...]: ...

    @abstractmethod
    def odds(self, pick: str, against: str) -> Odds:
        """How one race between two options ends for the first."""

    @abstractmethod
    def race(self, picks: Sequence[str], draws: Draws) -> RaceT: ...

    @abstractmethod
    def points(self, picks: Sequence[str], race: RaceT) -> tuple[Fraction, ...]:
        """What each pick earned in a race."""


@dataclass(frozen=True)
class Best:
    """The options that tie for best, and the share of races that each can expect."""

    picks: tuple[str, ...]
    share: Fraction


def best_of(options: Iterable[str], share_of: Callable[[str], Fraction]) -> Best:
    shares = {option: share_of(option) for option in options}
    highest = max(shares.values())
    return Best(tuple(option for option, share in shares.items() if share == highest), highest)


def best_replies(board: Board[Any], pick: str) -> Best:
    others = (option for option in board.options if option != pick)
    return best_of(others, lambda reply: board.odds(reply, pick).share)


@lru_cache(maxsize=128)
def safest_openings(board: Board[Any]) -> Best:
    """The first picks that do best against their own best reply."""
    return best_of(board.options, lambda pick: 1 - best_replies(board, pick).share)
