"""Draws the island with its people and boats, and a timeline of who sails when."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles import language
from puzzles.island.colours import eye_counts, eye_name
from puzzles.language import _

IN_A_ROW = 6


@dataclass(frozen=True)
class Islander:
    seat: int
    """The seat counts from 1, as it is shown."""
    eyes: str | None
    left: str | None = None
    """This says when or how the islander left, in a word or two."""
    lit: bool = False


def island(islanders: Sequence[Islander], alt: str, caption: str = "") -> Picture:
    ashore = [islander for islander in islanders if islander.left is None]
    afloat = [islander for islander in islanders if islander.left is not None]
    land = max(1, ceil(len(ashore) / IN_A_ROW)) * 164 + 64 if ashore else 120
    height = land + 48 + ceil(len(afloat) / IN_A_ROW) * 200
    canvas = Canvas(height + (40 if caption else 0), palette.OCEAN)
    if caption:
        canvas.text((WIDTH / 2, height + 8), caption, 32, fit=WIDTH - 32)
    middle = (WIDTH / 2, 24 + land / 2)
    canvas.box(middle, WIDTH - 28, land, palette.SAND, radius=min(90, land / 2))
    canvas.box(middle, WIDTH - 60, land - 32, palette.GRASS, radius=min(74, land / 2 - 16))
    for islander, at in zip(ashore, _places(len(ashore), top=120, pitch=164), strict=True):
        if islander.lit:
            canvas.box((at[0], at[1] + 16), 112, 158, None, radius=18, outline=palette.GOLD, edge=5)
        _islander(canvas, at, islander)
    for islander, (x, y) in zip(afloat, _places(len(afloat), land + 90, 200), strict=True):
        _afloat(canvas, (x, y), islander)
    return canvas.picture(alt)


def nights(
    islanders: Sequence[Islander], steps: Sequence[tuple[str, Sequence[int]]], ending: str, alt: str
) -> Picture:
    """Draws a whole game. A step is a caption and the places of those who leave, eyes shown.

    Everyone keeps their place, on a patch of land that turns to sea, so a step repaints little.
    """
    canvas = Canvas(84 + ceil(len(islanders) / IN_A_ROW) * 220, palette.OCEAN)
    places = _places(len(islanders), top=140, pitch=220)

    def caption(text: str) -> None:
        canvas.box((WIDTH / 2, 36), WIDTH, 72, palette.INK)
        canvas.text((WIDTH / 2, 36), text, 36, fit=WIDTH - 32)

    def draw(islander: Islander, at: Point) -> None:
        x, y = at
        canvas.box((x, y + 44), 118, 216, palette.OCEAN)
        if islander.left:
            _afloat(canvas, at, islander)
        else:
            canvas.box((x, y + 96), 116, 64, palette.GRASS, radius=28, outline=palette.SAND, edge=8)
            _islander(canvas, at, islander)

    if canvas.is_animated:
        caption(_("Who can work out their eyes, and when?"))
        for islander, at in zip(islanders, places, strict=True):
            draw(replace(islander, eyes=None, left=None), at)
        canvas.pause()
        for text, leaving in steps:
            caption(text)
            for place in leaving:
                draw(islanders[place], places[place])
            canvas.pause(1.5 if leaving else 1)
    caption(ending)
    for islander, at in zip(islanders, places, strict=True):
        if not (islander.left and canvas.is_animated):
            draw(islander, at)
    return canvas.picture(alt)


def timeline(
    counts: Mapping[str, int],
    taken: Mapping[str, int],
    leaves: Mapping[str, int | None],
    days: Sequence[int],
) -> Picture:
    """Draws a bar for each colour, as long as it stays. The stranger comes on `days`."""
    last = max([*filter(None, leaves.values()), *days, 1])
    left, right = 40, WIDTH - 150
    canvas, told = Canvas(len(counts) * 116 + 130), []

    def x_of(night: float) -> float:
        return left + (right - left) * night / last

    for row, (name, count) in enumerate(counts.items()):
        y, night, colour = 92 + row * 116, leaves[name], _colour(name, row)
        who = eye_counts([name], [count])
        if taken[name]:
            who = _("{who}, {taken} taken", who=who, taken=taken[name])
        canvas.text((left, y - 52), who, 34, align="l")
        staying = count - taken[name]
        fate = (
            _("night {night:,}", night=night)
            if night
            else _("never sail")
            if staying
            else _("none here")
        )
        canvas.text((WIDTH - 30, y - 52), fate, 34, colour, align="r")
        told.append(f"{eye_name(name)}: {fate}.")
        if staying:
            end = x_of(night) if night else WIDTH - 60
            canvas.line([(left + 12, y), (max(end, left + 12), y)], colour, 26)
            if night:
                _boat(canvas, (end + 62, y))
            else:
                canvas.arrow((end - 20, y), (WIDTH - 16, y), colour, 12)
    axis = len(counts) * 116 + 36
    canvas.line([(left, axis), (WIDTH - 30, axis)], palette.FAINT, 3)
    for night in sorted({*range(last, 0, -ceil(last / 6))}):
        canvas.line([(x_of(night), axis - 8), (x_of(night), axis + 8)], palette.FAINT, 3)
        canvas.text((x_of(night), axis + 32), language.number(night), 28, palette.FAINT)
    for day in days:
        canvas.disc((x_of(day - 0.5), axis), 10, palette.GOLD)
    canvas.text((WIDTH - 30, axis + 32), _("nights"), 28, palette.FAINT, align="r")
    if days:
        canvas.disc((left + 10, axis + 70), 10, palette.GOLD)
        canvas.text((left + 30, axis + 70), _("the stranger comes"), 26, palette.FAINT, align="l")
    return canvas.picture(" ".join([_("Who sails when."), *told]))


def _colour(name: str, number: int) -> str:
    return palette.EYES.get(name, palette.SEATS[number])


def _places(count: int, top: float, pitch: float) -> list[Point]:
    rows = [min(IN_A_ROW, count - first) for first in range(0, count, IN_A_ROW)]
    return [(x, top + row * pitch) for row, size in enumerate(rows) for x in spread(size, 118)]


def _islander(canvas: Canvas, at: Point, islander: Islander) -> None:
    """An islander's shirt names their colour, since an eye's colour alone is too small a signal."""
    x, y = at
    shirt = _colour(islander.eyes, 0) if islander.eyes else palette.PANEL
    ink = palette.INK if islander.eyes else palette.PAPER
    canvas.box((x, y + 62), 100, 50, shirt, radius=18, outline=palette.INK, edge=2)
    canvas.text((x, y + 58), eye_name(islander.eyes or "?"), 30, ink, fit=88)
    canvas.disc(at, 42, palette.FACE, palette.INK, 2)
    for eye in (x - 17, x + 17):
        if islander.eyes:
            canvas.disc((eye, y + 2), 14, shirt, palette.PAPER, 3)
            canvas.disc((eye, y + 2), 5, palette.INK)
        else:
            canvas.box((eye, y + 2), 30, 22, palette.INK, radius=9)
    canvas.line([(x - 10, y + 24), (x, y + 28), (x + 10, y + 24)], palette.INK, 3)
    canvas.badge((x - 32, y - 38), 19, str(islander.seat), palette.PAPER)


def _afloat(canvas: Canvas, at: Point, islander: Islander) -> None:
    x, y = at
    _islander(canvas, at, islander)
    canvas.polygon(
        [(x - 58, y + 80), (x + 58, y + 80), (x + 40, y + 108), (x - 40, y + 108)], palette.HULL
    )
    canvas.text((x, y + 128), islander.left or "", 28, fit=112)


def _boat(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.polygon(
        [(x - 34, y + 6), (x + 34, y + 6), (x + 22, y + 24), (x - 22, y + 24)], palette.SAND
    )
    canvas.polygon([(x - 6, y + 1), (x - 6, y - 32), (x + 26, y + 1)], palette.PAPER)
