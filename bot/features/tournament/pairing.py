"""Pairs a tournament's rounds. An entrant is their seeding, from 0, and None is a bye."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

Pair = tuple[int, int | None]

FEWEST_SWISS_ROUNDS = 3


def knockout_rounds(entrants: int) -> int:
    return (entrants - 1).bit_length()


def swiss_rounds(entrants: int) -> int:
    """There are enough rounds to leave one player unbeaten, and too few to need a rematch."""
    return max(FEWEST_SWISS_ROUNDS, knockout_rounds(entrants))


def bracket(entrants: int) -> list[Pair]:
    """Pair a knockout's first round. The best seedings get the byes, and meet as late as can be."""
    order = [0]
    while len(order) < entrants:
        order = [seeding for top in order for seeding in (top, 2 * len(order) - 1 - top)]
    pairs = zip(order[::2], order[1::2], strict=True)
    return [(one, other if other < entrants else None) for one, other in pairs]


def neighbours(slots: Sequence[int | None]) -> list[Pair]:
    """Pair a knockout's round. Whoever stands beside an empty slot has a bye."""
    sides = zip(slots[::2], slots[1::2], strict=True)
    present = (sorted(seeding for seeding in both if seeding is not None) for both in sides)
    return [(each[0], each[1] if len(each) == 2 else None) for each in present if each]


def swiss(points: Mapping[int, Fraction], met: Collection[Pair]) -> list[Pair]:
    """Among those on equal points, the top half meets the bottom half.

    Nobody meets a rival twice, and the bye goes to the lowest player who has not had one, unless
    so many have withdrawn that this cannot be.
    """
    order = sorted(points, key=lambda seeding: (-points[seeding], seeding))
    lowest_first = sorted(
        order, key=lambda seeding: ((seeding, None) in met, points[seeding], -seeding)
    )
    byes: Sequence[int | None] = lowest_first if len(order) % 2 else [None]
    for bye in byes:
        pairs = _paired([seeding for seeding in order if seeding != bye], points, met)
        if pairs is not None:
            return pairs if bye is None else [*pairs, (bye, None)]
    return swiss(points, [pair for pair in met if None in pair])


def _paired(
    order: Sequence[int], points: Mapping[int, Fraction], met: Collection[Pair]
) -> list[Pair] | None:
    if not order:
        return []
    first, *rest = order
    level = [seeding for seeding in rest if points[seeding] == points[first]]
    middle = max(0, (len(level) - 1) // 2)
    for rival in [*level[middle:], *reversed(level[:middle]), *rest[len(level) :]]:
        pair = (min(first, rival), max(first, rival))
        if pair not in met:
            others = _paired([seeding for seeding in rest if seeding != rival], points, met)
            if others is not None:
                return [pair, *others]
    return None
