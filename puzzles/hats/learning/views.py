"""Holds many situations as arrays, and works out terms and checks on all of them at once."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import PASS, Rules, Situation
from puzzles.hats.plans.rule import PARITIES, STEPS, Check, Rule, Term, seats_in
from puzzles.simulation import generator

NONE = -(2**31)
"""This stands for what a seat does not know, and for a term that has no value."""

Feature = Term | Check | Callable[["Views"], Numbers]
Flags = NDArray[np.bool_]

_RELATIONS = {
    "==": operator.eq, "!=": operator.ne, ">=": operator.ge,
    "<=": operator.le, ">": operator.gt, "<": operator.lt,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Views:
    """Each array has a column for each situation. Seats count from 0."""

    rules: Rules
    seats: Numbers
    hats: NDArray[np.int32]
    said: NDArray[np.int32]
    told: NDArray[np.int32]
    _values: dict[Feature, Numbers] = field(default_factory=dict)

    @classmethod
    def of(cls, rules: Rules, situations: Sequence[Situation]) -> Self:
        hats, said = np.full((2, rules.seats, len(situations)), NONE, np.int32)
        told = np.full((most_told(rules), len(situations)), NONE, np.int32)
        for place, at in enumerate(situations):
            hats[[*at.seen], place] = [*at.seen.values()]
            said[: len(at.heard), place], told[: len(at.told), place] = at.heard, at.told
        return cls(rules, np.array([at.seat for at in situations], np.int64), hats, said, told)

    @classmethod
    def joined(cls, parts: Sequence["Views"]) -> Self:
        arrays = zip(*((each.hats, each.said, each.told) for each in parts), strict=True)
        hats, said, told = map(np.hstack, arrays)
        return cls(parts[0].rules, np.hstack([each.seats for each in parts]), hats, said, told)

    def __len__(self) -> int:
        return len(self.seats)

    def only(self, chosen: Numbers | Flags) -> Self:
        hats, said, told = (each[:, chosen] for each in (self.hats, self.said, self.told))
        return type(self)(self.rules, self.seats[chosen], hats, said, told)

    def situation(self, place: int) -> Situation:
        hats, said, told = (each[:, place].tolist() for each in (self.hats, self.said, self.told))
        seen = {seat: hat for seat, hat in enumerate(hats) if hat != NONE}
        heard, clues = (tuple(value for value in each if value != NONE) for each in (said, told))
        return Situation(int(self.seats[place]), seen, heard, clues)

    def __getitem__(self, feature: Feature) -> Numbers:
        if feature not in self._values:
            # There are thousands of checks, so each keeps to a byte for a situation.
            kind = np.int8 if isinstance(feature, Check) else np.int64
            self._values[feature] = self._value(feature).astype(kind, copy=False)
        return self._values[feature]

    def _value(self, feature: Feature) -> Numbers | Flags:
        if isinstance(feature, Term):
            return self._term(feature)
        return self._holds(feature) if isinstance(feature, Check) else feature(self)

    def answers(self, plan: Sequence[Rule]) -> Numbers:
        """Returns what a plan says in each situation."""
        used = self.rule_used(plan)
        found = np.full(len(self), PASS)
        for place in np.unique(used[used >= 0]):
            found = np.where(used == place, self[plan[place].answer], found)
        return found

    def rule_used(self, plan: Sequence[Rule]) -> Numbers:
        """Returns the place of the first rule that fits each situation, or -1."""
        found, present = np.full(len(self), -1), {*(self.seats + 1).tolist()}
        for place, rule in reversed([*enumerate(plan)]):
            if seats := present.intersection(seats_in(rule.seats, self.rules)):
                is_for = np.isin(self.seats + 1, [*seats]) & (self[rule.answer] != NONE)
                found[np.all([is_for, *map(self.__getitem__, rule.checks)], axis=0)] = place
        return found

    def _holds(self, check: Check) -> Flags:
        if check.relation in ("alike", "unlike"):
            is_alike: Flags = self[lowest_seen] == self[highest_seen]
            return is_alike if check.relation == "alike" else ~is_alike
        subject = self[check.subject]
        if check.other is None:
            return np.asarray((subject % 2 == PARITIES.index(check.relation)) & (subject != NONE))
        other = self[check.other]
        holds = _RELATIONS[check.relation](subject, other)
        return np.asarray(holds & (np.minimum(subject, other) != NONE))

    def _term(self, term: Term) -> Numbers:
        if term.inner:
            is_known = np.all([self[each] != NONE for each in term.inner], axis=0)
            return np.where(is_known, self._worked_out(term), NONE)
        match term.kind:
            case "worn" | "said":
                return self._at_a_seat(term)
            case "sole":
                return np.where(self[lowest_seen] == self[highest_seen], self[highest_seen], NONE)
            case "me":
                return self.seats + 1
            case "told":
                return np.asarray(self.told[(term.number or 1) - 1])
            case "hat" | "number":
                return np.full(len(self), term.number)
            case "count" | "total":
                return self._added_up(term)
        return self._chosen(term)

    def _at_a_seat(self, term: Term) -> Numbers:
        known, seats = self.hats if term.kind == "worn" else self.said, self.rules.seats
        if not term.where:
            return np.asarray(known[(term.number or 0) - 1])
        others = self.seats + STEPS[term.where] * (term.number or 1)
        goes_round = 1 <= term.seat_for(seats if term.where == "ahead" else 1, self.rules) <= seats
        found = known[others % seats, np.arange(len(self))]
        return np.where(goes_round | (others == others % seats), found, NONE)

    def _added_up(self, term: Term) -> Numbers:
        if term.where == "both":
            seen, heard = (self[Term(term.kind, term.number, each)] for each in ("see", "hear"))
            return seen + heard
        known = self.hats if term.where == "see" else self.said
        if term.kind == "total":
            each = np.maximum(known, 0)
        else:
            each = known != NONE if term.number is None else known == term.number
        return np.asarray(each.sum(axis=0))

    def _chosen(self, term: Term) -> Numbers:
        """Works out the terms that choose among the hats."""
        hats = np.array(self.rules.hats)
        if term.kind == "balance":
            total, low = self[Term("total", where=term.where)], self.rules.hats[0]
            return (-total - low) % (term.number or 1) + low
        counts = self.counts(term.where or "both")
        if term.kind in ("most", "fewest"):
            leads = counts == (counts.max(axis=0) if term.kind == "most" else counts.min(axis=0))
            return np.where(leads.sum(axis=0) == 1, hats[leads.argmax(axis=0)], NONE)
        order = slice(None, None, 1 if term.kind == "lowest" else -1)
        return np.where(counts.all(axis=0), PASS, hats[order][counts[order].argmin(axis=0)])

    def counts(self, source: str) -> Numbers:
        """Returns a row for each hat."""
        return np.array([self[Term("count", hat, source)] for hat in self.rules.hats])

    def _worked_out(self, term: Term) -> Numbers:
        if term.of is None:
            total = sum(map(self.__getitem__, term.plus)) - sum(map(self.__getitem__, term.minus))
            return np.asarray(total % (term.number or 1))
        inner, hats = self[term.of], np.array(self.rules.hats)
        if term.kind == "twice":
            return 2 * inner
        if term.kind == "level":
            return 1 - (inner >> (term.number or 0) & 1)
        places = hats.searchsorted(inner) + (-1 if term.kind == "before" else 1)
        return np.where(inner == PASS, PASS, hats[places % len(hats)])


def most_told(rules: Rules) -> int:
    return max(map(rules.times_told, range(rules.seats)))


def highest_seen(views: Views) -> Numbers:
    return np.asarray(views.hats.max(axis=0))


def lowest_seen(views: Views) -> Numbers:
    highest = views[highest_seen]
    return np.asarray(np.where(views.hats == NONE, highest, views.hats).min(axis=0))


def everything(views: Views) -> Numbers:
    """Numbers each whole situation."""
    return hashed([views.seats, *views.hats, *views.said, *views.told], len(views))


def hashed(columns: Sequence[Numbers | Flags], size: int) -> Numbers:
    """Returns numbers of 64 bits, which are alike where all the columns are."""
    found = np.zeros(size, np.int64)
    for column, factor in zip(columns, _factors(len(columns)), strict=True):
        found += column * factor
    return found


@cache
def _factors(count: int) -> list[Numbers]:
    return [*generator(0).integers(2**63, size=(count, 1)) | 1]
