"""Searches for few deals to give up, such that each of the rest is one seat's hat away from one.

A deal that stays uncovered counts for more and more, until covering it is worth a swap.
"""

import numpy as np

from puzzles.hats.solver.cases import Cases, Tables
from puzzles.hats.solver.symmetry import Orbits
from puzzles.simulation import generator

STEPS_FOR_AN_ORBIT = 6
REST = 3
"""An orbit that has just been dropped is not taken back for so many steps."""


def improve_within(orbits: Orbits, cases: Cases, to_beat: int) -> Tables | None:
    assert cases.rivals is not None
    rivals = cases.rivals[:, orbits.firsts]
    near = np.vstack([np.arange(len(orbits.firsts)), orbits.deals[rivals]])
    needs = [[*{*each}] for each in near.T[(rivals >= 0).all(axis=0)].tolist()]
    cover = _Cover(needs, orbits.weights.tolist())
    given_up = cover.cheapest(cases.total - to_beat, STEPS_FOR_AN_ORBIT * len(needs))
    return None if given_up is None else cases.winning(~np.isin(orbits.deals, given_up))


class _Cover:
    """Each need is met by any one of the orbits that it lists."""

    def __init__(self, needs: list[list[int]], costs: list[int]) -> None:
        self._needs, self._costs = needs, costs
        self._meets: list[list[int]] = [[] for __ in costs]
        for need, orbits in enumerate(needs):
            for orbit in orbits:
                self._meets[orbit].append(need)
        self._chosen, self._cost, self._unmet = set[int](), 0, {*range(len(needs))}
        self._urgency, self._met_by = [1] * len(needs), [set[int]() for __ in needs]
        # An orbit's worth is the urgency of the needs that turn on whether it is chosen.
        self._worth, self._changed = [*map(len, self._meets)], [-REST] * len(costs)

    def cheapest(self, below: int, steps: int) -> list[int] | None:
        best, worth, costs, changed = None, self._worth, self._costs, self._changed
        is_warm = False
        for step, luck in enumerate(generator(len(costs) + below).random(steps).tolist()):
            added = None
            if self._unmet:
                orbits = self._needs[[*self._unmet][int(luck * len(self._unmet))]]
                rested = [each for each in orbits if changed[each] <= step - REST] or orbits
                added = max([(worth[n] / costs[n], -changed[n], n) for n in rested])[2]
                self._add(added, step)
            else:
                best, below = [*self._chosen], self._cost
            while self._cost >= below and self._chosen:
                others = self._chosen - {added} or self._chosen
                self._drop(min([(worth[n] / costs[n], changed[n], n) for n in others])[2], step)
                is_warm = True
            for need in self._unmet if is_warm else ():
                self._urgency[need] += 1
                for orbit in self._needs[need]:
                    worth[orbit] += 1
        return best

    def _add(self, orbit: int, step: int) -> None:
        self._chosen.add(orbit)
        self._cost += self._costs[orbit]
        self._revalue(orbit, -1, step)

    def _drop(self, orbit: int, step: int) -> None:
        self._chosen.remove(orbit)
        self._cost -= self._costs[orbit]
        self._revalue(orbit, 1, step)

    def _revalue(self, orbit: int, sign: int, step: int) -> None:
        worth, own = self._worth, self._worth[orbit]
        for need in self._meets[orbit]:
            others = self._met_by[need]
            others.discard(orbit)
            if len(others) < 2:
                change = sign * self._urgency[need]
                for other in others or self._needs[need]:
                    worth[other] += change
                if not others:
                    (self._unmet.add if sign > 0 else self._unmet.remove)(need)
            if sign < 0:
                others.add(orbit)
        worth[orbit], self._changed[orbit] = own, step
