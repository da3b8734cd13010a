"""Chooses a bot's move, at three levels."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, partial

import numpy as np

from puzzles.bluff.bids import CALL, Bid, Hand, Move, Shape
from puzzles.bluff.reading import Worlds
from puzzles.bluff.solving import Solution, solve
from puzzles.chance import Draws

GAP = 0.0005
PARTS = 10_000
LOOSENESS = 0.06
RAISES_WEIGHED = 4
"""A bot weighs this many counts of each colour, from the lowest that may well be false."""


@cache
def solution(shape: Shape) -> Solution:
    return solve(shape.colours, shape.each, shape.wild, GAP)


def at_random(shape: Shape, bids: Sequence[Bid], draws: Draws) -> Move:
    """It keeps to the likely raises, since most of the others are absurd."""
    moves: list[Move] = [*shape.likely_raises(bids)]
    return draws.choice([*moves, CALL] if bids else moves)


def casual(
    shape: Shape, hands: Sequence[Hand | None], seat: int, bids: Sequence[Bid], draws: Draws
) -> Move:
    """It raises in the colour that it sees most, and is slow to doubt."""
    chance = partial(shape.chance, hands=hands, seat=seat)
    possible = [bid for bid in shape.likely_raises(bids) if chance(bid)]
    last = chance(bids[-1]) if bids else 1
    if bids and (
        not possible or last < Fraction(1, 10) or (last < Fraction(1, 2) and draws.below(2))
    ):
        return CALL
    return max(
        possible or shape.likely_raises(bids),
        key=lambda bid: (shape.count(hands, bid[1]), chance(bid)),
    )


def strongest(
    shape: Shape, hands: Sequence[Hand | None], opener: int, bids: Sequence[Bid]
) -> dict[Move, Fraction]:
    """Returns each move's chance. Floats differ between machines, so it is stored with the move."""
    if shape.seats == 2:
        return _rounded(solution(shape).policy(hands[0] or hands[1] or (), bids))
    return _rounded(_sharp(shape, hands, opener, bids))


def _sharp(
    shape: Shape, hands: Sequence[Hand | None], opener: int, bids: Sequence[Bid]
) -> dict[Move, float]:
    """A raise scores only if the next seat calls it. So it bluffs where that seat would not."""
    seat = (opener + len(bids)) % shape.seats
    worlds = Worlds(shape, hands, seat, opener, bids)
    raises = [move for move in shape.moves(bids) if move != CALL]
    sure = sum(worlds.chance(bid) > 0.99 for bid in raises)
    worth: dict[Move, float] = {CALL: 1 - 2 * worlds.chance(bids[-1])} if bids else {}
    for bid in raises[max(0, sure - shape.colours) :][: RAISES_WEIGHED * shape.colours]:
        calls = worlds.expected((seat + 1) % shape.seats, bid)[:, -1]
        payoffs = np.where(worlds.totals[:, bid[1]] >= bid[0], 1, -1)
        worth[bid] = float(worlds.weights @ (calls * payoffs))
    best = max(worth.values())
    return {move: float(np.exp((each - best) / LOOSENESS)) for move, each in worth.items()}


def _rounded(weights: Mapping[Move, float]) -> dict[Move, Fraction]:
    total = sum(weights.values())
    parts = {move: round(PARTS * weight / total) for move, weight in weights.items()}
    return {move: Fraction(part, sum(parts.values())) for move, part in parts.items() if part}
