"""Penney's game. Each row first checks that both sides give the same answers."""

import math
import random
from collections.abc import Iterator
from fractions import Fraction

from penney.functions import calculate_probability

from benchmarks.timing import Row, best_times
from puzzles import penney
from puzzles.penney.odds import all_runs

LENGTH = 10
SAMPLE = 2000
RACES = 1_000_000


def rows() -> Iterator[Row]:
    runs, rng = all_runs(LENGTH), random.Random(1)
    pairs = [rng.sample(runs, 2) for _ in range(SAMPLE)]

    def theirs() -> list[float]:
        return [calculate_probability({"a": a, "b": b})["a"] for a, b in pairs]

    def ours() -> list[Fraction]:
        return [penney.win_chances(pair)[0] for pair in pairs]

    tops, bottoms = penney.table(LENGTH)
    for (a, b), exact, rounded in zip(pairs, ours(), theirs(), strict=True):
        cell = runs.index(a), runs.index(b)
        assert math.isclose(exact, rounded)
        assert math.isclose(tops[cell] / bottoms[cell], rounded)
    pair_time, table_time, their_time = best_times(ours, lambda: penney.table(LENGTH), theirs)
    their_time /= SAMPLE
    yield Row("Exact odds of two runs of 10", "penney", pair_time / SAMPLE, their_time, 1.5)
    # One call gives both runs' chances, so each unordered pair is charged once.
    whole = their_time * math.comb(len(runs), 2)
    yield Row("The whole table at length 10", "penney, scaled", table_time, whole, 1000)

    def simulate() -> int:
        return penney.simulate(["THH", "HHH"], RACES)[0]

    assert all(abs(wins / RACES - 7 / 8) < 0.003 for wins in (simulate(), _python_loop()))
    simulated, looped = best_times(simulate, _python_loop)
    yield Row("A million races, THH against HHH", "a Python loop", simulated, looped, 50)


def _python_loop() -> int:
    """The last three tosses are the bits of an integer, and heads is 1."""
    bits, wins = random.getrandbits, 0
    for _ in range(RACES):
        last = bits(3)
        while last & 3 != 3:
            last = (last << 1 & 7) | bits(1)
        wins += last == 3
    return wins
