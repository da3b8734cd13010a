"""Invites a plan for a puzzle, and shows its grade."""

from bot.features.puzzles.rules import Standing
from bot.features.puzzles.screens import card
from bot.games.hats import describing
from bot.panels.plans.screens import about
from bot.panels.plans.screens import grade as grade_screen
from bot.panels.records import screens as records
from bot.panels.records.rules import Division, Standings
from bot.screens import words
from bot.screens.parts import Button, Screen, rows
from bot.screens.pictures import palette
from puzzles.hats.plans.problem import Grade
from puzzles.language import _


def invitation(standing: Standing) -> Screen:
    puzzle, problem = standing.puzzle, standing.problem
    text = words.lines(
        card.heading(puzzle),
        describing.facts(problem.puzzle),
        card.scores(standing),
    )
    buttons = [*about.ways_in(puzzle.target), card.back(puzzle)]
    return Screen([text, about.prompt(), *rows(buttons, widest=4)], palette.VIOLET)


def board(standing: Standing, standings: Standings) -> Screen:
    """Where the answer is shut, so are Oddhat's score and its bound."""
    puzzle = standing.puzzle
    marks = records.marks(puzzle.problem)[-1 if standing.is_shut else 0 :]
    return records.board(puzzle.target, card.heading(puzzle), puzzle.problem, standings, marks)


def graded(before: Standing, grade: Grade, led: list[Division], edit: Button) -> Screen:
    """`before` does not have this plan yet."""
    problem, is_secret = before.problem, before.is_in_a_contest
    is_new_best = grade.exact and grade.mean > problem.score and not before.is_shut
    note = words.lines(
        _("**That beats the best known plan, so it takes its place!**") if is_new_best else None,
        _("**No plan can do better!**")
        if problem.is_proved and problem.is_met_by(grade) and not before.is_shut
        else None,
        None if is_secret else records.entered(grade, led, before.ours),
    )
    buttons = [
        edit,
        *([] if is_secret else [records.button(before.puzzle.target)]),
        card.back(before.puzzle),
    ]
    return grade_screen.graded(problem, grade, note, buttons, show_target=not before.is_shut)
