"""Chooses a bot's pick, at three levels."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from puzzles.chance import Draws
from puzzles.duel.best import best_picks
from puzzles.duel.board import Options
from puzzles.duel.equilibrium import equilibrium

Level = Literal["random", "casual", "perfect"]


def open_pick(board: Options, before: Sequence[str], seats: int, level: Level, draws: Draws) -> str:
    """A casual bot opens at random, and replies with anything that does better than average."""
    if level == "perfect":
        return draws.choice(best_picks(board, before, seats).picks)
    free = board.free(before)
    if level == "casual" and before:
        free = [pick for pick in free if _is_ahead(board.expected([*before, pick]))] or free
    return draws.choice(free)


def sealed_pick(board: Options, level: Level, draws: Draws) -> str:
    if level == "random":
        return draws.choice(board.options)
    return pick_from(equilibrium(board).chances, level, draws)


def pick_from(mix: Mapping[str, Fraction], level: Level, draws: Draws) -> str:
    """A casual bot knows which options are worth picking, but not how often."""
    if level == "casual":
        return draws.choice(list(mix))
    return list(mix)[draws.weighted(list(mix.values()))]


def _is_ahead(expected: Sequence[Fraction]) -> bool:
    return expected[-1] * len(expected) > sum(expected)
