"""Says what to ask next, and what the plan seems to be, given the examples so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from puzzles.errors import PuzzleError
from puzzles.hats.learning.belief import Belief, Prior, Weights
from puzzles.hats.learning.pool import Pool
from puzzles.hats.learning.views import NONE, Flags, Views, everything
from puzzles.hats.learning.writing import fewest_rules
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import Rules, Situation
from puzzles.hats.plans.rule import Rule, Term
from puzzles.language import _
from puzzles.simulation import generator

SURE = 0.98
MOST_DOUBTED = 4
MOST_EXAMPLES = 250


@dataclass(frozen=True)
class Example:
    at: Situation
    answer: int | None
    """A question that was skipped has no answer, and is not asked again."""


@dataclass(frozen=True)
class Lesson:
    """No two of its examples may be of the same situation."""

    rules: Rules
    examples: Sequence[Example]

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
        rules, (shown, given), grouping = self.rules, self._answered, self._belief.grouping
        answers = self._belief.expected(self.met)
        # Leaving the unknown open makes for fewer rules.
        is_known = (answers != NONE) & (rules.may_repeat | (self.met.said != answers).all(axis=0))
        known = Views.joined([self.met.only(is_known), shown])
        plan = fewest_rules(known, np.hstack([answers[is_known], given]), grouping)
        # Some habits take hundreds of rules to say, where the examples alone take few.
        if not (plan := plan or fewest_rules(shown, given, grouping)):
            raise PuzzleError(_("I can't put those answers into rules. Undo some, and try again."))
        return plan

    @cached_property
    def met(self) -> Views:
        """Situations that the plan never reaches are here too, to keep rules true to its idea."""
        views, chance = self._played[0], generator(0)
        if self.rules.hears and self.rules.may_repeat:
            legal = self.rules.answers
            strayed, __ = Pool.of(self.rules).play(lambda each: chance.choice(legal, len(each)))
            views = Views.joined([views, strayed])
        return views.only(np.unique(views[everything], return_index=True)[1])

    def clash(self) -> tuple[Example, Example] | None:
        """Finds an answer that looks like a slip, and one that it disagrees with."""
        found = self._belief.clash()
        return (self._taught[found[0]], self._taught[found[1]]) if found else None

    @cached_property
    def _taught(self) -> list[Example]:
        return [each for each in self.examples if each.answer is not None]

    @cached_property
    def _answered(self) -> tuple[Views, Numbers]:
        answers = np.array([example.answer for example in self._taught], np.int64)
        return Views.of(self.rules, [example.at for example in self._taught]), answers

    @cached_property
    def _belief(self) -> Belief:
        return Belief(Prior(self.rules), *self._answered)

    def _playing(self, views: Views) -> Numbers:
        answers, legal = self._belief.expected(views), np.array(self.rules.answers)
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
    def _chances(self) -> Weights:
        views, answers = self._played
        # Many deals look alike to a seat, so each situation is weighed only once.
        __, firsts, places = np.unique(views[everything], return_index=True, return_inverse=True)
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
