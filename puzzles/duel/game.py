"""In a duel each seat picks an option, in turn or all in secret, and the picks race."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, Self, TypeVar

from puzzles.chance import Draws
from puzzles.duel import bots
from puzzles.duel.board import Board, RaceT
from puzzles.duel.equilibrium import checked_mix, equilibrium
from puzzles.duel.review import Review, review
from puzzles.game import Game, Outcome, SettingsT, Turn, outcomes_of
from puzzles.language import _

BoardT = TypeVar("BoardT", bound=Board[Any])


@dataclass(frozen=True)
class Terms:
    races: int
    level: bots.Level
    sealed: bool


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

    def with_pick(self, seat: int, pick: str, seed: str, label: str) -> Self:
        """The last pick starts the races, whose draws are numbered after the label."""
        state = replace(self, picks=(*self.picks[:seat], pick, *self.picks[seat + 1 :]))
        if None in state.picks:
            return state
        numbers = range(1, self.terms.races + 1)
        races = (self.board.race(state.picked, Draws(seed, f"{label} {n}")) for n in numbers)
        return replace(state, races=tuple(races))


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
    seat: int | None
    picks: tuple[str | None, ...]
    """A pick is None where its seat has yet to pick, or where it is sealed."""
    finish: Finish[RaceT] | None


class Duel(
    Game[SettingsT, DuelState[BoardT, RaceT], DuelView[BoardT, RaceT]],
    Generic[SettingsT, BoardT, RaceT],
):
    @abstractmethod
    def board(self, settings: SettingsT, draws: Draws) -> BoardT: ...

    @abstractmethod
    def terms(self, settings: SettingsT) -> Terms: ...

    def start(
        self, settings: SettingsT, is_bot: Sequence[bool], seed: str
    ) -> DuelState[BoardT, RaceT]:
        board = self.board(settings, Draws(seed, "board"))
        return DuelState(board, self.terms(settings), (None,) * len(is_bot))

    def turn(self, state: DuelState[BoardT, RaceT]) -> Turn | None:
        if state.races:
            return None
        to_pick = tuple(seat for seat, pick in enumerate(state.picks) if pick is None)
        return Turn(0, to_pick) if state.terms.sealed else Turn(to_pick[0], to_pick[:1])

    def view(self, state: DuelState[BoardT, RaceT], seat: int | None) -> DuelView[BoardT, RaceT]:
        board, terms = state.board, state.terms
        if state.races:
            lessons = review(board, state.picked, sealed=terms.sealed)
            finish = Finish(state.picked, state.races, state.points, self.outcomes(state), lessons)
            return DuelView(board, terms, seat, state.picks, finish)
        known = tuple(
            pick if picker == seat or not terms.sealed else None
            for picker, pick in enumerate(state.picks)
        )
        return DuelView(board, terms, seat, known, None)

    def moves(self, view: DuelView[BoardT, RaceT]) -> list[str]:
        return view.board.free(view.picks)

    def why_not(self, view: DuelView[BoardT, RaceT], move: str) -> str:
        if move in view.picks:
            return _("{pick} is taken. Pick something else.", pick=move)
        return super().why_not(view, move)

    def bot_move(self, view: DuelView[BoardT, RaceT], draws: Draws) -> str:
        if view.terms.sealed:
            return bots.sealed_pick(view.board, view.terms.level, draws)
        before = [pick for pick in view.picks if pick is not None]
        return bots.open_pick(view.board, before, len(view.picks), view.terms.level, draws)

    def bot_mix(self, view: DuelView[BoardT, RaceT]) -> Mapping[str, Fraction] | None:
        return equilibrium(view.board).chances if _needs_a_mix(view.terms) else None

    def bot_move_from(
        self, view: DuelView[BoardT, RaceT], mix: Mapping[str, Fraction], draws: Draws
    ) -> str:
        if not _needs_a_mix(view.terms):
            return super().bot_move_from(view, mix, draws)
        return bots.pick_from(checked_mix(view.board, mix), view.terms.level, draws)

    def after(
        self, state: DuelState[BoardT, RaceT], seat: int, move: str, seed: str
    ) -> DuelState[BoardT, RaceT]:
        return state.with_pick(seat, move, seed, "race")

    def skill(self, state: DuelState[BoardT, RaceT], seat: int) -> Fraction | None:
        """Only a reply is judged."""
        if state.terms.sealed or (len(state.picks), seat) != (2, 1):
            return None
        opening, reply = state.picked
        shares = {run: state.board.odds(run, opening).share for run in state.board.free([opening])}
        usual = sum(shares.values(), Fraction()) / len(shares)
        room = max(shares.values()) - usual
        return (shares[reply] - usual) / room if room else Fraction(1)

    def outcomes(self, state: DuelState[BoardT, RaceT]) -> tuple[Outcome, ...]:
        return outcomes_of(state.points)


def _needs_a_mix(terms: Terms) -> bool:
    return terms.sealed and terms.level != "random"
