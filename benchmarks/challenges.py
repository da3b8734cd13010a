"""Gives the solver a minute on each of half a year's challenges, and measures their marks."""

import time
from fractions import Fraction
from statistics import median

from benchmarks.report import Table, duration
from bot.features.challenge.rules import made
from bot.panels.records.rules import MOST_SHORT_PARTS
from puzzles import custom
from puzzles.hats.solver.annealing import Annealer
from puzzles.hats.solver.cases import Cases

WEEKS, SECONDS, SWEEPS = 26, 60, 100
FEWEST_KINDS, LEAST_ROOM = 6, Fraction(2, 100)


def table() -> Table:
    earlier, weeks, sizes, times = list[tuple[str, str]](), [], [], []
    for week in range(WEEKS):
        challenge, plan = made(week, [f"{week}.{n}" for n in range(30)], earlier, SECONDS)
        problem, start = challenge.problem, time.perf_counter()
        sizes.append(custom.grade(plan, custom.challenge(challenge.seed)).size)
        times.append(time.perf_counter() - start)
        earlier.insert(0, (problem.title, problem.key))
        cases = Cases.of(problem.rules)
        assert cases is not None
        (counting := Annealer(cases.counting())).cool(SWEEPS, cases.total, lambda: False)
        simple = Fraction(counting.points, cases.total)
        weeks.append((challenge.obvious, simple, problem.score, problem.bound))
    result = Table(f"{WEEKS} weeks", "Measured", "Target")
    kinds, proved = len({title for title, __ in earlier}), sum(w[2] == w[3] for w in weeks)
    result.add("Kinds of puzzle", str(kinds), str(FEWEST_KINDS), met=kinds >= FEWEST_KINDS)
    result.add(f"Proved in {SECONDS} s", str(proved), "0", met=not proved)
    for name, low, high in (
        ("From guessing blindly to Oddhat's best", 0, 2),
        ("From guessing blindly to a plan that only counts", 0, 1),
        ("From that plan to Oddhat's best", 1, 2),
        ("From Oddhat's best to the bound", 2, 3),
    ):
        gaps, is_needed = [marks[high] - marks[low] for marks in weeks], 1 not in (low, high)
        points = " / ".join(f"{float(pick(gaps)) * 100:.1f}" for pick in (min, median, max))
        target = f"{LEAST_ROOM * 100}" if is_needed else ""
        is_met = not is_needed or min(gaps) >= LEAST_ROOM
        result.add(f"{name}, in points: least / median / most", points, target, met=is_met)
    short = sum(size <= MOST_SHORT_PARTS for size in sizes)
    result.add("Oddhat's plans that fit the Short board", str(short), "0", met=not short)
    result.add("Slowest grade of Oddhat's plan", duration(max(times)), "1 s", met=max(times) < 1)
    return result
