"""Prepares a worker, so that its first grade is as quick as any other."""

from functools import partial

from bot.panels.plans.screens import grade, saying
from puzzles.hats.catalogue import ladder
from puzzles.hats.plans import grading


def draw_a_grade() -> None:
    plan, problem = "If I see two white, say black.", ladder.find_rung("ebert-3").problem
    screen = partial(grade.graded, problem, grading.grade_on(plan, problem), None, [])
    saying.above(screen, plan, problem)
