"""Draws small groups of a puzzle's symmetries. Far fewer plans are left unchanged by one.

A symmetry moves the seats, and renames each seat's hats in its own way. It is written as a table of
where each (seat, hat) pair goes, and is used only once it has been checked against the deals.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import in_a_room
from puzzles.hats.solver.cases import Cases
from puzzles.simulation import generator

LARGEST_GROUP, MOST_POINTS = 200, 8
GROUPS = 1000
MOST_MISSES = 300
"""After so many draws in a row that do not fit, the puzzle is taken to have no symmetry."""


@dataclass(frozen=True)
class Orbits:
    """Whatever a symmetry swaps has the same number."""

    deals: Numbers
    choices: list[Numbers]
    """Each seat has a number for each of its situations and answers."""
    firsts: Numbers
    """The first deal of each orbit stands for it."""
    weights: Numbers

    @classmethod
    def of(cls, cases: Cases, deals: Numbers, choices: Numbers) -> "Orbits":
        own = np.split(choices.reshape(-1, cases.answers), np.cumsum(cases.sizes[:-1]))
        __, firsts, sizes = np.unique(deals, return_index=True, return_counts=True)
        return cls(deals, own, firsts, sizes * cases.deck.weights[firsts])

    @classmethod
    def none(cls, cases: Cases) -> "Orbits":
        return cls.of(
            cases, np.arange(len(cases.deck)), np.arange(sum(cases.sizes) * cases.answers)
        )


class Symmetries:
    def __init__(self, cases: Cases) -> None:
        self._cases, self._rng, rules = cases, generator(0), cases.rules
        self._seats, self._colours = rules.seats, rules.colours
        self._hats = np.searchsorted(rules.hats, cases.deck.hats)
        self._powers = rules.colours ** np.arange(rules.seats)
        self._codes = self._powers @ self._hats

    def drawn(self, orbits: range) -> Iterator[Orbits | None]:
        """Yields None for a group that is no use, so that the caller can turn to other work."""
        misses = 0
        while misses < MOST_MISSES and self._can_be_checked:
            found = self._orbits(self._draw(), orbits)
            misses = 0 if found else misses + 1
            yield found

    @property
    def _can_be_checked(self) -> bool:
        """Each deal must fit in one number, and each answer must be a hat."""
        return self._colours**self._seats < 2**63 and not self._cases.rules.score.levels

    def _draw(self) -> list[Numbers]:
        is_room = self._cases.rules.sees == in_a_room(self._seats)
        moves = self._in_a_room() if is_room else self._round_a_ring()
        if self._cases.rules.deck and self._rng.random() < 1 / 2:
            # Where hats have their own odds, few renamings fit.
            return [move - move % self._colours + np.arange(self._colours) for move in moves]
        return moves

    def _orbits(self, moves: list[Numbers], orbits: range) -> Orbits | None:
        """Returns None unless the moves fit the puzzle, and split its deals into so many parts."""
        deals = [found for move in moves if (found := self._on_deals(move)) is not None]
        if len(deals) < len(moves) or (labels := _labels(deals)).max() + 1 not in orbits:
            return None
        choices = [c for pair in zip(moves, deals, strict=True) if (c := self._on_choices(*pair))]
        if len(choices) < len(moves):
            return None
        return Orbits.of(self._cases, labels, _labels([*map(np.concatenate, choices)]))

    def _in_a_room(self) -> list[Numbers]:
        """A group acts on its cosets. Those of one subgroup are seats, and of a smaller, hats."""
        rng, colours = self._rng, self._colours
        times, makers = _group(int(rng.integers(GROUPS)))
        moves, first = np.zeros((len(makers), self._seats, colours), np.int64), 0
        while first < self._seats:
            members = _subgroup(times, rng.choice(len(times), rng.integers(4)))
            keepers = _subgroup(times, rng.choice(members, rng.integers(4)))
            seats, hats = len(times) // len(members), len(members) // len(keepers)
            if first + seats <= self._seats and hats <= colours:
                seat_of, hat_of = (times[:, each].min(axis=1) for each in (members, keepers))
                __, firsts, pair_of = np.unique(
                    seat_of * len(times) + hat_of, return_index=True, return_inverse=True
                )
                goes = pair_of[times[makers][:, firsts]].reshape(len(makers), seats, hats)
                block = moves[:, first : first + seats]
                block[:] = (first + goes[:, :, :1] // hats) * colours + np.arange(colours)
                block[:, :, :hats] += goes % hats - np.arange(hats)
                first += seats
        return [*moves]

    def _round_a_ring(self) -> list[Numbers]:
        """Turns or mirrors the seats, and renames every hat or one seat's hats."""
        rng, seats, colours = self._rng, np.arange(self._seats), self._colours
        moves = []
        for __ in range(rng.integers(1, 3)):
            goes = (rng.choice([1, -1]) * seats + rng.choice([0, rng.choice(seats)])) % len(seats)
            names = [rng.permutation(colours) for __ in range(rng.integers(1, 3))]
            moves.append(goes[:, None] * colours + rng.choice(names, len(seats)))
        return moves

    def _on_deals(self, move: Numbers) -> Numbers | None:
        worth = self._powers[move // self._colours] * (move % self._colours)
        codes = np.take_along_axis(worth, self._hats, axis=1).sum(axis=0)
        places = np.searchsorted(self._codes, codes, sorter=self._order)
        goes: Numbers = self._order[places % len(codes)]
        weights = self._cases.deck.weights
        return (
            goes
            if (self._codes[goes] == codes).all() and (weights[goes] == weights).all()
            else None
        )

    def _on_choices(self, move: Numbers, deals: Numbers) -> list[Numbers]:
        """Returns nothing if a seat could tell apart two deals that were alike before the move."""
        cases, found = self._cases, []
        for views, pairs in zip(cases.views, move, strict=True):
            seat = pairs[0] // self._colours
            goes, after = np.zeros(views.max() + 1, np.int64), cases.views[seat][deals]
            goes[views] = after
            if (goes[views] != after).any():
                return []
            answers = np.append(pairs % self._colours, self._colours)[: cases.answers]
            found.append((self._starts[seat] + goes[:, None] * cases.answers + answers).ravel())
        return found

    @cached_property
    def _order(self) -> Numbers:
        return self._codes.argsort()

    @cached_property
    def _starts(self) -> Numbers:
        return np.cumsum([0, *(size * self._cases.answers for size in self._cases.sizes)])


def _labels(moves: Sequence[Numbers]) -> Numbers:
    """Numbers things from 0, alike for those that the moves can turn into one another."""
    labels, before = np.arange(len(moves[0])), np.arange(0)
    while not np.array_equal(labels, before):
        before = labels
        for move in moves:
            labels = np.minimum(labels, labels[move])
        labels = labels[labels]
    return np.unique(labels, return_inverse=True)[1]


@cache
def _group(seed: int) -> tuple[Numbers, list[int]]:
    """Returns a random small group's multiplication table, and the members that generate it."""
    rng = generator(seed)
    while True:
        points = range(rng.integers(2, MOST_POINTS + 1))
        makers = [tuple(rng.permutation(points).tolist()) for __ in range(rng.integers(1, 4))]
        members = [tuple(points)]
        places = {members[0]: 0}
        for member in members:
            for made in (tuple(map(member.__getitem__, maker)) for maker in makers):
                if places.setdefault(made, len(members)) == len(members):
                    members.append(made)
            if len(members) > LARGEST_GROUP:
                break
        else:
            table, digits = np.array(members), len(points) ** np.array(points)
            order = (table @ digits).argsort()
            times = order[np.searchsorted(table @ digits, table[:, table] @ digits, sorter=order)]
            return times, [places[maker] for maker in makers]


def _subgroup(times: Numbers, makers: Numbers) -> Numbers:
    members, size = np.unique([0, *makers]), 0
    while len(members) > size:
        members, size = np.unique(times[np.ix_(members, members)]), len(members)
    return members
