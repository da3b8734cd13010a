"""Asks about bids at liar's dice, from what one seat sees."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from typing import Literal, Self

from puzzles.bluff.bids import Bid, Hand, Shape
from puzzles.bluff.game import BluffSettings
from puzzles.chance import Draws
from puzzles.questions.question import Chance, Pick, band


@dataclass(frozen=True)
class Seat:
    seats: int
    hand: Hand

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        shape = BluffSettings("dice").shape(3 + draws.below(4))
        return cls(
            shape.seats, tuple(sorted(draws.below(shape.colours) for __ in range(shape.each)))
        )

    @property
    def shape(self) -> Shape:
        return BluffSettings("dice").shape(self.seats)

    def chance(self, bid: Bid, *, wild: bool = True) -> Fraction:
        return replace(self.shape, wild=wild).chance(bid, [self.hand], 0)

    def bids(self, draws: Draws, count: int) -> tuple[Bid, ...]:
        """Draws bids that someone might make, of which the seat cannot be sure."""
        likely = (
            bid for bid in draws.shuffled(self.shape.bids) if Fraction(1, 20) < self.chance(bid) < 1
        )
        return tuple(islice(likely, count))


@dataclass(frozen=True)
class Doubt(Chance):
    """This asks how often a bid is true."""

    seat: Seat
    bid: Bid
    kind: Literal["doubt"] = "doubt"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        seat = Seat.draw(draws)
        return cls(seat, seat.bids(draws, 1)[0])

    def work_out(self) -> Fraction:
        return self.seat.chance(self.bid)

    @property
    def hunches(self) -> set[str]:
        return {band(self.seat.chance(self.bid, wild=False))}


@dataclass(frozen=True)
class Safest(Pick):
    """This asks which bid is most often true. An option is a bid's place."""

    seat: Seat
    bids: tuple[Bid, ...]
    kind: Literal["safest"] = "safest"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        seat = Seat.draw(draws)
        return cls(seat, seat.bids(draws, 4))

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, range(len(self.bids))))

    def value_of(self, option: str) -> Fraction:
        return self.seat.chance(self.bids[int(option)])

    @property
    def hunches(self) -> set[str]:
        return self.with_most(lambda option: -self.bids[int(option)][0])
