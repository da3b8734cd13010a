"""Invites a plan for a puzzle, and shows its grade."""

from bot.features.puzzles.rules import Standing
from bot.features.puzzles.screens import card
from bot.games.hats import describing
from bot.panels.plans.screens import about
from bot.panels.plans.screens import grade as grade_screen
from bot.screens import words
from bot.screens.parts import Button, Screen, rows
from bot.screens.pictures import palette
from puzzles.hats.plans.problem import Grade
from puzzles.language import N_, _

OPENED = N_("📖 You have opened the answer, so your new plans can't take the record.")


def invitation(standing: Standing) -> Screen:
    puzzle, problem = standing.puzzle, standing.problem
    text = words.lines(
        card.heading(puzzle),
        describing.facts(problem.puzzle),
        card.scores(standing),
        _(OPENED) if standing.has_opened else None,
    )
    buttons = [*about.ways_in(puzzle.target), card.back(puzzle)]
    return Screen([text, about.prompt(), *rows(buttons, widest=4)], palette.VIOLET)


def graded(before: Standing, grade: Grade, edit: Button) -> Screen:
    """`before` does not have this plan yet."""
    problem, record = before.problem, before.record
    is_record = grade.exact and (record is None or grade.mean > record.mean)
    is_new_best = grade.exact and grade.mean > problem.score and not before.is_shut
    note = words.lines(
        _("**That beats the best known plan, so it takes its place!**") if is_new_best else None,
        _("**No plan can do better!**")
        if problem.is_proved and problem.is_met_by(grade) and not before.is_shut
        else None,
        _(OPENED) if before.has_opened else None,
        _("🏆 That is the best plan here so far.")
        if is_record and not before.has_opened and not before.is_in_a_contest
        else None,
    )
    buttons = [edit, card.back(before.puzzle)]
    return grade_screen.graded(problem, grade, note, buttons, show_target=not before.is_shut)
