"""Finds cycles of dice in which each beats the next."""

from collections.abc import Sequence

from puzzles.duel.board import Odds

Cycle = tuple[int, ...]


def cycles(table: Sequence[Sequence[Odds]]) -> list[Cycle]:
    """Returns one cycle of each length, shortest first. In all there can be thousands."""
    beats = [{j for j, odds in enumerate(row) if odds.win > odds.loss} for row in table]
    found = []
    paths: list[Cycle] = [(die,) for die in range(len(table))]
    while paths:
        found += [path for path in paths if path[0] in beats[path[-1]]][:1]
        # Paths through the same dice, to the same die, can go on in the same ways: keep one.
        longer: dict[tuple[frozenset[int], int], Cycle] = {}
        for path in paths:
            for die in sorted(beats[path[-1]]):
                if die > path[0] and die not in path:
                    longer.setdefault((frozenset(path), die), (*path, die))
        paths = list(longer.values())
    return found
