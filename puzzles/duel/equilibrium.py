"""How to pick in secret: a random mix of options that no reply can beat on average."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import Any

import highspy
import numpy as np
from numpy.typing import NDArray

from puzzles.duel.board import Board

_LARGEST_DENOMINATOR = 10**6


@dataclass(frozen=True)
class Mix:
    chances: dict[str, Fraction]
    """How often to pick each option that is worth picking, most often first."""
    exact: bool
    """Whether exact arithmetic confirms the mix. If not, it is right to six decimal places."""


@lru_cache(maxsize=256)
def equilibrium(board: Board[Any]) -> Mix:
    options = board.options
    edges = np.full((len(options), len(options)), Fraction())
    for (i, pick), (j, against) in combinations(enumerate(options), 2):
        win, _, loss = board.odds(pick, against)
        edges[i, j], edges[j, i] = win - loss, loss - win

    found = _solve(edges.astype(float))
    # The solver works in floats. Where the true chances are short fractions, these are they.
    guess = np.array([Fraction(chance).limit_denominator(_LARGEST_DENOMINATOR) for chance in found])
    exact = sum(guess) == 1 and min(guess) >= 0 and max(edges @ guess) <= 0
    if not exact:
        guess = np.array([round(Fraction(chance), 6) for chance in found])
    ranked = sorted(zip(options, guess, strict=True), key=lambda entry: -entry[1])
    return Mix({option: chance for option, chance in ranked if chance > 0}, exact)


def _solve(edges: NDArray[np.float64]) -> list[float]:
    """Chances against which no option has an edge.

    Of all such, these do best against a rival who picks at random, and then are the most even.
    """
    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.silent()
    chances, largest = solver.addVariables(len(edges)), solver.addVariable()
    solver.addConstr(chances.sum() == 1)
    solver.addConstrs(chances <= largest)
    # The solver refuses coefficients that are too small to matter.
    for row in np.where(abs(edges) > 1e-8, edges, 0):
        solver.addConstr((chances * row).sum() <= 0)
    solver.minimize((chances * edges.sum(axis=0)).sum() + largest / 10_000)
    assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return list(solver.vals(chances))
