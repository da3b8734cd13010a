"""Dice: the faces of a set, and the throws of a duel."""

from collections.abc import Sequence
from math import ceil

from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.dice.game import DiceBoard, Throw
from puzzles.dice.sets import Die

THROWS_IN_A_LINE = 9

# Each digit is a place on a 3 x 3 grid, in reading order.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


def spelled(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def faces(dice: Sequence[Die], picks: Sequence[str | None] = ()) -> Picture:
    pitch = min(92, 552 / max(len(die.faces) for die in dice))
    line = max(pitch, 48) + 18
    canvas = Canvas(len(dice) * line + 28)
    pips = _can_show_pips(dice)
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
    return canvas.picture(" ".join(f"Die {die.name}: {spelled(die.faces)}." for die in dice))


def throws(board: DiceBoard, picks: Sequence[str], all_throws: Sequence[Throw]) -> Picture:
    """A column for each throw, with the highest total lit in its seat's colour."""
    blocks = ceil(len(all_throws) / THROWS_IN_A_LINE)
    columns = ceil(len(all_throws) / blocks)
    pitch = min(100, 690 / columns)
    block_height = len(picks) * pitch + 36
    canvas = Canvas(blocks * block_height + 20)
    pips = _can_show_pips(board.dice) and len(all_throws[0][0]) == 1
    totals = [[sum(rolled) for rolled in throw] for throw in all_throws]
    for block in range(blocks):
        middle = 10 + (block + 0.5) * block_height
        canvas.box((WIDTH / 2, middle), WIDTH - 24, block_height - 14, palette.PANEL, radius=20)
        for seat, y in enumerate(spread(len(picks), pitch, middle)):
            canvas.seat((50, y), 24, seat)
            in_block = totals[block * columns : (block + 1) * columns]
            for x, throw in zip(spread(columns, pitch, 434), in_block, strict=False):
                highest = throw[seat] == max(throw)
                fill = palette.SEATS[seat] if highest else "#8a93b5"
                _face(
                    canvas, (x, y), pitch * (0.9 if highest else 0.7), throw[seat], fill, pips=pips
                )
    told = (
        f"Seat {seat} threw {spelled(rolled)}."
        for seat, rolled in enumerate(zip(*totals, strict=True), 1)
    )
    return canvas.picture(" ".join(told))


def _can_show_pips(dice: Sequence[Die]) -> bool:
    return all(0 <= face < len(_PIPS) for die in dice for face in die.faces)


def _face(canvas: Canvas, at: Point, side: float, face: int, fill: str, *, pips: bool) -> None:
    canvas.box(at, side, side, fill, radius=side * 0.2)
    if not pips:
        canvas.text(at, str(face), side * 0.62, palette.INK, fit=side * 0.86)
        return
    for place in _PIPS[face]:
        row, column = divmod(int(place), 3)
        pip = (at[0] + (column - 1) * side * 0.26, at[1] + (row - 1) * side * 0.26)
        canvas.disc(pip, side * 0.095, palette.INK)
