"""Chances as bars, and estimates as they settle."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.screens import words
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point
from puzzles.simulation import Trace

TOP_BARS = 5


def bars(chances: Mapping[str, Fraction]) -> Picture:
    line = 72
    canvas = Canvas(len(chances) * line + 32)
    label = min(330, 28 * max(map(len, chances)))
    left, full = label + 48, WIDTH - label - 196
    for number, (name, chance) in enumerate(chances.items()):
        y = 16 + (number + 0.5) * line
        canvas.text((left - 20, y), name, 38, align="r", fit=label)
        canvas.box((left + full / 2, y), full, 48, palette.PANEL, radius=8)
        if chance:
            length = max(2, full * float(chance))
            canvas.box((left + length / 2, y), length, 48, _colour(number), radius=8)
        canvas.text((WIDTH - 24, y), words.brief_percent(chance), 36, align="r", fit=112)
    told = (f"{name}: {words.chance(chance)}." for name, chance in chances.items())
    return canvas.picture(" ".join(told))


def top_bars(chances: Mapping[str, Fraction]) -> Picture:
    return bars(dict(sorted(chances.items(), key=lambda entry: -entry[1])[:TOP_BARS]))


def settling(traces: Sequence[Trace], trials: str) -> Picture:
    """Running estimates against a logarithmic count of trials, each with its exact value dashed."""
    canvas = Canvas(560)
    left, right, top, bottom = 110, 716, 36, 456
    decades = max(1, math.log10(traces[0].trials[-1]))

    def at(count: int, share: float | Fraction) -> Point:
        return left + (right - left) * math.log10(count) / decades, bottom - (bottom - top) * float(
            share
        )

    for quarter in range(5):
        y = at(1, quarter / 4)[1]
        canvas.line([(left, y), (right, y)], palette.PANEL, 3)
        canvas.text((left - 14, y), f"{25 * quarter}%", 30, palette.FAINT, align="r")
    for power in range(int(decades) + 1):
        count = f"{10 ** (power % 3)}{('', 'k', 'M')[power // 3]}"
        canvas.text((at(10**power, 0)[0], bottom + 32), count, 30, palette.FAINT)
    canvas.text(((left + right) / 2, bottom + 76), f"{trials} so far", 30, palette.FAINT)
    for number, trace in enumerate(traces):
        y = at(1, trace.exact)[1]
        for x in range(left, right - 10, 24):
            canvas.line([(x, y), (x + 10, y)], _colour(number), 2)
        points = [at(n, hits / n) for n, hits in zip(trace.trials, trace.hits, strict=True)]
        canvas.line(points, _colour(number), 5)
    heights = _apart([at(1, trace.estimate)[1] for trace in traces], gap=42, lowest=bottom + 40)
    for number, y in enumerate(heights):
        canvas.badge((right + 44, y), 20, str(number + 1), _colour(number))
    told = (
        f"Line {number} ends at {words.percent(trace.estimate)}."
        for number, trace in enumerate(traces, 1)
    )
    return canvas.picture(" ".join(told))


def _colour(number: int) -> str:
    return palette.SEATS[number % len(palette.SEATS)]


def _apart(heights: Sequence[float], gap: float, lowest: float) -> list[float]:
    """The same heights, moved as little as will keep their labels from touching."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    moved, previous = list(heights), -math.inf
    for rank, label in enumerate(order):
        room_below = lowest - gap * (len(order) - 1 - rank)
        moved[label] = previous = min(max(heights[label], previous + gap), room_below)
    return moved
