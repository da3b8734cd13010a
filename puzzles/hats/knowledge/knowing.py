"""Who knows their own hat, on each of the deals that are still possible."""

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.deck import Numbers, group
from puzzles.hats.model.rules import Rules
from puzzles.language import _

Mask = NDArray[np.bool_]
"""A mask has a truth for each of the deals that are left."""


class Knowledge:
    """`left` is always places in the deck, in order."""

    def __init__(self, rules: Rules) -> None:
        if rules.deck is None:
            raise PuzzleError(_("That puzzle is for a team with a plan. It has no statements."))
        self.rules, self.deck = rules, rules.deck
        self._cells: dict[int, tuple[Numbers, int]] = {}
        self._rows = max(rules.hats) + 1 if max(rules.hats) < len(COLOURS) else 1
        """Few hats get a row each in a table of views, which makes `knows` twice as quick."""

    @property
    def every_deal(self) -> Numbers:
        return np.arange(len(self.deck))

    def knows(self, seat: int, left: Numbers) -> Mask:
        """Tells whether all the deals that look the same to a seat give it the same hat."""
        cells, size = self._cells_of(seat)
        cells = cells.take(left)
        if self._rows == 1:
            return _is_one_hat(cells, size, self.deck.hats[seat].take(left))
        table = np.zeros(self._rows * size, np.uint8)
        table[cells] = 1
        hats = table.reshape(self._rows, size).sum(axis=0, dtype=np.uint8)
        return np.tile(hats == 1, self._rows).take(cells)

    def knows_after(self, seat: int, heard: Numbers) -> Mask:
        """Tells on which deals a seat knows. Those on which the same was said share a number."""
        views = group([heard, self._views_of(seat)[0]], len(self.deck), dense=False)
        return _is_one_hat(views, int(views.max()) + 1, self.deck.hats[seat])

    def is_sure(self, seat: int, left: Numbers, holds: Mask) -> Mask:
        """Tells whether something holds on all the deals that look the same to a seat."""
        views, size = self._views_of(seat)
        return _throughout(views[left], size, holds)

    def look_alike(self, seat: int, left: Numbers, place: int) -> Numbers:
        """Returns those of the deals that a seat cannot tell from this one."""
        views = self._views_of(seat)[0]
        alike: Numbers = left[views[left] == views[place]]
        return alike

    def _views_of(self, seat: int) -> tuple[Numbers, int]:
        cells, size = self._cells_of(seat)
        return cells - self._row_starts(seat, size), size

    def _cells_of(self, seat: int) -> tuple[Numbers, int]:
        """Returns each deal's place in the seat's table, and the length of a row."""
        if seat not in self._cells:
            columns = self.deck.known_to(seat, self.rules.sees[seat])
            views = group(columns, len(self.deck), dense=False)
            size = int(views.max()) + 1
            self._cells[seat] = views + self._row_starts(seat, size), size
        return self._cells[seat]

    def _row_starts(self, seat: int, size: int) -> Numbers:
        rows: Numbers = self.deck.hats[seat].astype(np.int64)
        return rows * (size if self._rows > 1 else 0)


def _is_one_hat(views: Numbers, size: int, hats: NDArray[np.int16]) -> Mask:
    some_hat = np.empty(size, np.int16)
    some_hat[views] = hats
    return _throughout(views, size, hats == some_hat.take(views))


def _throughout(views: Numbers, size: int, holds: Mask) -> Mask:
    always = np.ones(size, bool)
    always[views.compress(~holds)] = False
    return always.take(views)
