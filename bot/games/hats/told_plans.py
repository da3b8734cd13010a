"""Shows a plan as sentences, and one of Oddhat's as a table to download if it has none."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bot.games.hats import colours
from bot.screens import words
from bot.screens.parts import Download, Part
from puzzles.hats.formulas.tidying import LONGEST_PLAN
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.problem import Problem
from puzzles.hats.plans.rule import Rule, Term
from puzzles.hats.plans.saying import in_words, rules_in
from puzzles.hats.solver import retelling
from puzzles.language import _, ngettext

MOST_LINES = retelling.MOST_SENTENCES
LONGEST = 1500
_COUNTING = {"total", "balance", "remainder", "lowest", "highest", "after", "before"}


def solution(problem: Problem, idea: str | None, *, is_hidden: bool = False) -> list[Part]:
    """This needs a worker, since it searches for the sentences."""
    said = in_short(plainest(problem), problem.rules)
    text = words.lines(idea, said)
    if text and is_hidden:
        text = words.lines(
            _("-# Tap to see the plan."),
            words.spoiler(text.replace("\n> ", "\n").removeprefix("> ")),
        )
    return [*filter(None, [text]), *([] if said else as_a_file(problem))]


def in_short(plan: str, rules: Rules) -> str | None:
    """Returns None unless every line has words, and all of them fit."""
    said = in_words(plan, rules) if len(plan) <= LONGEST_PLAN else None
    if not said or len(said) > MOST_LINES or sum(map(len, said)) > LONGEST:
        return None
    return quoted(None, said, rules_in(plan, rules), rules)


def as_a_file(problem: Problem) -> list[Part]:
    table = retelling.as_a_table(problem.plan, problem.rules)
    note = _("The whole plan is in this file.")
    if table is None:
        note = _(
            "A table would be too long, so this file has the plan in a form that you can type."
        )
    return [note, Download("plan.txt", f"{table or problem.plan}\n".encode())]


@lru_cache(maxsize=64)
def plainest(problem: Problem) -> str:
    return retelling.plainest(problem.plan, problem.rules)


def quoted(heading: str | None, said: Sequence[str], plan: Sequence[Rule], rules: Rules) -> str:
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
