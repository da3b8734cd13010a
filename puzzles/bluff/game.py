"""Plays Bluff: rounds of bids and a call, in which everyone opens equally often."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import fmean
from typing import Literal

from puzzles.bluff import bots
from puzzles.bluff.bids import CALL, Bid, Hand, Move, Shape
from puzzles.bluff.rounds import Round, points, turns
from puzzles.chance import Draws
from puzzles.duel.bots import Level
from puzzles.errors import PuzzleError, require_between
from puzzles.game import Accuracy, Game, Outcome, RankedGame, Seating, Turn, outcomes_of
from puzzles.language import _

Kind = Literal["hats", "dice"]

MOST_SEATS, SEATS_ALONE = 8, 3
ROUNDS = {2: 12, 3: 12, 4: 12, 5: 10, 6: 12, 7: 14, 8: 8}
"""By the number of seats. Each makes a game of about ten minutes."""
RANKED_ROUNDS = 16
WORDS: dict[Kind, tuple[str, ...]] = {
    "hats": ("red", "blue", "yellow"),
    "dice": ("twos", "threes", "fours", "fives", "sixes", "ones"),
}
"""These name the colours in a move, from the lowest to the highest."""


@dataclass(frozen=True)
class BluffSettings:
    kind: Kind = "hats"
    seats: int | None = None
    level: Level = "casual"
    rounds: int | None = None
    """A club night's games are short."""

    def __post_init__(self) -> None:
        if self.seats is not None:
            require_between(_("The number of seats"), self.seats, 2, MOST_SEATS)
        if self.rounds is not None:
            require_between(_("The number of rounds"), self.rounds, 1, RANKED_ROUNDS)

    def shape(self, seats: int) -> Shape:
        """Two players have one die each, since a game with more is too large to solve."""
        if self.kind == "hats":
            return Shape(seats, colours=3, each=2, wild=False)
        return Shape(seats, colours=6, each=1 if seats == 2 else 2, wild=True, sees_own=True)

    def spelled(self, move: Move) -> str:
        return move if move == CALL else f"{move[0]} {WORDS[self.kind][move[1]]}"


@dataclass(frozen=True)
class BluffState:
    settings: BluffSettings
    rounds: int
    hands: tuple[Hand, ...]
    bids: tuple[Bid, ...] = ()
    past: tuple[Round, ...] = ()
    forfeited_by: int | None = None

    @property
    def shape(self) -> Shape:
        return self.settings.shape(len(self.hands))

    @property
    def opener(self) -> int:
        return len(self.past) % len(self.hands)


@dataclass(frozen=True)
class BluffView:
    settings: BluffSettings
    rounds: int
    seat: int | None
    hands: tuple[Hand | None, ...]
    """A spectator sees no hand, since they could tell a player."""
    opener: int
    bids: tuple[Bid, ...]
    past: tuple[Round, ...]
    forfeited_by: int | None

    @property
    def shape(self) -> Shape:
        return self.settings.shape(len(self.hands))

    @property
    def points(self) -> list[int]:
        return points(self.shape, self.past)

    @property
    def bidding(self) -> Round:
        """Returns the round in play, with no hand shown."""
        return Round(((),) * len(self.hands), self.opener, self.bids, turns(self.past))


class Bluff(Game[BluffSettings, BluffState, BluffView]):
    name = "bluff"
    settings_type = BluffSettings
    state_type = BluffState
    allows_return = True
    kind: Kind = "hats"

    def usual_settings(self, **changes: object) -> BluffSettings:
        """A button's mode is `perfect`, for the strongest bots."""
        is_strong = changes.pop("mode", None) == "perfect"
        usual = {"kind": self.kind, "level": "perfect" if is_strong else "casual"}
        return super().usual_settings(**usual | changes)

    def seating(self, settings: BluffSettings) -> Seating:
        if settings.seats:
            return Seating.exactly(settings.seats)
        return Seating(range(2, MOST_SEATS + 1), SEATS_ALONE)

    def start(self, settings: BluffSettings, is_bot: Sequence[bool], seed: str) -> BluffState:
        rounds = settings.rounds or ROUNDS[len(is_bot)]
        return BluffState(settings, rounds, _deal(settings.shape(len(is_bot)), seed, 1))

    def turn(self, state: BluffState) -> Turn | None:
        if len(state.past) == state.rounds or state.forfeited_by is not None:
            return None
        moves = len(state.bids) + turns(state.past)
        seat = (state.opener + len(state.bids)) % len(state.hands)
        # Everyone's first turn has the usual clock, which leaves time to read the rules.
        return Turn(moves, (seat,), is_quick=moves >= len(state.hands))

    def view(self, state: BluffState, seat: int | None) -> BluffView:
        hands = tuple(
            hand if seat is not None and state.shape.sees(seat, other) else None
            for other, hand in enumerate(state.hands)
        )
        public = state.opener, state.bids, state.past, state.forfeited_by
        return BluffView(state.settings, state.rounds, seat, hands, *public)

    def moves(self, view: BluffView) -> list[str]:
        return [*map(view.settings.spelled, view.shape.moves(view.bids))]

    def why_not(self, view: BluffView, move: str) -> str:
        return _("You must raise the last bid, or call it.")

    def bot_mix(self, view: BluffView) -> Mapping[str, Fraction] | None:
        if view.settings.level != "perfect":
            return None
        mix = bots.strongest(view.shape, view.hands, view.opener, view.bids)
        return {view.settings.spelled(move): chance for move, chance in mix.items()}

    def bot_move_from(self, view: BluffView, mix: Mapping[str, Fraction], draws: Draws) -> str:
        is_lawful = {*mix} <= {*self.moves(view)} and min(mix.values()) > 0
        if not is_lawful or sum(mix.values()) != 1 or view.settings.level != "perfect":
            raise PuzzleError(_("the bot could not have had that mix."))
        in_order = [move for move in self.moves(view) if move in mix]
        return in_order[draws.weighted([mix[move] for move in in_order])]

    def bot_move(self, view: BluffView, draws: Draws) -> str:
        if mix := self.bot_mix(view):
            return self.bot_move_from(view, mix, draws)
        assert view.seat is not None
        if view.settings.level == "casual":
            move = bots.casual(view.shape, view.hands, view.seat, view.bids, draws)
        else:
            move = bots.at_random(view.shape, view.bids, draws)
        return view.settings.spelled(move)

    def after(self, state: BluffState, seat: int, move: str, seed: str) -> BluffState:
        if move != CALL:
            count, word = move.split()
            bid = int(count), WORDS[state.settings.kind].index(word)
            return replace(state, bids=(*state.bids, bid))
        past = (*state.past, Round(state.hands, state.opener, state.bids, turns(state.past)))
        hands = (
            state.hands if len(past) == state.rounds else _deal(state.shape, seed, len(past) + 1)
        )
        return replace(state, hands=hands, bids=(), past=past)

    def skill(self, state: BluffState, seat: int) -> Fraction | None:
        """Judges each move against the perfect bot, so a bluff that it would make loses nothing."""
        shape, shares = state.shape, list[float]()
        if shape.seats != 2:
            return None
        for each in state.past:
            known = each.hands[seat if shape.sees_own else 1 - seat]
            for number, move in enumerate(list[Move]([*each.bids, CALL])):
                if each.seat_of(number) == seat:
                    gains = bots.solution(shape).gains(known, each.bids[:number])
                    best, usual = max(gains.values()), fmean(gains.values())
                    shares += [(gains[move] - usual) / (best - usual)] if best > usual else []
        return Fraction(round(20 * fmean(shares or [1])), 20)

    def outcomes(self, state: BluffState) -> tuple[Outcome, ...]:
        if state.forfeited_by is not None:
            return outcomes_of([seat != state.forfeited_by for seat in range(len(state.hands))])
        return outcomes_of(points(state.shape, state.past))


class LiarsDice(Bluff):
    name = "liars-dice"
    kind = "dice"


class RankedBluff(Bluff, RankedGame[BluffSettings, BluffState, BluffView]):
    """Hats and dice share one rating."""

    name = "bluff-ranked"
    allows_return = False

    def usual_settings(self, **changes: object) -> BluffSettings:
        """A button's mode is the kind."""
        kind = "dice" if changes.pop("mode", None) == "dice" else "hats"
        return super().usual_settings(**{"kind": kind, "level": "perfect"} | changes)

    def seating(self, settings: BluffSettings) -> Seating:
        return Seating.exactly(2)

    def start(self, settings: BluffSettings, is_bot: Sequence[bool], seed: str) -> BluffState:
        return replace(super().start(settings, is_bot, seed), rounds=RANKED_ROUNDS)

    def forfeit(self, state: BluffState, seat: int) -> BluffState:
        return replace(state, forfeited_by=seat)

    def scores(self, state: BluffState) -> tuple[Fraction | None, ...]:
        earned = points(state.shape, state.past)[0] - luck(state.shape, state.past)
        score = min(max(Fraction(1, 2) + earned / state.rounds, Fraction(0)), Fraction(1))
        scores: list[Fraction | None] = [score, 1 - score]
        if (quitter := state.forfeited_by) is not None:
            scores[quitter] = Fraction()
            # Friends could farm early forfeits, but a late one must not wipe out the rival's play.
            if 2 * len(state.past) < state.rounds:
                scores[1 - quitter] = None
        return tuple(scores)

    def accuracy(self, state: BluffState, seat: int) -> Accuracy | None:
        """A mixed plan cannot be judged move by move."""
        return None


def luck(shape: Shape, past: Sequence[Round]) -> Fraction:
    """Estimates the points that these deals would bring seat 1, if two perfect players met."""
    total = 0.0
    for each in past:
        known = each.hands if shape.sees_own else each.hands[::-1]
        worth = bots.solution(shape).worth(known[each.opener], known[1 - each.opener])
        total += -worth if each.opener else worth
    return Fraction(round(total * 100), 100)


def _deal(shape: Shape, seed: str, number: int) -> tuple[Hand, ...]:
    draws = Draws(seed, f"deal {number}")
    return tuple(
        tuple(sorted(draws.below(shape.colours) for __ in range(shape.each)))
        for __ in range(shape.seats)
    )
