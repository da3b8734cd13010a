"""Times Penney's game. Each row first checks that both sides give the same answers."""

import math
import random
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction

from penney.functions import calculate_probability

from benchmarks.timing import ROUNDS, Row, best_times
from puzzles import penney
from puzzles.penney.odds import all_runs

LENGTH = 10
SAMPLE = 2000
RACES = 1_000_000


def rows() -> Iterator[Row]:
    runs, pairs = all_runs(LENGTH), _pairs()

    def ours() -> list[Fraction]:
        return [penney.win_chances(pair)[0] for pair in pairs]

    tops, bottoms = penney.table(LENGTH)
    for (a, b), exact, rounded in zip(pairs, ours(), _theirs(pairs), strict=True):
        cell = runs.index(a), runs.index(b)
        assert math.isclose(exact, rounded)
        assert math.isclose(tops[cell] / bottoms[cell], rounded)
    our_time, their_time = best_times(ours, lambda: _theirs(pairs))
    yield Row("Exact odds of two runs of 10", "penney", our_time / SAMPLE, their_time / SAMPLE, 1.5)
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        firsts = [fresh.submit(_first_table).result() for _ in range(ROUNDS)]
    yield min(firsts, key=lambda row: row.ratio)

    def simulate() -> int:
        return penney.simulate(["THH", "HHH"], RACES)[0]

    assert all(abs(wins / RACES - 7 / 8) < 0.003 for wins in (simulate(), _python_loop()))
    simulated, looped = best_times(simulate, _python_loop)
    yield Row("A million races, THH against HHH", "a Python loop", simulated, looped, 50)


def _pairs() -> list[list[str]]:
    runs, rng = all_runs(LENGTH), random.Random(1)
    return [rng.sample(runs, 2) for _ in range(SAMPLE)]


def _theirs(pairs: list[list[str]]) -> list[float]:
    return [calculate_probability({"a": a, "b": b})["a"] for a, b in pairs]


def _first_table() -> Row:
    """A process's first call is its slowest, since all its memory is new."""
    pairs, start = _pairs(), time.thread_time()
    penney.table(LENGTH)
    between = time.thread_time()
    _theirs(pairs)
    # One call gives both runs' chances, so each unordered pair is charged once.
    whole = (time.thread_time() - between) / SAMPLE * math.comb(2**LENGTH, 2)
    return Row("The whole table at length 10", "penney, scaled", between - start, whole, 1000)


def _python_loop() -> int:
    """The last three tosses are the bits of an integer, and heads is 1."""
    bits, wins = random.getrandbits, 0
    for _ in range(RACES):
        last = bits(3)
        while last & 3 != 3:
            last = (last << 1 & 7) | bits(1)
        wins += last == 3
    return wins
