"""Draws the faces of a set of dice, and the throws of a duel."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import chain
from math import ceil

from bot.games.duel import scores
from bot.screens import user_text
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.dice.boards import SIDES, DiceBoard, Throw
from puzzles.dice.sets import Die
from puzzles.language import N_, _

THROWS_IN_A_LINE = 9

_COLOURS = (N_("red"), N_("blue"), N_("olive"), N_("yellow"), N_("magenta"))
_LETTER_OR_FACES = re.compile(r"[A-Z]|\d+(-\d+)+")

# Each digit is a place on a 3 x 3 grid, in reading order.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


def named(die: str) -> str:
    """Returns a die's name as players read it. Grime's dice have colours for names."""
    if die in _COLOURS:
        return _(die)
    return die if _LETTER_OR_FACES.fullmatch(die) else user_text.marked(die)


def _spelled(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def faces(dice: Sequence[Die], picks: Sequence[str | None] = ()) -> Picture:
    pitch = min(92, 552 / max(len(die.faces) for die in dice))
    line = max(pitch, 48) + 18
    canvas = Canvas(len(dice) * line + 28)
    pips = _can_show_pips(die.faces for die in dice)
    for number, die in enumerate(dice):
        y = 14 + (number + 0.5) * line
        seat = picks.index(die.name) if die.name in picks else None
        canvas.box((WIDTH / 2, y), WIDTH - 32, line - 10, palette.PANEL, radius=18)
        canvas.text((92, y), named(die.name), 48, fit=124)
        for place, face in enumerate(die.faces):
            fill = palette.PAPER if seat is None else palette.SEATS[seat]
            draw_face(canvas, (164 + (place + 0.5) * pitch, y), pitch * 0.86, face, fill, pips=pips)
        if seat is not None:
            canvas.seat((WIDTH - 50, y), 24, seat)
    told = (_("Die {die}: {faces}.", die=named(d.name), faces=_spelled(d.faces)) for d in dice)
    return canvas.picture(" ".join(told))


def hand(own: Sequence[int], hidden: int, alt: str) -> Picture:
    """Draws a player's own dice, and then a blank for each that they cannot see."""
    pitch = min(110, 760 / (len(own) + hidden))
    canvas = Canvas(pitch + 40)
    for place, x in enumerate(spread(len(own) + hidden, pitch)):
        at = (x, pitch / 2 + 20)
        if place < len(own):
            draw_face(canvas, at, pitch * 0.88, own[place], palette.PAPER, pips=True)
        else:
            _blank(canvas, at, pitch * 0.88)
    return canvas.picture(alt)


def _blank(canvas: Canvas, at: Point, side: float) -> None:
    canvas.box(at, side, side, palette.BACKDROP, radius=side / 5, outline=palette.FAINT)
    canvas.text(at, "?", side * 0.56, palette.FAINT)


def built(dice: Sequence[Sequence[int] | None]) -> Picture:
    """Draws the die that each seat has built, or blanks."""
    canvas = Canvas(len(dice) * 124 + 24)
    for seat, die in enumerate(dice):
        y = 12 + (seat + 0.5) * 124
        canvas.box((WIDTH / 2, y), WIDTH - 32, 114, palette.PANEL, radius=18)
        canvas.seat((66, y), 28, seat)
        for place, x in enumerate(spread(SIDES, 106, 440)):
            if die:
                draw_face(canvas, (x, y), 92, die[place], palette.SEATS[seat], pips=True)
            else:
                _blank(canvas, (x, y), 92)
    told = (
        _("Seat {seat}: {faces}.", seat=seat, faces=_spelled(die))
        if die
        else _("Seat {seat}: no die yet.", seat=seat)
        for seat, die in enumerate(dice, 1)
    )
    return canvas.picture(" ".join(told))


def throws(
    board: DiceBoard,
    picks: Sequence[str],
    all_throws: Sequence[Throw],
    before: Sequence[Fraction] = (),
) -> Picture:
    """The throws land one by one, each in a column, and the score counts on from `before`."""
    blocks = ceil(len(all_throws) / THROWS_IN_A_LINE)
    columns = ceil(len(all_throws) / blocks)
    pitch = min(92 if blocks == 1 else 64, 690 / columns)
    top, block_height = 96, len(picks) * pitch + 26
    canvas = Canvas(top + blocks * block_height + 8)
    score_places = _picks(canvas, picks)
    places: list[list[Point]] = []
    for block in range(blocks):
        middle = top + (block + 0.5) * block_height
        canvas.box((WIDTH / 2, middle), WIDTH - 24, block_height - 10, palette.PANEL, radius=20)
        rows = spread(len(picks), pitch, middle)
        for seat, y in enumerate(rows):
            canvas.seat((50, y), 24, seat)
        places += [
            [(x, y) for y in rows] for x in spread(columns, min(pitch * 1.2, 690 / columns), 434)
        ]
    points = scores.added(before, [Fraction()] * len(picks))
    if canvas.is_animated:
        for at in chain.from_iterable(places[: len(all_throws)]):
            canvas.text(at, "?", pitch * 0.5, palette.FAINT)
        scores.draw(canvas, score_places, points)
    pips = board.rolls == 1 and _can_show_pips(map(board.faces, picks))
    totals = [[sum(rolled) for rolled in throw] for throw in all_throws]
    for number, throw in enumerate(totals):
        is_last = number == len(totals) - 1
        canvas.pause(2 if is_last else 1)
        for seat, (at, total) in enumerate(zip(places[number], throw, strict=True)):
            highest = total == max(throw)
            fill = palette.SEATS[seat] if highest else palette.MUTED
            draw_face(canvas, at, pitch * (0.9 if highest else 0.7), total, fill, pips=pips)
        points = scores.added(points, board.points(picks, all_throws[number]))
        if canvas.is_animated or is_last:
            scores.draw(canvas, score_places, points)
    told = (
        _("Seat {seat} threw {totals}.", seat=seat, totals=_spelled(rolled))
        for seat, rolled in enumerate(zip(*totals, strict=True), 1)
    )
    return canvas.picture(" ".join(told))


def _picks(canvas: Canvas, picks: Sequence[str]) -> list[Point]:
    """Draws each seat's die, and returns where their scores go."""
    width, y = (WIDTH - 12) / len(picks) - 12, 50
    middles = spread(len(picks), width + 12)
    for seat, (x, pick) in enumerate(zip(middles, picks, strict=True)):
        canvas.box((x, y), width, 80, palette.PANEL, radius=20)
        canvas.seat((x - width / 2 + 38, y), 24, seat)
        canvas.text((x - width / 2 + 76, y), named(pick), 42, align="l", fit=width - 170)
    return [(x + width / 2 - 50, y) for x in middles]


def _can_show_pips(dice: Iterable[Sequence[int]]) -> bool:
    return all(0 <= face < len(_PIPS) for die in dice for face in die)


def draw_face(canvas: Canvas, at: Point, side: float, face: int, fill: str, *, pips: bool) -> None:
    canvas.box(at, side, side, fill, radius=side * 0.2)
    if not pips:
        canvas.text(at, str(face), side * 0.62, palette.INK, fit=side * 0.86)
        return
    for place in _PIPS[face]:
        row, column = divmod(int(place), 3)
        pip = (at[0] + (column - 1) * side * 0.26, at[1] + (row - 1) * side * 0.26)
        canvas.disc(pip, side * 0.095, palette.INK)
