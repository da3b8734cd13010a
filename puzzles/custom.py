"""Solves the puzzles that people write, for a team or for logicians. See docs/library.md."""

from collections.abc import Sequence

from puzzles.hats.catalogue import challenges, generating, ladder
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.knowledge import dialogue, talking
from puzzles.hats.learning.worded import Shown, WordedLesson
from puzzles.hats.model.rules import Deal
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.plans.problem import Grade
from puzzles.hats.solver.solving import BestPlan, solve
from puzzles.hats.text.validating import read, read_for_a_team

__all__ = ["best_plan", "challenge", "fits", "grade", "learn", "riddle", "rounds"]


def best_plan(text: str, seconds: float = 10) -> BestPlan:
    """Finds the best plan that it can in about so long. It is proved if `score == bound`."""
    rules = read_for_a_team(text).rules
    return solve(rules, seconds, known=ladder.known_plans(rules))


def grade(plan_text: str, text: str) -> Grade:
    return grade_by_rules(plan_text, read_for_a_team(text).rules, LONGEST_TABLE)


def challenge(seed: str | int) -> str:
    """Writes a hard puzzle for a team, with a title and a story."""
    return challenges.challenge(str(seed))


def learn(text: str, shown: Shown = ()) -> WordedLesson:
    """Learns a plan from (question, answer) pairs. An answer of None skips its question."""
    return WordedLesson(read_for_a_team(text).rules, shown)


def fits(text: str) -> list[Deal]:
    """Returns the deals on which every statement is true, in order."""
    return dialogue.fitting(read(text))


def rounds(text: str, deal: Sequence[int]) -> list[int | None]:
    """Returns the round of a `talk:`, from 1, in which each seat first names its hat, or None."""
    return talking.first_rounds(read(text), deal)


def riddle(seed: str | int, level: int) -> str:
    """Writes a fresh riddle of level 1 to 5. It has one answer, and needs every statement."""
    return generating.generate(str(seed), level).text()
