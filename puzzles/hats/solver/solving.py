"""Finds a puzzle's best plan: first among those that are known, and then by search and proof.

The search runs in a thread, so that the best plan in hand can be returned on time, whichever step
overruns.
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
from puzzles.hats.plans.classics import classics
from puzzles.hats.plans.compiler import Program, compile_plan
from puzzles.hats.plans.grading import answers_on
from puzzles.hats.solver import bounds, methods, programs
from puzzles.hats.solver.cases import Cases
from puzzles.hats.solver.in_hand import InHand
from puzzles.hats.solver.writing import can_be_written
from puzzles.language import _

SECONDS_FOR_A_TIE, SECONDS_BETWEEN_CHECKS = 1, 0.02
SECONDS_TO_FINISH = 0.3
"""A step that is nearly done gets this long past the limit."""

Watcher = Callable[[Fraction, Fraction], bool]
"""It is given the best score and the bound many times a second, and returns True to stop."""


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


def solve(
    rules: Rules, seconds: float, watch: Watcher = lambda *__: False, known: Sequence[str] = ()
) -> BestPlan:
    """`known` are plans that may suit the puzzle. Each is graded before it is believed."""
    if not isinstance(seconds, Real) or not seconds >= 0:
        raise PuzzleError(_("The time to search must be a number of seconds, from 0."))
    deadline, denominator = time.monotonic() + seconds, rules.score.denominator
    search = _Search(_in_whole_numbers(rules), deadline, known)
    hand = search.hand
    # It is no daemon, since HiGHS aborts a program that is exiting when it returns.
    # The caller's context goes with it, since the playground keeps its clock there.
    run = partial(copy_context().run, search.run)
    thread = threading.Thread(target=run, name=__name__, daemon=False)
    thread.start()
    try:
        while thread.is_alive() and time.monotonic() < deadline + SECONDS_TO_FINISH:
            if watch(hand.best.score / denominator, hand.bound / denominator):
                break
            thread.join(SECONDS_BETWEEN_CHECKS)
    finally:
        search.stop()
    if search.error:
        raise search.error
    best = hand.checked()
    return BestPlan(rules, best.plan, best.score / denominator, hand.bound / denominator)


def is_overrunning() -> bool:
    """Whether a search that was given up is still in its last step, which delays an exit."""
    return any(thread.name == __name__ for thread in threading.enumerate())


def _in_whole_numbers(rules: Rules) -> Rules:
    """Multiplies every score of the puzzle by their common denominator."""
    formula = rules.score.formula and replace(rules.score.formula, denominator=1)
    return replace(rules, score=replace(rules.score, formula=formula))


class _Search:
    def __init__(self, rules: Rules, deadline: float, known: Sequence[str]) -> None:
        self._deadline, self._known = deadline, known
        self.error: Exception | None = None
        self.hand = InHand(rules, lambda: self._deadline - time.monotonic(), time.thread_time)

    def run(self) -> None:
        try:
            with suppress(MemoryError):
                self._try_everything()
        except Exception as error:  # noqa: BLE001 (raised again in the caller's thread)
            self.error = error

    def stop(self) -> None:
        self._deadline = -inf

    def _try_everything(self) -> None:
        hand, rules = self.hand, self.hand.rules
        cases = Cases.of(rules)
        hand.offer_bound(bounds.bound(rules, cases))
        self._try_known_plans(cases)
        if (
            cases
            and rules.deck
            and rules.may_repeat
            and can_be_written(cases)
            and not hand.is_over()
        ):
            hand.offer_tables(cases, cases.likeliest())
        if not hand.is_over():
            whole = methods.for_all_seats(cases, hand) if cases else ()
            for __ in hand.sharing([*whole, *methods.for_fewer_seats(hand)]):
                pass
        if cases and rules.may_pass and not hand.is_late():
            seconds = min(SECONDS_FOR_A_TIE, hand.seconds_left())
            guesses = int(hand.best.guesses * cases.total)
            if tables := programs.guess_less(cases, hand.points(cases), guesses, seconds):
                hand.offer_tables(cases, tables)

    def _try_known_plans(self, cases: Cases | None) -> None:
        hand, ungraded = self.hand, []
        for classic in () if hand.is_over() else classics(hand.rules):
            if classic.outcomes:
                hand.offer_counted(classic.plan, classic.outcomes)
            else:
                ungraded.append(classic.plan)
        for plan in [*ungraded, *self._known]:
            if not hand.is_over():
                hand.offer_plan(plan, cases)
