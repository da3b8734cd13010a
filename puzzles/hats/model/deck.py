"""The possible deals of a puzzle, listed in numpy arrays."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzles.chance import Draws

Numbers = NDArray[np.int64]


class Deck(Mapping[tuple[int, ...], int]):
    """A deck maps each deal to its weight. Stored games depend on the order of the deals."""

    def __init__(
        self,
        hats: NDArray[np.int16],
        weights: Numbers,
        told: Mapping[int, Sequence[NDArray[np.int32]]] | None = None,
    ) -> None:
        self.hats, self.weights = hats, weights
        """`hats` has a row for each seat, and a column for each deal."""
        self.told = told or {}
        """Some seats are told values, which are listed here for each deal."""

    @classmethod
    def of(cls, weights: Mapping[tuple[int, ...], int]) -> "Deck":
        return cls(np.array([*weights], np.int16).T, np.array([*weights.values()], np.int64))

    def __len__(self) -> int:
        return len(self.weights)

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter(self._by_deal)

    def __getitem__(self, deal: tuple[int, ...]) -> int:
        return self._by_deal[deal]

    def at(self, place: int) -> tuple[int, ...]:
        return tuple(self.hats[:, place].tolist())

    def place_of(self, deal: Sequence[int]) -> int | None:
        found = np.flatnonzero((self.hats == np.array(deal)[:, None]).all(axis=0))
        return int(found[0]) if len(found) else None

    def draw(self, draws: Draws) -> tuple[int, ...]:
        totals = self.weights.cumsum()
        return self.at(int(totals.searchsorted(draws.below(int(totals[-1])), "right")))

    def known_to(self, seat: int, seen: Sequence[int]) -> list[NDArray[np.integer]]:
        """Returns a column for each hat that a seat sees, and each value that it is told."""
        return [*(self.hats[other] for other in seen), *self.told.get(seat, ())]

    def told_on(self, deal: Sequence[int], seat: int) -> tuple[int, ...]:
        columns = self.told.get(seat, ())
        place = self.place_of(deal) if columns else 0
        assert place is not None
        return tuple(int(column[place]) for column in columns)

    @cached_property
    def _by_deal(self) -> dict[tuple[int, ...], int]:
        return dict(zip(map(tuple, self.hats.T.tolist()), self.weights.tolist(), strict=True))


def group(columns: Iterable[NDArray[np.integer]], deals: int, *, dense: bool = True) -> Numbers:
    """Numbers the deals from 0, alike for those that agree on every column.

    Unless `dense`, some numbers may go unused, which saves a pass.
    """
    groups: NDArray[np.signedinteger] = np.zeros(deals, np.int32)
    size = 1
    for column in columns:
        low = int(column.min())
        span = int(column.max()) - low + 1
        if size * span >= 2**62:
            groups, size = np.unique(groups, return_inverse=True)[1], deals
        size *= span
        if size >= 2**31:
            # Until now 32 bits were enough, and twice as quick.
            groups = groups.astype(np.int64, copy=False)
        groups *= span
        groups += column
        if low:
            groups -= low
    if size > 4 * deals:
        return np.unique(groups, return_inverse=True)[1]
    if not dense:
        return groups.astype(np.int64, copy=False)
    is_used = np.zeros(size, bool)
    is_used[groups] = True
    ranks: Numbers = is_used.cumsum() - 1
    return ranks.take(groups)
