"""People in hats: in a line, in a room, or so many that only their hats are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.hats.colours import LETTERS
from puzzles.hats.rules import PASS

MOST_IN_A_ROW = 8
MOST_ROWS_OF_PEOPLE = 3

_LIGHT = {1, 5, 7}


@dataclass(frozen=True)
class Paint:
    """How a hat or an answer looks."""

    fill: str
    ink: str
    mark: str

    @classmethod
    def of(cls, colour: int | None, *, numbered: bool = False) -> "Paint":
        if colour is None:
            return cls(palette.PANEL, palette.FAINT, "?")
        if colour == PASS:
            return cls(palette.PANEL, palette.PAPER, "--")
        if numbered:
            return cls(palette.PAPER, palette.INK, str(colour))
        return cls(
            palette.HATS[colour],
            palette.INK if colour in _LIGHT else palette.PAPER,
            LETTERS[colour],
        )

    @property
    def outline(self) -> str:
        return palette.FAINT if self.fill in (palette.PANEL, palette.HATS[0]) else palette.INK


@dataclass(frozen=True)
class Figure:
    seat: int
    """As it is shown: from 1."""
    hat: Paint
    call: Paint | None = None
    right: bool | None = None
    lit: bool = False


def people(figures: Sequence[Figure], alt: str, *, in_a_line: bool) -> Picture:
    rows = ceil(len(figures) / MOST_IN_A_ROW)
    if rows > MOST_ROWS_OF_PEOPLE:
        return hats_only(figures, 10, alt)
    canvas, size, places = _grid(len(figures), ceil(len(figures) / rows), height=1.72)
    for figure, at in zip(figures, places, strict=True):
        _light(canvas, at, size, 1.72, figure)
        _person(canvas, at, size, figure, in_a_line=in_a_line)
    return canvas.picture(alt)


def hats_only(figures: Sequence[Figure], columns: int, alt: str) -> Picture:
    """There is room for the hat, the seat's number and one mark."""
    canvas, size, places = _grid(len(figures), columns, height=1.14)
    for figure, (x, y) in zip(figures, places, strict=True):
        _light(canvas, (x, y), size, 1.14, figure)
        if figure.call and figure.hat == Paint.of(None):
            _call(canvas, (x, y - size * 0.16), size * 0.3, figure.call)
        else:
            _hat(canvas, (x, y + size * 0.08), size * 0.8, figure.hat)
        number = f"{figure.seat:,}"
        canvas.text(
            (x, y + size * 0.36), number, min(32, size * 0.34), palette.FAINT, fit=size * 0.86
        )
        if figure.right is False:
            canvas.verdict((x + size * 0.34, y - size * 0.38), size * 0.2, right=False)
    return canvas.picture(alt)


def _grid(count: int, columns: int, height: float) -> tuple[Canvas, float, list[Point]]:
    """`height` is a cell's, for a width of 1."""
    size = min(150, (WIDTH - 24) / columns)
    across = spread(columns, size)
    places = [
        (across[n % columns], 12 + (n // columns + 0.5) * size * height) for n in range(count)
    ]
    return Canvas(ceil(count / columns) * size * height + 24), size, places


def _light(canvas: Canvas, at: Point, size: float, height: float, figure: Figure) -> None:
    if figure.lit:
        canvas.box(
            at, size - 2, size * height - 2, palette.PANEL, radius=size / 8, outline=palette.GOLD
        )


def _person(canvas: Canvas, at: Point, size: float, figure: Figure, *, in_a_line: bool) -> None:
    """In a line, everyone faces right. Their answer is in a speech bubble."""

    def spot(across: float, down: float) -> Point:
        return at[0] + across * size, at[1] + down * size

    canvas.box(spot(-0.06, 0.52), size * 0.56, size * 0.5, palette.FAINT, radius=size * 0.17)
    canvas.text(spot(-0.06, 0.54), str(figure.seat), size * 0.3, palette.INK)
    canvas.disc(spot(-0.06, 0.04), size * 0.25, palette.FACE)
    if in_a_line:
        canvas.disc(spot(0.19, 0.08), size * 0.05, palette.FACE)
    for eye in [0.07] if in_a_line else [-0.15, 0.03]:
        canvas.disc(spot(eye, 0.02), size * 0.032, palette.INK)
    mouth = 0.06 if in_a_line else -0.06
    smile = [spot(mouth - 0.05, 0.16), spot(mouth, 0.185), spot(mouth + 0.05, 0.17)]
    canvas.line(smile, palette.INK, size / 55)
    _hat(canvas, spot(-0.06, -0.16), size * 0.72, figure.hat)
    if figure.right is not None:
        canvas.verdict(spot(0.25, -0.62), size * 0.15, right=figure.right)
    if figure.call:
        canvas.polygon([spot(0.13, 0.2), spot(0.2, 0.36), spot(0.32, 0.26)], figure.call.fill)
        _call(canvas, spot(0.31, 0.38), size * 0.17, figure.call)


def _hat(canvas: Canvas, brim: Point, width: float, paint: Paint) -> None:
    crown = (brim[0], brim[1] - width * 0.33)
    shapes = [(crown, width * 0.66, width * 0.66), (brim, width, width * 0.13)]
    # Both shapes are drawn larger first, which leaves one outline around the whole hat.
    for margin, fill in ((width / 18, paint.outline), (0, paint.fill)):
        for centre, across, down in shapes:
            canvas.box(centre, across + margin, down + margin, fill, radius=width / 16 + margin / 2)
    canvas.text(crown, paint.mark, width * 0.46, paint.ink, fit=width * 0.6)


def _call(canvas: Canvas, at: Point, radius: float, paint: Paint) -> None:
    canvas.disc(at, radius, paint.fill, paint.outline, radius / 10)
    canvas.text(at, paint.mark, radius * 1.25, paint.ink, fit=radius * 1.6)
