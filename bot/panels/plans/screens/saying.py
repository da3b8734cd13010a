"""Says a plan back in words, above its grade."""

from collections.abc import Callable
from dataclasses import replace

from bot.screens import words
from bot.screens.parts import Divider, Screen
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.problem import Problem
from puzzles.hats.plans.saying import in_words, said_back
from puzzles.language import ENGLISH, _, current, ngettext

MOST_LINES = 12
LONGEST = 1500


def translated(plan: str, rules: Rules, longest: int) -> list[str]:
    """Plans are written in English, so any other reader is told what one says, if that fits."""
    said = [] if current() == ENGLISH else in_words(plan, rules) or []
    return said if sum(len(line) + 3 for line in said) <= longest else []


def above(draw: Callable[[], Screen], plan: str, problem: Problem) -> Screen:
    said, screen = said_back(plan, problem.rules), draw()
    shown = said[:MOST_LINES]
    while sum(map(len, shown)) > LONGEST:
        shown.pop()
    text = words.lines(
        _("**I read your plan like this:**"),
        *(f"> {line}" for line in shown),
        ngettext("-# And {n} more line.", "-# And {n} more lines.", len(said) - len(shown))
        if shown != said
        else None,
        _("-# Each seat follows the first rule that fits it.") if said[1:] else None,
    )
    return replace(screen, parts=[text, Divider(), *screen.parts])
