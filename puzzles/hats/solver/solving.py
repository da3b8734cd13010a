"""Finds a puzzle's best plan: first among the classics, then by search, then by proof.

Every score is exact, and never comes from the search's own sums. The search runs in a thread, so
that the best plan in hand can be returned on time, whichever step overruns.
"""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from math import inf
from numbers import Real

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.classics import classic_plans
from puzzles.hats.plans.compiler import Program, compile_plan
from puzzles.hats.plans.grading import answers_on, graded, guesses_on
from puzzles.hats.plans.problem import Grade
from puzzles.hats.solver import bounds, programs
from puzzles.hats.solver.annealing import MOST_SITUATIONS, Annealer
from puzzles.hats.solver.blind import blind_plan
from puzzles.hats.solver.cases import Cases, Tables
from puzzles.hats.solver.writing import written
from puzzles.language import _

MOST_LINES = 6000
"""A table with more situations than this could not be written out and graded."""
FIRST_SWEEPS = 24
SHARE_FOR_PROOF = 0.7
SECONDS_TO_GRADE_A_LINE = 3e-4
SECONDS_FOR_A_TIE, SECONDS_BETWEEN_CHECKS = 1, 0.02
SECONDS_TO_FINISH = 0.3
"""A step that is nearly done gets this long past the limit."""


@dataclass(frozen=True)
class BestPlan:
    rules: Rules
    plan: str
    """The plan is written in the strategy language."""
    score: Fraction
    """The score is the plan's exact mean."""
    bound: Fraction
    """No plan can beat the bound."""

    @property
    def is_proved(self) -> bool:
        return self.score == self.bound

    def play(self, deal: Sequence[int]) -> list[int]:
        """Returns every seat's answer, with -1 for a pass."""
        return [*answers_on(self.program, self.rules, self.rules.possible(deal))]

    @cached_property
    def program(self) -> Program:
        return compile_plan(self.plan, self.rules, LONGEST_TABLE, may_ask=False)


def solve(rules: Rules, seconds: float, must_stop: Callable[[], bool] = lambda: False) -> BestPlan:
    """`must_stop` is asked many times a second, and can end the search early."""
    if not isinstance(seconds, Real) or not seconds >= 0:
        raise PuzzleError(_("The time to search must be a number of seconds, from 0."))
    deadline = time.monotonic() + seconds
    search = _Search(_in_whole_numbers(rules), deadline)
    # It is no daemon, since HiGHS aborts a program that is exiting when it returns.
    # The caller's context goes with it, since the playground keeps its clock there.
    run = partial(copy_context().run, search.run)
    thread = threading.Thread(target=run, name=__name__, daemon=False)
    thread.start()
    try:
        while thread.is_alive() and time.monotonic() < deadline + SECONDS_TO_FINISH:
            if must_stop():
                break
            thread.join(SECONDS_BETWEEN_CHECKS)
    finally:
        search.stop()
    if search.error:
        raise search.error
    best, denominator = search.best, rules.score.denominator
    return BestPlan(rules, best.plan, best.score / denominator, best.bound / denominator)


def is_overrunning() -> bool:
    """Whether a search that was given up is still in its last step, which delays an exit."""
    return any(thread.name == __name__ for thread in threading.enumerate())


def _in_whole_numbers(rules: Rules) -> Rules:
    """Multiplies every score of the puzzle by their common denominator."""
    formula = rules.score.formula and replace(rules.score.formula, denominator=1)
    return replace(rules, score=replace(rules.score, formula=formula))


class _Search:
    def __init__(self, rules: Rules, deadline: float) -> None:
        self._rules, self._deadline = rules, deadline
        self._cases: Cases | None = None
        self.error: Exception | None = None
        top = max(rules.score.for_count(*count) for count in rules.counts)
        self._top, self.best = top, BestPlan(rules, *blind_plan(rules), Fraction(top))

    def run(self) -> None:
        try:
            with suppress(MemoryError):
                self._try_everything()
        except Exception as error:  # noqa: BLE001 (raised again in the caller's thread)
            self.error = error

    def stop(self) -> None:
        self._deadline = -inf

    def _try_everything(self) -> None:
        self._cases = cases = Cases.of(self._rules)
        self.best = replace(self.best, bound=bounds.bound(self._rules, cases))
        for plan in classic_plans(self._rules):
            if not self._is_over():
                self._offer(plan)
        if cases is None or sum(cases.sizes) > MOST_SITUATIONS:
            return
        if not self._is_over():
            self._try_tables(cases)
        if self._rules.may_pass and not self._is_late():
            seconds = min(SECONDS_FOR_A_TIE, self._deadline - time.monotonic())
            guesses = guesses_on(self.best.program, cases.deck)
            if tables := programs.guess_less(cases, self._points(cases), guesses, seconds):
                self._offer_tables(cases, tables)

    def _try_tables(self, cases: Cases) -> None:
        rules = self._rules
        lines = sum(min(size, len(cases.deck)) for size in cases.sizes)
        self._deadline -= min(lines, MOST_LINES) * SECONDS_TO_GRADE_A_LINE
        if lines <= MOST_LINES and rules.deck and rules.may_repeat and not self._is_over():
            self._offer_tables(cases, cases.likeliest())
        choices = [cases] if lines <= MOST_LINES else []
        if not (rules.numbered or rules.hears) and max(map(len, rules.sees)) > 1:
            choices.insert(0, cases.counting())
        annealers = [Annealer(each) for each in choices if rules.may_repeat]
        for annealer in annealers:
            self._search(annealer, annealer.cool, FIRST_SWEEPS)
        if annealers and self.best.bound == self._top and not rules.hears:
            self._search(annealers[-1], annealers[-1].reweigh, 16 * FIRST_SWEEPS)
        if lines <= MOST_LINES and not self._is_over():
            self._prove(cases, SHARE_FOR_PROOF if annealers else 1)
        sweeps = FIRST_SWEEPS
        while annealers and not self._is_over():
            sweeps = min(2 * sweeps, 100 * FIRST_SWEEPS)
            for run in (annealers[-1].cool, annealers[-1].reweigh):
                self._search(annealers[-1], run, sweeps)

    def _is_over(self) -> bool:
        return self.best.is_proved or self._is_late()

    def _is_late(self) -> bool:
        return time.monotonic() >= self._deadline

    def _offer(self, plan: str) -> None:
        """A tie goes to the plan that guesses less, and then to the earlier, which is simpler."""
        with suppress(PuzzleError):
            offer = replace(self.best, plan=plan)
            grade = graded(offer.program, self._rules, self._is_late)
            if grade.exact and (grade.mean > self.best.score or self._wins_a_tie(offer, grade)):
                self.best = replace(offer, score=grade.mean)

    def _wins_a_tie(self, offer: BestPlan, grade: Grade) -> bool:
        if grade.mean < self.best.score or self._cases is None:
            return False
        deck = self._cases.deck
        return guesses_on(offer.program, deck) < guesses_on(self.best.program, deck)

    def _offer_tables(self, cases: Cases, tables: Tables) -> None:
        self._offer(written(cases, cases.with_more_passes(tables)))

    def _points(self, cases: Cases) -> int:
        return int(self.best.score * cases.total)

    def _search(
        self, annealer: Annealer, run: Callable[[int, int, Callable[[], bool]], None], sweeps: int
    ) -> None:
        if not self._is_over():
            cases, before = annealer.cases, annealer.points
            run(sweeps, int(self.best.bound * cases.total), self._is_late)
            if annealer.points > max(before, self._points(cases)):
                self._offer_tables(cases, annealer.tables)

    def _prove(self, cases: Cases, share: float) -> None:
        seconds = (self._deadline - time.monotonic()) * share
        if outcome := programs.improve(cases, self._points(cases), seconds):
            if outcome.tables:
                self._offer_tables(cases, outcome.tables)
            # A bound under a plan in hand would be the floats' mistake.
            if outcome.bound is not None and outcome.bound >= self._points(cases):
                bound = min(self.best.bound, Fraction(outcome.bound, cases.total))
                self.best = replace(self.best, bound=bound)
