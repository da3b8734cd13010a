"""The shapes and text that pictures are made of."""

import math
from collections.abc import Sequence
from contextvars import ContextVar

from bot.screens.parts import Picture
from bot.screens.pictures import palette, raster
from bot.screens.pictures.indexed_colours import Pixels
from bot.screens.pictures.raster import SCALE, Stamp

Point = tuple[float, float]

WIDTH = 800
_LONGEST_ALT_TEXT = 1024

is_drawing = ContextVar("is_drawing", default=True)
"""While it is false, pictures are left empty."""


class Canvas:
    """Shapes are placed by their centres. The font has only ASCII, so symbols are shapes too."""

    def __init__(self, height: float, backdrop: str = palette.BACKDROP) -> None:
        self._height, self._backdrop = round(height), backdrop
        self._stamps: list[Stamp] = []

    def box(
        self,
        at: Point,
        width: float,
        height: float,
        fill: str | None,
        *,
        radius: float = 0,
        outline: str | None = None,
        edge: float = 3,
    ) -> None:
        def layer(colour: str, inset: float, line: float = 0) -> None:
            measures = (width - 2 * inset, height - 2 * inset, radius - inset, line)
            self._stamp(colour, at, "box", *[max(0, round(each * SCALE)) for each in measures])

        if outline:
            layer(outline, 0, 0 if fill else edge)
        if fill:
            layer(fill, edge if outline else 0)

    def disc(
        self,
        at: Point,
        radius: float,
        fill: str | None,
        outline: str | None = None,
        edge: float = 3,
    ) -> None:
        self.box(at, 2 * radius, 2 * radius, fill, radius=radius + 1, outline=outline, edge=edge)

    def polygon(self, corners: Sequence[Point], fill: str) -> None:
        self.line(corners, fill, 0)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        left, top = points[0]
        steps = tuple((round((x - left) * SCALE), round((y - top) * SCALE)) for x, y in points)
        self._stamp(colour, points[0], "path", steps, math.ceil(width * SCALE))

    def arrow(self, start: Point, tip: Point, colour: str, width: float = 6) -> None:
        angle = math.atan2(tip[1] - start[1], tip[0] - start[0])

        def behind_tip(distance: float, turn: float) -> Point:
            return (
                tip[0] - distance * math.cos(angle + turn),
                tip[1] - distance * math.sin(angle + turn),
            )

        self.line([start, behind_tip(3 * width, 0)], colour, width)
        self.polygon([tip, behind_tip(4.5 * width, 0.45), behind_tip(4.5 * width, -0.45)], colour)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = palette.PAPER,
        *,
        align: str = "m",
        fit: float = WIDTH,
    ) -> None:
        """`align` is "l", "m" or "r". Text wider than `fit` is made smaller."""
        self._stamp(colour, at, "text", str(text), float(size * SCALE), align, float(fit * SCALE))

    def paste(self, pixels: Pixels, corner: Point, width: int, height: int) -> None:
        self._stamp("", corner, "pixels", pixels.tobytes(), pixels.shape[::-1], (width, height))

    def badge(self, at: Point, radius: float, text: str, fill: str) -> None:
        self.disc(at, radius, fill)
        self.text(at, text, radius * 1.25, palette.INK, fit=radius * 1.65)

    def seat(self, at: Point, radius: float, seat: int) -> None:
        """A duel seat's number, in its colour."""
        self.box(at, 2 * radius, 2 * radius, palette.SEATS[seat], radius=radius * 0.4)
        self.text(at, str(seat + 1), radius * 1.4, palette.INK)

    def verdict(self, at: Point, radius: float, *, right: bool) -> None:
        """A tick or a cross."""
        self.disc(at, radius, palette.RIGHT if right else palette.WRONG, palette.INK, radius / 9)
        tick = [[(-0.45, 0.02), (-0.12, 0.36), (0.45, -0.32)]]
        cross = [[(-0.35, -0.35), (0.35, 0.35)], [(-0.35, 0.35), (0.35, -0.35)]]
        for stroke in tick if right else cross:
            points = [(at[0] + x * radius, at[1] + y * radius) for x, y in stroke]
            self.line(points, palette.INK, radius / 4)

    def picture(self, alt: str) -> Picture:
        if len(alt) > _LONGEST_ALT_TEXT:
            alt = alt[: _LONGEST_ALT_TEXT - 1] + "…"
        if not is_drawing.get():
            return Picture(b"", alt)
        return Picture(raster.png(WIDTH, self._height, self._backdrop, self._stamps), alt)

    def _stamp(self, colour: str, at: Point, *shape: object) -> None:
        self._stamps.append((colour, round(at[0] * SCALE), round(at[1] * SCALE), shape))


def spread(count: int, pitch: float, centre: float = WIDTH / 2) -> list[float]:
    """Evenly spaced positions around a centre."""
    return [centre + (place - (count - 1) / 2) * pitch for place in range(count)]
