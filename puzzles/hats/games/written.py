"""Posed puzzles and written plans at a live table. Only `bare_rules` is quick."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

from puzzles.errors import PuzzleError
from puzzles.game import WrittenPlan
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.formulas.columns import Runner
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.games.modes import HatPuzzle
from puzzles.hats.model.outline import Expression
from puzzles.hats.model.rules import Deal, Plan, Rules, Score, Situation
from puzzles.hats.plans.compiler import as_strict, compile_seats
from puzzles.hats.plans.following import following
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.plans.posed import Posed
from puzzles.hats.text import stored
from puzzles.hats.text.validating import sight_of, validated
from puzzles.language import _

MOST_STEPS_FOLLOWED = 120_000
"""By all seats over all deals, which takes about a second."""
LONE_GUESS = "seat 1: black"
"""The bots' plan on a rung that has no model."""


@lru_cache(maxsize=256)
def bare_rules(text: str) -> Rules:
    """Who sees, hears and may say what. The deals and the score are left out: they are slow."""
    said = stored.outline_of(text)
    return Rules(
        len(said.hats),
        sight_of(said),
        Score(levels=said.levels),
        said.in_turn,
        said.may_pass,
        said.may_repeat,
        values=said.hats,
        numbered=said.numbered,
    )


@lru_cache(maxsize=16)
def posed_puzzle(posed: Posed, rung_id: str | None) -> HatPuzzle:
    puzzle = posed.puzzle
    plan = _live(lambda: with_strict_plan(posed, rung_id).strict_plan, puzzle.rules)
    unscored = HatPuzzle(puzzle, plan, None)
    return replace(unscored, optimum=posed.score / unscored.full_score)


def with_strict_plan(posed: Posed, rung_id: str | None = None) -> Posed:
    """For a classic, whose plan the shelf has in words, or a puzzle from version 0.2.0."""
    if posed.strict_plan:
        return posed
    typed = _model(rung_id) if rung_id else posed.plan
    return replace(posed, strict_plan=_reread(typed, posed.score, posed.puzzle.rules))


@lru_cache(maxsize=16)
def with_plan(puzzle: HatPuzzle, plan: WrittenPlan) -> HatPuzzle | None:
    """None for a plan that can no longer be followed."""
    if strict := plan.strict or _reread(plan.text, plan.mean, puzzle.rules):
        live = _live(lambda: strict, puzzle.rules)
        return HatPuzzle(puzzle.puzzle, live, plan.mean / puzzle.full_score)
    return None


def _reread(typed: str, mean: Fraction, rules: Rules) -> str:
    """A plan with no strict form is run again only if today's reading gives its stored grade."""
    with suppress(PuzzleError):
        if grade_by_rules(typed, rules, LONGEST_TABLE).mean == mean:
            return as_strict(typed, rules, LONGEST_TABLE)
    return ""


def posed_rung(rung_id: str) -> Posed:
    problem = rungs()[rung_id].problem
    said, bound = problem.puzzle.outline, problem.best
    if problem.ranked_by == "worst":
        # Such a rung asks for so many right on every deal, so that is what wins one.
        said, bound = replace(said, is_win=True, goal=Expression(f"right >= {bound}")), Fraction(1)
    model, rules = _model(rung_id), validated(said).rules
    score, bound = grade_by_rules(model, rules).mean, bound if problem.proven else Fraction(1)
    return Posed(stored.text_of(said), "", score, bound, as_strict(model, rules))


def checked(text: str, rules: Rules, deals: int) -> WrittenPlan:
    """Graded, unless it has a fault or would keep the bots' process too long."""
    strict = as_strict(text, rules)
    graph, answers = compile_seats(strict, rules)
    steps = 0
    for answer in answers:
        # Finding a seat's steps among all the others has a cost too.
        steps += deals * (len(Runner(graph, [answer])) + len(graph.steps) // 100)
        if steps > MOST_STEPS_FOLLOWED:
            raise PuzzleError(
                _(
                    "This plan is too much work to follow at a live table. Try fewer loops "
                    "inside loops, or a table with fewer seats or deals."
                )
            )
    grade = grade_by_rules(text, rules)
    return WrittenPlan(text, rules.seats, grade.mean, grade.exact, strict)


def _model(rung_id: str) -> str:
    return rungs()[rung_id].problem.model or LONE_GUESS


def _live(strict: Callable[[], str], rules: Rules) -> Plan:
    """Compiled when it is first asked, which most screens never do. A review asks many times."""
    compiled = cache(lambda: following(strict(), rules))

    @lru_cache(maxsize=1024)
    def answer(seat: int, seen: Deal, heard: Deal, told: Deal) -> int:
        hats = dict(zip(rules.sees[seat], seen, strict=True))
        return compiled()(rules, Situation(seat, hats, heard, told))

    return lambda __, at: answer(at.seat, (*at.seen.values(),), (*at.heard,), (*at.told,))
