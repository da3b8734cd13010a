"""A line of people in hats, as one seat or a spectator sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil

from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.hats.colours import COLOURS
from puzzles.hats.game import HatView

_FILLS = ("#14151c", "#ffffff", "#e5383b", "#1f9d55", "#2f7cf6", "#ffdd33", "#9b4fe0", "#ff9326")
_LETTERS = ("B", "W", "R", "G", "Bu", "Y", "P", "O")
_LIGHT = {1, 5, 7}
_FACE = "#f3d9a4"


@dataclass(frozen=True)
class Figure:
    hat: int | None = None
    call: int | None = None
    right: bool | None = None
    lit: bool = False


@cache
def example(colours: int) -> Picture:
    ahead = [Figure(hat % colours) for hat in (1, 2, 4, 3)]
    return _draw([Figure(lit=True), *ahead], "Five stand in a line. The last sees four hats ahead.")


def line(view: HatView) -> Picture:
    hats: list[int | None] = [None] * (view.seats - len(view.ahead)) + list(view.ahead)
    if view.reveal:
        hats = list(view.reveal.hats)
    calls: list[int | None] = [*view.calls, *[None] * (view.seats - len(view.calls))]
    lit = len(view.calls) if view.seat is None else view.seat
    figures = [
        Figure(hat, call, hat == call if view.reveal else None, seat == lit)
        for seat, (hat, call) in enumerate(zip(hats, calls, strict=True))
    ]
    told = (_describe(seat, figure) for seat, figure in enumerate(figures, 1))
    return _draw(figures, f"A line of {view.seats}. " + " ".join(filter(None, told)))


def _describe(seat: int, figure: Figure) -> str | None:
    facts = [
        f"{verb} {COLOURS[colour]}"
        for verb, colour in (("wears", figure.hat), ("called", figure.call))
        if colour is not None
    ]
    return f"Seat {seat} {' and '.join(facts)}." if facts else None


def _draw(figures: Sequence[Figure], alt: str) -> Picture:
    lines = ceil(len(figures) / 10)
    columns = 10 if lines > 2 else ceil(len(figures) / lines)
    size = min(150, (WIDTH - 24) / columns)
    crowd = lines > 3
    height = size * (1.14 if crowd else 1.72)
    canvas = Canvas(lines * height + 24)
    for seat, figure in enumerate(figures):
        row, column = divmod(seat, columns)
        at = (spread(columns, size)[column], 12 + (row + 0.5) * height)
        if figure.lit:
            canvas.box(
                at, size - 2, height - 2, palette.PANEL, radius=size / 8, outline=palette.GOLD
            )
        (_small_figure if crowd else _figure)(canvas, at, size, seat, figure)
    return canvas.picture(alt)


def _figure(canvas: Canvas, at: Point, size: float, seat: int, figure: Figure) -> None:
    """Someone facing right, up the line, with their call in a speech bubble."""

    def spot(across: float, down: float) -> Point:
        return at[0] + across * size, at[1] + down * size

    canvas.box(spot(-0.06, 0.52), size * 0.56, size * 0.5, palette.FAINT, radius=size * 0.17)
    canvas.text(spot(-0.06, 0.54), str(seat + 1), size * 0.3, palette.INK)
    canvas.disc(spot(-0.06, 0.04), size * 0.25, _FACE)
    canvas.disc(spot(0.19, 0.08), size * 0.05, _FACE)
    canvas.disc(spot(0.07, 0.02), size * 0.032, palette.INK)
    canvas.line([spot(0.01, 0.16), spot(0.06, 0.185), spot(0.11, 0.18)], palette.INK, size / 55)
    _hat(canvas, spot(-0.06, -0.16), size * 0.72, figure.hat)
    if figure.right is not None:
        canvas.verdict(spot(0.25, -0.62), size * 0.15, right=figure.right)
    if figure.call is not None:
        canvas.polygon([spot(0.13, 0.2), spot(0.2, 0.36), spot(0.32, 0.26)], _FILLS[figure.call])
        _call(canvas, spot(0.31, 0.38), size * 0.17, figure.call)


def _small_figure(canvas: Canvas, at: Point, size: float, seat: int, figure: Figure) -> None:
    """In a crowd there is room only for the hat, the seat's number and one mark."""
    x, y = at
    if figure.hat is None and figure.call is not None:
        _call(canvas, (x, y - size * 0.16), size * 0.3, figure.call)
    else:
        _hat(canvas, (x, y + size * 0.08), size * 0.8, figure.hat)
    canvas.text((x, y + size * 0.36), str(seat + 1), size * 0.34, palette.FAINT)
    if figure.right is False:
        canvas.verdict((x + size * 0.34, y - size * 0.38), size * 0.22, right=False)


def _hat(canvas: Canvas, brim: Point, width: float, colour: int | None) -> None:
    fill = palette.PANEL if colour is None else _FILLS[colour]
    crown = (brim[0], brim[1] - width * 0.33)
    shapes = [(crown, width * 0.66, width * 0.66), (brim, width, width * 0.13)]
    # Both shapes are drawn larger first, which leaves one outline around the whole hat.
    outline = palette.FAINT if colour in (None, 0) else palette.INK
    for margin, paint in ((width / 18, outline), (0, fill)):
        for centre, across, down in shapes:
            canvas.box(
                centre, across + margin, down + margin, paint, radius=width / 16 + margin / 2
            )
    if colour is None:
        canvas.text(crown, "?", width * 0.46, palette.FAINT)
    else:
        canvas.text(crown, _LETTERS[colour], width * 0.46, _ink(colour), fit=width * 0.56)


def _call(canvas: Canvas, at: Point, radius: float, colour: int) -> None:
    canvas.disc(at, radius, _FILLS[colour], palette.FAINT if colour == 0 else None, radius / 10)
    canvas.text(at, _LETTERS[colour], radius * 1.25, _ink(colour), fit=radius * 1.6)


def _ink(colour: int) -> str:
    return palette.INK if colour in _LIGHT else palette.PAPER
