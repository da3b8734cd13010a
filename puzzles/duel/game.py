"""The duel: one seat picks an option in the open, the other replies, and the picks race."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, TypeVar

from puzzles.chance import Draws
from puzzles.duel.board import Board, RaceT, best_replies, safest_openings
from puzzles.duel.review import Review, review
from puzzles.game import Game, Outcome, Seating, SettingsT, Turn

BoardT = TypeVar("BoardT", bound=Board[Any])


@dataclass(frozen=True)
class Terms:
    races: int


@dataclass(frozen=True)
class DuelState(Generic[BoardT, RaceT]):
    board: BoardT
    terms: Terms
    picks: tuple[str | None, ...]
    races: tuple[RaceT, ...] = ()

    @property
    def picked(self) -> tuple[str, ...]:
        return tuple(pick for pick in self.picks if pick is not None)

    @property
    def points(self) -> tuple[Fraction, ...]:
        by_race = (self.board.points(self.picked, race) for race in self.races)
        return tuple(sum(seat, Fraction()) for seat in zip(*by_race, strict=True))


@dataclass(frozen=True)
class Finish(Generic[RaceT]):
    picks: tuple[str, ...]
    races: tuple[RaceT, ...]
    points: tuple[Fraction, ...]
    outcomes: tuple[Outcome, ...]
    review: Review


@dataclass(frozen=True)
class DuelView(Generic[BoardT, RaceT]):
    board: BoardT
    terms: Terms
    picks: tuple[str | None, ...]
    finish: Finish[RaceT] | None


class Duel(
    Game[SettingsT, DuelState[BoardT, RaceT], DuelView[BoardT, RaceT]],
    Generic[SettingsT, BoardT, RaceT],
):
    @abstractmethod
    def board(self, settings: SettingsT) -> BoardT: ...

    @abstractmethod
    def terms(self, settings: SettingsT) -> Terms: ...

    def seating(self, settings: SettingsT) -> Seating:
        return Seating.exactly(2)

    def start(self, settings: SettingsT, seats: int, seed: str) -> DuelState[BoardT, RaceT]:
        return DuelState(self.board(settings), self.terms(settings), (None,) * seats)

    def turn(self, state: DuelState[BoardT, RaceT]) -> Turn | None:
        if state.races:
            return None
        seat = state.picks.index(None)
        return Turn(round=seat, waiting=(seat,))

    def view(self, state: DuelState[BoardT, RaceT], seat: int | None) -> DuelView[BoardT, RaceT]:
        finish = None
        if state.races:
            lessons = review(state.board, state.picked, state.terms.races)
            finish = Finish(state.picked, state.races, state.points, self.outcomes(state), lessons)
        return DuelView(state.board, state.terms, state.picks, finish)

    def moves(self, view: DuelView[BoardT, RaceT]) -> list[str]:
        return [option for option in view.board.options if option not in view.picks]

    def why_not(self, view: DuelView[BoardT, RaceT], move: str) -> str:
        if move in view.picks:
            return f"{move} is taken. Pick something else."
        return super().why_not(view, move)

    def bot_move(self, view: DuelView[BoardT, RaceT], draws: Draws) -> str:
        opening = view.picks[0]
        best = best_replies(view.board, opening) if opening else safest_openings(view.board)
        return draws.choice(best.picks)

    def after(
        self, state: DuelState[BoardT, RaceT], seat: int, move: str, seed: str
    ) -> DuelState[BoardT, RaceT]:
        state = replace(state, picks=(*state.picks[:seat], move, *state.picks[seat + 1 :]))
        if None in state.picks:
            return state
        races = tuple(
            state.board.race(state.picked, Draws(seed, f"race {number}"))
            for number in range(1, state.terms.races + 1)
        )
        return replace(state, races=races)

    def outcomes(self, state: DuelState[BoardT, RaceT]) -> tuple[Outcome, ...]:
        points = state.points
        top = Outcome.WIN if points.count(max(points)) == 1 else Outcome.DRAW
        return tuple(top if total == max(points) else Outcome.LOSS for total in points)
