"""Draws heat maps of options against each other. Light is a win for the row, and dark a loss."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from bot.screens import numbers
from bot.screens.parts import Picture
from bot.screens.pictures import indexed_colours, palette
from bot.screens.pictures.canvas import Canvas
from puzzles.language import _

Cells = Sequence[Sequence[Fraction]]

_LEFT, _SIDE = 136, 640
MOST_WITH_FRACTIONS = 8
"""In a larger map, a cell has room only for a whole percentage."""


def labelled(names: Sequence[str], cells: Cells, alt: str, shades: Cells | None = None) -> Picture:
    """Every cell has its number. `shades` colours the cells, where the numbers would mislead."""
    pitch, upright = _SIDE / len(names), len(names) > 10
    top = 24 + (28 * len(names[0]) if upright else 44)
    shares = np.array(shades or cells, float)
    canvas = _frame(top, shares)
    if len(names) > MOST_WITH_FRACTIONS:
        canvas.text((_LEFT - 12, top - 30), _("in %"), 30, palette.FAINT, align="r", fit=112)
    for row, name in enumerate(names):
        middle = (row + 0.5) * pitch
        canvas.text((_LEFT - 12, top + middle), name, min(36, pitch * 0.7), align="r", fit=112)
        if upright:
            for place, letter in enumerate(name):
                canvas.text((_LEFT + middle, 30 + 28 * place), letter, 28)
        else:
            canvas.text((_LEFT + middle, top - 30), name, 36, fit=pitch * 0.88)
        for column, chance in enumerate(cells[row]):
            at = (_LEFT + (column + 0.5) * pitch, top + middle)
            if row == column:
                canvas.box(at, pitch, pitch, palette.BACKDROP)
                continue
            text = (
                numbers.brief(chance)
                if len(names) <= MOST_WITH_FRACTIONS
                else _whole_percent(chance)
            )
            colour = palette.INK if shares[row, column] >= 0.45 else palette.PAPER
            canvas.text(at, text, min(40, pitch * 0.58), colour, fit=pitch * 0.84)
    return canvas.picture(alt)


def dense(bands: Sequence[str], shares: NDArray[np.float64], alt: str) -> Picture:
    """There are too many cells to label, so equal bands of them are named instead."""
    top, pitch = 68, _SIDE / len(bands)
    # Nearly all long runs are nearly even, so small edges are stretched until they show.
    edges = 2 * shares - 1
    canvas = _frame(top, (1 + np.sign(edges) * abs(edges) ** 0.35) / 2)
    for place, band in enumerate(bands):
        canvas.text((_LEFT - 12, top + (place + 0.5) * pitch), band, 36, align="r")
        canvas.text((_LEFT + (place + 0.5) * pitch, top - 30), band, 36)
    return canvas.picture(alt)


def _whole_percent(chance: Fraction) -> str:
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "<1" if chance < 0.01 else ">99"
    return str(round(chance * 100))


def _frame(top: float, shares: NDArray[np.float64]) -> Canvas:
    canvas = Canvas(top + _SIDE + 100)
    canvas.paste(indexed_colours.of_heat(shares), (_LEFT, top), _SIDE, _SIDE)
    key = top + _SIDE + 20
    canvas.paste(
        indexed_colours.of_heat(np.linspace(0, 1, 50)[np.newaxis]), (_LEFT, key), _SIDE, 22
    )
    ends = [(0, _("left loses"), "l"), (0.5, _("evenly matched"), "m"), (1, _("left wins"), "r")]
    for share, text, align in ends:
        canvas.text(
            (_LEFT + share * _SIDE, key + 50), text, 30, palette.FAINT, align=align, fit=205
        )
    return canvas
