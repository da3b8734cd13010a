"""Makes draws from a sealed seed.

A game shows the seal of its seed before anyone moves and the seed itself at the end, so anyone
can check that every deal, toss and roll was fixed in advance. docs/fairness.md gives the recipe.
Stored games depend on it, so it must never change.
"""

import hashlib
import hmac
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import TypeVar

T = TypeVar("T")

_SPAN = 2**256


def seal(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


class Draws:
    """Streams of draws with different labels say nothing about one another."""

    def __init__(self, seed: str, label: str) -> None:
        self._keyed = hmac.new(seed.encode(), digestmod="sha256")
        self._label = label
        self._counter = 0

    def below(self, bound: int) -> int:
        """Draws a whole number from 0 to `bound` - 1, each equally likely."""
        if not 1 <= bound <= _SPAN:
            raise ValueError("the bound must be from 1 to 2**256")
        # The last, incomplete multiple of the bound would favour small numbers.
        unbiased = _SPAN - _SPAN % bound
        while True:
            code = self._keyed.copy()
            code.update(f"{self._label}:{self._counter}".encode())
            self._counter += 1
            number = int.from_bytes(code.digest())
            if number < unbiased:
                return number % bound

    def happens(self, chance: Fraction) -> bool:
        return self.below(chance.denominator) < chance.numerator

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, chances: Sequence[Fraction]) -> int:
        """Draws a place in the list, in proportion to its chance."""
        scale = lcm(*(chance.denominator for chance in chances))
        totals = list(accumulate(int(chance * scale) for chance in chances))
        return bisect_right(totals, self.below(totals[-1]))

    def shuffled(self, items: Iterable[T], first: int | None = None) -> list[T]:
        """Returns all the items in a random order, or only the `first` so many."""
        left = list(items)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)[:first]]
