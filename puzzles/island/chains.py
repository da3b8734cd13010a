"""Finds what a clue tells islanders who can all see that it is true.

Without it, one of them might have other eyes, and then another might think the same, and so on,
down to an island on which the clue is false. The clue cuts off the end of that chain.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from puzzles.island.formulas import Given
from puzzles.island.story import Clue

MOST_LINKS = 6


@dataclass(frozen=True)
class Link:
    """An islander of one colour supposes that they are of another."""

    colour: int
    supposed: int
    counts: tuple[int, ...]
    """The islander imagines an island with these counts."""


def shortest(counts: Sequence[int], clues: Sequence[Clue | Given]) -> tuple[Link, ...]:
    """Returns the shortest chain to an island where a clue is false, unless it is too long.

    Being the shortest, it needs no islander twice.
    """
    chains: dict[tuple[int, ...], tuple[Link, ...]] = {tuple(counts): ()}
    for length in range(MOST_LINKS):
        for world in [world for world, chain in chains.items() if len(chain) == length]:
            for colour, supposed in permutations(range(len(counts)), 2):
                imagined = tuple(n - (c == colour) + (c == supposed) for c, n in enumerate(world))
                if world[colour] and imagined not in chains:
                    chains[imagined] = (*chains[world], Link(colour, supposed, imagined))
                    if not all(clue.holds(imagined) for clue in clues):
                        return chains[imagined]
    return ()
