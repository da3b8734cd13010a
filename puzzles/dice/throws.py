"""Simulates throws of dice."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from puzzles.dice.cycles import cycles
from puzzles.dice.odds import odds_table
from puzzles.dice.sets import MOST_ROLLS, Die
from puzzles.errors import require_between
from puzzles.language import N_, _
from puzzles.simulation import Trace, generator, trace, within_budget

MOST_SIMULATED_ROLLS = 200_000_000


def affordable_throws(dice: Sequence[Die], throws: int | None, rolls: int) -> int:
    require_between(_("The number of rolls"), rolls, 1, MOST_ROLLS)
    return within_budget(
        throws,
        len(dice) * rolls,
        MOST_SIMULATED_ROLLS,
        N_(
            "That would take about {cost:,} rolls, and the most is {budget:,}. "
            "Ask for `{most}` or fewer."
        ),
    )


def traces(
    dice: Sequence[Die], throws: int, rolls: int, seed: int | None = None
) -> dict[tuple[int, int], Trace]:
    """Traces how often each die beats the next: round the longest cycle, or in the order given."""
    throws = affordable_throws(dice, throws, rolls)
    table, rng = odds_table([die.faces for die in dice], rolls), generator(seed)
    cycle = max(cycles(table), key=len, default=tuple(range(len(dice))))
    totals = {die: _totals(dice[die].faces, throws, rolls, rng) for die in cycle}
    pairs = zip(cycle, cycle[1:] + cycle[:1], strict=True)
    return {(i, j): trace(totals[i] > totals[j], table[i][j].win) for i, j in pairs}


def _totals(
    faces: Sequence[int], throws: int, rolls: int, rng: np.random.Generator
) -> NDArray[np.int16]:
    totals, numbers = np.zeros(throws, np.int16), np.array(faces, np.int16)
    for __ in range(rolls):
        totals += numbers[rng.integers(len(faces), size=throws, dtype=np.uint16)]
    return totals
