"""Draws who beats whom, or who sees whom, as arrows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from bot.screens import numbers
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point
from puzzles.language import _

NODE_RADIUS = 50
MOST_LABELS = 10
LABEL_WIDTH, LABEL_HEIGHT = 84, 42
SHORT_ARROW = 230
"""A label would hide a shorter arrow, so it goes alongside."""

Line = tuple[Point, Point]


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
    """Draw the best replies among runs of three: four in a ring, each also beating one outsider."""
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
    rated = [arrow for arrow in arrows if arrow.chance and len(arrows) <= MOST_LABELS]
    lines = [(places[arrow.winner], places[arrow.loser]) for arrow in rated]
    for arrow, at in zip(rated, label_places(lines, [*places.values()]), strict=True):
        assert arrow.chance
        canvas.box(at, LABEL_WIDTH, LABEL_HEIGHT, palette.INK, radius=14)
        canvas.text(at, numbers.brief(arrow.chance), 30, fit=LABEL_WIDTH - 10)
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


def label_places(lines: Sequence[Line], nodes: Sequence[Point]) -> list[Point]:
    """Each label goes where it covers no node or label and, if it can, no other arrow."""
    taken: dict[Line, Point] = {}

    def crowding(line: Line, at: Point) -> tuple[int, bool]:
        covered = [_gap(at, node) < NODE_RADIUS for node in nodes] + [
            abs(at[0] - x) < LABEL_WIDTH + 4 and abs(at[1] - y) < LABEL_HEIGHT + 4
            for x, y in taken.values()
        ]
        others = (_along(*each, step / 32) for each in lines if each != line for step in range(32))
        return sum(covered), any(_gap(at, point) < 4 for point in others)

    # A short arrow has the fewest places to offer.
    for line in sorted(lines, key=lambda line: math.dist(*line)):
        taken[line] = min(_offered(*line), key=partial(crowding, line))
    return [taken[line] for line in lines]


def _offered(start: Point, end: Point) -> list[Point]:
    """List the places for an arrow's label, best first."""
    length, (x, y) = math.dist(start, end), _along(start, end, 0.5)
    if length >= SHORT_ARROW:
        shares = sorted((step / 50 for step in range(10, 38)), key=lambda share: abs(share - 0.43))
        return [_along(start, end, share) for share in shares]
    across = (end[1] - start[1]) / length * 56, (start[0] - end[0]) / length * 40
    beside = [(x + side * across[0], y + side * across[1]) for side in (1, -1)]
    outward_first = sorted(beside, key=lambda at: (-abs(at[0] - WIDTH / 2), at[1]))
    return [at for at in outward_first if LABEL_WIDTH / 2 < at[0] < WIDTH - LABEL_WIDTH / 2]


def _gap(label: Point, point: Point) -> float:
    """The gap is measured from the edge of the label that has this middle."""
    across, down = abs(label[0] - point[0]), abs(label[1] - point[1])
    return math.hypot(max(0, across - LABEL_WIDTH / 2), max(0, down - LABEL_HEIGHT / 2))


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
