"""Asks about a line that no seat ever reaches, and about a tie that no line settles."""

from collections.abc import Mapping, Sequence
from math import prod

import numpy as np

from puzzles.hats.formulas.columns import Column, Runner
from puzzles.hats.formulas.graph import Graph, Op
from puzzles.hats.formulas.syntax import Line, error_at
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.reading import Sentence, placed
from puzzles.language import _
from puzzles.simulation import generator

MOST_SITUATIONS = 2**14
SAMPLED_SITUATIONS = 500
MOST_WORK = 10**7
"""This limits steps times situations."""

Tests = Sequence[Sequence[tuple[int, int]]]
"""Each seat has the lines that it reads, in order: the line's place, and when it applies."""


def is_in_words(lines: Sequence[Line]) -> bool:
    """A spare line of code is its author's business. `Pass.` is a formula, but is English too."""
    first, names = lines[0], lines[0].body.find_data("name")
    is_fixed = not (first.pattern or first.defines) and all(n.children == ["pass"] for n in names)
    return is_fixed or any(isinstance(line, Sentence) for line in lines)


def ties(lines: Sequence[Line], rules: Rules) -> list[Line]:
    """Returns lines that apply on a tie. Put last, one is reached only if no other settles it."""
    found: dict[object, Line] = {}
    for line in lines:
        tie = line.rule.tie(rules) if isinstance(line, Sentence) else ""
        if tie and (line.seats, tie) not in found:
            body = placed(f"if {tie} then 0", line.body.meta.line, line.body.meta.column)
            found[line.seats, tie] = Line(line.seats, body)
    return [*found.values()]


def require_sense(
    lines: Sequence[Line], on_ties: Sequence[Line], graph: Graph, tests: Tests, rules: Rules
) -> None:
    read = {place for seat in tests for place, applies in seat if applies != graph.false}
    reached, is_sure = _reached(graph, tests, rules, may_sample=bool(on_ties))
    for place, line in enumerate(lines):
        # An `Otherwise` after rules that happen to cover every case does no harm.
        is_dead = place not in (
            reached if is_sure and isinstance(line, Sentence) and not line.is_otherwise else read
        )
        if is_dead and not _is_harmless(line):
            raise error_at(
                line.body,
                _(
                    "this line can never apply. Each seat uses the first line that fits. Should "
                    "it go higher up, have another test, or be left out?"
                ),
            )
    for place, line in enumerate(on_ties, len(lines)):
        if place in reached:
            raise error_at(
                line.body,
                _(
                    "what should a seat say on a tie? Add a line after this one, like "
                    "`Otherwise say {hat}`.",
                    hat=rules.word(rules.answers[0]),
                ),
            )


def _is_harmless(line: Line) -> bool:
    if isinstance(line, Sentence):
        return line.is_otherwise and line.rule.answer.number == PASS and not line.rule.checks
    return bool(line.defines) or (line.is_otherwise and line.body.children == ["pass"])


def _reached(
    graph: Graph, tests: Tests, rules: Rules, *, may_sample: bool
) -> tuple[set[int], bool]:
    """Returns the lines that were seen to answer, and whether every situation was tried."""
    steps = sorted({applies for seat in tests for __, applies in seat})
    needed = graph.needed_for(steps)
    inputs = [graph.steps[step] for step in needed if graph.steps[step].op is Op.INPUT]
    values = {
        step.column or 0: rules.hats
        if (step.column or 0) < rules.seats
        else range(step.low, step.high + 1)
        for step in inputs
    }
    size = prod(map(len, values.values()))
    is_sure = size <= min(MOST_SITUATIONS, MOST_WORK // (len(needed) + 1))
    if not is_sure and not may_sample:
        return set(), False
    size = size if is_sure else SAMPLED_SITUATIONS
    found = Runner(graph, steps).run(_columns(values, size, is_every=is_sure), size)
    holds, reached = dict(zip(steps, found, strict=True)), set[int]()
    for seat in tests:
        is_left = np.ones(size, bool)
        for place, applies in seat:
            if (is_left & (holds[applies] != 0)).any():
                reached.add(place)
                is_left &= holds[applies] == 0
    return reached, is_sure


def _columns(values: Mapping[int, Sequence[int]], size: int, *, is_every: bool) -> list[Column]:
    """The seed is fixed, so that a plan gets the same answer each time."""
    columns: list[Column] = [None] * (max(values, default=0) + 1)
    rest, chance = np.arange(size), generator(0)
    for column, each in values.items():
        rest, places = np.divmod(rest, len(each))
        places = places if is_every else chance.integers(len(each), size=size)
        columns[column] = np.array([each[place] for place in places.tolist()])
    return columns
