"""Draws where a plan stands among everyone's, and how a week's record fell."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor

from babel.dates import get_day_names

from bot.features.challenge.rules import Challenge, Spread
from bot.league.rhythm import WEEK_SECONDS, start_of_week
from bot.panels.records.rules import Division
from bot.panels.records.screens import NAMES, figure
from bot.screens import numbers
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Canvas
from bot.screens.pictures.charts import Plot
from puzzles import language
from puzzles.language import _

LEFT, RIGHT, TOP, BOTTOM = 50, 750, 120, 270
STEP = Fraction(1, 100)
COLOURS = {Division.OPEN: palette.CORAL, Division.SHORT: palette.TEAL}


def spread(challenge: Challenge, among: Spread, own: Fraction, alt: str) -> Picture:
    """Plans that do much worse than guessing share the first bar."""
    low = max(Fraction(0), floor(challenge.obvious * 10 - 1) / Fraction(10))
    high, canvas = ceil(challenge.problem.bound * 10) / Fraction(10), Canvas(340)

    def across(score: Fraction) -> float:
        return LEFT + (RIGHT - LEFT) * float((max(score, low) - low) / (high - low))

    bars = dict.fromkeys((max(score, low) for score in among.counts), 0)
    for score, count in among.counts.items():
        bars[max(score, low)] += count
    for score, count in bars.items():
        height = max(6, (BOTTOM - TOP) * count / max(bars.values()))
        width = across(score + STEP) - across(score)
        canvas.box((across(score) + width / 2, BOTTOM - height / 2), width, height, palette.SEA)
    canvas.line([(LEFT, BOTTOM), (RIGHT, BOTTOM)], palette.FAINT, 3)
    for tenth in range(int(low * 10), int(high * 10) + 1, 1 + (high - low > 0.6)):
        share = Fraction(tenth, 10)
        label = "≤" * (share == low > 0) + numbers.percent(share)
        canvas.text((across(share), BOTTOM + 34), label, 30, palette.FAINT)
    for score, label, colour, y in (
        (challenge.obvious, _("blind"), palette.FAINT, 34),
        (challenge.problem.score, "Oddhat", palette.GOLD, 34),
        (own, _("you"), palette.CORAL, 80),
    ):
        canvas.line([(across(score), y), (across(score), BOTTOM)], colour, 4)
        canvas.box((across(score), y), 16 * len(label), 40, palette.BACKDROP)
        canvas.text((across(score), y), label, 32, colour, fit=130)
    return canvas.picture(alt)


def record(
    challenge: Challenge, leads: Sequence[tuple[Division, int, Fraction]], until: int
) -> Picture:
    """A board's line steps up at each new lead. Its markers have a shape of their own."""
    problem, began = challenge.problem, start_of_week(challenge.week)
    highest = max([problem.score, *(mean for *__, mean in leads)])
    low = floor(challenge.obvious * 25) / Fraction(25)
    high = low + ceil((highest - low) * 25 + Fraction(1, 10)) / Fraction(25)
    plot, told = Plot(_("day, in UTC"), 460, 50, (low, high)), []
    canvas, days = plot.canvas, get_day_names("abbreviated", "stand-alone", language.current().code)
    for day in range(7):
        plot.tick((day + 0.5) / 7, days[day])
    plot.dashes(problem.score, palette.GOLD)
    canvas.text((plot.RIGHT + 40, plot.at(0, problem.score)[1]), "Oddhat", 26, palette.GOLD, fit=72)
    for number, (division, colour) in enumerate(COLOURS.items()):
        if not (own := sorted((at, mean) for board, at, mean in leads if board is division)):
            continue
        steps = [*own, (min(until, challenge.closes_at), own[-1][1])]
        points = [plot.at((at - began) / WEEK_SECONDS, max(mean, low)) for at, mean in steps]
        corners = [each for (x, y), (end, __) in pairwise(points) for each in ((x, y), (end, y))]
        canvas.line(corners, colour, 9 - 5 * number)
        side, radius = (24, 0) if division is Division.OPEN else (16, 9)
        for point in [*points[:-1], (130 + 310 * number, 36)]:
            canvas.box(point, side, side, colour, radius=radius)
        canvas.text((154 + 310 * number, 36), _(NAMES[division]), 32, colour, align="l", fit=260)
        scores = ", ".join(figure(problem, mean) for __, mean in own[-8:])
        told.append(f"{_(NAMES[division])}: {scores}.")
    return canvas.picture(" ".join([_("How the record fell."), *told]))
