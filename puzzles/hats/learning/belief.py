"""Weighs every way of playing against the examples, by Bayes' rule.

A habit keeps its weight, times one over the number of answers for each entry of its table that
the examples fill. It is dropped if they give one entry two answers.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzles.hats.learning.habits import Group, Grouping, Habit, groupings, habits
from puzzles.hats.learning.views import NONE, Flags, Views, hashed
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import PASS, Rules, Situation

Weights = NDArray[np.float64]

SHARING = 0.3
"""This is the chance that all groups have the same habit, each with a table of its own."""
SLIP = 1 / 300
"""A way of playing that all examples but one agree with keeps this share of its weight."""
MOST_CONSULTED = 250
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


@dataclass(frozen=True)
class Table:
    """A table is what the examples of one group say about one habit."""

    habit: Habit
    keys: Numbers
    entries: Numbers

    def answers(self, views: Views) -> Numbers:
        """Returns NONE where no example has filled the entry."""
        if not len(self.keys):
            return np.full(len(views), NONE)
        starts = _starts(self.habit, views)
        keys, legal = _keys(self.habit, views, starts), _guesses(views.rules)
        places = self.keys.searchsorted(keys) % len(self.keys)
        entries = self.entries[places]
        found = legal[(entries + np.maximum(starts, 0)) % len(legal)]
        found[entries == len(legal)] = PASS
        return np.where(self.keys[places] == keys, found, NONE)


class Belief:
    def __init__(self, prior: Prior, examples: Views, answers: Numbers) -> None:
        self._prior, self._examples = prior, examples
        starts = np.array([_starts(habit, examples) for habit in prior.habits])
        keys = np.array([_keys(h, examples, s) for h, s in zip(prior.habits, starts, strict=True)])
        legal = _guesses(examples.rules)
        steps = (legal.searchsorted(answers) - np.maximum(starts, 0)) % len(legal)
        self._filled = keys << _ENTRY_BITS | np.where(answers == PASS, len(legal), steps)
        """Each habit has, for each example, a key and its entry in one number."""
        self._is_in = prior.has_seat[:, examples.seats]
        self._fits, self._slips = self._likelihoods()

    @cached_property
    def likeliest(self) -> dict[Group, Table]:
        weights, grouping = self._posterior
        places = map(self._prior.groups.index, grouping)
        return {self._prior.groups[g]: self._table(g, int(weights[g].argmax())) for g in places}

    @property
    def grouping(self) -> Grouping:
        return self._posterior[1]

    def agreement(self, views: Views, answers: Numbers) -> Weights:
        """Returns the chance that the player would give each of these answers."""
        weights, guess = self._posterior[0], 1 / len(views.rules.answers)
        has_seat, is_taught = self._prior.has_seat, np.asarray(self._is_in.any(axis=1))
        whole = (weights.sum(axis=1) * ~is_taught @ has_seat)[views.seats] + 1e-12
        agreed, taught = whole * guess, weights * is_taught[:, None]
        heaviest = np.argsort(-taught, axis=None, kind="stable")[:MOST_CONSULTED]
        for group, habit in zip(*np.unravel_index(heaviest, taught.shape), strict=True):
            if taught[group, habit] < 1e-5:
                break
            weight = taught[group, habit] * has_seat[group][views.seats]
            expected = self._table(group, habit).answers(views)
            agreed += weight * np.where(expected == NONE, guess, expected == answers)
            whole += weight
        return np.asarray(agreed / whole)

    def alike(self, at: Situation) -> Flags:
        """Tells which examples fill the entry that the likeliest plan uses in this situation."""
        group = next(each for each in self.grouping if at.seat in each)
        habit, here = self.likeliest[group].habit, Views.of(self._examples.rules, [at])
        keys, key = (_keys(habit, each, _starts(habit, each)) for each in (self._examples, here))
        return np.asarray((keys == key) & np.isin(self._examples.seats, group))

    def clash(self) -> tuple[int, int] | None:
        """Finds two examples that disagree, if a slip is likelier than any plan that fits both."""
        weights, __ = self._weighed(np.logaddexp(self._fits, self._slips + np.log(SLIP)))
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

    def _table(self, group: int, habit: int) -> Table:
        filled = np.sort(self._filled[habit, self._is_in[group]])
        entries = filled % 2**_ENTRY_BITS
        return Table(self._prior.habits[habit], filled >> _ENTRY_BITS, entries)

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


def _guesses(rules: Rules) -> Numbers:
    return np.array([answer for answer in rules.answers if answer != PASS])


def _starts(habit: Habit, views: Views) -> Numbers:
    """Returns each start's place among the answers, or -1 where it is none of them."""
    if habit.start is None:
        return np.full(len(views), -1)
    legal, starts = _guesses(views.rules), views[habit.start]
    places = legal.searchsorted(starts) % len(legal)
    return np.where(legal[places] == starts, places, -1)


def _keys(habit: Habit, views: Views, starts: Numbers) -> Numbers:
    return hashed([starts < 0, *(views[each] for each in habit.look)], len(views)) >> _ENTRY_BITS
