"""Draws charts of chances, estimates and records."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.screens import numbers
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point
from puzzles.language import _
from puzzles.simulation import Trace

TOP_BARS = 5


class Bar(NamedTuple):
    name: str
    share: Fraction
    figure: str
    colour: str
    is_ticked: bool = False


def labelled_bars(rows: Sequence[Bar], alt: str) -> Picture:
    line = 72
    canvas = Canvas(len(rows) * line + 32)
    label = min(330, 28 * max(len(bar.name) for bar in rows))
    left, full = label + 48, WIDTH - label - 196
    for number, bar in enumerate(rows):
        y = 16 + (number + 0.5) * line
        canvas.text((left - 20, y), bar.name, 38, align="r", fit=label)
        canvas.box((left + full / 2, y), full, 48, palette.PANEL, radius=8)
        if bar.share:
            length = max(2, full * float(bar.share))
            canvas.box((left + length / 2, y), length, 48, bar.colour, radius=8)
        if bar.is_ticked:
            canvas.verdict((left + full - 26, y), 22, right=True)
        canvas.text((WIDTH - 24, y), bar.figure, 36, align="r", fit=112)
    return canvas.picture(alt)


def bars(chances: Mapping[str, Fraction]) -> Picture:
    rows = [
        Bar(name, chance, numbers.brief_percent(chance), _colour(number))
        for number, (name, chance) in enumerate(chances.items())
    ]
    told = (f"{name}: {numbers.chance(chance)}." for name, chance in chances.items())
    return labelled_bars(rows, " ".join(told))


def top_bars(chances: Mapping[str, Fraction]) -> Picture:
    return bars(dict(sorted(chances.items(), key=lambda entry: -entry[1])[:TOP_BARS]))


def settling(traces: Sequence[Trace], across: str) -> Picture:
    """Plot running estimates against a logarithmic count of trials, with exact values dashed."""
    plot = Plot(across)
    canvas, decades = plot.canvas, max(1, math.log10(traces[0].trials[-1]))
    for power in range(int(decades) + 1):
        plot.tick(power / decades, f"{10 ** (power % 3)}{('', 'k', 'M')[power // 3]}")
    for number, trace in enumerate(traces):
        plot.dashes(trace.exact, _colour(number))
        steps = zip(trace.trials, trace.hits, strict=True)
        canvas.line(
            [plot.at(math.log10(n) / decades, hits / n) for n, hits in steps], _colour(number), 5
        )
    heights = _apart([plot.at(0, trace.estimate)[1] for trace in traces], 42, plot.bottom + 40)
    for number, y in enumerate(heights):
        canvas.badge((plot.RIGHT + 44, y), 20, str(number + 1), _colour(number))
    told = (
        _("Line {number} ends at {share}.", number=number, share=numbers.percent(trace.estimate))
        for number, trace in enumerate(traces, 1)
    )
    return canvas.picture(" ".join(told))


def record(shares: Sequence[Fraction], best: Fraction, deals: int) -> Picture:
    """Plot a team's running record, against the dashes of the best plan's average."""
    plot = Plot(_("deals"), height=400)
    for deal in range(deals, 0, -math.ceil(deals / 10)):
        plot.tick((deal - 1) / (deals - 1), str(deal))
    plot.dashes(best, palette.GOLD)
    plot.canvas.text((plot.RIGHT + 44, plot.at(0, best)[1]), _("best"), 28, palette.GOLD, fit=76)
    points = [plot.at(deal / (deals - 1), share) for deal, share in enumerate(shares)]
    plot.canvas.line(points, palette.TEAL, 5)
    for point in points:
        plot.canvas.disc(point, 8, palette.TEAL)
    return plot.canvas.picture(
        _("The record after each deal: {shares}.", shares=", ".join(map(numbers.percent, shares)))
    )


def tallies(by_name: Mapping[str, Sequence[int]], counted: str) -> Picture:
    """Plot how often each count from 0 up came about, as a share of the trials, side by side."""
    plot, counts = Plot(counted, headroom=50), len(next(iter(by_name.values())))
    for count in range(0, counts, next(step for step in (1, 2, 5, 10, 20) if counts <= 11 * step)):
        plot.tick((count + 0.5) / counts, str(count))
    width = (plot.RIGHT - plot.LEFT) / counts / len(by_name) * 0.9
    told = []
    for number, (name, tally) in enumerate(by_name.items()):
        plot.canvas.badge((150 + 260 * number, 36), 20, name[0], _colour(number))
        plot.canvas.text((182 + 260 * number, 36), name, 32, _colour(number), align="l", fit=200)
        for count, times in enumerate(tally):
            x, y = plot.at((count + 0.5) / counts, times / sum(tally))
            x += (number - (len(by_name) - 1) / 2) * width
            if times:
                bar = (x, (y + plot.bottom) / 2)
                plot.canvas.box(bar, max(width, 4), max(1, plot.bottom - y), _colour(number))
        usual = tally.index(max(tally))
        x, y = plot.at((usual + 0.5) / counts, tally[usual] / sum(tally))
        plot.canvas.badge((x, y - 26), 18, name[0], _colour(number))
        told.append(_("{name}: the most common count is {count}.", name=name, count=usual))
    return plot.canvas.picture(" ".join(told))


class Plot:
    """The axis runs upwards through a span of chances. Places across are shares of the width."""

    LEFT, RIGHT = 110, 716

    def __init__(
        self,
        across: str,
        height: int = 560,
        headroom: int = 0,
        span: tuple[Fraction, Fraction] = (Fraction(0), Fraction(1)),
    ) -> None:
        self.canvas, self._low, self._span = Canvas(height), span[0], span[1] - span[0]
        self.top, self.bottom = 36 + headroom, height - 104
        for quarter in range(5):
            share = self._low + self._span * quarter / 4
            y = self.at(0, share)[1]
            self.canvas.line([(self.LEFT, y), (self.RIGHT, y)], palette.PANEL, 3)
            self.canvas.text(
                (self.LEFT - 14, y), numbers.percent(share), 30, palette.FAINT, align="r"
            )
        self.canvas.text((self.at(0.5, 0)[0], self.bottom + 76), across, 30, palette.FAINT)

    def at(self, across: float, share: float | Fraction) -> Point:
        x = self.LEFT + (self.RIGHT - self.LEFT) * across
        return x, self.bottom - (self.bottom - self.top) * float((share - self._low) / self._span)

    def tick(self, across: float, label: str) -> None:
        self.canvas.text((self.at(across, 0)[0], self.bottom + 32), label, 30, palette.FAINT)

    def dashes(self, share: Fraction, colour: str) -> None:
        y = self.at(0, share)[1]
        for x in range(self.LEFT, self.RIGHT - 10, 24):
            self.canvas.line([(x, y), (x + 10, y)], colour, 2)


def _colour(number: int) -> str:
    return palette.SEATS[number % len(palette.SEATS)]


def _apart(heights: Sequence[float], gap: float, lowest: float) -> list[float]:
    """Move the heights as little as will keep their labels from touching."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    moved, previous = list(heights), -math.inf
    for rank, label in enumerate(order):
        room_below = lowest - gap * (len(order) - 1 - rank)
        moved[label] = previous = min(max(heights[label], previous + gap), room_below)
    return moved
