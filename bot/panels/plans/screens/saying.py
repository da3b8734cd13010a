"""Says a plan back in words, above its grade."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from bot.games.hats import colours
from bot.screens import words
from bot.screens.parts import Divider, Screen
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.problem import Problem
from puzzles.hats.plans.rule import Rule, Term
from puzzles.hats.plans.saying import in_words, said_back
from puzzles.language import ENGLISH, _, current, ngettext

MOST_LINES = 12
LONGEST = 1500
_COUNTING = {"total", "balance", "remainder", "lowest", "highest", "after", "before"}


def translated(plan: str, rules: Rules, longest: int) -> list[str]:
    """Plans are written in English, so any other reader is told what one says, if that fits."""
    said = [] if current() == ENGLISH else in_words(plan, rules) or []
    return said if sum(len(line) + 3 for line in said) <= longest else []


def above(draw: Callable[[], Screen], plan: str, problem: Problem) -> Screen:
    rules, screen = problem.rules, draw()
    text = quoted(_("**I read your plan like this:**"), said_back(plan, rules), (), rules)
    return replace(screen, parts=[text, Divider(), *screen.parts])


def quoted(heading: str, said: Sequence[str], plan: Sequence[Rule], rules: Rules) -> str:
    shown = [*said[:MOST_LINES]]
    while sum(map(len, shown)) > LONGEST:
        shown.pop()
    return words.lines(
        heading,
        *(f"> {line}" for line in shown),
        ngettext("-# And {n} more line.", "-# And {n} more lines.", len(said) - len(shown))
        if shown != said
        else None,
        _("-# Each seat follows the first rule that fits it.") if said[2:] else None,
        *_notes(plan, rules),
    )


def _notes(plan: Sequence[Rule], rules: Rules) -> Iterator[str]:
    """Explains the words that the plan uses."""
    checked = [term for rule in plan for each in rule.checks for term in (each.subject, each.other)]
    terms = [*filter(None, checked), *(rule.answer for rule in plan)]
    used = {word for term in terms for part in term.parts() for word in (part.kind, part.where)}
    if used & {"ahead", "behind"}:
        yield _("-# The seat ahead has the next number, and the seat behind the one before.")
        if Term("worn", where="ahead").is_known_to(rules.seats, rules):
            yield _("-# After seat {last} comes seat 1.", last=rules.seats)
    if used & _COUNTING and not rules.numbered:
        yield _("-# Colours count as numbers: {values}.", values=colours.values(rules))
    if used & {"lowest", "highest"}:
        yield _("-# A missing hat is one that you neither see nor hear.")
