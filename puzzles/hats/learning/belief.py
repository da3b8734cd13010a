"""Weighs every way of playing against the examples, by Bayes' rule.

A habit keeps its weight, times one over the number of answers for each entry of its table that
the examples fill. It is dropped if they give one entry two answers.
"""

from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from puzzles.hats.learning.habits import Grouping, Habit, groupings, habits
from puzzles.hats.learning.views import NONE, Views, hashed
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import PASS, Rules

Weights = NDArray[np.float64]

SHARING = 0.3
"""This is the chance that all groups have the same habit, each with a table of its own."""
SLIP = 1 / 300
"""This is the chance of a slip. It is low, since a false alarm interrupts the player."""
MOST_CONSULTED, NEGLIGIBLE = 250, 1e-5
_ENTRY_BITS = 16


class Prior:
    def __init__(self, rules: Rules) -> None:
        by_habit, by_grouping = habits(rules), groupings(rules)
        self.habits, self.groupings = [*by_habit], [*by_grouping]
        self.groups = sorted({group for grouping in by_grouping for group in grouping})
        self.of_habits, self.of_groupings = (
            np.log(np.array([*each.values()]) / sum(each.values()))
            for each in (by_habit, by_grouping)
        )
        places = {group: place for place, group in enumerate(self.groups)}
        self.members = [[places[group] for group in grouping] for grouping in by_grouping]
        self.has_seat = np.zeros((len(self.groups), rules.seats), bool)
        for place, group in enumerate(self.groups):
            self.has_seat[place, [*group]] = True


class _Lookup:
    """This is where some situations fall in one habit's table."""

    def __init__(self, habit: Habit, views: Views) -> None:
        self._legal = legal = np.array([each for each in views.rules.answers if each != PASS])
        self._starts, columns = np.zeros(len(views), np.int64), [views[f] for f in habit.look]
        if habit.start is not None:
            places = legal.searchsorted(views[habit.start]) % len(legal)
            is_a_hat = legal[places] == views[habit.start]
            self._starts, columns = places * is_a_hat, [*columns, is_a_hat.astype(np.int64)]
        self.keys = hashed(columns, len(views)) >> _ENTRY_BITS

    def filled(self, answers: Numbers) -> Numbers:
        """Returns each key, and the entry that gives this answer there, in one number."""
        steps = (self._legal.searchsorted(answers) - self._starts) % len(self._legal)
        entries = np.where(answers == PASS, len(self._legal), steps)
        return np.asarray(self.keys << _ENTRY_BITS | entries)

    def answers(self, filled: Numbers, places: Numbers) -> Numbers:
        """Reads a filled table in some of the situations. An empty entry gives NONE."""
        if not len(filled):
            return np.full(len(places), NONE)
        filled, keys, legal = np.sort(filled), self.keys[places], self._legal
        nearest = filled.take(filled.searchsorted(keys << _ENTRY_BITS), mode="clip")
        entries = nearest & 2**_ENTRY_BITS - 1
        found = legal.take(entries + self._starts[places], mode="wrap")
        found[entries == len(legal)] = PASS
        return np.where(nearest >> _ENTRY_BITS == keys, found, NONE)


class Belief:
    def __init__(self, prior: Prior, examples: Views, answers: Numbers) -> None:
        self._prior, self._examples = prior, examples
        self._filled = np.array([_Lookup(each, examples).filled(answers) for each in prior.habits])
        self._is_in = prior.has_seat[:, examples.seats]
        self._fits, self._slips = self._likelihoods()

    @property
    def grouping(self) -> Grouping:
        return self._posterior[1]

    def expected(self, views: Views) -> Numbers:
        """Returns the likeliest plan's answers, or NONE where it has none."""
        answers, groups = np.full(len(views), NONE), self._group_of_seat[views.seats]
        for group in np.unique(groups):
            habit, places = self._likeliest[group], np.flatnonzero(groups == group)
            lookup = _Lookup(self._prior.habits[habit], views)
            answers[places] = lookup.answers(self._filled[habit, self._is_in[group]], places)
        return answers

    def agreement(self, views: Views, answers: Numbers) -> Weights:
        """Returns the chance that the player would give each of these answers."""
        weights, guess = self._posterior[0], 1 / len(views.rules.answers)
        has_seat, is_taught = self._prior.has_seat, np.asarray(self._is_in.any(axis=1))
        whole = (weights.sum(axis=1) * ~is_taught @ has_seat)[views.seats] + 1e-12
        agreed, weights = whole * guess, weights * is_taught[:, None]
        heaviest = np.argpartition(-weights, min(MOST_CONSULTED, weights.size - 1), None)[
            :MOST_CONSULTED
        ]
        lookup = cache(lambda habit: _Lookup(self._prior.habits[habit], views))
        places_of = cache(lambda group: np.flatnonzero(has_seat[group][views.seats]))
        for group, habit in zip(*np.unravel_index(np.sort(heaviest), weights.shape), strict=True):
            if (weight := weights[group, habit]) > NEGLIGIBLE:
                places = places_of(group)
                found = lookup(habit).answers(self._filled[habit, self._is_in[group]], places)
                agreed[places] += weight * np.where(found == NONE, guess, found == answers[places])
                whole[places] += weight
        return np.asarray(agreed / whole)

    def clash(self) -> tuple[int, int] | None:
        """Finds two examples that disagree, if a slip is likelier than any plan that fits both."""
        slip = np.log(SLIP / (len(self._examples.rules.answers) - 1))
        weights, __ = self._weighed(np.logaddexp(self._fits, self._slips + slip))
        slipped = weights * np.isfinite(self._slips)
        if (slipped.sum(axis=1) @ self._prior.has_seat).max() < 1 / 2:
            return None
        group, habit = np.unravel_index(slipped.argmax(), slipped.shape)
        places = np.flatnonzero(self._is_in[group])
        filled = self._filled[habit, places]
        keys = filled >> _ENTRY_BITS
        differ = (filled[:, None] != filled) & (keys[:, None] == keys)
        odd = differ.sum(axis=1).argmax()
        return int(places[odd]), int(places[differ[odd]][-1])

    @cached_property
    def _likeliest(self) -> Numbers:
        """Each group has its likeliest habit."""
        return np.asarray(self._posterior[0].argmax(axis=1))

    @cached_property
    def _group_of_seat(self) -> Numbers:
        members = np.array(self._prior.members[self._prior.groupings.index(self.grouping)])
        return np.asarray(members[self._prior.has_seat[members].argmax(axis=0)])

    def _likelihoods(self) -> tuple[Weights, Weights]:
        """Returns logarithms by group and habit: where all examples fit, and where all but one."""
        fits = np.zeros((len(self._is_in), len(self._filled)))
        slips = np.full_like(fits, -np.inf)
        for group in np.flatnonzero(self._is_in.any(axis=1)):
            filled = np.sort(self._filled[:, self._is_in[group]], axis=1)
            changes = np.ones((len(filled), filled.shape[1] + 1), bool)
            changes[:, 1:-1] = filled[:, 1:] != filled[:, :-1]
            is_new_key = np.diff(filled >> _ENTRY_BITS, axis=1) != 0
            disputes = changes[:, 1:-1] & ~is_new_key
            is_lone = (disputes & (changes[:, :-2] | changes[:, 2:])).any(axis=1)
            cost = -(1 + is_new_key.sum(axis=1)) * np.log(len(self._examples.rules.answers))
            fits[group] = np.where(disputes.any(axis=1), -np.inf, cost)
            slips[group] = np.where(is_lone & (disputes.sum(axis=1) == 1), cost, -np.inf)
        return fits, slips

    @cached_property
    def _posterior(self) -> tuple[Weights, Grouping]:
        return self._weighed(self._fits)

    def _weighed(self, fits: Weights) -> tuple[Weights, Grouping]:
        """Returns the chance that each group has each habit, and the likeliest grouping."""
        prior = self._prior
        apart = fits + prior.of_habits
        peaks = apart.max(axis=1, keepdims=True)
        apart = np.exp(apart - peaks)
        totals = apart.sum(axis=1, keepdims=True)
        evidence = (np.log(totals) + peaks).ravel()
        each = np.array([evidence[members].sum() for members in prior.members])
        each += prior.of_groupings + np.log(1 - SHARING)
        shared = np.array([fits[members].sum(axis=0) for members in prior.members])
        shared += prior.of_groupings[:, None] + prior.of_habits + np.log(SHARING)
        peak = max(each.max(), shared.max())
        each, shared = np.exp(each - peak), np.exp(shared - peak)
        weights, by_grouping = np.zeros_like(fits), each + shared.sum(axis=1)
        for members, own, same in zip(prior.members, each, shared, strict=True):
            weights[members] += own * apart[members] / totals[members] + same
        return weights / by_grouping.sum(), prior.groupings[int(by_grouping.argmax())]
