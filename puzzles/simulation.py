"""Holds what simulations share. They use numpy's generator, not the sealed draws of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError, require_between
from puzzles.language import _

USUAL_TRIALS = 100_000
MOST_TRIALS = 10_000_000


@dataclass(frozen=True)
class Trace:
    """Records how one simulated chance settled, beside its exact value."""

    exact: Fraction
    trials: Sequence[int]
    hits: Sequence[int]
    """This is the running total after each number of trials."""

    @property
    def estimate(self) -> Fraction:
        return Fraction(self.hits[-1], self.trials[-1])


def generator(seed: int | None) -> np.random.Generator:
    try:
        return np.random.default_rng(seed)
    except (TypeError, ValueError):
        raise PuzzleError(_("A seed must be a whole number, 0 or more.")) from None


def trace(happened: NDArray[np.bool_], exact: Fraction) -> Trace:
    trials = np.unique(np.geomspace(1, len(happened), 160).round().astype(int))
    hits = np.cumsum([np.count_nonzero(part) for part in np.split(happened, trials[:-1])])
    return Trace(exact, trials.tolist(), hits.tolist())


def within_budget(
    trials: int | None, cost_of_one: Fraction | int, budget: int, refusal: str
) -> int:
    """Returns the number of trials, checked. None stands for the usual number, or as many as fit.

    `refusal` is marked with `N_`, and is given the `cost`, the `budget` and the `most` that fit.
    """
    most = budget // cost_of_one
    if trials is None:
        return min(USUAL_TRIALS, most)
    require_between(_("The number to simulate"), trials, 1, MOST_TRIALS)
    if trials > most:
        cost = round(trials * cost_of_one)
        raise PuzzleError(_(refusal, cost=cost, budget=budget, most=most))
    return trials
