"""Grades a team's written hat strategy on every deal. See docs/library.md."""

from puzzles.hats.catalogue.ladder import find_rung
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.plans.problem import Grade

__all__ = ["grade"]


def grade(text: str, puzzle_id: str) -> Grade:
    """Grades a plan on one of the ladder's puzzles."""
    return grade_by_rules(text, find_rung(puzzle_id).problem.rules)
