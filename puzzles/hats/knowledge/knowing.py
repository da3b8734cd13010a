"""What each seat can tell, on each of the deals that are still possible."""

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.hats.model.deck import Numbers, group
from puzzles.hats.model.rules import Rules
from puzzles.hats.text.validating import Values
from puzzles.language import _

Mask = NDArray[np.bool_]
"""A mask has a truth for each of the deals that are left."""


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

    def can_tell(self, seat: int, left: Numbers, values: Values) -> Mask:
        """Tells whether all the deals that look the same to a seat have the same value."""
        views, size = self._views_of(seat)
        return _is_one_value(views.take(left), size, values)

    def knows(self, seat: int, left: Numbers) -> Mask:
        return self.can_tell(seat, left, self.deck.hats[seat].take(left))

    def knows_after(self, seat: int, heard: Numbers) -> Mask:
        """Tells on which deals a seat knows. Those on which the same was said share a number."""
        views = group([heard, self._views_of(seat)[0]], len(self.deck), dense=False)
        return _is_one_value(views, int(views.max()) + 1, self.deck.hats[seat])

    def look_alike(self, seat: int, left: Numbers, place: int) -> Numbers:
        """Returns those of the deals that a seat cannot tell from this one."""
        views = self._views_of(seat)[0]
        alike: Numbers = left[views[left] == views[place]]
        return alike

    def _views_of(self, seat: int) -> tuple[Numbers, int]:
        """Numbers the deals by how they look to a seat, and says how many numbers that takes."""
        if seat not in self._views:
            columns = self.deck.known_to(seat, self.rules.sees[seat])
            views = group(columns, len(self.deck), dense=False)
            self._views[seat] = views, int(views.max()) + 1
        return self._views[seat]


def _is_one_value(views: Numbers, size: int, values: Values) -> Mask:
    some, is_one = np.empty(size, values.dtype), np.ones(size, np.uint8)
    some[views] = values
    # On bytes, this is much quicker than on truths, or than picking out those that differ.
    np.minimum.at(is_one, views, np.equal(values, some.take(views)).view(np.uint8))
    return is_one.take(views).view(bool)
