"""Scores finished rounds, and finds the moments that a review names."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzles.bluff.bids import Bid, Hand, Shape


@dataclass(frozen=True)
class Round:
    hands: tuple[Hand, ...]
    opener: int
    bids: tuple[Bid, ...]
    first_turn: int = 0
    """The game had so many moves before this round."""

    def seat_of(self, move: int) -> int:
        return (self.opener + move) % len(self.hands)

    @property
    def bidder(self) -> int:
        return self.seat_of(len(self.bids) - 1)

    @property
    def caller(self) -> int:
        return self.seat_of(len(self.bids))

    def was_true(self, shape: Shape, move: int = -1) -> bool:
        count, colour = self.bids[move]
        return shape.count(self.hands, colour) >= count

    def winner_and_loser(self, shape: Shape) -> tuple[int, int]:
        return (self.bidder, self.caller) if self.was_true(shape) else (self.caller, self.bidder)


@dataclass(frozen=True)
class Moment:
    round: int
    move: int
    bid: Bid
    chance: Fraction
    """The bid had this chance, from what the mover saw."""


def turns(past: Sequence[Round]) -> int:
    return sum(len(each.bids) + 1 for each in past)


def points(shape: Shape, past: Sequence[Round]) -> list[int]:
    found = [0] * shape.seats
    for winner, loser in (each.winner_and_loser(shape) for each in past):
        found[winner] += 1
        found[loser] -= 1
    return found


def best_bluff(shape: Shape, past: Sequence[Round]) -> Moment | None:
    """Finds the false bid that was not called and that looked least likely to its own bidder."""
    found = (
        Moment(number, move, bid, shape.chance(bid, each.hands, each.seat_of(move)))
        for number, each in enumerate(past)
        for move, bid in enumerate(each.bids[:-1])
        if not each.was_true(shape, move)
    )
    unlikely = (moment for moment in found if moment.chance < Fraction(1, 2))
    return min(unlikely, key=lambda moment: moment.chance, default=None)


def best_call(shape: Shape, past: Sequence[Round]) -> Moment | None:
    """Finds the right call of the bid that looked likeliest to its caller."""
    found = (
        Moment(number, len(each.bids), bid, shape.chance(bid, each.hands, each.caller))
        for number, each in enumerate(past)
        for bid in each.bids[-1:]
        if not each.was_true(shape)
    )
    return max(found, key=lambda moment: moment.chance, default=None)
