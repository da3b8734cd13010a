"""Puts one of Oddhat's plans into the form that is easiest to read, and finds its idea."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from puzzles import haste
from puzzles.errors import PuzzleError
from puzzles.hats.formulas import strict
from puzzles.hats.formulas.columns import Column, Runner
from puzzles.hats.formulas.graph import Graph
from puzzles.hats.formulas.tidying import LONGEST_PLAN, LONGEST_TABLE
from puzzles.hats.learning.pool import Pool
from puzzles.hats.learning.views import Views, everything
from puzzles.hats.learning.writing import fewest_rules
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans import reading
from puzzles.hats.plans.classics import classics, piling_up
from puzzles.hats.plans.compiler import Program, as_strict, compile_plan, compile_seats
from puzzles.hats.plans.grading import graded
from puzzles.hats.plans.wording import as_typed
from puzzles.hats.solver.cases import Cases
from puzzles.hats.solver.writing import written
from puzzles.simulation import generator

LONGEST_RETOLD, MOST_SEATS_TIMES_HATS = 30_000, 400
MOST_SENTENCES, LONGEST_IN_SENTENCES = 12, 700
MOST_SIZE = 2 * MOST_SENTENCES
"""The learner counts a rule with several checks as more than one."""


def plainest(plan: str, rules: Rules) -> str:
    """Returns a few sentences that play as the plan does or, with none, the plan."""
    with suppress(PuzzleError):
        is_large = len(plan) > LONGEST_RETOLD or rules.seats * rules.colours > MOST_SEATS_TIMES_HATS
        if is_large or _is_in_sentences(plan, rules):
            return plan
        haste.require_time()
        program = compile_plan(plan, rules, LONGEST_TABLE, may_ask=False)
        for text in _learnt(plan, program, rules):
            if _plays_alike(compile_plan(text, rules), program, rules):
                return text
    return plan


def as_a_table(plan: str, rules: Rules) -> str | None:
    """Returns None if the table would be too large for the grader."""
    if len(plan) > LONGEST_PLAN:
        # Only the solver's own tables are longer than a typed plan.
        return plan
    haste.require_time()
    with suppress(PuzzleError):
        if cases := Cases.of(rules):
            return written(cases, _on_every_deal(compile_plan(plan, rules, may_ask=False), cases))
    return None


def idea_of(plan: str, rules: Rules) -> str | None:
    """The plan may be as it was written, or in its strict form."""

    def meaning(text: str) -> str:
        with suppress(PuzzleError):
            return strict.plan(reading.parse(text, LONGEST_PLAN, rules))
        return text

    own = meaning(plan)
    if idea := next((each.idea for each in classics(rules) if meaning(each.plan) == own), None):
        return idea
    is_risky = rules.may_pass and rules.score.none_wrong and not (rules.hears or rules.deck)
    return piling_up() if is_risky and rules.score.at_least == 1 else None


def _is_in_sentences(plan: str, rules: Rules) -> bool:
    """`Otherwise pass.` is read as a formula too."""
    *most, last = reading.parse(plan, LONGEST_TABLE, rules)
    ends_well = isinstance(last, reading.Sentence) or (bool(most) and last.is_otherwise)
    return ends_well and all(isinstance(line, reading.Sentence) for line in most)


def _learnt(plan: str, program: Program, rules: Rules) -> Iterator[str]:
    """Rules that also fit what a seat does after others have strayed are truer to the idea."""
    pool = Pool.of(rules)
    told_seats = rules.deck.told if rules.deck else {}
    told = [row for seat in told_seats for row in pool.told[seat, : rules.times_told(seat)]]

    def met(said: Numbers, answers: Numbers) -> tuple[Views, Numbers]:
        views, __ = pool.play(lambda own: said[own.seats[0]])
        is_legal = np.isin(answers.ravel(), rules.answers)
        return views.only(is_legal), answers.ravel()[is_legal]

    said = _run(program.graph, program.answers, [*pool.hats, *told])
    tries = [[met(said, said)]]
    if rules.hears and rules.may_repeat:
        strayed = generator(0).choice(rules.answers, said.shape)
        graph, steps = compile_seats(as_strict(plan, rules, LONGEST_TABLE), rules)
        tries.insert(
            0, [*tries[0], met(strayed, _run(graph, steps, [*pool.hats, *told, *strayed]))]
        )
    for parts in tries:
        views, answers = Views.joined([v for v, __ in parts]), np.hstack([a for __, a in parts])
        firsts = np.unique(views[everything], return_index=True)[1]
        everyone = (tuple(range(rules.seats)),)
        found = fewest_rules(views.only(firsts), answers[firsts], everyone, MOST_SIZE) or []
        if (
            0 < len(found) <= MOST_SENTENCES
            and len(text := as_typed(found, rules)) <= LONGEST_IN_SENTENCES
        ):
            yield text


def _plays_alike(new: Program, old: Program, rules: Rules) -> bool:
    """The learner may have seen only some deals. Where all can't be listed, the grades must do."""
    if cases := Cases.of(rules):
        return np.array_equal(_on_every_deal(new, cases), _on_every_deal(old, cases))
    one, other = graded(new, rules), graded(old, rules)
    return one.exact and other.exact and (one.mean, one.worst) == (other.mean, other.worst)


def _on_every_deal(program: Program, cases: Cases) -> Numbers:
    told = [column for columns in cases.deck.told.values() for column in columns]
    return _run(program.graph, program.answers, [*cases.deck.hats, *told])


def _run(graph: Graph, steps: Sequence[int], columns: Sequence[Column]) -> Numbers:
    return np.array(Runner(graph, steps).run(columns, len(columns[0])), np.int64)
