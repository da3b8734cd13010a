"""A picture of who sees whom, for a puzzle that is no plain room, line or ring."""

import math
from itertools import groupby

from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.hats.model.rules import Sight
from puzzles.language import _

MOST_SEATS_WITH_ARROWS = 10
_RADIUS = 32


def sight_map(sees: Sight) -> tuple[Picture, str]:
    """Returns the map with its caption."""
    if len(sees) <= MOST_SEATS_WITH_ARROWS:
        caption = _("An arrow goes from each seat to every hat that it sees.")
        if _walled_off(sees):
            caption += " " + _("Nobody can see past a wall.")
        return _arrows(sees).picture(caption), caption
    caption = _("Each seat has a row, which is gold under the seats that it sees.")
    return _grid(sees).picture(caption), caption


def _walled_off(sees: Sight) -> list[int]:
    """Finds the seats that neither see nor are seen, where others do."""
    seen = {other for each in sees for other in each}
    return [seat for seat, each in enumerate(sees) if seen and not each and seat not in seen]


def _wall(canvas: Canvas, seat: Point) -> None:
    x = seat[0] + math.copysign(_RADIUS + 34, WIDTH / 2 - seat[0])
    for row, y in enumerate(spread(5, 19, seat[1])):
        for left, width in ((-22, 28), (8, 14)) if row % 2 else ((-22, 14), (-6, 28)):
            canvas.box((x + left + width / 2, y), width, 17, palette.BRONZE, radius=2)


def _arrows(sees: Sight) -> Canvas:
    seats = len(sees)
    height = 120 if seats <= 2 else 300 if seats <= 6 else 400
    canvas, first = Canvas(height), math.pi * (1 + (seats > 2) / seats)
    turns = (first + 2 * math.pi * seat / seats for seat in range(seats))
    places = [
        (WIDTH / 2 + 280 * math.cos(turn), height / 2 + (height / 2 - 42) * math.sin(turn))
        for turn in turns
    ]
    for seat in _walled_off(sees):
        _wall(canvas, places[seat])
    for seat, seen in enumerate(sees):
        for other in seen:
            start, end = places[seat], places[other]
            canvas.arrow(_toward(start, end), _toward(end, start), palette.GOLD, 5)
    for seat, at in enumerate(places, 1):
        canvas.badge(at, _RADIUS, str(seat), palette.FACE)
    return canvas


def _toward(start: Point, end: Point) -> Point:
    """Returns a point just outside the seat at `start`."""
    share = (_RADIUS + 8) / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _grid(sees: Sight) -> Canvas:
    seats, left, top, width, height = len(sees), 70, 50, 700, 340
    canvas, across, down = Canvas(top + height + 20), width / seats, height / seats
    canvas.box((left + width / 2, top + height / 2), width, height, palette.PANEL)
    for seat, seen in enumerate(sees):
        y = top + (seat + 0.5) * down
        for __, run in groupby(enumerate(seen), key=lambda pair: pair[1] - pair[0]):
            others = [other for __, other in run]
            x = left + (others[0] + len(others) / 2) * across
            canvas.box((x, y), len(others) * across, down * 0.85, palette.GOLD)
        if seat % math.ceil(seats / 12) == 0:
            canvas.text((left - 12, y), str(seat + 1), 26, align="r")
            canvas.text((left + (seat + 0.5) * across, top - 22), str(seat + 1), 26)
    return canvas
