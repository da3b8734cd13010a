"""A team's written hat strategy, graded on every deal. See docs/strategies.md."""

from puzzles.hats.plans.grading import grade

__all__ = ["grade"]
