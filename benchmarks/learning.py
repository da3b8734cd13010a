"""Measures Show me with a simulated player: on the model-written plans, and on the ladder."""

import gc
import statistics
import time
from functools import partial

from benchmarks.report import Table, duration
from bot.panels.plans.rules import Move, Teaching
from bot.panels.plans.screens.taught import Learnt
from bot.panels.plans.turns import turn
from puzzles.hats.catalogue.ladder import Rung, rungs
from puzzles.hats.plans.grading import grade_on
from tests import teacher

LEARNT, MEDIAN, SECONDS, FIRST_RUNGS = 102, 11, 0.2, 9
PATIENCE = 100


def table() -> Table:
    found, cases = Table("Show me", "Measured", "Target"), teacher.cases()
    lessons = [teacher.teach(case.puzzle, case.answer) for case in cases]
    exact = sum(c.is_same_as(lesson.plan) for c, (lesson, __) in zip(cases, lessons, strict=True))
    median = statistics.median(len(shown) for __, shown in lessons)
    name = f"Plans of {len(cases)} learnt exactly within {teacher.MOST_QUESTIONS} questions"
    found.add(name, str(exact), str(LEARNT), met=exact >= LEARNT)
    found.add("Questions, median", f"{median:g}", str(MEDIAN), met=median <= MEDIAN)
    # A worker does not hold the plans above, so collecting them would be no part of its time.
    gc.freeze()
    times = list[float]()
    tries = {rung.number: _earn(rung, times) for rung in rungs().values() if rung.problem.plan}
    earned = {number: questions for number, questions in tries.items() if questions}
    found.add(
        f"Rungs earned within {PATIENCE} questions (and in how many)",
        ", ".join(f"{number} ({questions})" for number, questions in earned.items()),
        f"1 to {FIRST_RUNGS}",
        met={*range(1, FIRST_RUNGS + 1)} <= {*earned},
    )
    for which, figure in (("median", statistics.median(times)), ("slowest", max(times))):
        name = f"From an answer to the next question, drawn: {which} of {len(times):,}"
        found.add(name, duration(figure), duration(SECONDS), met=figure <= SECONDS)
    return found


def _earn(rung: Rung, times: list[float]) -> int | None:
    """The player shows the rung's model, and presses Not what I meant until it is earned."""
    problem, press = rung.problem, partial(turn, rung.id, rung.problem)
    follow, now = teacher.follower(problem.plan, problem.rules), press(Teaching(), Move.LOOK, 0)
    while (asked := len(now.teaching.taught.examples)) <= PATIENCE:
        if isinstance(now.shown, Learnt):
            if problem.is_met_by(grade_on(now.shown.plan, problem)):
                return asked
            now = press(now.teaching, Move.MORE, 0)
        elif now.teaching.asking:
            answer, start = follow(now.teaching.asking), time.perf_counter()
            now = press(now.teaching, Move.SAY, answer)
            times += [time.perf_counter() - start] * bool(now.teaching.asking)
        else:
            now = press(now.teaching, Move.AGREE, 0)
    return None
