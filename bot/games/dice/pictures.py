"""Dice: the faces of a set, and the throws of a duel."""

from collections.abc import Iterable, Sequence
from math import ceil

from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.dice.boards import SIDES, DiceBoard, Throw
from puzzles.dice.sets import Die

THROWS_IN_A_LINE = 9

# Each digit is a place on a 3 x 3 grid, in reading order.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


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
        canvas.text((92, y), die.name, 48, fit=124)
        for place, face in enumerate(die.faces):
            fill = palette.PAPER if seat is None else palette.SEATS[seat]
            _face(canvas, (164 + (place + 0.5) * pitch, y), pitch * 0.86, face, fill, pips=pips)
        if seat is not None:
            canvas.seat((WIDTH - 50, y), 24, seat)
    return canvas.picture(" ".join(f"Die {die.name}: {_spelled(die.faces)}." for die in dice))


def built(dice: Sequence[Sequence[int] | None]) -> Picture:
    """The die that each seat has built, or blanks."""
    canvas = Canvas(len(dice) * 124 + 24)
    for seat, die in enumerate(dice):
        y = 12 + (seat + 0.5) * 124
        canvas.box((WIDTH / 2, y), WIDTH - 32, 114, palette.PANEL, radius=18)
        canvas.seat((66, y), 28, seat)
        for place, x in enumerate(spread(SIDES, 106, 440)):
            if die:
                _face(canvas, (x, y), 92, die[place], palette.SEATS[seat], pips=True)
            else:
                canvas.box((x, y), 92, 92, palette.BACKDROP, radius=18, outline=palette.FAINT)
                canvas.text((x, y), "?", 52, palette.FAINT)
    told = (f"Seat {n}: {_spelled(die) if die else 'no die yet'}." for n, die in enumerate(dice, 1))
    return canvas.picture(" ".join(told))


def throws(board: DiceBoard, picks: Sequence[str], all_throws: Sequence[Throw]) -> Picture:
    """A column for each throw, with the highest total lit in its seat's colour."""
    blocks = ceil(len(all_throws) / THROWS_IN_A_LINE)
    columns = ceil(len(all_throws) / blocks)
    pitch = min(100, 690 / columns)
    block_height = len(picks) * pitch + 36
    canvas = Canvas(blocks * block_height + 20)
    pips = board.rolls == 1 and _can_show_pips(map(board.faces, picks))
    totals = [[sum(rolled) for rolled in throw] for throw in all_throws]
    for block in range(blocks):
        middle = 10 + (block + 0.5) * block_height
        canvas.box((WIDTH / 2, middle), WIDTH - 24, block_height - 14, palette.PANEL, radius=20)
        for seat, y in enumerate(spread(len(picks), pitch, middle)):
            canvas.seat((50, y), 24, seat)
            in_block = totals[block * columns : (block + 1) * columns]
            for x, throw in zip(spread(columns, pitch, 434), in_block, strict=False):
                highest = throw[seat] == max(throw)
                fill = palette.SEATS[seat] if highest else palette.MUTED
                _face(
                    canvas, (x, y), pitch * (0.9 if highest else 0.7), throw[seat], fill, pips=pips
                )
    told = (
        f"Seat {seat} threw {_spelled(rolled)}."
        for seat, rolled in enumerate(zip(*totals, strict=True), 1)
    )
    return canvas.picture(" ".join(told))


def _can_show_pips(dice: Iterable[Sequence[int]]) -> bool:
    return all(0 <= face < len(_PIPS) for die in dice for face in die)


def _face(canvas: Canvas, at: Point, side: float, face: int, fill: str, *, pips: bool) -> None:
    canvas.box(at, side, side, fill, radius=side * 0.2)
    if not pips:
        canvas.text(at, str(face), side * 0.62, palette.INK, fit=side * 0.86)
        return
    for place in _PIPS[face]:
        row, column = divmod(int(place), 3)
        pip = (at[0] + (column - 1) * side * 0.26, at[1] + (row - 1) * side * 0.26)
        canvas.disc(pip, side * 0.095, palette.INK)
