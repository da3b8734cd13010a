"""Turns a list of shapes into a PNG.

A shape is drawn once, at twice the size, and reduced to a mask with smooth edges. After that it is
only stamped, straight in the PNG's own 256 colours. Whole pictures are remembered too, since most
boards have been seen before.
"""

import hashlib
import io
import marshal
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

import numpy as np
from font_source_sans_pro import SourceSansProSemibold
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from bot.screens.pictures import indexed_colours
from bot.screens.pictures.indexed_colours import Pixels

SCALE = 2
REMEMBERED_PICTURES = 512
REMEMBERED_MASKS = 2048
LARGEST_WHOLE_MASK = 12_000
BAND = 24
FONT_SCALE = 1.07
"""This makes a capital seven tenths of the size that is asked for."""

Shape = tuple[Any, ...]
"""A shape is its kind and its measures. Lengths are in half pixels."""
Stamp = tuple[str, int, int, Shape]
"""A stamp is a colour, a place and a shape."""


@dataclass(frozen=True)
class _Piece:
    """A piece is part of a shape, offset from its place in whole pixels."""

    across: int
    down: int
    width: int
    height: int
    coverage: NDArray[np.uint16] | None = None
    """The coverage is times 256, ready for `indexed_colours.blends`, or None where it is solid."""


Bounds = tuple[float, float, float, float]
Drawing = tuple[Bounds, Callable[[ImageDraw.ImageDraw, int, int], object]]
"""A drawing has a shape's extent around its place, and a function that draws it at a place."""


@dataclass(frozen=True)
class _Job:
    """Jobs are compared by a digest of their stamps, so that the cache need not keep those."""

    digest: bytes
    stamps: list[Stamp] = field(compare=False)


def png(width: int, height: int, backdrop: str, stamps: list[Stamp]) -> bytes:
    # Version 2 writes equal values alike, whether or not they are the same object.
    job = _Job(hashlib.sha256(marshal.dumps(tuple(stamps), 2)).digest(), list(stamps))
    try:
        return _png(width, height, backdrop, job)
    finally:
        job.stamps.clear()


@lru_cache(REMEMBERED_PICTURES)
def _png(width: int, height: int, backdrop: str, job: _Job) -> bytes:
    pixels, file = blank(width, height, backdrop), io.BytesIO()
    paint(pixels, job.stamps)
    image_of(pixels).save(file, "PNG", compress_level=2)
    return file.getvalue()


def blank(width: int, height: int, backdrop: str) -> Pixels:
    return np.full((height, width), indexed_colours.number_of(backdrop), np.uint8)


def paint(pixels: Pixels, stamps: list[Stamp]) -> None:
    for colour, x, y, shape in stamps:
        (left, odd_x), (top, odd_y) = divmod(x, SCALE), divmod(y, SCALE)
        if shape[0] == "pixels":
            block = _enlarged(*shape[1:])
            pixels[top : top + block.shape[0], left : left + block.shape[1]] = block
        else:
            for piece in _pieces(shape, odd_x, odd_y):
                _stamp(pixels, piece, left + piece.across, top + piece.down, colour)


def image_of(pixels: Pixels) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette(indexed_colours.COLOURS.tobytes())
    return image


def _stamp(pixels: Pixels, piece: _Piece, left: int, top: int, colour: str) -> None:
    """Whatever falls outside the picture is cut off."""
    bottom, right = max(0, top + piece.height), max(0, left + piece.width)
    under = pixels[max(0, top) : bottom, max(0, left) : right]
    if piece.coverage is None:
        under[:] = indexed_colours.number_of(colour)
        return
    coverage = piece.coverage
    if under.shape != coverage.shape:
        coverage = coverage[max(0, -top) :, max(0, -left) :][: under.shape[0], : under.shape[1]]
    under[:] = indexed_colours.blends(colour).take(coverage + under)


@lru_cache(REMEMBERED_MASKS)
def _pieces(shape: Shape, odd_x: int, odd_y: int) -> list[_Piece]:
    """A large shape is cut into bands, since blending is slow and only its rim needs any."""
    mask, across, down = _mask(shape, odd_x, odd_y)
    whole = (np.asarray(mask, np.uint16) * (indexed_colours.COVERAGES - 1) + 127) // 255
    band = BAND if whole.size > LARGEST_WHOLE_MASK else len(whole)
    pieces = []
    for top in range(0, len(whole), band):
        rows, spans = whole[top : top + band], [(0, mask.width)]
        solid = np.flatnonzero(rows.min(axis=0) == indexed_colours.COVERAGES - 1).tolist()
        if solid and solid[-1] - solid[0] + 1 == len(solid):
            pieces.append(_Piece(across + solid[0], down + top, len(solid), len(rows)))
            spans = [(0, solid[0]), (solid[-1] + 1, mask.width)]
        for start, stop in spans:
            if used := (start + np.flatnonzero(rows[:, start:stop].any(axis=0))).tolist():
                rim = rows[:, used[0] : used[-1] + 1] * 256
                pieces.append(_Piece(across + used[0], down + top, rim.shape[1], len(rim), rim))
    return pieces


def _mask(shape: Shape, odd_x: int, odd_y: int) -> tuple[Image.Image, int, int]:
    """Also return the offset of the mask's corner from the shape's place, in whole pixels."""
    (left, top, right, bottom), draw = _SHAPES[shape[0]](*shape[1:])
    across, down = int(left // SCALE) - 1, int(top // SCALE) - 1
    size = (int(right // SCALE) - across + 2, int(bottom // SCALE) - down + 2)
    mask = Image.new("L", (size[0] * SCALE, size[1] * SCALE))
    draw(ImageDraw.Draw(mask), odd_x - across * SCALE, odd_y - down * SCALE)
    return mask.reduce(SCALE), across, down


def _box(width: int, height: int, radius: int, edge: int) -> Drawing:

    def paint(draw: ImageDraw.ImageDraw, x: int, y: int) -> None:
        corners = (x - width // 2, y - height // 2, x + width // 2, y + height // 2)
        draw.rounded_rectangle(corners, radius, None if edge else 255, 255, edge)

    return (-width / 2, -height / 2, width / 2, height / 2), paint


def _path(points: tuple[tuple[int, int], ...], width: int) -> Drawing:
    """Draw a line with round ends or, with no width, a polygon."""

    def paint(draw: ImageDraw.ImageDraw, x: int, y: int) -> None:
        placed = [(x + across, y + down) for across, down in points]
        if not width:
            draw.polygon(placed, 255)
            return
        draw.line(placed, 255, width, joint="curve")
        for end in (placed[0], placed[-1]):
            draw.circle(end, width / 2, 255)

    xs, ys = zip(*points, strict=True)
    return (min(xs) - width, min(ys) - width, max(xs) + width, max(ys) + width), paint


def _text(text: str, size: float, align: str, fit: float) -> Drawing:
    text = unicodedata.normalize("NFC", text)
    size *= min(1, fit / max(_font(round(size)).getlength(text), 1))
    # Centred on the height of its capitals.
    font, drop = _font(max(1, round(size))), size * 0.35
    left, top, right, bottom = font.getbbox(text, anchor=f"{align}s")

    def paint(draw: ImageDraw.ImageDraw, x: int, y: int) -> None:
        draw.text((x, y + drop), text, 255, font, anchor=f"{align}s")

    return (left, top + drop, right, bottom + drop), paint


def _enlarged(data: bytes, size: tuple[int, int], shown: tuple[int, int]) -> Pixels:
    return np.asarray(Image.frombytes("L", size, data).resize(shown, Image.Resampling.NEAREST))


@lru_cache(maxsize=1024)
def can_write(text: str) -> bool:
    """The font has Latin, Greek and Cyrillic letters, and draws any other as the same empty box."""
    box, *letters = (bytes(_font(20).getmask(letter)) for letter in f"\uffff{text}")
    return box not in letters


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(SourceSansProSemibold, size * FONT_SCALE)


_SHAPES: dict[str, Callable[..., Drawing]] = {"box": _box, "path": _path, "text": _text}
