"""Shapes and text, drawn at twice the size and reduced, which smooths their edges."""

import io
import math
import unicodedata
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.screens.parts import Picture
from bot.screens.pictures import palette

Point = tuple[float, float]

WIDTH = 800
_SCALE = 2
_LONGEST_ALT_TEXT = 1024


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


def _stroke(width: float) -> int:
    return round(width * _SCALE)


class Canvas:
    """Shapes are placed by their centres. The font has only ASCII, so symbols are shapes too."""

    def __init__(self, height: float, backdrop: str = palette.BACKDROP) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, round(height) * _SCALE), backdrop)
        self._draw = ImageDraw.Draw(self._image)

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
        x, y = at
        corners = _scaled([(x - width / 2, y - height / 2), (x + width / 2, y + height / 2)])
        self._draw.rounded_rectangle(corners, radius * _SCALE, fill, outline, _stroke(edge))

    def disc(
        self,
        at: Point,
        radius: float,
        fill: str | None,
        outline: str | None = None,
        edge: float = 3,
    ) -> None:
        self._draw.circle(_scaled([at])[0], radius * _SCALE, fill, outline, _stroke(edge))

    def polygon(self, corners: Sequence[Point], fill: str) -> None:
        self._draw.polygon(_scaled(corners), fill)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._draw.line(_scaled(points), colour, _stroke(width), joint="curve")
        for end in (points[0], points[-1]):
            self.disc(end, width / 2, colour)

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
        text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        width = _font(round(size * _SCALE)).getlength(text) / _SCALE
        size *= min(1, fit / max(width, 1))
        # Centred on the height of its capitals, and thickened: the font has no bold.
        baseline = _scaled([(at[0], at[1] + size * 0.35)])[0]
        font = _font(max(1, round(size * _SCALE)))
        self._draw.text(baseline, text, colour, font, f"{align}s", stroke_width=size * _SCALE / 60)

    def paste(self, image: Image.Image, corner: Point, width: int, height: int) -> None:
        size = (width * _SCALE, height * _SCALE)
        left, top = _scaled([corner])[0]
        self._image.paste(image.resize(size, Image.Resampling.NEAREST), (round(left), round(top)))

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
        png = io.BytesIO()
        self._image.reduce(_SCALE).quantize(method=Image.Quantize.FASTOCTREE).save(png, "PNG")
        if len(alt) > _LONGEST_ALT_TEXT:
            alt = alt[: _LONGEST_ALT_TEXT - 1] + "…"
        return Picture(png.getvalue(), alt)


def spread(count: int, pitch: float, centre: float = WIDTH / 2) -> list[float]:
    """Evenly spaced positions around a centre."""
    return [centre + (place - (count - 1) / 2) * pitch for place in range(count)]
