"""Defines the bids of one round, when each is true, and its exact chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import Final, Literal

Hand = tuple[int, ...]
"""A hand is one seat's hats or dice, as sorted colours. A die's face is its colour."""
Bid = tuple[int, int]
"""A bid is a count and a colour. A higher tuple is a higher bid."""
CALL: Final = "call"
Move = Bid | Literal["call"]


@dataclass(frozen=True)
class Shape:
    seats: int
    colours: int
    each: int
    wild: bool
    """The last colour counts as every colour."""
    sees_own: bool = False
    """A seat sees its own hand alone. Otherwise it sees every hand but its own."""

    @property
    def total(self) -> int:
        return self.seats * self.each

    @property
    def hidden(self) -> int:
        """Each seat fails to see this many."""
        return self.total - self.each if self.sees_own else self.each

    @cached_property
    def bids(self) -> list[Bid]:
        return [*product(range(1, self.total + 1), range(self.colours))]

    @cached_property
    def hands(self) -> dict[Hand, Fraction]:
        """Returns each hand's chance."""
        every, ways = range(self.colours), factorial(self.each)
        return {
            hand: Fraction(ways, prod(factorial(hand.count(c)) for c in every))
            / self.colours**self.each
            for hand in combinations_with_replacement(every, self.each)
        }

    def sees(self, seat: int, other: int) -> bool:
        return (seat == other) == self.sees_own

    def moves(self, bids: Sequence[Bid]) -> list[Move]:
        return [*self.bids[self.bids.index(bids[-1]) + 1 :], CALL] if bids else [*self.bids]

    def likely_raises(self, bids: Sequence[Bid]) -> list[Bid]:
        """Returns the lowest raise in each colour, or a modest bid in each to open with."""
        floor = bids[-1] if bids else (max(1, self.total // 3) - 1, self.colours - 1)
        return [bid for bid in self.bids if bid > floor][: self.colours]

    def counts_as(self, worn: int, colour: int) -> bool:
        return worn == colour or (self.wild and worn == self.colours - 1)

    def count(self, hands: Iterable[Hand | None], colour: int) -> int:
        return sum(self.counts_as(worn, colour) for hand in hands for worn in hand or ())

    def chance_of_at_least(self, needed: int, colour: int) -> Fraction:
        """Returns the chance that so many of what a seat cannot see count as this colour."""
        one = Fraction(self.count([tuple(range(self.colours))], colour), self.colours)
        found = range(max(needed, 0), self.hidden + 1)
        each = (comb(self.hidden, n) * one**n * (1 - one) ** (self.hidden - n) for n in found)
        return sum(each, Fraction())

    def chance(self, bid: Bid, hands: Sequence[Hand | None], seat: int) -> Fraction:
        """Returns a bid's chance from what a seat sees, with no heed to the bidding."""
        seen = (hand for other, hand in enumerate(hands) if self.sees(seat, other))
        return self.chance_of_at_least(bid[0] - self.count(seen, bid[1]), bid[1])
