"""Asks CaDiCaL for a plan that always wins. Each deal is a clause: some seat is right on it."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

import numpy as np
from pysat.solvers import Cadical195

from puzzles.hats.solver.cases import Cases, Tables
from puzzles.hats.solver.symmetry import Orbits

MOST_LITERALS = 10**6
CONFLICTS_AT_ONCE = 1000
"""CaDiCaL holds the interpreter's lock, so it must often hand back."""


def can_be_asked(cases: Cases) -> bool:
    rules, score = cases.rules, cases.rules.score
    if rules.hears or score.at_least is None or score.none_wrong:
        return False
    for_deals = comb(rules.seats, score.at_least - 1) * int(cases.right.sum())
    return for_deals + sum(cases.sizes) * cases.answers**2 <= MOST_LITERALS


def search(cases: Cases, orbits: Orbits) -> Iterator[Tables | None]:
    """Yields None while it is still searching, and last a plan, which is empty if there is none."""
    with Cadical195(bootstrap_with=_clauses(cases, orbits)) as solver:
        solver.conf_budget(CONFLICTS_AT_ONCE)
        while (is_possible := solver.solve_limited()) is None:
            yield None
            solver.conf_budget(CONFLICTS_AT_ONCE)
        model = solver.get_model()
    yield [np.isin(own + 1, model).argmax(axis=1) for own in orbits.choices if is_possible]


def _clauses(cases: Cases, orbits: Orbits) -> Iterator[list[int]]:
    """A view may be left with no answer, since then any answer will do."""
    rules, deals, rights = cases.rules, orbits.firsts, []
    for seat, own in enumerate(orbits.choices):
        pairs = -1 - own[:, [*combinations(range(cases.answers), 2)]].reshape(-1, 2)
        yield from np.unique(np.sort(pairs), axis=0).tolist()
        rights.append((own[cases.views[seat, deals]] + 1) * cases.right[seat, deals])
    assert rules.score.at_least is not None
    # So many are right just if every large enough group of seats has one who is.
    for seats in combinations(rights, rules.seats - rules.score.at_least + 1):
        literals = np.sort(np.hstack(seats))
        width = np.count_nonzero(literals, axis=1).max()
        yield from (
            [*filter(None, row)] for row in literals[:, literals.shape[1] - width :].tolist()
        )
