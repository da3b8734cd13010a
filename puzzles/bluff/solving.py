"""Solves one round for two, by discounted counterfactual regret minimisation.

The bids so far are a set, and so a bit mask. The histories that end in bid b are the slice from
2**b to 2**(b + 1), and their parents are the slice before it. So a pass over the tree takes a few
array operations for each bid. Every array has a row for each history, and a column for each hand.
"""

import operator
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from puzzles.bluff.bids import CALL, Bid, Hand, Move, Shape
from puzzles.errors import PuzzleError, require_between
from puzzles.language import _

Table = NDArray[np.floating]

MOST_BIDS = 16
SMALLEST_GAP = 1e-5
ROUNDS_BETWEEN_CHECKS = 8
MOST_BIDS_IN_FULL = 12
"""A larger tree leaves the processor's cache, and is twice as quick in single precision."""


class _Tree:
    """A strategy has two layers: the chance of the bid into each history, and of a call there."""

    def __init__(self, shape: Shape) -> None:
        hands = [*shape.hands]
        in_full = len(shape.bids) <= MOST_BIDS_IN_FULL
        self.kind: type[np.floating] = np.float64 if in_full else np.float32
        self.tiny = 1e-100 if in_full else 1e-20
        self.chances: Table = np.array([*map(float, shape.hands.values())], self.kind)
        held = np.array([[shape.count([hand], c) for hand in hands] for c in range(shape.colours)])
        win = self.kind(1)
        self.payoffs = [np.where(held[c] + held[c, :, None] >= n, win, -win) for n, c in shape.bids]
        """The bidder gets this if a bid is called."""
        self.slices = [(slice(2**b), slice(2**b, 2 ** (b + 1))) for b in range(len(shape.bids))]
        self.size = (2 ** len(shape.bids), len(hands))
        self.is_openers_turn = (np.bitwise_count(np.arange(self.size[0])) % 2 == 0)[:, None]

    def normalised(self, weights: Table) -> Table:
        strategy = weights + self.tiny
        strategy[1, 0] = 0
        totals = strategy[1].copy()
        for parents, children in self.slices:
            totals[parents] += strategy[0, children]
        for parents, children in self.slices:
            strategy[0, children] /= totals[parents]
        strategy[1] /= totals
        return strategy

    def reach(self, strategy: Table) -> tuple[Table, Table]:
        """Returns the chance of each hand and its bids: for the seat to move, and for the other."""
        mover, other = np.empty((2, *self.size), self.kind)
        mover[0] = other[0] = self.chances
        for parents, children in self.slices:
            mover[children] = other[parents]
            np.multiply(mover[parents], strategy[0, children], out=other[children])
        return mover, other

    def regrets(self, strategy: Table, mover: Table, other: Table) -> Table:
        """Returns how much more each move would have won than the strategy did."""
        worth = self._at_calls(strategy, mover, other)
        to_mover = worth[1] * strategy[1]
        for parents, children in reversed(self.slices):
            to_mover[parents] += strategy[0, children] * worth[0, children]
            worth[0, parents] += to_mover[children]
        for parents, children in self.slices:
            worth[0, children] -= to_mover[parents]
        worth[1] -= to_mover
        worth[:, 0] = 0
        return worth

    def gap(self, strategy: Table) -> float:
        """Returns what a best reply gains, on average over the two seats."""
        to_other, to_mover = self._at_calls(strategy, *self.reach(strategy))
        to_mover[0] = -np.inf
        for parents, children in reversed(self.slices):
            np.maximum(to_mover[parents], to_other[children], out=to_mover[parents])
            to_other[parents] += to_mover[children]
        return float((to_mover[0] + to_other[0]) @ self.chances / 2)

    def _at_calls(self, strategy: Table, mover: Table, other: Table) -> Table:
        """Returns what a call in each history brings the bidder, and what it brings the caller."""
        worth, calling = np.zeros((2, *self.size), self.kind), mover * strategy[1]
        for (__, last), payoff in zip(self.slices, self.payoffs, strict=True):
            np.matmul(calling[last], payoff, out=worth[0, last])
            np.matmul(other[last], -payoff, out=worth[1, last])
        return worth

    def deal_values(self, strategy: Table) -> Table:
        """Returns the opener's mean, by the hand that it knows and the hand that the other does."""
        mover, other = (each / self.chances for each in self.reach(strategy))
        calling, values = mover * strategy[1], np.zeros((self.size[1],) * 2)
        for (__, last), payoff in zip(self.slices, self.payoffs, strict=True):
            by_opener = self.is_openers_turn[last]
            values -= (calling[last] * by_opener).T @ other[last] * payoff
            values += other[last].T @ (calling[last] * ~by_opener) * payoff
        return values


@dataclass(frozen=True, eq=False)
class Solution:
    gap: float
    _shape: Shape = field(repr=False)
    _tree: _Tree = field(repr=False)
    _strategy: Table = field(repr=False)

    @property
    def value(self) -> float:
        """This is the opener's mean, where a round won is 1 and a round lost is -1."""
        return float(self._tree.chances @ self._deal_values @ self._tree.chances)

    def worth(self, opener_knows: Hand, other_knows: Hand) -> float:
        """Returns the opener's mean on one deal."""
        return float(self._deal_values[self._place(opener_knows), self._place(other_knows)])

    def policy(self, known: Iterable[int], bids: Iterable[Bid] = ()) -> dict[Move, float]:
        """Returns the chance of each legal move."""
        return self._by_move(self._strategy, known, bids)

    def gains(self, known: Iterable[int], bids: Iterable[Bid]) -> dict[Move, float]:
        """Returns what each legal move gains against this solution, on a scale of its own."""
        return self._by_move(self._gains, known, bids)

    @cached_property
    def _gains(self) -> Table:
        return self._tree.regrets(self._strategy, *self._tree.reach(self._strategy))

    def _by_move(
        self, table: Table, known: Iterable[int], bids: Iterable[Bid]
    ) -> dict[Move, float]:
        every, hand = self._shape.bids, self._place(known)
        try:
            made = [every.index((number, colour)) for number, colour in bids]
        except (TypeError, ValueError):
            made = [0, 0]
        if made != sorted({*made}):
            raise PuzzleError(
                _(
                    "Bids are rising (count, colour) pairs, from {lowest} to {highest}.",
                    lowest=every[0],
                    highest=every[-1],
                )
            )
        history, (raising, calling) = sum(2**bid for bid in made), table[..., hand]
        higher = range(history.bit_length(), len(every))
        found: dict[Move, float] = {every[b]: float(raising[history + 2**b]) for b in higher}
        return found | {CALL: float(calling[history])} if made else found

    @cached_property
    def _deal_values(self) -> Table:
        return self._tree.deal_values(self._strategy)

    def _place(self, known: Iterable[int]) -> int:
        try:
            return [*self._shape.hands].index(tuple(sorted(map(operator.index, known))))
        except (TypeError, ValueError):
            raise PuzzleError(
                _(
                    "What a seat knows is a list of {each}, each a colour from 0 to {last}.",
                    each=self._shape.each,
                    last=self._shape.colours - 1,
                )
            ) from None


def solve(colours: int = 3, each: int = 2, wild: bool = False, within: float = 0.001) -> Solution:
    """Finds play for both seats against which a best reply gains at most `within` a round."""
    require_between(_("The number of colours"), colours, 2, MOST_BIDS)
    require_between(_("The number for each player"), each, 1, MOST_BIDS)
    if wild not in (True, False):
        raise PuzzleError(_("`wild` is `True` or `False`."))
    shape = Shape(2, int(colours), int(each), bool(wild))
    if len(shape.bids) > MOST_BIDS:
        raise PuzzleError(
            _(
                "That game has {bids} different bids, and I can solve up to {most}.",
                bids=len(shape.bids),
                most=MOST_BIDS,
            )
        )
    if not isinstance(within, Real) or not within >= SMALLEST_GAP:
        raise PuzzleError(_("`within` is a number, at least {least:.5f}.", least=SMALLEST_GAP))
    tree = _Tree(shape)
    regrets, played = np.zeros((2, 2, *tree.size), tree.kind)
    # A call belongs to the seat that is to move, and the bid before it to the other.
    openers = np.array([~tree.is_openers_turn, tree.is_openers_turn]).repeat(tree.size[1], axis=2)
    seats, strategy = np.array([openers, ~openers], tree.kind), tree.normalised(regrets)
    mover, other = tree.reach(strategy)
    for step in count(1):
        for own in seats:
            regrets += tree.regrets(strategy, mover, other) * own
            gains = np.maximum(regrets, 0)
            strategy = tree.normalised(gains)
            mover, other = tree.reach(strategy)
        # Old losses fade by half, and old gains ever more slowly. Later play counts for more.
        regrets *= 1 / 2
        regrets += gains * (step**1.5 / (step**1.5 + 1) - 1 / 2)
        played[0] += other * step**2
        played[1] += mover * strategy[1] * step**2
        if step % ROUNDS_BETWEEN_CHECKS == 0:
            average = tree.normalised(played)
            if (gap := tree.gap(average)) <= within:
                break
    return Solution(gap, shape, tree, average)
