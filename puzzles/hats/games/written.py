"""Posed puzzles and written plans at a live table. Only `bare_rules` is quick."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from puzzles.errors import PuzzleError
from puzzles.game import WrittenPlan
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.model.outline import Expression
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.compiler import as_strict, compile_plan, compile_seats
from puzzles.hats.plans.grading import grade_by_rules, graded
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored, validating
from puzzles.hats.text.validating import validated
from puzzles.language import _

MOST_STEPS_FOLLOWED = 120_000
"""So many steps, by all seats over all deals, take about a second."""
LONE_GUESS = "seat 1: black"
"""Version 0.2.0 had no model for `ebert-10`, so the bots of its tables follow this plan."""


@lru_cache(maxsize=256)
def bare_rules(text: str) -> Rules:
    return validating.bare_rules(stored.outline_of(text))


@lru_cache(maxsize=16)
def with_strict_plan(posed: Problem, rung_id: str | None = None) -> Problem:
    """Adds the strict plan that a classic, or a puzzle from version 0.2.0, was stored without."""
    if posed.strict_plan:
        return posed
    typed = [rungs()[rung_id].problem.plan, LONE_GUESS] if rung_id else [posed.plan]
    found = (_reread(each, posed.score, posed.rules) for each in typed)
    return replace(posed, strict_plan=next(filter(None, found), ""))


@lru_cache(maxsize=16)
def with_plan(problem: Problem, plan: WrittenPlan) -> Problem | None:
    """Returns None for a plan that can no longer be followed."""
    strict = plan.strict or _reread(plan.text, plan.mean, problem.rules)
    return replace(problem, plan=plan.text, score=plan.mean, strict_plan=strict) if strict else None


def _reread(typed: str, mean: Fraction, rules: Rules) -> str:
    """A plan with no strict form is run again only if today's reading gives its stored grade."""
    with suppress(PuzzleError):
        if graded(compile_plan(typed, rules, LONGEST_TABLE, may_ask=False), rules).mean == mean:
            return as_strict(typed, rules, LONGEST_TABLE)
    return ""


def posed_rung(rung_id: str) -> Problem:
    problem = rungs()[rung_id].problem
    said, bound = replace(problem.puzzle.outline, title="", story=""), problem.score
    if problem.ranked_by == "worst":
        # Such a rung asks for so many right on every deal, so that is what wins one.
        said, bound = replace(said, is_win=True, goal=Expression(f"right >= {bound}")), Fraction(1)
    model, rules = problem.plan, validated(said).rules
    score, bound = grade_by_rules(model, rules).mean, bound if problem.is_proved else Fraction(1)
    return Problem(stored.text_of(said), "", score, bound, as_strict(model, rules))


def checked(text: str, rules: Rules, deals: int) -> WrittenPlan:
    """Grades a plan, and refuses one that has a fault or would keep the bots too long."""
    strict = as_strict(text, rules)
    graph, answers = compile_seats(strict, rules)
    steps = 0
    for answer in answers:
        # Finding a seat's steps among all the others has a cost too.
        steps += deals * (len(graph.needed_for([answer])) + len(graph.steps) // 100)
        if steps > MOST_STEPS_FOLLOWED:
            raise PuzzleError(
                _(
                    "This plan is too much work to follow at a live table. Try fewer loops "
                    "inside loops, or a table with fewer seats or deals."
                )
            )
    grade = grade_by_rules(text, rules)
    return WrittenPlan(text, rules.seats, grade.mean, grade.exact, strict)
