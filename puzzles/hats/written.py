"""Posed puzzles and written plans at a live table. Only `outline` and `bare_rules` are quick."""

from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

from puzzles.errors import PuzzleError
from puzzles.expressions.columns import Runner
from puzzles.expressions.tidying import LONGEST_PLAN
from puzzles.game import WrittenPlan
from puzzles.hats.modes import HatPuzzle
from puzzles.hats.rules import Deal, Plan, Rules, Score, Situation
from puzzles.language import _
from puzzles.puzzle.outline import Expression, Outline
from puzzles.puzzle.reading import outline_of
from puzzles.puzzle.validating import read, sight_of
from puzzles.strategy.compiler import compile_seats
from puzzles.strategy.following import following
from puzzles.strategy.grading import grade_by_rules
from puzzles.strategy.ladder import rungs
from puzzles.strategy.posed import Posed

MOST_STEPS_FOLLOWED = 120_000
"""By all seats over all deals, which takes about a second."""
LONE_GUESS = "seat 1: black"
"""The bots' plan on a rung that has no model."""


@lru_cache(maxsize=256)
def outline(text: str) -> Outline:
    return outline_of(text)


@lru_cache(maxsize=256)
def bare_rules(text: str) -> Rules:
    """Who sees, hears and may say what. The deals and the score are left out: they are slow."""
    said = outline(text)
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
    plan = _live(_model(rung_id) if rung_id else posed.plan, puzzle.rules)
    unscored = HatPuzzle(puzzle, plan, None)
    return replace(unscored, optimum=posed.score / unscored.full_score)


@lru_cache(maxsize=16)
def with_plan(puzzle: HatPuzzle, plan: WrittenPlan) -> HatPuzzle:
    return HatPuzzle(puzzle.puzzle, _live(plan.text, puzzle.rules), plan.mean / puzzle.full_score)


def posed_rung(rung_id: str) -> Posed:
    """With no plan in it, since a game's record would give the solution away."""
    problem = rungs()[rung_id].problem
    said, bound = problem.puzzle.outline, problem.best
    if problem.ranked_by == "worst":
        # Such a rung asks for so many right on every deal, so that is what wins one.
        said, bound = replace(said, is_win=True, goal=Expression(f"right >= {bound}")), Fraction(1)
    score = grade_by_rules(_model(rung_id), read(said.text()).rules).mean
    return Posed(said.text(), "", score, bound if problem.proven else Fraction(1))


def checked(text: str, rules: Rules, deals: int) -> WrittenPlan:
    """Graded, unless it has a fault or would keep the bots' process too long."""
    graph, answers = compile_seats(text, rules, LONGEST_PLAN)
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
    return WrittenPlan(text, rules.seats, grade.mean, grade.exact)


def _model(rung_id: str) -> str:
    return rungs()[rung_id].problem.model or LONE_GUESS


def _live(text: str, rules: Rules) -> Plan:
    """Compiled when it is first asked, which most screens never do. A review asks many times."""
    compiled = cache(lambda: following(text, rules))

    @lru_cache(maxsize=1024)
    def answer(seat: int, seen: Deal, heard: Deal, told: Deal) -> int:
        hats = dict(zip(rules.sees[seat], seen, strict=True))
        return compiled()(rules, Situation(seat, hats, heard, told))

    return lambda __, at: answer(at.seat, (*at.seen.values(),), (*at.heard,), (*at.told,))
