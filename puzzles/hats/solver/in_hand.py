"""Keeps the best plan and the best bound so far, whichever method found them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

import numpy as np

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.classics import Outcomes
from puzzles.hats.plans.compiler import compile_plan
from puzzles.hats.plans.grading import graded, guesses_on
from puzzles.hats.solver.blind import blind_plan
from puzzles.hats.solver.cases import Cases, Tables
from puzzles.hats.solver.writing import written

ROWS_BEFORE_LISTS = 1000
"""Rows are easier to read than lists, but take longer to grade."""
SECONDS_TO_GRADE_A_CHARACTER = 1e-5

Method = Iterator[float]
"""A method works for a turn, and yields how long each other should work before its next."""


@dataclass(frozen=True)
class Offer:
    plan: str
    score: Fraction
    guesses: Fraction
    """This is the mean number of answers that are not passes."""

    def beats(self, other: "Offer") -> bool:
        """A tie goes to the plan that guesses less, and then to the earlier, which is simpler."""
        return (self.score, -self.guesses) > (other.score, -other.guesses)


class InHand:
    """Scores are in whole numbers here, as `Score.for_count` gives them."""

    def __init__(
        self, rules: Rules, seconds_left: Callable[[], float], clock: Callable[[], float]
    ) -> None:
        self.rules, self._seconds_left, self._clock = rules, seconds_left, clock
        self.top = self.bound = Fraction(max(rules.score.for_count(*c) for c in rules.counts))
        plan, outcomes = blind_plan(rules)
        self.best = self._checked = Offer(plan, outcomes.mean(rules), outcomes.guesses())

    def seconds_left(self) -> float:
        """Time is kept back to check the plan in hand."""
        unchecked = 0 if self.best is self._checked else len(self.best.plan)
        return self._seconds_left() - unchecked * SECONDS_TO_GRADE_A_CHARACTER

    def is_late(self) -> bool:
        return self.seconds_left() <= 0

    def is_over(self) -> bool:
        return self.best.score == self.bound or self.is_late()

    def sharing(self, methods: Sequence[Method]) -> Iterator[Method]:
        """Gives turns to methods. The last to gain anything gets as much time as all the rest."""
        spent, leader = dict.fromkeys(methods, 0.0), None
        while spent and not self.is_over():
            method = min(spent, key=spent.__getitem__)
            start, gap = self._clock(), self.bound - self.best.score
            if (wait := next(method, None)) is None:
                del spent[method]
            else:
                leader = method if self.bound - self.best.score < gap else leader
                spent[method] += (self._clock() - start) / (len(spent) if method is leader else 1)
                spent[method] += wait
            yield method

    def points(self, cases: Cases) -> int:
        """Returns the points over these deals that a better plan must pass."""
        return floor(self.best.score * cases.total)

    def offer_bound(self, bound: Fraction) -> None:
        # A bound under a plan in hand could only be a mistake of HiGHS's floats.
        if bound >= self.best.score:
            self.bound = min(self.bound, bound)

    def offer_counted(self, plan: str, outcomes: Outcomes) -> None:
        self._keep_checked(Offer(plan, outcomes.mean(self.rules), outcomes.guesses()))

    def offer_plan(self, plan: str, cases: Cases | None) -> None:
        with suppress(PuzzleError):
            program = compile_plan(plan, self.rules, LONGEST_TABLE, may_ask=False)
            grade = graded(program, self.rules, self.is_late)
            if grade.exact and grade.mean >= self.best.score:
                guesses = Fraction(self.rules.seats)
                if cases:
                    guesses = Fraction(guesses_on(program, cases.deck), cases.total)
                self._keep_checked(Offer(plan, grade.mean, guesses))

    def offer_tables(self, cases: Cases, tables: Tables) -> None:
        __, said = cases.play(cases.with_more_passes(tables))
        answers, outcomes = np.array(cases.rules.answers)[said], cases.outcomes(said)
        offer = Offer("", outcomes.mean(self.rules), outcomes.guesses())
        if offer.beats(self.best) and (plan := written(cases, answers, ROWS_BEFORE_LISTS)):
            self.best = replace(offer, plan=plan)

    def checked(self) -> Offer:
        """A table is graded as it was written, but only now, since a large one takes a second."""
        if (offer := self.best) is not self._checked:
            with suppress(PuzzleError):
                program = compile_plan(offer.plan, self.rules, LONGEST_TABLE, may_ask=False)
                grade = graded(program, self.rules, is_late=lambda: True)
                assert not grade.exact or grade.mean == offer.score
                return offer
        return self._checked

    def _keep_checked(self, offer: Offer) -> None:
        if offer.beats(self.best):
            self.best = self._checked = offer
