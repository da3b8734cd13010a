"""Gives the solver a minute on each of half a year's challenges, and measures their marks."""

import time
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from statistics import median

from benchmarks.report import Table, duration
from bot.features.challenge.rules import made
from bot.panels.records.rules import MOST_SHORT_PARTS
from puzzles import custom
from puzzles.hats.solver.annealing import Annealer
from puzzles.hats.solver.cases import Cases

WEEKS, SECONDS, SWEEPS, PROCESSES = 26, 60, 100, 2
FEWEST_KINDS, LEAST_ROOM = 6, Fraction(2, 100)


def table() -> Table:
    earlier, seeds = list[tuple[str, str]](), []
    for week in range(WEEKS):
        challenge, __ = made(week, [f"{week}.{n}" for n in range(30)], earlier, 0)
        earlier.insert(0, (challenge.problem.title, challenge.problem.key))
        seeds.append(challenge.seed)
    with ProcessPoolExecutor(PROCESSES) as pool:
        weeks, sizes, times = zip(*pool.map(_measured, seeds), strict=True)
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


def _measured(seed: str) -> tuple[list[Fraction], int, float]:
    """Returns the four marks, the size of Oddhat's plan, and the time that grading it takes."""
    challenge, plan = made(0, [seed], [], SECONDS)
    problem, start = challenge.problem, time.perf_counter()
    size = custom.grade(plan, custom.challenge(seed)).size
    seconds, cases = time.perf_counter() - start, Cases.of(problem.rules)
    assert cases is not None
    (counting := Annealer(cases.counting())).cool(SWEEPS, cases.total, lambda: False)
    simple = Fraction(counting.points, cases.total)
    return [challenge.obvious, simple, problem.score, problem.bound], size, seconds
