"""Times the solver on the reference's sixteen puzzles, beside plain HiGHS on the direct model."""

import json
import time
from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import floor
from pathlib import Path
from typing import Any

import highspy

from benchmarks.report import Table, duration
from puzzles import custom
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.text.validating import read

REFERENCE = Path(__file__).parents[1] / "tests/reference/custom.json"
SECONDS = 10
TARGET_RATIO, TARGET_REACHED, TARGET_PROVED = 3, 15, 14


def table() -> Table:
    ours, theirs = list[tuple[float, bool, bool]](), list[tuple[float, bool, bool]]()
    for entry in json.loads(REFERENCE.read_text())["plans"]:
        start, best = time.perf_counter(), Fraction(entry["best"])
        found = custom.best_plan(entry["text"], SECONDS)
        ours.append((time.perf_counter() - start, found.score == best, found.is_proved))
        seconds, score, bound = plain_highs(read(entry["text"]).rules)
        theirs.append((seconds, score == best, score == bound))
    (our_time, reached, proved), (their_time, *their_counts) = (
        map(sum, zip(*runs, strict=True)) for runs in (ours, theirs)
    )
    result, ratio = (
        Table(f"{len(ours)} puzzles", "Oddhat", "Plain HiGHS", "Target"),
        their_time / our_time,
    )
    result.add(
        "Best reached",
        str(reached),
        str(their_counts[0]),
        str(TARGET_REACHED),
        met=reached >= TARGET_REACHED,
    )
    result.add(
        "Proved", str(proved), str(their_counts[1]), str(TARGET_PROVED), met=proved >= TARGET_PROVED
    )
    result.add(
        "Time in all",
        f"{duration(our_time)} ({ratio:.0f}x)",
        duration(their_time),
        f"{TARGET_RATIO}x",
        met=ratio >= TARGET_RATIO,
    )
    return result


def plain_highs(rules: Rules) -> tuple[float, Fraction, Fraction]:
    """Returns a time, a score and a bound. The time leaves out building the model."""
    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.silent()
    for option, value in {"threads": 1, "mip_rel_gap": 0.0, "time_limit": float(SECONDS)}.items():
        solver.setOptionValue(option, value)
    deals = rules.deck or dict.fromkeys(product(rules.hats, repeat=rules.seats), 1)
    choices: dict[object, dict[int, Any]] = {}

    def choice(seat: int, deal: tuple[int, ...], said: tuple[int, ...]) -> dict[int, Any]:
        at = rules.situation(seat, deal, said)
        key = (seat, *at.seen.values(), *at.heard, *at.told)
        if key not in choices:
            choices[key] = {answer: solver.addBinary() for answer in rules.answers}
            solver.addConstr(sum(choices[key].values()) == 1)
        return choices[key]

    points = []
    for deal, weight in deals.items():
        if rules.hears or rules.score.at_least is None:
            runs = {
                run: solver.addVariable(0, 1) for run in product(rules.answers, repeat=rules.seats)
            }
            solver.addConstr(sum(runs.values()) == 1)
            needing = defaultdict(list)
            for (run, happens), seat in product(runs.items(), range(rules.seats)):
                needing[seat, run[:seat] if rules.hears else (), run[seat]].append(happens)
            for (seat, said, answer), those in needing.items():
                solver.addConstr(sum(those) <= choice(seat, deal, said)[answer])
            points += [weight * rules.score.of(deal, run) * runs[run] for run in runs]
        else:
            won, says = solver.addBinary(), [choice(seat, deal, ()) for seat in range(rules.seats)]
            solver.addConstr(rules.score.at_least * won <= sum(map(dict.__getitem__, says, deal)))
            for own, hat in zip(says, deal, strict=True) if rules.score.none_wrong else ():
                solver.addConstr(won <= own[hat] + own[PASS])
            points.append(weight * won)
    objective, start = solver.qsum(points), time.perf_counter()
    solver.maximize(objective)
    seconds, total = time.perf_counter() - start, sum(deals.values())
    top = max(rules.score.for_count(*count) for count in rules.counts) * total
    bound, has_a_plan = abs(solver.getInfo().mip_dual_bound), solver.getSolution().value_valid
    found = round(solver.getObjectiveValue()) if has_a_plan else 0
    return seconds, Fraction(found, total), Fraction(floor(min(bound, top) + 0.25), total)
