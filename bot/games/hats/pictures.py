"""People in hats: in a line, in a room, or so many that only their hats are drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, sqrt

from bot.games.hats.colours import initial, key, mark, worded
from bot.screens import words
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from bot.screens.pictures.raster import can_write
from puzzles import language
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import PASS, Rules
from puzzles.language import _

MOST_IN_A_ROW = 8
MOST_ROWS_OF_PEOPLE = 3

_LIGHT = {1, 5, 7}
_CAPTION = 52
_MOST_STEPS = 14


@dataclass(frozen=True)
class Paint:
    """A paint is how a hat or an answer looks."""

    fill: str
    ink: str
    mark: str
    is_a_name: bool = False
    """Its mark is an author's word, so no key explains its letters."""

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
            initial(colour),
        )

    @classmethod
    def worn(cls, rules: Rules, hat: int | None) -> "Paint":
        if hat is None or hat == PASS:
            return cls.of(hat)
        if (word := rules.word(hat)) in COLOURS:
            return cls.of(COLOURS.index(word))
        text = mark(rules, hat) if can_write(word) else str(hat)
        return cls(palette.PAPER, palette.INK, text, is_a_name=not rules.numbered)

    @classmethod
    def said(cls, rules: Rules, answer: int) -> "Paint":
        return cls.of(answer, numbered=True) if rules.score.levels else cls.worn(rules, answer)

    @property
    def outline(self) -> str:
        return palette.FAINT if self.fill in (palette.PANEL, palette.HATS[0]) else palette.INK


def stand_ins(rules: Rules) -> list[str]:
    """Says which numbers stand for the names that a picture cannot write, if there are any."""
    hats = [
        f"{hat} = {worded(name)}" for hat, name in enumerate(rules.names) if not can_write(name)
    ]
    return [_("In pictures, {hats}.", hats=words.listed(hats, most=12))] if hats else []


@dataclass(frozen=True)
class Figure:
    seat: int
    """Seats are shown from 1."""
    hat: Paint
    call: Paint | None = None
    right: bool | None = None
    lit: bool = False


def people(
    figures: Sequence[Figure], alt: str, *, in_a_line: bool, caption: str = "", reveal: bool = False
) -> Picture:
    """With `reveal`, the hats start hidden and are shown one after another."""
    rows = ceil(len(figures) / MOST_IN_A_ROW)
    if rows > MOST_ROWS_OF_PEOPLE:
        # A review has much else to fit on a phone's screen, so its crowd is drawn wide and low.
        columns = max(10, ceil(sqrt(2.8 * len(figures)))) if reveal else 10
        return hats_only(figures, columns, alt, caption=caption, reveal=reveal)
    draw = partial(_person, in_a_line=in_a_line)
    return _grid(figures, ceil(len(figures) / rows), 1.72, draw, caption, reveal=reveal).picture(
        alt
    )


def hats_only(
    figures: Sequence[Figure], columns: int, alt: str, *, caption: str = "", reveal: bool = False
) -> Picture:
    return _grid(figures, columns, 1.14, _hat_alone, caption, reveal=reveal).picture(alt)


def endless_rows(
    rows: Sequence[tuple[str, Sequence[Paint], int]], alt: str, caption: str
) -> Picture:
    """Draws lines that run off to the right, each from a letter, hats and a number to underline."""
    canvas = Canvas(_CAPTION + 16 + 88 * len(rows))
    canvas.text((WIDTH / 2, 34), caption, 32, fit=WIDTH - 32)
    canvas.footnote(key(paint.mark for row in rows for paint in row[1]))
    for row, (letter, hats, underlined) in enumerate(rows):
        y = _CAPTION + 52 + 88 * row
        canvas.badge((40, y), 26, letter, palette.GOLD)
        for place, paint in enumerate(hats):
            draw_hat(canvas, (104 + 56 * place, y + 16), 50, paint)
        if underlined:
            canvas.line([(82, y + 32), (70 + 56 * underlined, y + 32)], palette.GOLD, 5)
        canvas.text((WIDTH - 30, y), "…", 40)
    return canvas.picture(alt)


def _grid(
    figures: Sequence[Figure],
    columns: int,
    height: float,
    draw: Callable[[Canvas, Point, float, Figure], None],
    caption: str,
    *,
    reveal: bool,
) -> Canvas:
    """`height` is a cell's, for a width of 1."""
    size, top = min(150, (WIDTH - 24) / columns), 12 + (_CAPTION if caption else 0)
    across = spread(columns, size)
    places = [
        (across[n % columns], top + (n // columns + 0.5) * size * height)
        for n in range(len(figures))
    ]
    canvas = Canvas(top + ceil(len(figures) / columns) * size * height + 12)
    paints = (paint for figure in figures for paint in (figure.hat, figure.call) if paint)
    canvas.footnote(key(paint.mark for paint in paints if not paint.is_a_name))
    if caption:
        canvas.text((WIDTH / 2, 34), caption, 32, fit=WIDTH - 32)
    is_moving = reveal and canvas.is_animated
    if is_moving:
        for figure, at in zip(figures, places, strict=True):
            draw(canvas, at, size, replace(figure, hat=Paint.of(None), right=None))
    for number, (figure, at) in enumerate(zip(figures, places, strict=True)):
        if is_moving:
            if number % ceil(len(figures) / _MOST_STEPS) == 0:
                canvas.pause(1.5 if number in (0, len(figures) - 1) else 1)
            canvas.box(at, size, size * height, palette.BACKDROP)
        _light(canvas, at, size, height, figure)
        draw(canvas, at, size, figure)
    return canvas


def _hat_alone(canvas: Canvas, at: Point, size: float, figure: Figure) -> None:
    """There is room for the hat, the seat's number and one mark."""
    x, y = at
    if figure.call and figure.hat == Paint.of(None):
        _call(canvas, (x, y - size * 0.16), size * 0.3, figure.call)
    else:
        draw_hat(canvas, (x, y + size * 0.08), size * 0.8, figure.hat)
    number = language.number(figure.seat)
    canvas.text((x, y + size * 0.36), number, min(32, size * 0.34), palette.FAINT, fit=size * 0.86)
    if figure.right is False:
        canvas.verdict((x + size * 0.29, y - size * 0.36), size * 0.2, right=False)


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
    draw_hat(canvas, spot(-0.06, -0.16), size * 0.72, figure.hat)
    if figure.right is not None:
        canvas.verdict(spot(0.25, -0.62), size * 0.15, right=figure.right)
    if figure.call:
        canvas.polygon([spot(0.13, 0.2), spot(0.2, 0.36), spot(0.32, 0.26)], figure.call.fill)
        _call(canvas, spot(0.31, 0.38), size * 0.17, figure.call)


def draw_hat(canvas: Canvas, brim: Point, width: float, paint: Paint) -> None:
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
