"""Who knows their own hat, on each of the deals that are still possible."""

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.hats.deck import Numbers, group
from puzzles.hats.rules import Rules
from puzzles.language import _

Mask = NDArray[np.bool_]
"""A truth for each of the deals that are left."""


class Knowledge:
    """`left` is always places in the deck, in order."""

    def __init__(self, rules: Rules) -> None:
        if rules.deck is None:
            raise PuzzleError(_("That puzzle is for a team with a plan. It has no statements."))
        self.rules, self.deck = rules, rules.deck
        self._views: dict[int, tuple[Numbers, int]] = {}

    @property
    def every_deal(self) -> Numbers:
        return np.arange(len(self.deck))

    def knows(self, seat: int, left: Numbers) -> Mask:
        """Whether all the deals that look the same to it give it the same hat."""
        views, size = self._views_of(seat)
        return _is_one_hat(views.take(left), size, self.deck.hats[seat].take(left))

    def knows_after(self, seat: int, heard: Numbers) -> Mask:
        """On every deal at once. Those on which the same has been said share a number."""
        views = group([heard, self._views_of(seat)[0]], len(self.deck), dense=False)
        return _is_one_hat(views, int(views.max()) + 1, self.deck.hats[seat])

    def is_sure(self, seat: int, left: Numbers, holds: Mask) -> Mask:
        """Whether something holds on all the deals that look the same to it."""
        views, size = self._views_of(seat)
        return _throughout(views[left], size, holds)

    def look_alike(self, seat: int, left: Numbers, place: int) -> Numbers:
        """Those of the deals that it cannot tell from this one."""
        views = self._views_of(seat)[0]
        alike: Numbers = left[views[left] == views[place]]
        return alike

    def _views_of(self, seat: int) -> tuple[Numbers, int]:
        if seat not in self._views:
            columns = self.deck.known_to(seat, self.rules.sees[seat])
            views = group(columns, len(self.deck), dense=False)
            self._views[seat] = views, int(views.max()) + 1
        return self._views[seat]


def _is_one_hat(views: Numbers, size: int, hats: NDArray[np.int16]) -> Mask:
    some_hat = np.empty(size, np.int16)
    some_hat[views] = hats
    return _throughout(views, size, hats == some_hat.take(views))


def _throughout(views: Numbers, size: int, holds: Mask) -> Mask:
    always = np.ones(size, bool)
    always[views.compress(~holds)] = False
    return always.take(views)
