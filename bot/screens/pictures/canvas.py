"""Draws the shapes and text that pictures are made of."""

import math
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

from bot.screens import user_text
from bot.screens.parts import LONGEST_ALT_TEXT, Picture
from bot.screens.pictures import animation, palette, raster
from bot.screens.pictures.indexed_colours import Pixels
from bot.screens.pictures.raster import SCALE, Shape, Stamp

T = TypeVar("T")
Point = tuple[float, float]

WIDTH = 800


class Detail(IntEnum):
    NONE = 0
    STILL = 1
    ANIMATED = 2


_detail = ContextVar("detail", default=Detail.ANIMATED)


def at_most(detail: Detail, draw: Callable[[], T]) -> T:
    token = _detail.set(min(detail, _detail.get()))
    try:
        return draw()
    finally:
        _detail.reset(token)


class Canvas:
    """Shapes are placed by their centres. The font has no emoji, so symbols are shapes too."""

    def __init__(self, height: float, backdrop: str = palette.BACKDROP) -> None:
        self._height, self._backdrop = round(height), backdrop
        self._stamps: list[Stamp] = []
        self._pauses: list[animation.Pause] = []

    @property
    def is_animated(self) -> bool:
        """Pauses show only in an animation. Otherwise, skip whatever would only be painted over."""
        return _detail.get() is Detail.ANIMATED

    def pause(self, beats: float = 1) -> None:
        """Make the picture an animation, with all that is drawn so far as one of its frames."""
        self._pauses.append(animation.Pause(len(self._stamps), beats))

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
        x, y = round(at[0] * SCALE), round(at[1] * SCALE)
        if outline:
            self._stamps.append(
                (outline, x, y, _box(width, height, radius, 0, 0 if fill else edge))
            )
        if fill:
            self._stamps.append(
                (fill, x, y, _box(width, height, radius, edge if outline else 0, 0))
            )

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
        text = user_text.in_full(text)
        self._stamp(colour, at, "text", text, float(size * SCALE), align, float(fit * SCALE))

    def footnote(self, text: str) -> None:
        """Makes the picture taller by a line of small print, if there is any."""
        if text:
            self.text((WIDTH / 2, self._height + 16), text, 30, palette.FAINT, fit=WIDTH - 32)
            self._height += 44

    def paste(self, pixels: Pixels, corner: Point, width: int, height: int) -> None:
        self._stamp("", corner, "pixels", pixels.tobytes(), pixels.shape[::-1], (width, height))

    def badge(self, at: Point, radius: float, text: str, fill: str) -> None:
        self.disc(at, radius, fill)
        self.text(at, text, radius * 1.25, palette.INK, fit=radius * 1.65)

    def seat(self, at: Point, radius: float, seat: int) -> None:
        self.box(at, 2 * radius, 2 * radius, palette.SEATS[seat], radius=radius * 0.4)
        self.text(at, str(seat + 1), radius * 1.4, palette.INK)

    def verdict(self, at: Point, radius: float, *, right: bool) -> None:
        self.disc(at, radius, palette.RIGHT if right else palette.WRONG, palette.INK, radius / 9)
        tick = [[(-0.45, 0.02), (-0.12, 0.36), (0.45, -0.32)]]
        cross = [[(-0.35, -0.35), (0.35, 0.35)], [(-0.35, 0.35), (0.35, -0.35)]]
        for stroke in tick if right else cross:
            points = [(at[0] + x * radius, at[1] + y * radius) for x, y in stroke]
            self.line(points, palette.INK, radius / 4)

    def picture(self, alt: str) -> Picture:
        if len(alt) > LONGEST_ALT_TEXT:
            alt = alt[: LONGEST_ALT_TEXT - 1] + "…"
        if _detail.get() is Detail.NONE:
            return Picture(b"", alt)
        sheet = (WIDTH, self._height, self._backdrop, self._stamps)
        moving = self._pauses and self.is_animated and animation.gif(*sheet, self._pauses)
        return Picture(moving or raster.png(*sheet), alt)

    def _stamp(self, colour: str, at: Point, *shape: object) -> None:
        self._stamps.append((colour, round(at[0] * SCALE), round(at[1] * SCALE), shape))


@lru_cache(raster.REMEMBERED_MASKS)
def _box(width: float, height: float, radius: float, inset: float, line: float) -> Shape:
    measures = (width - 2 * inset, height - 2 * inset, radius - inset, line)
    return ("box", *[max(0, round(each * SCALE)) for each in measures])


def spread(count: int, pitch: float, centre: float = WIDTH / 2) -> list[float]:
    return [centre + (place - (count - 1) / 2) * pitch for place in range(count)]
