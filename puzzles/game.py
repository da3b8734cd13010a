"""Every game meets this contract.

- Settings, states and views are frozen dataclasses. Settings and states survive a trip through
  JSON, and settings work with no arguments.
- The same settings, seed and moves always give the same state, under one `rules_version`.
- A view is built from what one seat may know; it is never the state with secrets removed.
  Screens and bots get a view and nothing else. Once the game is over, it holds the review.
- A move is a short piece of text in the players' words, such as "THH" or "red".
- Seats count from 0 in code, and from 1 wherever a player reads them.

tests/puzzles/test_conformance.py plays every game at random and checks all of this.
"""

import copy
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import Generic, Self, TypeVar

from puzzles.chance import Draws
from puzzles.errors import PuzzleError
from puzzles.language import _

SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Seating:
    """A game takes so many seats, and bots make up the number."""

    sizes: Sequence[int]
    alone: int

    @classmethod
    def exactly(cls, seats: int) -> "Seating":
        return cls([seats], seats)

    @property
    def fewest(self) -> int:
        return self.sizes[0]

    @property
    def most(self) -> int:
        return self.sizes[-1]

    def seats_for(self, people: int) -> int:
        return self.alone if people == 1 else min(size for size in self.sizes if size >= people)


@dataclass(frozen=True)
class Turn:
    """A turn says whom the game waits for. Seats that move at the same time share a round."""

    round: int
    waiting: tuple[int, ...]
    seconds: int | None = None
    """A turn may have a short clock of its own, in place of the table's pace."""
    is_quick: bool = False
    """In a live game between people, a quick turn has only a part of the usual time."""


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


def outcomes_of(points: Sequence[Fraction | int]) -> tuple[Outcome, ...]:
    top = Outcome.WIN if points.count(max(points)) == 1 else Outcome.DRAW
    return tuple(top if total == max(points) else Outcome.LOSS for total in points)


class Sides(Enum):
    RIVALS = auto()
    TEAM = auto()
    """All win or lose together, and get time to agree a plan before the game starts."""
    NONE = auto()
    """Each seat wins or loses by itself."""


class Game(ABC, Generic[SettingsT, StateT, ViewT]):
    name: str
    settings_type: type[SettingsT]
    state_type: type[StateT]
    sides = Sides.RIVALS
    allows_return = False
    """A player may take their seat back from the bot that took it over."""
    rules_version = 1
    """Raise this to change a draw or a bot's move, and keep the old way for the lower numbers."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.rules_version == self.rules_version

    def __hash__(self) -> int:
        return hash(self.name)

    def under(self, rules_version: int) -> Self:
        """Returns this game as it was played under an earlier version of its rules."""
        earlier = copy.copy(self)
        earlier.rules_version = rules_version
        return earlier

    def usual_settings(self, **changes: object) -> SettingsT:
        return self.settings_type(**changes)

    @abstractmethod
    def seating(self, settings: SettingsT) -> Seating: ...

    def seat_order(self, settings: SettingsT, is_bot: Sequence[bool], draws: Draws) -> list[int]:
        """Returns each seat's place in the lobby's list. By default, seats fill in order."""
        return list(range(len(is_bot)))

    @abstractmethod
    def start(self, settings: SettingsT, is_bot: Sequence[bool], seed: str) -> StateT: ...

    @abstractmethod
    def turn(self, state: StateT) -> Turn | None:
        """Returns None once the game is over."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Returns what `seat` knows or, for None, what a spectator knows."""

    @abstractmethod
    def moves(self, view: ViewT) -> Sequence[str]:
        """Returns the legal moves of a seat that is being waited for."""

    @abstractmethod
    def bot_move(self, view: ViewT, draws: Draws) -> str: ...

    @abstractmethod
    def after(self, state: StateT, seat: int, move: str, seed: str) -> StateT:
        """Makes a legal move. Callers use `apply`, which checks the move first."""

    @abstractmethod
    def outcomes(self, state: StateT) -> tuple[Outcome, ...]:
        """Returns how a finished game ended for each seat."""

    def skill(self, state: StateT, seat: int) -> Fraction | None:
        """Scores a seat's moves in a finished game, with no luck: 1 is best, and 0 is at random."""
        return None

    def bot_mix(self, view: ViewT) -> Mapping[str, Fraction] | None:
        """Returns each move's chance, if it comes from a solver whose answer could change.

        The mix is stored with the move, which then comes from `bot_move_from`.
        """
        return None

    def bot_move_from(self, view: ViewT, mix: Mapping[str, Fraction], draws: Draws) -> str:
        """Does `bot_move` with no solver, and refuses a mix that the bot could not have had."""
        raise PuzzleError(_("this game's bots have no mix."))

    def why_not(self, view: ViewT, move: str) -> str:
        """Returns what to tell a seat whose move is not among its legal moves."""
        return _("That isn't one of your choices.")

    def apply(self, state: StateT, seat: int, move: str, seed: str) -> StateT:
        """Returns the state after a move, or raises a PuzzleError that says why it is refused."""
        turn = self.turn(state)
        if turn is None:
            raise PuzzleError(_("This game is over."))
        if seat not in turn.waiting:
            raise PuzzleError(_("It isn't your turn."))
        view = self.view(state, seat)
        if move not in self.moves(view):
            raise PuzzleError(self.why_not(view, move))
        return self.after(state, seat, move, seed)


@dataclass(frozen=True)
class WrittenPlan:
    """A team's own plan is kept with its grade."""

    text: str
    seats: int
    """The plan was checked for this many seats, and is not followed by any other number."""
    mean: Fraction
    exact: bool
    strict: str = ""
    """Bots follow this form. Version 0.2.0 stored none."""

    def without_comments(self) -> "WrittenPlan":
        lines = (line.partition("#")[0].rstrip() for line in self.text.splitlines())
        return replace(self, text="\n".join(lines))


class PlannedGame(Game[SettingsT, StateT, ViewT]):
    """In this game, a team may write a plan for the bots. The plan is one of the settings."""

    @abstractmethod
    def checked(self, settings: SettingsT, seats: int, text: str) -> WrittenPlan:
        """Grades a plan, which is slow. A PuzzleError says what is wrong with it."""

    @abstractmethod
    def plan_of(self, settings: SettingsT) -> WrittenPlan | None: ...

    @abstractmethod
    def with_plan(self, settings: SettingsT, plan: WrittenPlan | None) -> SettingsT: ...

    @abstractmethod
    def with_settings(self, state: StateT, settings: SettingsT) -> StateT:
        """Swaps in a plan that was reworded after the deal, and still means the same."""

    @abstractmethod
    def shows_plan(self, settings: SettingsT) -> bool:
        """Tells whether its hints, its review and its record give away Oddhat's own plan."""

    @abstractmethod
    def for_a_record(self, state: StateT) -> SettingsT:
        """Returns a finished game's settings, without any plan that its table kept secret."""

    @abstractmethod
    def has_bots_plan(self, settings: SettingsT, seats: int) -> bool:
        """Tells whether the settings say exactly what the bots followed."""

    @abstractmethod
    def puzzle_name(self, settings: SettingsT) -> str:
        """The name is short, and alike for tables at which the same plan makes sense."""


@dataclass(frozen=True)
class Accuracy:
    """Accuracy is how well one seat played in a ranked match."""

    given_away: Fraction
    """The seat's picks gave away this much chance, on average."""
    luck: Fraction
    """Luck is the points that the seat won, less those that it could expect."""


class RankedGame(Game[SettingsT, StateT, ViewT]):
    """A ranked game moves ratings. No bot takes over a seat: its player forfeits instead."""

    @abstractmethod
    def forfeit(self, state: StateT, seat: int) -> StateT: ...

    @abstractmethod
    def scores(self, state: StateT) -> tuple[Fraction | None, ...]:
        """Scores each seat's play from 0 to 1. None leaves a seat's rating alone."""

    @abstractmethod
    def accuracy(self, state: StateT, seat: int) -> Accuracy | None:
        """Returns None after a forfeit."""
