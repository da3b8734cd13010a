"""Draws a night's programme, the room's guesses and the teams' points."""

from collections.abc import Sequence
from fractions import Fraction

from bot.features.night.rules.night import Team
from bot.features.night.rules.rounds import Guess, Kind
from bot.features.night.rules.scoring import FULL
from bot.features.night.screens import labels
from bot.panels.questions.screens import questions
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Canvas, spread
from bot.screens.pictures.charts import Bar, labelled_bars
from puzzles.language import _
from puzzles.questions.written import Written

IN_A_ROW = 6
_COLOURS = {
    Kind.GUESS: palette.GOLD,
    Kind.PLAY: palette.CORAL,
    Kind.PLAN: palette.VIOLET,
    Kind.RIDDLE: palette.TEAL,
}


def programme(kinds: Sequence[Kind]) -> Picture:
    lines = -(len(kinds) // -IN_A_ROW)
    across = -(len(kinds) // -lines)
    canvas = Canvas(150 * lines + 24)
    for line in range(lines):
        first, y = line * across, 150 * line + 66
        xs = spread(len(kinds[first:][:across]), 760 / max(across, 4))
        canvas.line([(xs[0], y), (xs[-1], y)], palette.MUTED, 6)
        for number, x in enumerate(xs, first):
            canvas.badge((x, y), 40, str(number + 1), _COLOURS[kinds[number]])
            canvas.text((x, y + 68), labels.kind(kinds[number]), 32, fit=118)
    return canvas.picture(_("The rounds: {kinds}.", kinds=", ".join(map(labels.kind, kinds))))


def guesses(task: Guess, made: Sequence[str]) -> Picture:
    """A host's own choices go by their letters, since a picture cannot write just any text."""
    question, bars = task.question, []
    for option in question.options:
        is_lettered = isinstance(question, Written) and not task.typed
        name, count = (
            option if is_lettered else questions.label(question, option),
            made.count(option),
        )
        is_right = option == task.right
        colour = palette.RIGHT if is_right else palette.SEA
        bars.append(Bar(name, Fraction(count, max(1, len(made))), str(count), colour, is_right))
    told = "; ".join(f"{bar.name}: {bar.figure}" for bar in bars)
    return labelled_bars(bars, _("How many chose each answer. {counts}", counts=told))


def points(scored: Sequence[tuple[Team, int]]) -> Picture:
    bars = [
        Bar(labels.animals(team), Fraction(each, FULL), str(each), palette.VIOLET, each == FULL)
        for team, each in scored
    ]
    told = "; ".join(f"{bar.name}: {bar.figure}" for bar in bars)
    return labelled_bars(bars, _("Points for this round. {counts}", counts=told))
