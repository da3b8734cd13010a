"""Tracks what everyone on the island knows that everyone knows.

Islanders of one colour are alike, so a possible world is a count for each colour, of those still
there. The worlds are a boolean grid over every colour but the last, which is whatever is left.

An islander sees a world that is one short. They know their own colour if only one way of adding
themselves gives a possible world. Each night then rules out the worlds in which others would have
sailed.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzles.island.formulas import Given
from puzzles.island.story import Clue

Grid = NDArray[np.bool_]


class Island:
    def __init__(self, counts: Sequence[int]) -> None:
        self.counts = list(counts)
        """These counts are the true world."""
        self._survey()
        self.possible: Grid = self._cells[-1] >= 0

    def hear(self, clue: Clue | Given) -> None:
        self.possible = self.possible & clue.holds(self._cells)

    def remove(self, colour: int, count: int = 1) -> None:
        """Everyone who stays has seen the eyes of those who go."""
        self.counts[colour] -= count
        side = sum(self.counts) + 1
        starts = [count * (axis == colour) for axis in range(self.possible.ndim)]
        kept = self.possible[tuple(slice(start, start + side) for start in starts)]
        self._survey()
        self.possible = kept & (self._cells[-1] >= 0)

    def night(self) -> tuple[list[int], Grid]:
        """Returns the colours that sail tonight, and the worlds that this rules out."""
        before, truth = self.possible, tuple(self.counts[:-1])
        knowing = self._who_knows()
        sailing = [colour for colour, knows in enumerate(knowing) if knows[truth]]
        after = before
        for colour, knows in enumerate(knowing):
            if colour in sailing:
                after = after & knows & (self._cells[colour] == self.counts[colour])
            else:
                after = after & ~knows
        self.possible = after
        for colour in sailing:
            self.remove(colour, self.counts[colour])
        return sailing, before ^ after

    def _who_knows(self) -> list[Grid]:
        """Returns each colour's worlds in which there are islanders of it and they know so."""
        ways = self.possible.astype(np.int8)
        for fewer, more in self._steps:
            ways[fewer] += self.possible[more].view(np.int8)
        sure = (ways == 1) & self._one_short
        knowing = []
        for fewer, more in self._steps:
            knows = np.zeros(sure.shape, bool)
            knows[more] = sure[fewer]
            knowing.append(knows)
        return [*knowing, sure]

    def _survey(self) -> None:
        """Lays out the grid for the number who are here."""
        here, axes = sum(self.counts), len(self.counts) - 1
        others = np.indices((here + 1,) * axes, np.int16, sparse=True)
        self._cells: list[Any] = [*others, here - sum(others, np.int16(0))]
        self._one_short = self._cells[-1] >= 1
        # For each axis: the cells, and the cells with one more islander of that colour.
        self._steps = [
            ((*(slice(None),) * axis, slice(-1)), (*(slice(None),) * axis, slice(1, None)))
            for axis in range(axes)
        ]
