"""Says what to ask next, and what the plan seems to be, given the examples so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from puzzles.hats.formulas.tidying import LONGEST_PLAN, LONGEST_TABLE
from puzzles.hats.learning.belief import Belief, Prior, Weights
from puzzles.hats.learning.pool import Pool
from puzzles.hats.learning.views import NONE, Flags, Views, everything
from puzzles.hats.learning.writing import fewest_rules
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import Deal, Points, Rules, Situation
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.plans.rule import Rule, Term
from puzzles.hats.plans.wording import as_typed
from puzzles.simulation import generator

SURE = 0.98
MOST_DOUBTED = 4
MOST_EXAMPLES = 250
MOST_DEALS_SHOWN = 100


@dataclass(frozen=True)
class Example:
    at: Situation
    answer: int | None
    """A question that was skipped has no answer, and is not asked again."""
    is_exception: bool = False
    """An exception holds in its own situation, and teaches nothing about any other."""


@dataclass(frozen=True)
class Lesson:
    """Two of its examples may be of the same situation only if the later is an exception."""

    rules: Rules
    examples: Sequence[Example]

    @cached_property
    def in_force(self) -> list[Example]:
        """An example that an exception overrides still teaches, but is left out here."""
        excepted = [each.at for each in self.examples if each.is_exception]
        return [each for each in self.examples if each.is_exception or each.at not in excepted]

    @property
    def is_sure(self) -> bool:
        return bool((self._chances[self._is_open] >= SURE).all())

    @property
    def progress(self) -> float:
        """Progress goes from 0, where each answer is a blind guess, to 1 once it is sure."""
        most, least = np.log([1 - 1 / (len(self.rules.answers) + 1), 1 - SURE])
        doubts = np.log(np.maximum(1 - self._chances, 1 - SURE))
        to_go = np.minimum((doubts - least) / (most - least), 1) * self._is_open
        return float(1 - (to_go.mean() + to_go.max()) / 2)

    @cached_property
    def least_sure(self) -> Situation | None:
        """Returns None once every situation has been asked about."""
        chances = np.where(self._is_open, self._chances, 1)
        by_seat, reach = chances.reshape(self.rules.seats, -1), np.ones_like(chances)
        if self.rules.hears:
            # A situation may never come up if it follows an answer that is still in doubt.
            earlier = np.minimum.accumulate(by_seat[:-1], axis=0).ravel()
            reach[by_seat.shape[1] :] = earlier**4
        worth = np.where(self._is_open, (1 - chances) * reach, -1).round(9)
        place = int(worth.argmax())
        return self._played[0].situation(place) if self._is_open[place] else None

    @cached_property
    def plan(self) -> list[Rule]:
        """This is the likeliest plan. It gives every answer that it was shown."""
        views = self._played[0].only(self._distinct[0])
        answers = self._played[1].ravel()[self._distinct[0]]
        if self.rules.may_repeat:
            # Situations that the plan never reaches keep the rules true to the player's idea.
            views = Views.joined([views, *self._strayed()])
            answers = self._expected(views)
        # Leaving the unknown open makes for fewer rules.
        is_known, (shown, given) = answers != NONE, self._answered
        known = Views.joined([views.only(is_known), shown])
        grouping = self._belief.grouping
        plan = fewest_rules(known, np.hstack([answers[is_known], given]), grouping)
        # Some habits take hundreds of rules to say, but the examples alone never do.
        return plan or fewest_rules(shown, given, grouping) or []

    @cached_property
    def text(self) -> str:
        """The plan is in sentences, unless only formulas are short enough to be typed."""
        typed = as_typed(self.plan, self.rules)
        is_short = len(typed) <= LONGEST_PLAN
        return typed if is_short else "\n".join(rule.code(self.rules) for rule in self.plan)

    @property
    def can_lose(self) -> bool:
        score = self.rules.score
        return self._scored[0][0] < max(score.points(*count) for count in self.rules.counts)

    @cached_property
    def worst_deals(self) -> list[tuple[Deal, tuple[int, ...]]]:
        """Lists deals on which the plan does worst, with its answers. The first is its grade's."""
        grade = grade_by_rules(self.text, self.rules, LONGEST_TABLE)
        found = {grade.worst_deal: grade.worst_answers}
        highest = max(grade.worst, self._scored[0][0])
        found |= {deal: answers for score, deal, answers in self._scored if score <= highest}
        return [*found.items()][:MOST_DEALS_SHOWN]

    @cached_property
    def _scored(self) -> list[tuple[Points, Deal, tuple[int, ...]]]:
        pool = Pool.of(self.rules)
        answers = map(tuple, pool.play(lambda views: views.answers(self.plan))[1].T.tolist())
        played = zip(pool.deals, answers, strict=True)
        return sorted((self.rules.score.of(*each), *each) for each in played)

    def clash(self) -> tuple[Example, Example] | None:
        """Finds an answer that looks like a slip, and one that it disagrees with."""
        found = self._belief.clash()
        return (self._taught[found[0]], self._taught[found[1]]) if found else None

    def alike(self, at: Situation) -> list[Example]:
        """Returns the examples from which the plan's answer in a situation was learnt."""
        if not self._taught:
            return []
        flags = self._belief.alike(at)
        return [example for example, flag in zip(self._taught, flags, strict=True) if flag]

    @cached_property
    def _taught(self) -> list[Example]:
        return [each for each in self.examples if each.answer is not None and not each.is_exception]

    @cached_property
    def _answered(self) -> tuple[Views, Numbers]:
        return self._as_arrays([each for each in self.in_force if each.answer is not None])

    def _as_arrays(self, examples: Sequence[Example]) -> tuple[Views, Numbers]:
        answers = np.array([example.answer for example in examples], np.int64)
        return Views.of(self.rules, [example.at for example in examples]), answers

    @cached_property
    def _belief(self) -> Belief:
        return Belief(Prior(self.rules), *self._as_arrays(self._taught))

    def _expected(self, views: Views) -> Numbers:
        """Returns the likeliest plan's answers, or NONE where it has none."""
        answers = self._belief.expected(views)
        for each in self.examples:
            if each.is_exception and each.answer is not None:
                [whole] = everything(Views.of(self.rules, [each.at]))
                answers[views[everything] == whole] = each.answer
        return answers

    def _strayed(self) -> list[Views]:
        if not self.rules.hears:
            return []
        chance, legal = generator(0), self.rules.answers
        views, __ = Pool.of(self.rules).play(lambda views: chance.choice(legal, len(views)))
        return [views.only(np.unique(views[everything], return_index=True)[1])]

    def _playing(self, views: Views) -> Numbers:
        answers, legal = self._expected(views), np.array(self.rules.answers)
        if self.rules.may_repeat:
            return np.where(answers == NONE, legal[-1], answers)
        is_unsaid = (views.said[:, None] != legal[:, None]).all(axis=0)
        missing = views[Term("lowest")]
        spare = np.where(missing >= 0, missing, legal[is_unsaid.argmax(axis=0)])
        return np.where((answers == NONE) | (views.said == answers).any(axis=0), spare, answers)

    @cached_property
    def _played(self) -> tuple[Views, Numbers]:
        return Pool.of(self.rules).play(self._playing)

    @cached_property
    def _distinct(self) -> tuple[Numbers, Numbers]:
        """Many deals look alike to a seat, so each situation is weighed only once."""
        __, firsts, places = np.unique(self._played[0][everything], True, True)
        return firsts, places

    @cached_property
    def _chances(self) -> Weights:
        (views, answers), (firsts, places) = self._played, self._distinct
        chances = self._belief.agreement(views.only(firsts), answers.ravel()[firsts])
        # A player skips what cannot happen, so an answer that led there may be wrong.
        by_seat = places.reshape(self.rules.seats, -1)
        skipped = Views.of(self.rules, [each.at for each in self.examples if each.answer is None])
        for whole in skipped[everything]:
            for place in np.flatnonzero(views[everything] == whole)[: self.rules.hears]:
                seat, deal = divmod(place, by_seat.shape[1])
                chances[by_seat[:seat, deal][-MOST_DOUBTED:]] *= 0.6
        return chances[places]

    @cached_property
    def _is_open(self) -> Flags:
        asked = Views.of(self.rules, [example.at for example in self.examples])
        return ~np.isin(self._played[0][everything], asked[everything])
