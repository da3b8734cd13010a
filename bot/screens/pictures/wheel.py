"""Who beats whom, or who sees whom, as arrows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.screens import numbers
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point
from puzzles.language import _

NODE_RADIUS = 50
MOST_LABELS = 10
SHORT_ARROW = 230
"""A label would hide a shorter arrow, so it goes alongside."""


@dataclass(frozen=True)
class Arrow:
    winner: str
    loser: str
    chance: Fraction | None = None
    bold: bool = True


def circle(names: Sequence[str], arrows: Sequence[Arrow], alt: str | None = None) -> Picture:
    """The options stand in a circle, in the order given."""
    angles = [math.tau * place / len(names) for place in range(len(names))]
    tall = 200 if len(names) < 5 else 300
    places = {
        name: (WIDTH / 2 + 310 * math.sin(angle), 70 + tall * (1 - math.cos(angle)))
        for name, angle in zip(names, angles, strict=True)
    }
    return _draw(places, arrows, alt)


def reply_ring(arrows: Sequence[Arrow]) -> Picture:
    """The best replies among runs of three: four in a ring, each also beating one outsider."""
    beaten_by = {arrow.loser: arrow.winner for arrow in arrows}
    ring = [arrows[0].winner]
    while beaten_by[ring[-1]] not in ring:
        ring.append(beaten_by[ring[-1]])
    corners = [(-1, 0), (-1, 1), (1, 1), (1, 0)]
    places = {}
    for run, (side, row) in zip(ring, corners, strict=True):
        [outsider] = [loser for loser, by in beaten_by.items() if by == run and loser not in ring]
        places[run] = (WIDTH / 2 + side * 112, 80 + row * 224)
        places[outsider] = (WIDTH / 2 + side * 332, 80 + row * 224)
    return _draw(places, arrows)


def _draw(places: Mapping[str, Point], arrows: Sequence[Arrow], alt: str | None = None) -> Picture:
    canvas = Canvas(max(y for __, y in places.values()) + NODE_RADIUS + 24)
    for arrow in sorted(arrows, key=lambda arrow: arrow.bold):
        start, end = places[arrow.winner], places[arrow.loser]
        gap = (NODE_RADIUS + 6) / math.dist(start, end)
        look = (palette.GOLD, 6) if arrow.bold else (palette.FAINT, 4)
        canvas.arrow(_along(start, end, gap), _along(start, end, 1 - gap), *look)
    for arrow in arrows if len(arrows) <= MOST_LABELS else ():
        if arrow.chance is None:
            continue
        # Off centre, so that the labels of arrows which cross do not collide.
        start, end = places[arrow.winner], places[arrow.loser]
        at = _along(start, end, 0.43)
        if math.dist(start, end) < SHORT_ARROW and (start[0] == end[0] or start[1] == end[1]):
            x, y = _along(start, end, 0.5)
            at = (x, y - 40) if start[1] == end[1] else (x + math.copysign(50, x - WIDTH / 2), y)
        canvas.box(at, 84, 42, palette.INK, radius=14)
        canvas.text(at, numbers.brief(arrow.chance), 30, fit=74)
    for name, at in places.items():
        canvas.disc(at, NODE_RADIUS, palette.PAPER)
        canvas.text(at, name, 48, palette.INK, fit=NODE_RADIUS * 1.6)
    told = (
        _(
            "{winner} beats {loser}: {chance}.",
            winner=a.winner,
            loser=a.loser,
            chance=numbers.chance(a.chance),
        )
        for a in arrows
        if a.chance
    )
    return canvas.picture(alt or " ".join(told) or _("None of these beats another."))


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
