"""Says a plan back in words, above its grade."""

from collections.abc import Callable
from dataclasses import replace

from bot.games.hats.told_plans import quoted
from bot.screens.parts import Divider, Screen
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.problem import Problem
from puzzles.hats.plans.saying import in_words, said_back
from puzzles.language import ENGLISH, _, current


def translated(plan: str, rules: Rules, longest: int) -> list[str]:
    """Plans are written in English, so any other reader is told what one says, if that fits."""
    said = [] if current() == ENGLISH else in_words(plan, rules) or []
    return said if sum(len(line) + 3 for line in said) <= longest else []


def above(draw: Callable[[], Screen], plan: str, problem: Problem) -> Screen:
    rules, screen = problem.rules, draw()
    text = quoted(_("**I read your plan like this:**"), said_back(plan, rules), (), rules)
    return replace(screen, parts=[text, Divider(), *screen.parts])
