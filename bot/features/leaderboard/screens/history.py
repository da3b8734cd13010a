"""Draws a player's ratings, match by match."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Canvas
from puzzles.language import _, ngettext

_LEFT, _RIGHT, _TOP, _BOTTOM = 110, 750, 90, 320


@dataclass(frozen=True)
class Line:
    name: str
    colour: str
    ratings: Sequence[float]


def ratings(lines: Sequence[Line]) -> Picture:
    """Each line ends at the right, with its latest match."""
    values = [rating for line in lines for rating in line.ratings]
    step = 50 * max(1, math.ceil((max(values) - min(values)) / 200))
    low = math.floor(min(values) / step) * step
    high = max(math.ceil(max(values) / step) * step, low + step)
    matches = max(len(line.ratings) for line in lines) - 1
    canvas, pitch = Canvas(384), min(220, 680 / len(lines))

    def height(rating: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - low) / (high - low)

    for rating in range(low, high + 1, step):
        canvas.line([(_LEFT, height(rating)), (_RIGHT, height(rating))], palette.PANEL, 3)
        canvas.text((_LEFT - 14, height(rating)), str(rating), 28, palette.FAINT, align="r")
    span = ngettext("the first result", "the last {n} results", matches)
    canvas.text(((_LEFT + _RIGHT) / 2, _BOTTOM + 36), span, 28, palette.FAINT)
    for number, line in enumerate(lines):
        points = [
            (_RIGHT - (_RIGHT - _LEFT) * ago / matches, height(rating))
            for ago, rating in enumerate(reversed(line.ratings))
        ]
        canvas.line(points, line.colour, 6)
        for at in (points[0], (_LEFT + 20 + pitch * number, 40)):
            canvas.badge(at, 18, line.name[0], line.colour)
        canvas.text(
            (_LEFT + 50 + pitch * number, 40), line.name, 32, line.colour, align="l", fit=pitch - 56
        )
    told = (
        _(
            "{game}: from {first:.0f} to {last:.0f}.",
            game=line.name,
            first=line.ratings[0],
            last=line.ratings[-1],
        )
        for line in lines
    )
    return canvas.picture(" ".join(told))
