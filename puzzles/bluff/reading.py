"""Estimates what a seat cannot see from the bids, by taking the others for mostly honest."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from puzzles.bluff.bids import Bid, Hand, Shape
from puzzles.simulation import generator

Counts = NDArray[np.int64]
Chances = NDArray[np.float64]

MOST_WORLDS = 2000
LIKELY_ENOUGH = 0.8
LOOSENESS = 0.12
"""The others are taken to stray this far from honest play."""
SURPRISE = 0.1
"""They are also taken to make any move at all this often."""


def _honest(shape: Shape, seen: Counts, last: Bid | None, looseness: float) -> Chances:
    """Returns the chance of each bid, and then of a call, with a row for each row of counts seen.

    An honest player makes the highest bid that looks likely, and calls if that is the safer move.
    """
    counts, colours = np.array(shape.bids).T
    truth = _tails(shape)[colours, np.clip(counts - seen[:, colours], 0, shape.hidden + 1)]
    appeal = np.full((len(seen), len(counts) + 1), -np.inf)
    first = shape.bids.index(last) + 1 if last else 0
    is_likely = truth >= LIKELY_ENOUGH
    highest = (counts * is_likely).max(axis=1, keepdims=True)
    worth = np.minimum(truth, LIKELY_ENOUGH) - 0.15 * np.maximum(highest - counts, 0)
    appeal[:, first:-1] = (worth + 0.1 * truth)[:, first:]
    if last:
        appeal[:, -1] = 1 - truth[:, first - 1]
    weights = np.exp((appeal - appeal.max(axis=1, keepdims=True)) / looseness)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


@cache
def _tails(shape: Shape) -> Chances:
    needed = range(shape.hidden + 2)
    return np.array(
        [[float(shape.chance_of_at_least(n, c)) for n in needed] for c in range(shape.colours)]
    )


class Worlds:
    """Holds the deals that a seat cannot rule out, each weighed by how well it fits the bids."""

    def __init__(
        self,
        shape: Shape,
        hands: Sequence[Hand | None],
        seat: int,
        opener: int,
        bids: Sequence[Bid],
    ) -> None:
        self.shape, every = shape, [*shape.hands]
        chances = np.array([*map(float, shape.hands.values())])
        hidden = [other for other in range(shape.seats) if not shape.sees(seat, other)]
        if len(every) ** len(hidden) <= MOST_WORLDS:
            drawn = np.indices([len(every)] * len(hidden)).reshape(len(hidden), -1)
            weights = chances[drawn].prod(axis=0)
        else:
            drawn = generator(0).choice(len(every), (len(hidden), MOST_WORLDS), p=chances)
            weights = np.ones(MOST_WORLDS)
        table = np.array([[shape.count([hand], c) for c in range(shape.colours)] for hand in every])
        self._held = np.empty((shape.seats, len(weights), shape.colours), np.int64)
        for other, hand in enumerate(hands):
            self._held[other] = table[
                drawn[hidden.index(other)] if other in hidden else every.index(hand or ())
            ]
        self.totals: Counts = self._held.sum(axis=0)
        for number, bid in enumerate(bids):
            if (bidder := (opener + number) % shape.seats) != seat:
                last = bids[number - 1] if number else None
                weights = weights * self.expected(bidder, last)[:, shape.bids.index(bid)]
                weights /= weights.sum()
        self.weights: Chances = weights / weights.sum()

    def seen_by(self, seat: int) -> Counts:
        own: Counts = self._held[seat]
        return own if self.shape.sees_own else self.totals - own

    def expected(self, seat: int, last: Bid | None) -> Chances:
        """Returns the chance of each of a seat's moves, in each world."""
        seen = self.seen_by(seat)
        keys = seen @ (self.shape.total + 1) ** np.arange(self.shape.colours)
        __, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
        usual, odd = (_honest(self.shape, seen[firsts], last, x) for x in (LOOSENESS, 1))
        return np.asarray(((1 - SURPRISE) * usual + SURPRISE * odd)[places])

    def chance(self, bid: Bid) -> float:
        return float(self.weights @ (self.totals[:, bid[1]] >= bid[0]))

    def chance_of_holding(self, seat: int, colour: int) -> float:
        return float(self.weights @ (self._held[seat, :, colour] > 0))
