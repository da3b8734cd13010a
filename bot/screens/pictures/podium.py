"""Draws the podium of a season or a night."""

from collections.abc import Mapping

from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Canvas, spread
from puzzles.language import ngettext

_STEPS = {2: (palette.SILVER, 130), 1: (palette.GOLD, 180), 3: (palette.BRONZE, 96)}
_FLOOR = 260


def podium(points_by_rank: Mapping[int, int]) -> Picture:
    """A rank that ties have left empty keeps its step."""
    canvas = Canvas(_FLOOR + 24)
    for x, (rank, (colour, height)) in zip(spread(3, 210), _STEPS.items(), strict=True):
        is_taken, middle = rank in points_by_rank, (x, _FLOOR - height / 2)
        canvas.box(middle, 200, height, colour if is_taken else palette.PANEL, radius=14)
        canvas.text(middle, str(rank), 72, palette.INK if is_taken else palette.FAINT)
        if is_taken:
            canvas.text(
                (x, _FLOOR - height - 32),
                ngettext("{n:,} point", "{n:,} points", points_by_rank[rank]),
                38,
                colour,
                fit=200,
            )
    told = (
        ngettext("Place {rank}: {n} point.", "Place {rank}: {n} points.", points, rank=rank)
        for rank, points in points_by_rank.items()
    )
    return canvas.picture(" ".join(told))
