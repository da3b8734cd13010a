"""Chooses the deals that a lesson draws its situations from, and plays a plan on them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from puzzles.hats.learning.views import NONE, Views, most_told
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import Deal, Rules
from puzzles.simulation import generator

MOST_SITUATIONS = 6144


@dataclass(frozen=True, eq=False)
class Pool:
    rules: Rules
    hats: NDArray[np.int32]
    """The hats have a row for each seat, and a column for each deal."""
    told: NDArray[np.int32]
    """Each seat has a row for each thing that it is told."""

    @classmethod
    def of(cls, rules: Rules) -> Self:
        """Takes every deal if there are few enough, and always the same ones in the same order."""
        chance, size = generator(0), min(_deals(rules), MOST_SITUATIONS // rules.seats)
        told = np.full((rules.seats, most_told(rules), size), NONE, np.int32)
        if deck := rules.deck:
            chosen = chance.choice(len(deck), size, replace=False)
            for seat, columns in deck.told.items():
                told[seat, : len(columns)] = [column[chosen] for column in columns]
            return cls(rules, deck.hats[:, chosen].astype(np.int32), told)
        if size == _deals(rules):
            shape = (rules.colours,) * rules.seats
            places = np.array(np.unravel_index(chance.permutation(size), shape))
        else:
            places = _varied(rules, size, chance)
        return cls(rules, np.array(rules.hats, np.int32)[places], told)

    @cached_property
    def deals(self) -> list[Deal]:
        return [*map(tuple, self.hats.T.tolist())]

    def play(self, plan: Callable[[Views], Numbers]) -> tuple[Views, Numbers]:
        """Returns each seat's situations in turn, and a row of answers for each seat."""
        rules, parts, answers = self.rules, [], np.empty(self.hats.shape, np.int64)
        for seat, seen in enumerate(rules.sees):
            hats, said = np.full((2, *self.hats.shape), NONE, np.int32)
            hats[[*seen]] = self.hats[[*seen]]
            if rules.hears:
                said[:seat] = answers[:seat]
            parts.append(Views(rules, np.full(hats.shape[1], seat), hats, said, self.told[seat]))
            answers[seat] = plan(parts[-1])
        return Views.joined(parts), answers


def _deals(rules: Rules) -> int:
    return len(rules.deck) if rules.deck else int(rules.colours**rules.seats)


def _varied(rules: Rules, size: int, chance: np.random.Generator) -> Numbers:
    """Plans often turn on a hat being rare or missing, which fair deals would seldom show."""
    shape = (rules.seats, size)
    usual, odd = chance.integers(rules.colours, size=(2, size))
    others = np.where(chance.random(size) < 1 / 4, odd, chance.integers(rules.colours, size=shape))
    share_of_others = chance.uniform(-0.2, 1.8, size)
    return np.where(chance.random(shape) < share_of_others, others, usual)
