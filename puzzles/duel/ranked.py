"""A ranked match has two legs on dealt boards, with the first pick swapped.

The races decide who wins, but the picks decide the rating: one race is mostly luck, and the second
pick always has the edge. A board is shown only to the player who is picking, and only once their
clock has started, so a match is as fair at a day a turn as it is live.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Generic

from puzzles.chance import Draws
from puzzles.duel import bots
from puzzles.duel.best import Best, best_picks
from puzzles.duel.board import RaceT
from puzzles.duel.game import BoardT, DuelState, Terms
from puzzles.game import Accuracy, Outcome, RankedGame, Seating, Turn, outcomes_of

LEGS = 2
RACES = 5
SECONDS_TO_PICK = 45
EDGE_WEIGHT = 3
SHOW = "show"


@dataclass(frozen=True)
class RankedSettings:
    level: bots.Level = "perfect"


@dataclass(frozen=True)
class RankedState(Generic[BoardT, RaceT]):
    legs: tuple[DuelState[BoardT, RaceT], ...]
    """Each seat opens the leg with its own number."""
    is_shown: bool = False
    forfeited_by: int | None = None

    @property
    def played(self) -> tuple[DuelState[BoardT, RaceT], ...]:
        return tuple(leg for leg in self.legs if leg.races)


@dataclass(frozen=True)
class RankedView(Generic[BoardT, RaceT]):
    seat: int | None
    played: tuple[DuelState[BoardT, RaceT], ...]
    leg: DuelState[BoardT, RaceT] | None
    """Only the seat whose clock is running is shown the leg in play."""
    forfeited_by: int | None


@dataclass(frozen=True)
class PickReview:
    pick: str
    best: Best
    given_away: Fraction
    """The pick is sure of this much less of a race than the best one is."""
    edge: Fraction
    """The edge is the pick's exact chance, less that seat's chance under perfect play."""
    luck: Fraction


class RankedDuel(
    RankedGame[RankedSettings, RankedState[BoardT, RaceT], RankedView[BoardT, RaceT]],
    Generic[BoardT, RaceT],
):
    settings_type = RankedSettings

    @abstractmethod
    def deal(self, draws: Draws) -> BoardT: ...

    def seating(self, settings: RankedSettings) -> Seating:
        return Seating.exactly(2)

    def start(
        self, settings: RankedSettings, is_bot: Sequence[bool], seed: str
    ) -> RankedState[BoardT, RaceT]:
        terms = Terms(RACES, settings.level, sealed=False)
        boards = (self.deal(Draws(seed, f"board {leg + 1}")) for leg in range(LEGS))
        return RankedState(tuple(DuelState(board, terms, (None, None)) for board in boards))

    def turn(self, state: RankedState[BoardT, RaceT]) -> Turn | None:
        leg = len(state.played)
        if leg == LEGS or state.forfeited_by is not None:
            return None
        picks = len(state.legs[leg].picked)
        seconds = SECONDS_TO_PICK if state.is_shown else None
        return Turn(4 * leg + 2 * picks + state.is_shown, ((leg + picks) % 2,), seconds)

    def view(
        self, state: RankedState[BoardT, RaceT], seat: int | None
    ) -> RankedView[BoardT, RaceT]:
        turn, played = self.turn(state), state.played
        leg = state.legs[len(played)] if turn else None
        shown = leg if turn and state.is_shown and seat in turn.waiting else None
        return RankedView(seat, played, shown, state.forfeited_by)

    def moves(self, view: RankedView[BoardT, RaceT]) -> list[str]:
        return view.leg.board.free(view.leg.picks) if view.leg else [SHOW]

    def bot_move(self, view: RankedView[BoardT, RaceT], draws: Draws) -> str:
        leg = view.leg
        return bots.open_pick(leg.board, leg.picked, 2, leg.terms.level, draws) if leg else SHOW

    def after(
        self, state: RankedState[BoardT, RaceT], seat: int, move: str, seed: str
    ) -> RankedState[BoardT, RaceT]:
        if not state.is_shown:
            return replace(state, is_shown=True)
        number = len(state.played)
        leg = state.legs[number].with_pick(seat, move, seed, f"leg {number + 1} race")
        return RankedState((*state.legs[:number], leg, *state.legs[number + 1 :]))

    def forfeit(self, state: RankedState[BoardT, RaceT], seat: int) -> RankedState[BoardT, RaceT]:
        return replace(state, forfeited_by=seat)

    def outcomes(self, state: RankedState[BoardT, RaceT]) -> tuple[Outcome, ...]:
        if state.forfeited_by is not None:
            return outcomes_of([seat != state.forfeited_by for seat in range(2)])
        return outcomes_of(points(state.legs))

    def scores(self, state: RankedState[BoardT, RaceT]) -> tuple[Fraction | None, ...]:
        if state.forfeited_by is not None:
            # Were the other player to gain, friends could farm one another's forfeits.
            return tuple(Fraction() if seat == state.forfeited_by else None for seat in range(2))
        return tuple(score(state.legs, seat) for seat in range(2))

    def accuracy(self, state: RankedState[BoardT, RaceT], seat: int) -> Accuracy | None:
        return accuracy(state.legs, seat) if state.forfeited_by is None else None


def accuracy(legs: Sequence[DuelState[BoardT, RaceT]], seat: int) -> Accuracy:
    picks = [review(leg, number, seat) for number, leg in enumerate(legs)]
    given_away = sum((pick.given_away for pick in picks), Fraction())
    return Accuracy(given_away / LEGS, sum((pick.luck for pick in picks), Fraction()))


def points(legs: Sequence[DuelState[BoardT, RaceT]]) -> list[Fraction]:
    return [sum((leg.points[seat] for leg in legs), Fraction()) for seat in range(2)]


def score(legs: Sequence[DuelState[BoardT, RaceT]], seat: int) -> Fraction:
    edge = (
        sum((review(leg, number, seat).edge for number, leg in enumerate(legs)), Fraction()) / LEGS
    )
    return min(max(Fraction(1, 2) + EDGE_WEIGHT * edge, Fraction(0)), Fraction(1))


def review(leg: DuelState[BoardT, RaceT], opener: int, seat: int) -> PickReview:
    board, picks = leg.board, leg.picked
    chance = board.expected(picks)[seat]
    opening, reply = best_picks(board, [], 2), best_picks(board, [picks[opener]], 2)
    luck = leg.points[seat] - RACES * chance
    if seat == opener:
        return PickReview(
            picks[seat], opening, opening.share - (1 - reply.share), chance - opening.share, luck
        )
    return PickReview(picks[seat], reply, reply.share - chance, chance - (1 - opening.share), luck)
