"""Searches for good plans by simulated annealing, many side by side.

With the other seats fixed, one seat's situations do not affect one another, so all of them are
drawn anew at once.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from puzzles.hats.model.deck import Numbers
from puzzles.hats.solver.cases import MOST_SITUATIONS, Cases, Tables
from puzzles.simulation import generator

CELLS_AT_ONCE = 12_000
"""Searches times deals stay under this, which keeps the arrays in the processor's cache."""
MOST_SEARCHES = 32
COLD, FADING = 0.08, 0.9


class Annealer:
    def __init__(self, cases: Cases) -> None:
        self.cases, self._rng = cases, generator(0)
        deals, situations = len(cases.deck), sum(cases.sizes)
        self._searches = max(
            1, min(MOST_SEARCHES, CELLS_AT_ONCE // deals, MOST_SITUATIONS // situations)
        )
        self._rows = np.arange(self._searches)[:, None]
        self._steps = cases.steps.reshape(cases.rules.seats, -1)
        self._cells = np.arange(deals) * cases.answers
        scores = np.unique([cases.rules.score.for_count(*count) for count in cases.rules.counts])
        self._unit = float(np.diff(scores).min() * cases.deck.weights.mean())
        self._top, self._weights = scores[-1], cases.deck.weights.astype(float)
        self._heat = max(1.0, (deals * cases.rules.seats / situations) ** 0.5)
        self.points, self.tables = -(2**62), Tables()

    def cool(self, sweeps: int, goal: int, is_late: Callable[[], bool]) -> None:
        """Runs once from hot to cold. It keeps the best plan, and stops at `goal` points."""
        self._run(np.geomspace(0.6 * self._heat, COLD, sweeps), 0, goal, is_late)

    def reweigh(self, sweeps: int, goal: int, is_late: Callable[[], bool]) -> None:
        """Runs cold, and makes a deal that stays lost count for more and more.

        It finds plans that always win, where cooling settles for one that nearly does.
        """
        self._run(np.full(sweeps, COLD / 3), 1, goal, is_late)

    def _run(
        self,
        temperatures: NDArray[np.float64],
        urgency: int,
        goal: int,
        is_late: Callable[[], bool],
    ) -> None:
        cases, shape = self.cases, (self._searches, len(self.cases.deck))
        extra = np.zeros(shape)
        tables = [
            self._rng.integers(cases.answers, size=(self._searches, size)) for size in cases.sizes
        ]
        for temperature in temperatures * self._unit:
            self._weights = cases.deck.weights * (1 + extra)
            heard, before = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
            after = None if cases.rules.hears else self._from(0, tables, heard)
            for seat in range(cases.rules.seats):
                situations = self._situations(seat, heard)
                if after is not None:
                    after -= self._steps[seat][self._cells + tables[seat][self._rows, situations]]
                tables[seat] = self._drawn(
                    seat,
                    situations,
                    tables,
                    heard,
                    before if after is None else before + after,
                    temperature,
                )
                said = tables[seat][self._rows, situations]
                before += self._steps[seat][self._cells + said]
                if cases.rules.hears:
                    heard = heard * cases.answers + said
            scores = cases.scores[before]
            points, extra = (
                scores @ cases.deck.weights,
                extra * FADING + urgency * (scores < self._top),
            )
            if points.max() > self.points:
                self.points = int(points.max())
                self.tables = [table[points.argmax()].copy() for table in tables]
            if self.points >= goal or is_late():
                return

    def _situations(self, seat: int, heard: Numbers) -> Numbers:
        views: Numbers = self.cases.views[seat]
        return views * self.cases.histories(seat) + heard

    def _from(self, first: int, tables: Tables, heard: Numbers) -> Numbers:
        """Adds up the steps of the seat `first` and all later ones."""
        total = np.zeros_like(heard)
        for seat in range(first, self.cases.rules.seats):
            said = tables[seat][self._rows, self._situations(seat, heard)]
            total += self._steps[seat][self._cells + said]
            if self.cases.rules.hears:
                heard = heard * self.cases.answers + said
        return total

    def _drawn(
        self,
        seat: int,
        situations: Numbers,
        tables: Tables,
        heard: Numbers,
        others: Numbers,
        temperature: float,
    ) -> Numbers:
        cases, size = self.cases, self.cases.sizes[seat]
        places = (situations + self._rows * size).ravel()
        gains = self._rng.gumbel(scale=temperature, size=(cases.answers, self._searches * size))
        for answer in range(cases.answers):
            steps = others + cases.steps[seat, :, answer]
            if cases.rules.hears:
                steps += self._from(seat + 1, tables, heard * cases.answers + answer)
            gains[answer] += np.bincount(
                places, (cases.scores[steps] * self._weights).ravel(), gains.shape[1]
            )
        chosen: Numbers = gains.argmax(axis=0)
        return chosen.reshape(self._searches, size)
