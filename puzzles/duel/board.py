"""A board has the options that a duel offers, their exact odds, and a way to play one race."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from puzzles.chance import Draws

RaceT = TypeVar("RaceT")


class Odds(NamedTuple):
    win: Fraction
    tie: Fraction
    loss: Fraction

    @property
    def share(self) -> Fraction:
        """Returns the chance of winning, with a tie counting half."""
        return self.win + self.tie / 2

    def reversed(self) -> "Odds":
        """Returns the same race, from the other side."""
        return Odds(self.loss, self.tie, self.win)


class Options(ABC):
    """Says what can be picked, and the exact odds between the picks. It must be hashable."""

    @property
    @abstractmethod
    def options(self) -> tuple[str, ...]: ...

    @abstractmethod
    def odds(self, pick: str, against: str) -> Odds:
        """Returns how one race between two options ends for the first."""

    @abstractmethod
    def expected(self, picks: Sequence[str]) -> Sequence[Fraction]:
        """Returns the points that each pick earns in a race, on average."""

    def free(self, picks: Sequence[str | None]) -> list[str]:
        return [option for option in self.options if option not in picks]


class Board(Options, Generic[RaceT]):
    """A board has options, and a way to play one race out."""

    @abstractmethod
    def race(self, picks: Sequence[str], draws: Draws) -> RaceT: ...

    @abstractmethod
    def points(self, picks: Sequence[str], race: RaceT) -> tuple[Fraction, ...]:
        """Returns what each pick earned in a race."""
