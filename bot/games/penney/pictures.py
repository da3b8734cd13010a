"""Coins: the runs that were picked, and races with the winning run marked."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from bot.screens import words
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread

LAST_TOSSES = 40
TOSSES_IN_A_LINE = 20
_FACES = {"H": (palette.GOLD, palette.DARK_GOLD), "T": (palette.SILVER, palette.MUTED)}


@cache
def example() -> Picture:
    canvas = Canvas(230)
    tosses = "THHTTHTH"
    places = spread(len(tosses), 88)
    canvas.box((places[-2], 90), 3 * 88 + 6, 98, palette.SEATS[0], radius=49)
    for x, toss in zip(places, tosses, strict=True):
        _coin(canvas, (x, 90), 38, toss)
    canvas.text((places[0] - 36, 182), "Toss until...", 36, palette.FAINT, align="l")
    canvas.text((places[-2], 182), "a run turns up", 36, palette.SEATS[0])
    return canvas.picture("A coin is tossed until a run turns up: THHTTHTH ends with HTH.")


def run(tosses: str) -> Picture:
    pitch = min(110, 760 / len(tosses))
    canvas = Canvas(pitch + 48)
    for x, toss in zip(spread(len(tosses), pitch), tosses, strict=True):
        _coin(canvas, (x, pitch / 2 + 24), pitch * 0.45, toss)
    return canvas.picture(f"The run {tosses}.")


def picks(runs: Sequence[str | None], length: int) -> Picture:
    canvas = Canvas(_picks_height(len(runs), length) + 40)
    _picks(canvas, runs, length, top=20)
    told = (f"Seat {seat}: {run or 'no run shown'}." for seat, run in enumerate(runs, 1))
    return canvas.picture(" ".join(told))


def races(runs: Sequence[str], all_tosses: Sequence[str]) -> Picture:
    length = len(runs[0])
    longest = min(max(map(len, all_tosses)), TOSSES_IN_A_LINE)
    pitch = min(62, 660 / longest)
    heights = [
        max(52, pitch * ceil(len(tosses[-LAST_TOSSES:]) / TOSSES_IN_A_LINE)) + 20
        + (30 if len(tosses) > LAST_TOSSES else 0)
        for tosses in all_tosses
    ]  # fmt: skip
    top = _picks_height(len(runs), length) + 26
    canvas = Canvas(top + sum(heights) + 16)
    _picks(canvas, runs, length, top=14)
    told = []
    for number, (tosses, height) in enumerate(zip(all_tosses, heights, strict=True), 1):
        winners = [seat for seat, run in enumerate(runs) if tosses.endswith(run)]
        canvas.box((WIDTH / 2, top + height / 2), 760, height - 6, palette.PANEL, radius=18)
        if longest * pitch < 540:
            canvas.text((44, top + height / 2), f"Race {number}", 32, palette.FAINT, align="l")
        mark, result, colour = (WIDTH - 54, top + height / 2), "nobody wins", None
        if len(winners) == 1:
            result, colour = f"seat {winners[0] + 1} wins", palette.SEATS[winners[0]]
            canvas.seat(mark, 24, winners[0])
        elif winners:
            result, colour = "a tie", palette.FAINT
            canvas.badge(mark, 24, "=", colour)
        _race(canvas, tosses, length, colour, top + height / 2, pitch)
        top += height
        more = "…" if len(tosses) > LAST_TOSSES else ""
        told.append(f"Race {number}: {more}{tosses[-LAST_TOSSES:]}, {result}.")
    return canvas.picture(" ".join(told))


def _coin(canvas: Canvas, at: Point, radius: float, toss: str) -> None:
    if toss in _FACES:
        canvas.disc(at, radius, *_FACES[toss], edge=radius / 8)
    else:
        canvas.disc(at, radius, palette.BACKDROP, palette.FAINT, edge=radius / 14)
    canvas.text(at, toss, radius * 1.25, palette.INK if toss in _FACES else palette.FAINT)


def _pick_pitch(length: int) -> float:
    return min(88, 280 / length)


def _picks_height(seats: int, length: int) -> float:
    return ceil(seats / 2) * (_pick_pitch(length) + 40)


def _picks(canvas: Canvas, runs: Sequence[str | None], length: int, top: float) -> None:
    pitch = _pick_pitch(length)
    for seat, run in enumerate(runs):
        x, y = spread(2, 388)[seat % 2], top + (seat // 2 + 0.5) * (pitch + 40)
        canvas.box((x, y), 372, pitch + 28, palette.PANEL, radius=22)
        canvas.seat((x - 146, y), 26, seat)
        for place, toss in zip(spread(length, pitch, x + 32), run or "?" * length, strict=True):
            _coin(canvas, (place, y), pitch * 0.45, toss)


def _race(
    canvas: Canvas, tosses: str, length: int, colour: str | None, middle: float, pitch: float
) -> None:
    """Lines end at the right, so that the winning run is never split between two."""
    shown, right = tosses[-LAST_TOSSES:], WIDTH - 92
    if len(shown) < len(tosses):
        skipped = f"{words.count(len(tosses) - len(shown), 'toss', 'tosses')}, and then"
        canvas.text((48, middle - pitch - 2), skipped, 24, palette.FAINT, align="l")
        middle += 15
    lines = spread(ceil(len(shown) / TOSSES_IN_A_LINE), pitch, middle)
    if colour is not None:
        run = (right - length * pitch / 2, lines[-1])
        canvas.box(run, length * pitch + 8, pitch + 6, colour, radius=pitch / 2 + 3)
    for from_end, toss in enumerate(reversed(shown)):
        line, place = divmod(from_end, TOSSES_IN_A_LINE)
        _coin(canvas, (right - (place + 0.5) * pitch, lines[-1 - line]), pitch * 0.44, toss)
