"""Defines the 256 colours that a pixel can be, and how one colour blends over the others."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from bot.screens.pictures import palette

Pixels = NDArray[np.uint8]

COVERAGES = 9
"""There are this many steps from a pixel that a shape misses to one that it covers."""

HEAT_STEPS = 41


def _rgb(*colours: str) -> NDArray[np.float64]:
    return np.array([ImageColor.getrgb(colour) for colour in colours], float)


def _all_colours() -> Pixels:
    """List the heat scale, every named colour, and others that are only for the edges of shapes."""
    shares = np.linspace(0, 1, HEAT_STEPS)
    heat = [np.interp(shares, [*palette.HEAT], part) for part in _rgb(*palette.HEAT.values()).T]
    backs, fronts = (
        _rgb(palette.BACKDROP, palette.PANEL),
        _rgb(palette.INK, palette.PAPER, palette.FAINT, palette.GOLD),
    )
    common = [
        back + (front - back) * n / 5 for back, front, n in product(backs, fronts, range(1, 5))
    ]
    cube = [*product(np.linspace(25, 240, 5), repeat=3)]
    colours = np.vstack([np.transpose(heat), _rgb(*palette.ALL), common, cube]).round()
    assert len(colours) <= 256
    return colours.astype(np.uint8)


COLOURS = _all_colours()


def number_of(colour: str) -> int:
    """Only a colour from the palette has a number."""
    return HEAT_STEPS + palette.ALL.index(colour)


def of_heat(shares: NDArray[np.float64]) -> Pixels:
    return (shares * (HEAT_STEPS - 1)).round().astype(np.uint8)


@cache
def blends(colour: str) -> Pixels:
    """Entry 256 x coverage + index is the index that is nearest to this colour over that one."""
    colours, table = COLOURS.astype(np.float32), np.zeros((COVERAGES, 256), np.uint8)
    for coverage in range(COVERAGES):
        mixed = colours + (colours[number_of(colour)] - colours) * (coverage / (COVERAGES - 1))
        # The squared distance, less a term that is the same for every candidate.
        table[coverage, : len(colours)] = ((colours**2).sum(axis=1) - 2 * mixed @ colours.T).argmin(
            axis=1
        )
    table[0], table[-1] = np.arange(256), number_of(colour)
    return table.ravel()
