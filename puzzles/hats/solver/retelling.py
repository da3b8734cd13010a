"""Puts one of Oddhat's plans into the form that is easiest to read, and finds its idea."""

from contextlib import suppress

import numpy as np

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import strict
from puzzles.hats.formulas.columns import Column, Runner
from puzzles.hats.formulas.tidying import LONGEST_PLAN, LONGEST_TABLE
from puzzles.hats.learning.pool import Pool
from puzzles.hats.learning.views import everything
from puzzles.hats.learning.writing import fewest_rules
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans import reading
from puzzles.hats.plans.classics import classics, piling_up
from puzzles.hats.plans.compiler import Program, compile_plan
from puzzles.hats.plans.grading import grade_by_rules, graded
from puzzles.hats.plans.wording import as_typed
from puzzles.hats.solver.cases import Cases
from puzzles.hats.solver.writing import written

LONGEST_RETOLD = 30_000
MOST_SENTENCES, LONGEST_IN_SENTENCES = 12, 700
MOST_SIZE = 2 * MOST_SENTENCES
"""The learner counts a rule with several checks as more than one."""


def plainest(plan: str, rules: Rules) -> str:
    """Returns a few sentences that score exactly as the plan does or, with none, the plan."""
    with suppress(PuzzleError):
        if len(plan) > LONGEST_RETOLD or _is_in_sentences(plan, rules):
            return plan
        program = compile_plan(plan, rules, LONGEST_TABLE, may_ask=False)
        if (text := _learnt(program, rules)) and len(text) <= LONGEST_IN_SENTENCES:
            # The learner may have seen only some of the deals.
            new, old = grade_by_rules(text, rules), graded(program, rules)
            if new.exact and old.exact and (new.mean, new.worst) == (old.mean, old.worst):
                return text
    return plan


def as_a_table(plan: str, rules: Rules) -> str:
    """Only the solver's tables are longer than a typed plan, and they are left as they are."""
    with suppress(PuzzleError):
        if len(plan) <= LONGEST_PLAN and (cases := Cases.of(rules)):
            program, deck = compile_plan(plan, rules, may_ask=False), cases.deck
            told = [column for columns in deck.told.values() for column in columns]
            return written(cases, _answers(program, [*deck.hats, *told])) or plan
    return plan


def idea_of(plan: str, rules: Rules) -> str | None:
    """The plan may be as it was written, or in its strict form."""

    def meaning(text: str) -> str:
        with suppress(PuzzleError):
            return strict.plan(reading.parse(text, LONGEST_PLAN, rules))
        return text

    own = meaning(plan)
    if found := next((each for each in classics(rules) if meaning(each.plan) == own), None):
        return found.idea
    is_risky = rules.may_pass and rules.score.none_wrong and not (rules.hears or rules.deck)
    return piling_up() if is_risky and rules.score.at_least == 1 else None


def _is_in_sentences(plan: str, rules: Rules) -> bool:
    """`Otherwise pass.` is read as a formula too."""
    *most, last = reading.parse(plan, LONGEST_TABLE, rules)
    ends_well = isinstance(last, reading.Sentence) or (bool(most) and last.is_otherwise)
    return ends_well and all(isinstance(line, reading.Sentence) for line in most)


def _learnt(program: Program, rules: Rules) -> str | None:
    pool = Pool.of(rules)
    told_seats = rules.deck.told if rules.deck else {}
    told = [row for seat in told_seats for row in pool.told[seat, : rules.times_told(seat)]]
    said = _answers(program, [*pool.hats, *told])
    views, answers = pool.play(lambda own: said[own.seats[0]])
    firsts = np.unique(views[everything], return_index=True)[1]
    everyone = (tuple(range(rules.seats)),)
    found = fewest_rules(views.only(firsts), answers.ravel()[firsts], everyone, MOST_SIZE)
    return as_typed(found, rules) if found and len(found) <= MOST_SENTENCES else None


def _answers(program: Program, columns: list[Column]) -> Numbers:
    return np.array(Runner(program.graph, program.answers).run(columns, len(columns[0])), np.int64)
