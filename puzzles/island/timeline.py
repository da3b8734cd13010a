"""Plays a story out on an island, night by night."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.island.colours import eye_counts, eye_name
from puzzles.island.reading import read_counts, read_story
from puzzles.island.story import Item, Removal
from puzzles.island.worlds import Grid, Island
from puzzles.language import _


def solve(counts: str | Mapping[str, int], story: str) -> dict[str, int | None]:
    """Returns the night on which each colour sails, or None if it never does."""
    by_name = read_counts(counts, in_english=False)
    names = list(by_name)
    leaves: dict[str, int | None] = dict.fromkeys(names)
    for night in _play_out(Island(list(by_name.values())), read_story(story, names), names):
        leaves.update((names[colour], night.number) for colour in night.sailing)
    return leaves


@dataclass(frozen=True)
class Night:
    number: int
    sailing: Mapping[int, int]
    """This many of each colour sail."""
    worlds_ruled_out: int
    example: tuple[int, ...] | None
    """This is the world nearest to the true one, of those that the night ruled out."""
    counts_ruled_out: Mapping[int, Sequence[int]]
    """These counts of each colour were thinkable until tonight."""


def explain(counts: Mapping[str, int], story: Sequence[Item]) -> list[Night]:
    """Returns every night on which someone sails or something is learned."""
    island, nights = Island(list(counts.values())), []
    for night in _play_out(island, story, list(counts)):
        lost = _worlds(night.ruled_out, sum(night.before))
        if not len(lost) and not night.sailing:
            continue
        nearest = min(lost.tolist(), key=lambda world: _distance(world, night.before), default=None)
        sailing = {colour: night.before[colour] for colour in night.sailing}
        gone = {} if sailing else _counts_lost(lost, _worlds(island.possible, sum(night.before)))
        nights.append(Night(night.number, sailing, len(lost), nearest and tuple(nearest), gone))
    return nights


@dataclass(frozen=True)
class _Step:
    number: int
    before: tuple[int, ...]
    sailing: Sequence[int]
    ruled_out: Grid


def _play_out(island: Island, story: Sequence[Item], names: Sequence[str]) -> Iterator[_Step]:
    to_come, number = deque(story), 1
    while to_come or any(island.counts):
        while to_come and to_come[0].day == number:
            _happen(island, to_come.popleft(), names)
        before = tuple(island.counts)
        sailing, ruled_out = island.night()
        yield _Step(number, before, sailing, ruled_out)
        if sailing or ruled_out.any():
            number += 1
        elif to_come:
            # A night that teaches nothing is followed by more of the same.
            number = to_come[0].day
        else:
            return


def _happen(island: Island, item: Item, names: Sequence[str]) -> None:
    event = item.event
    if not isinstance(event, Removal) and event.holds(island.counts):
        island.hear(event)
    elif isinstance(event, Removal) and island.counts[event.colour]:
        island.remove(event.colour)
    elif not isinstance(event, Removal):
        raise PuzzleError(
            _(
                "On day {day}, the clue `{clue}` is false: the island then has {counts}.",
                day=item.day,
                clue=event.written(names),
                counts=eye_counts(names, island.counts),
            )
        )
    else:
        raise PuzzleError(
            _(
                "On day {day}, nobody {colour} is there to remove: the island then has {counts}.",
                day=item.day,
                colour=eye_name(names[event.colour]),
                counts=eye_counts(names, island.counts),
            )
        )


def _worlds(grid: Grid, here: int) -> NDArray[np.intp]:
    """Returns a row of counts for each world in the grid."""
    others = np.unravel_index(np.flatnonzero(grid), grid.shape)
    return np.column_stack([*others, here - np.sum(others, axis=0)])


def _distance(one: Sequence[int], other: Sequence[int]) -> int:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def _counts_lost(lost: NDArray[np.intp], left: NDArray[np.intp]) -> dict[int, Sequence[int]]:
    by_colour = {
        colour: np.unique(counts[~np.isin(counts, left[:, colour])]).tolist()
        for colour, counts in enumerate(lost.T)
    }
    return {colour: counts for colour, counts in by_colour.items() if counts}
