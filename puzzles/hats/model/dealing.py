"""Lists a puzzle's deals, with their weights."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.hats.model.deck import Deck, Numbers
from puzzles.hats.model.outline import Odds, Outline
from puzzles.language import _

Places = NDArray[np.int16]
"""Each seat has, for each deal, a place in the list of hats."""

MOST_DEALS = 2**20
MOST_HATS_LISTED = 20 * MOST_DEALS
"""This limits deals times seats."""
HEAVIEST = 2**48
"""This total weight leaves room in 64 bits for a score."""
LONGEST_CYCLE = 4


def every_deal(outline: Outline) -> Deck:
    """Lists the deals as they are before any `given:`."""
    if outline.dealer == "deals":
        return Deck.of(Counter(outline.deals))
    if outline.cycles:
        return _cycling(outline)
    amounts, odds, is_bag = outline.amounts, outline.odds_by_seat, outline.dealer == "bag"
    count = _ways(amounts, outline.seats) if is_bag else prod(map(len, odds))
    if count > MOST_DEALS or count * outline.seats > MOST_HATS_LISTED:
        raise PuzzleError(
            _(
                "That makes over {most:,} possible deals, which is too many for me to list. "
                "Use fewer seats or fewer hats.",
                most=min(MOST_DEALS, MOST_HATS_LISTED // outline.seats),
            )
        )
    if not is_bag:
        return _each_by_itself(odds)
    places, weights = _from_a_bag(amounts, outline.seats)
    return Deck(np.array(outline.hats, np.int16)[places], weights)


def one_by_one(hats: tuple[int, ...], odds: tuple[int, ...], seats: int) -> Deck:
    return _each_by_itself([tuple(zip(hats, odds, strict=True))] * seats)


def _each_by_itself(odds_by_seat: Sequence[Odds]) -> Deck:
    count, weights = prod(map(len, odds_by_seat)), np.ones(1, np.int64)
    worn = np.empty((len(odds_by_seat), count), np.int16)
    for row, odds in zip(worn, odds_by_seat, strict=True):
        hats, shares = np.array(odds, np.int64).T
        shares = shares // np.gcd.reduce(shares)
        _require_light(int(weights.sum()) * int(shares.sum()))
        row.reshape(len(weights), len(hats), -1)[:] = hats[:, None]
        weights = np.outer(weights, shares).ravel()
    return Deck(worn, weights)


def _from_a_bag(amounts: tuple[int, ...], seats: int) -> tuple[Places, Numbers]:
    left, weights = np.array([amounts], np.int16), np.ones(1, np.int64)
    steps = []
    for seat in range(seats):
        _require_light(int(weights.sum()) * (sum(amounts) - seat))
        earlier, hat = left.nonzero()
        weights = weights[earlier] * left[earlier, hat]
        weights //= np.gcd.reduce(weights)
        steps.append((earlier, hat))
        if seat < seats - 1:
            left = left[earlier]
            left[np.arange(len(hat)), hat] -= 1
    places, chosen = np.empty((seats, len(weights)), np.int16), np.arange(len(weights))
    for seat, (earlier, hat) in reversed([*enumerate(steps)]):
        places[seat], chosen = hat[chosen], earlier[chosen]
    return places, weights


def _ways(amounts: tuple[int, ...], seats: int) -> int:
    """Counts the different deals from a bag, and stops once there are too many."""
    ways = [1] + [0] * seats
    for amount in amounts:
        ways = [
            sum(ways[n - k] * comb(n, k) for k in range(min(amount, n) + 1))
            for n in range(seats + 1)
        ]
        if ways[seats] > MOST_DEALS:
            break
    return ways[seats]


def _cycling(outline: Outline) -> Deck:
    hats, seats = outline.hats, outline.seats
    if (
        outline.dealer != "hats"
        or not 2 <= outline.cycles[0] <= outline.cycles[-1] <= LONGEST_CYCLE
        or len(hats) > 8
    ):
        raise PuzzleError(
            _(
                "A cycle has 2 to {longest} hats, and goes with `hats:` of up to 8 kinds.",
                longest=LONGEST_CYCLE,
            )
        )
    cycles = (cycle for length in outline.cycles for cycle in product(hats, repeat=length))
    return Deck.of(Counter((cycle * seats)[:seats] for cycle in cycles if len(set(cycle)) > 1))


def _require_light(total_weight: int) -> None:
    if total_weight > HEAVIEST:
        raise PuzzleError(
            _("Those odds are too fine for me to count exactly. Use smaller numbers.")
        )
