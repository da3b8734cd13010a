"""How to pick in secret: a random mix of options that no reply can beat on average."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import lcm
from typing import Any

import highspy
import numpy as np
from numpy.typing import NDArray

from puzzles.duel.board import Options
from puzzles.errors import PuzzleError
from puzzles.language import _

_LARGEST_DENOMINATOR = 10**6
_FINEST = 2**250
"""The largest common denominator that a draw can handle, with room for rounding."""
_ROUNDING = Fraction(1, 10_000)
"""More than 64 chances can be out by, when each is right to six decimal places."""


@dataclass(frozen=True)
class Mix:
    chances: dict[str, Fraction]
    """How often to pick each option that is worth picking, most often first."""
    exact: bool
    """Whether exact arithmetic confirms the mix. If not, it is right to six decimal places."""


@lru_cache(maxsize=256)
def equilibrium(board: Options) -> Mix:
    options = board.options
    edges = np.full((len(options), len(options)), Fraction())
    for (i, pick), (j, against) in combinations(enumerate(options), 2):
        win, __, loss = board.odds(pick, against)
        edges[i, j], edges[j, i] = win - loss, loss - win

    # HiGHS refuses to run in a thread where it has been used with another number of threads.
    with ThreadPoolExecutor(1) as thread:
        found = thread.submit(_solve, edges.astype(float)).result()
    # The solver works in floats, so try the nearest short fractions and check them exactly.
    guess = np.array([Fraction(chance).limit_denominator(_LARGEST_DENOMINATOR) for chance in found])
    exact = sum(guess) == 1 and min(guess) >= 0 and max(edges @ guess) <= 0
    if not exact:
        guess = np.array([round(Fraction(chance), 6) for chance in found])
    return Mix(_most_often_first(board, dict(zip(options, guess, strict=True))), exact)


def checked_mix(board: Options, chances: Mapping[str, Fraction]) -> dict[str, Fraction]:
    """A recorded mix, in the order that draws use, if no option beats it. Needs no solver."""
    mix = _most_often_first(board, chances)
    if len(mix) != len(chances) or abs(sum(mix.values(), Fraction()) - 1) > _ROUNDING:
        raise PuzzleError(_("the bot's mix is not a set of chances for this board's options."))
    if lcm(*(chance.denominator for chance in mix.values())) > _FINEST:
        raise PuzzleError(_("the bot's mix is finer than any that the solver gives."))
    for option in board.options:
        score = sum((mix[pick] * board.odds(option, pick).share for pick in mix), Fraction())
        if score > Fraction(1, 2) + _ROUNDING:
            raise PuzzleError(
                _("{option} beats the bot's mix, so the solver did not give it.", option=option)
            )
    return mix


def _most_often_first(board: Options, chances: Mapping[str, Fraction]) -> dict[str, Fraction]:
    picked = [option for option in board.options if chances.get(option, Fraction()) > 0]
    return {option: chances[option] for option in sorted(picked, key=lambda o: -chances[o])}


def _solve(edges: NDArray[np.float64]) -> list[float]:
    """Chances against which no option has an edge.

    Of all such, these do best against a rival who picks at random, and then are the most even.
    """
    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.silent()
    solver.setOptionValue("threads", 1)
    chances, largest = solver.addVariables(len(edges)), solver.addVariable()
    solver.addConstr(chances.sum() == 1)
    solver.addConstrs(chances <= largest)
    # The solver refuses coefficients that are too small to matter.
    for row in np.where(abs(edges) > 1e-8, edges, 0):
        solver.addConstr((chances * row).sum() <= 0)
    solver.minimize((chances * edges.sum(axis=0)).sum() + largest / 10_000)
    assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return list(solver.vals(chances))
