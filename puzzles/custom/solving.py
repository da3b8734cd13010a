"""Finds a puzzle's best plan: first among the classics, then by search, then by proof.

Every score comes from grading a written plan exactly, and never from the search's own sums.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from numbers import Real

from puzzles.custom import bounds, programs
from puzzles.custom.annealing import MOST_SITUATIONS, Annealer
from puzzles.custom.cases import Cases
from puzzles.custom.classics import classic_plans
from puzzles.custom.writing import written
from puzzles.errors import PuzzleError
from puzzles.expressions.tidying import LONGEST_TABLE
from puzzles.hats.rules import Rules
from puzzles.language import _
from puzzles.puzzle.validating import read_for_a_team
from puzzles.strategy.compiler import Program, compile_plan
from puzzles.strategy.grading import answers_on, graded
from puzzles.strategy.posed import Posed

MOST_LINES = 6000
"""A table with more situations than this could not be written out and graded."""
FIRST_SWEEPS = 24
SHARE_FOR_PROOF = 0.7
SECONDS_TO_GRADE_A_LINE = 3e-4


@dataclass(frozen=True)
class BestPlan:
    rules: Rules
    plan: str
    """In the strategy language."""
    score: Fraction
    """The plan's exact mean."""
    bound: Fraction
    """What no plan can beat."""

    @property
    def is_proved(self) -> bool:
        return self.score == self.bound

    def play(self, deal: Sequence[int]) -> list[int]:
        """Every seat's answer, with -1 for a pass."""
        return [*answers_on(self._program, self.rules, self.rules.possible(deal))]

    @cached_property
    def _program(self) -> Program:
        return compile_plan(self.plan, self.rules, LONGEST_TABLE)


def solve(rules: Rules, seconds: float) -> BestPlan:
    if not isinstance(seconds, Real) or not seconds >= 0:
        raise PuzzleError(_("The time to search must be a number of seconds, from 0."))
    search = _Search(rules, time.monotonic() + seconds)
    search.run()
    if search.score is None:
        raise PuzzleError(_("That puzzle is too big for me to grade any plan exactly."))
    return BestPlan(rules, search.plan, search.score, search.bound)


class _Search:
    def __init__(self, rules: Rules, deadline: float) -> None:
        self._rules, self._deadline, self._cases = rules, deadline, Cases.of(rules)
        self.plan, self.bound = "", bounds.bound(rules, self._cases)
        self.score: Fraction | None = None

    def run(self) -> None:
        for plan in classic_plans(self._rules):
            self._offer(plan)
            if self.score is not None and self._is_over():
                return
        if self._cases is not None and sum(self._cases.sizes) <= MOST_SITUATIONS:
            self._try_tables(self._cases)

    def _try_tables(self, cases: Cases) -> None:
        rules = self._rules
        lines = sum(min(size, len(cases.deck)) for size in cases.sizes)
        self._deadline -= min(lines, MOST_LINES) * SECONDS_TO_GRADE_A_LINE
        if lines <= MOST_LINES and rules.deck and rules.may_repeat and not self._is_over():
            self._offer(written(cases, cases.likeliest()))
        choices = [cases] if lines <= MOST_LINES else []
        if not (rules.numbered or rules.hears) and max(map(len, rules.sees)) > 1:
            choices.insert(0, cases.counting())
        annealers = [Annealer(each) for each in choices if rules.may_repeat]
        for annealer in annealers:
            self._search(annealer, annealer.cool, FIRST_SWEEPS)
        top = max(rules.score.for_count(*count) for count in rules.counts)
        if annealers and self.bound == top and not rules.hears:
            self._search(annealers[-1], annealers[-1].reweigh, 16 * FIRST_SWEEPS)
        if lines <= MOST_LINES and not self._is_over():
            self._prove(cases, SHARE_FOR_PROOF if annealers else 1)
        sweeps = FIRST_SWEEPS
        while annealers and not self._is_over():
            sweeps = min(2 * sweeps, 100 * FIRST_SWEEPS)
            for run in (annealers[-1].cool, annealers[-1].reweigh):
                self._search(annealers[-1], run, sweeps)

    def _is_over(self) -> bool:
        return self.score == self.bound or self._is_late()

    def _is_late(self) -> bool:
        return time.monotonic() >= self._deadline

    def _offer(self, plan: str) -> None:
        """An earlier plan is kept on a tie, since the simplest come first."""
        with suppress(PuzzleError):
            program = compile_plan(plan, self._rules, LONGEST_TABLE)
            grade = graded(program, self._rules, lambda: self.score is not None and self._is_late())
            if grade.exact and (self.score is None or grade.mean > self.score):
                self.plan, self.score = plan, grade.mean

    def _points(self, cases: Cases) -> int:
        assert self.score is not None
        return int(self.score * cases.total)

    def _search(
        self, annealer: Annealer, run: Callable[[int, int, Callable[[], bool]], None], sweeps: int
    ) -> None:
        if not self._is_over():
            cases, before = annealer.cases, annealer.points
            run(sweeps, int(self.bound * cases.total), self._is_late)
            if annealer.points > max(before, self._points(cases)):
                self._offer(written(cases, annealer.tables))

    def _prove(self, cases: Cases, share: float) -> None:
        seconds = (self._deadline - time.monotonic()) * share
        if outcome := programs.improve(cases, self._points(cases), seconds):
            if outcome.tables:
                self._offer(written(cases, outcome.tables))
            # A bound under a plan in hand would be the floats' mistake.
            if outcome.bound is not None and outcome.bound >= self._points(cases):
                self.bound = min(self.bound, Fraction(outcome.bound, cases.total))


def posed(text: str, seconds: float) -> Posed:
    best = solve(read_for_a_team(text).rules, seconds)
    return Posed(text, best.plan, best.score, best.bound)
