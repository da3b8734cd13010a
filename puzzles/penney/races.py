"""Simulates races. Real tosses go sixteen at a time to an automaton that watches for the runs."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.language import N_, _
from puzzles.penney.coin import FAIR, Coin, given_coin
from puzzles.penney.odds import chances, expected_tosses
from puzzles.penney.reading import Runs, read_runs
from puzzles.simulation import Trace, generator, trace, within_budget

MOST_TOSSES = 1_000_000_000
LONGEST_MEAN_RACE = 2_100_000
"""One race cannot be shared out, so it has its own limit. Any run on a fair coin is within it."""

_BATCH = 2**16
"""Races run side by side in batches that stay in the processor's cache."""


def simulate(patterns: Runs, races: int, heads: Coin = FAIR, seed: int | None = None) -> list[int]:
    """Returns how many of the races each run won."""
    runs = read_runs(patterns)
    winners = _winners(runs, races, given_coin(heads), seed)
    return [int(np.count_nonzero(winners == number)) for number in range(len(runs))]


def traces(
    runs: Sequence[str], races: int, heads: Fraction, seed: int | None = None
) -> list[Trace]:
    winners = _winners(runs, races, heads, seed)
    return [trace(winners == number, exact) for number, exact in enumerate(chances(runs, heads))]


def affordable_races(runs: Sequence[str], races: int | None, heads: Fraction) -> int:
    mean = expected_tosses(runs, heads)
    if mean > LONGEST_MEAN_RACE:
        raise PuzzleError(
            _(
                "One such race takes over {longest_mean_race:,} tosses, which is the most that "
                "I can simulate. Try shorter runs, such as `THH vs HHH`, or a fairer coin.",
                longest_mean_race=LONGEST_MEAN_RACE,
            )
        )
    return within_budget(
        races,
        mean,
        MOST_TOSSES,
        N_(
            "That would take about {cost:,} tosses, and the most is {budget:,}. "
            "Ask for `{most}` or fewer."
        ),
    )


def _winners(
    runs: Sequence[str], races: int, heads: Fraction, seed: int | None
) -> NDArray[np.uint8]:
    """Returns the number of the run that won each race."""
    races = affordable_races(runs, races, heads)
    rng, steps, start = generator(seed), _automaton(runs), len(runs)
    states = np.empty(races, np.uint8)
    for first in range(0, races, _BATCH):
        batch = states[first : first + _BATCH]
        steps[start].take(_tosses(rng, len(batch), heads), out=batch, mode="clip")
    running = np.flatnonzero(states >= start)
    while len(running):
        states[running] = later = _race_on(states[running], steps, start, rng, heads)
        running = running[later >= start]
    return states


def _race_on(
    states: NDArray[np.uint8],
    steps: NDArray[np.uint8],
    start: int,
    rng: np.random.Generator,
    heads: Fraction,
) -> NDArray[np.uint8]:
    """Tosses on until half of these races are over, or all of a few."""
    enough = len(states) // 2 if len(states) > 64 else 0
    rounds = 1
    while np.count_nonzero(states >= start) > enough:
        for tosses in _tosses(rng, rounds * len(states), heads).reshape(rounds, -1):
            states = steps.take(states.astype(np.intp) << 16 | tosses)
        # Long races draw their tosses in ever larger lots.
        rounds = max(1, min(2 * rounds, _BATCH // len(states)))
    return states


def _automaton(runs: Sequence[str]) -> NDArray[np.uint8]:
    """Returns the next state by [state][sixteen tosses]. The runs come first, and then the start.

    A state is the longest ending of the tosses that begins a run, so a mismatch keeps whatever
    progress it can. A finished run stays as it is.
    """
    beginnings = sorted({run[:k] for run in runs for k in range(len(run))} - set(runs))
    numbers = {state: number for number, state in enumerate([*runs, *beginnings])}

    def after(state: str, toss: str) -> int:
        if state in runs:
            return numbers[state]
        seen = state + toss
        endings = [seen[k:] for k in range(len(seen) + 1)]
        finished = [end for end in endings if end in runs]
        return numbers[(finished or [end for end in endings if end in numbers])[0]]

    steps = np.array([[after(state, toss) for toss in "TH"] for state in numbers], np.uint8)
    for __ in range(4):
        steps = steps[steps].reshape(len(numbers), -1)
    return steps


def _tosses(rng: np.random.Generator, count: int, heads: Fraction) -> NDArray[np.uint16]:
    """Returns lots of sixteen tosses, in which a 1 bit is heads.

    Each toss compares a random binary fraction with the chance of heads, digit by digit until
    they differ, so a weighted coin is exact too.
    """
    words = -(-count // 4)
    if heads == FAIR:
        return rng.bit_generator.random_raw(words).view(np.uint16)[:count]
    result, undecided = np.zeros(words, np.uint64), np.full(words, 2**64 - 1, np.uint64)
    remainder = heads.numerator
    while remainder and undecided.any():
        digit, remainder = divmod(2 * remainder, heads.denominator)
        differs = undecided & rng.bit_generator.random_raw(words)
        undecided ^= differs
        if digit:
            result |= differs
    return result.view(np.uint16)[:count]
