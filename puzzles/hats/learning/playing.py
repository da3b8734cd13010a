"""Holds a learnt plan with the player's exceptions, and finds the deals on which it does worst."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzles.hats.formulas.tidying import LONGEST_PLAN, LONGEST_TABLE
from puzzles.hats.learning.lesson import Example, Lesson
from puzzles.hats.learning.pool import Pool
from puzzles.hats.learning.views import Views
from puzzles.hats.model.rules import PASS, Deal, Points, Rules, Situation
from puzzles.hats.plans.clauses import MOST_CHECKS
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.plans.rule import Check, Rule, Term
from puzzles.hats.plans.wording import as_typed

MOST_DEALS_SHOWN = 100


@dataclass(frozen=True)
class ShownPlan:
    lesson: Lesson
    exceptions: Sequence[Example] = ()
    """Each is a rule of its own above the rest, and teaches nothing."""

    @cached_property
    def rules(self) -> list[Rule]:
        puzzle, learnt = self.lesson.rules, self.lesson.plan
        usual = Views.of(puzzle, [each.at for each in self.exceptions]).answers(learnt)
        changed = [e for e, said in zip(self.exceptions, usual, strict=True) if e.answer != said]
        plan = [*(_exception(puzzle, each) for each in changed), *learnt]
        # A rule may be left with nothing to do, and the reader of sentences would ask about it.
        shown = [each.at for each in (*changed, *self.lesson.examples)]
        met = Views.joined([Views.of(puzzle, shown), self.lesson.met])
        used = {*met.rule_used(plan).tolist()}
        return [rule for place, rule in enumerate(plan) if place in used or not rule.checks]

    @cached_property
    def text(self) -> str:
        """The plan is in sentences, unless only formulas are short enough to be typed."""
        typed = as_typed(self.rules, self.lesson.rules)
        is_short = len(typed) <= LONGEST_PLAN
        return typed if is_short else "\n".join(rule.code(self.lesson.rules) for rule in self.rules)

    @property
    def can_lose(self) -> bool:
        puzzle = self.lesson.rules
        return self._scored[0][0] < max(puzzle.score.points(*count) for count in puzzle.counts)

    @cached_property
    def worst_deals(self) -> list[tuple[Deal, tuple[int, ...]]]:
        """Lists deals on which the plan does worst, with its answers. The first is its grade's."""
        grade = grade_by_rules(self.text, self.lesson.rules, LONGEST_TABLE)
        found = {grade.worst_deal: grade.worst_answers}
        highest = max(grade.worst, self._scored[0][0])
        found |= {deal: answers for score, deal, answers in self._scored if score <= highest}
        return [*found.items()][:MOST_DEALS_SHOWN]

    @cached_property
    def _scored(self) -> list[tuple[Points, Deal, tuple[int, ...]]]:
        pool = Pool.of(self.lesson.rules)
        answers = map(tuple, pool.play(lambda views: views.answers(self.rules))[1].T.tolist())
        played = zip(pool.deals, answers, strict=True)
        return sorted((pool.rules.score.of(*each), *each) for each in played)


def can_be_an_exception(rules: Rules, at: Situation) -> bool:
    """Its rule names all that the seat knows. With no repeats, it could also make a later foul."""
    return rules.may_repeat and 0 < len(_checks(rules, at)) <= MOST_CHECKS


def _exception(rules: Rules, example: Example) -> Rule:
    assert example.answer is not None
    return Rule((example.at.seat + 1,), _said(rules, example.answer), _checks(rules, example.at))


def _said(rules: Rules, answer: int) -> Term:
    return Term("number" if rules.score.levels and answer != PASS else "hat", answer)


def _checks(rules: Rules, at: Situation) -> tuple[Check, ...]:
    facts = [(Term("worn", seat + 1), Term("hat", hat)) for seat, hat in at.seen.items()]
    if levels := range(rules.score.levels):
        facts = [
            (Term("level", level, of=stack), Term("hat", 1 - ((hats.number or 0) >> level & 1)))
            for stack, hats in facts
            for level in levels
        ]
    facts += [(Term("said", seat), _said(rules, said)) for seat, said in enumerate(at.heard, 1)]
    facts += [
        (Term("told", number if at.told[1:] else None), Term("number", value))
        for number, value in enumerate(at.told, 1)
    ]
    return tuple(Check(subject, "==", value) for subject, value in facts)
