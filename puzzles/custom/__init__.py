"""Puzzles that people write: grading a plan, and finding the best. See docs/puzzle-text.md."""

from puzzles.custom.solving import BestPlan, solve
from puzzles.expressions.tidying import LONGEST_TABLE
from puzzles.puzzle.validating import read
from puzzles.strategy.grading import grade_by_rules
from puzzles.strategy.problem import Grade

__all__ = ["best_plan", "grade"]


def best_plan(text: str, seconds: float = 10) -> BestPlan:
    """The best plan that can be found in about so long. It is proved if `score == bound`."""
    return solve(read(text).rules, seconds)


def grade(plan_text: str, text: str) -> Grade:
    return grade_by_rules(plan_text, read(text).rules, LONGEST_TABLE)
