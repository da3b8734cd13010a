"""Gives the solver, plain HiGHS and plain CaDiCaL the same time on the reference's hard puzzles."""

import json
import time
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path

from pysat.formula import IDPool
from pysat.solvers import Cadical195

from benchmarks.report import Table, duration
from benchmarks.solver import SECONDS, plain_highs
from puzzles.hats.model.rules import Rules
from puzzles.hats.solver.solving import solve
from puzzles.hats.text.validating import read

REFERENCE = Path(__file__).parents[1] / "tests/reference/frontier.json"
TARGET, MOST_DEALS = 11, 10**5
RECORDS = {9: 62, 10: 120, 12: 380}
"""The best published plans for the game show lose so many deals."""
SECONDS_FOR_A_RECORD = 120

Result = tuple[float, Fraction, Fraction]


def table() -> Table:
    result = Table("Met, and how soon", "Oddhat", "Plain HiGHS", "Plain CaDiCaL")
    entries, counts = json.loads(REFERENCE.read_text()), [0, 0, 0]
    for entry in entries:
        rules, cells = read(entry["text"]).rules, []
        reach, below = Fraction(entry.get("reach", 0)), Fraction(entry.get("bound_below", 2))
        is_listed = rules.colours**rules.seats <= MOST_DEALS
        results = [
            _ours(rules, reach, below, SECONDS),
            plain_highs(rules) if is_listed else None,
            _plain_cadical(rules) if is_listed and not rules.may_pass else None,
        ]
        for place, found in enumerate(results):
            is_met = found is not None and found[1] >= reach and found[2] < below
            counts[place] += is_met
            cells.append(duration(found[0]) if found and is_met else "no" if found else "-")
        result.add(entry["name"].capitalize(), *cells)
    result.add(f"Met, of {len(entries)}", *map(str, counts), met=counts[0] >= TARGET)
    for seats, record in RECORDS.items():
        text = f"seats: {seats}\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0"
        reach = 1 - Fraction(record, 2**seats)
        seconds, score, __ = _ours(read(text).rules, reach, Fraction(2), SECONDS_FOR_A_RECORD)
        lost = f"{(1 - score) * 2**seats} in {duration(seconds)}"
        result.add(f"Deals lost by {seats}, where the record is {record}", lost, "", "")
    return result


def _ours(rules: Rules, reach: Fraction, below: Fraction, seconds: float) -> Result:
    """It is given no plan from the ladder, and is stopped once it has met its mark."""
    start = time.perf_counter()
    best = solve(rules, seconds, lambda score, bound: score >= reach and bound < below)
    return time.perf_counter() - start, best.score, best.bound


def _plain_cadical(rules: Rules) -> Result:
    """It is asked only whether some seat can always be right. The time leaves out the clauses."""
    names, situations = IDPool(), set()
    with Cadical195() as solver:
        for deal in rules.deck or product(rules.hats, repeat=rules.seats):
            views = [(seat, *(deal[n] for n in seen)) for seat, seen in enumerate(rules.sees)]
            solver.add_clause([names.id(pair) for pair in zip(views, deal, strict=True)])
            situations.update(views)
        for view, pair in product(sorted(situations), combinations(rules.hats, 2)):
            solver.add_clause([-names.id((view, hat)) for hat in pair])
        start, is_possible = time.perf_counter(), None
        while is_possible is None and time.perf_counter() < start + SECONDS:
            solver.conf_budget(20_000)
            is_possible = solver.solve_limited()
    bound = Fraction(0 if is_possible is False else 1)
    return time.perf_counter() - start, Fraction(bool(is_possible)), bound
