"""Writes answers to situations as a short list of rules, by a greedy search."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from puzzles.hats.learning import phrases
from puzzles.hats.learning.habits import Group, Grouping
from puzzles.hats.learning.views import Flags, Views
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.clauses import MOST_CHECKS
from puzzles.hats.plans.rule import STEPS, Check, Rule, Seats, Term, seats_in

Phrase = TypeVar("Phrase", Check, Term)
Bits = NDArray[np.uint64]
"""Bits hold a flag for each situation, 64 to a number."""

MOST_RULES_FOR_A_GROUP = 12
MOST_RULES_FOR_A_SEAT = 200
OPENINGS_TRIED = 4


def fewest_rules(
    views: Views, answers: Numbers, grouping: Grouping, most: int = sys.maxsize
) -> list[Rule] | None:
    """`grouping` says which seats are thought to play alike. Returns None if no rules will do."""

    @cache
    def writer(group: Group) -> _Writer:
        is_in = np.isin(views.seats, group)
        return _Writer(views.only(is_in), answers[is_in], group)

    def shortest(splits: Iterable[Sequence[Group]], most: int) -> dict[Group, list[Rule]] | None:
        best = None
        for split in splits:
            found: dict[Group, list[Rule]] = {}
            for place, group in enumerate(split):
                room = most - sum(map(_size, found.values())) - (len(split) - place - 1)
                if room < 1 or not (rules := writer(group).rules(room)):
                    break
                found[group] = rules
            else:
                best, most = found, sum(map(_size, found.values())) - 1
        return best

    by_group: dict[Group, list[Rule]] = {}
    for group in grouping:
        if not (found := shortest(_splits(group), most)):
            return None
        by_group |= found
    everyone = tuple(range(views.rules.seats))
    plan = _merged(by_group, views)
    by_group = shortest([[everyone]], _size(plan) - 1) or by_group
    if not views.rules.may_repeat:
        by_group = {each: _unrepeated(found, each, views.rules) for each, found in by_group.items()}
    return _merged(by_group, views)


def _splits(group: Group) -> Iterator[list[Group]]:
    """The seats at the ends of a line lack a neighbour, and so may need rules of their own."""
    first, middle, last = group[:1], group[1:-1], group[-1:]
    yield [group]
    if middle:
        yield from ([first, group[1:]], [group[:-1], last], [first, middle, last])
    if middle[1:]:
        yield [group[::2], group[1::2]]
    yield [(seat,) for seat in group]


def _unrepeated(found: list[Rule], group: Group, rules: Rules) -> list[Rule]:
    """The rules were fitted to some situations only, and must repeat no answer in any other."""

    def if_unheard(rule: Rule) -> Rule:
        unheard = Check(Term("count", rule.answer.number, "hear"), "==", Term("number", 0))
        is_safe = rule.answer.kind != "hat" or unheard in rule.checks or group == (0,)
        return rule if is_safe else replace(rule, checks=(*rule.checks, unheard))

    safe = [*map(if_unheard, found)]
    if not safe[-1].checks:
        return safe
    if phrases.has_a_missing_hat(rules, group):
        return [*safe, Rule("all", Term("lowest"))]
    *some, last = (Rule("all", Term("hat", hat)) for hat in rules.hats[: group[-1] + 1])
    return [*dict.fromkeys([*safe, *map(if_unheard, some), last])]


def _merged(by_group: dict[Group, list[Rule]], views: Views) -> list[Rule]:
    """Groups that have the same rules become one."""
    by_rules, rules = dict[tuple[Rule, ...], list[int]](), views.rules
    for group, found in sorted(by_group.items()):
        by_rules.setdefault(tuple(found), []).extend(seat + 1 for seat in group)
    names: list[Seats] = ["odd", "even", "all"] if rules.seats > 3 else ["all"]
    by_seats = {seats_in(name, rules): name for name in names}
    return [
        replace(rule, seats=by_seats.get(tuple(sorted(seats)), tuple(sorted(seats))))
        for found, seats in by_rules.items()
        for rule in found
    ]


class _Writer:
    """Writes the rules of one group. Its arrays have a column for each situation."""

    def __init__(self, views: Views, answers: Numbers, group: Group) -> None:
        self._views, self._group = views, group
        self._terms = _distinct(phrases.answers(views, group, answers), views)
        self._right = np.array([views[term] == answers for term in self._terms])
        self._may_end = np.array(
            [phrases.always_answers(term, views.rules, group) for term in self._terms]
        )

    def rules(self, most: int) -> list[Rule] | None:
        """Returns None if it finds no rules within this size."""
        longest = MOST_RULES_FOR_A_GROUP if self._group[1:] else MOST_RULES_FOR_A_SEAT
        hits = np.where(self._may_end, self._right.sum(axis=1), -1)
        constants = [n for n, term in enumerate(self._terms) if term.kind in ("hat", "number")]
        endings = [
            *(n for n in constants if self._terms[n].number == PASS),
            *sorted(constants, key=lambda n: -hits[n])[:2],
            int(hits.argmax()),
        ]
        best = None
        for ending in dict.fromkeys(endings):
            rules = self._ending_in(ending, min(most, longest))
            if rules and _size(rules) <= most:
                best, most = rules, _size(rules) - 1
        return best

    def _ending_in(self, ending: int, most: int) -> list[Rule] | None:
        """Each rule takes as many as it can of the situations that the ending would get wrong."""
        left, rules = np.ones(len(self._views), bool), list[Rule]()
        while not (fits := self._right[:, left].all(axis=1) & self._may_end).any():
            found = self._next_rule(left, ~self._right[ending]) if len(rules) + 1 < most else None
            if found is None:
                return None
            term, checks = found
            rules.append(_rule(self._terms[term], tuple(self._checks[n] for n in checks)))
            left &= ~np.all([self._views[check] for check in rules[-1].checks], axis=0)
        return [*rules, Rule("all", self._terms[int(fits.argmax())])]

    def _next_rule(self, left: Flags, is_wanted: Flags) -> tuple[int, list[int]] | None:
        if not self._checks:
            return None
        holds = self._holds
        good, bad = _packed(self._right & is_wanted & left), _packed(~self._right & left)
        gains = np.array([_gains(holds, *each) for each in zip(good, bad, strict=True)])
        flawless = [
            _count(holds & g) * (_count(holds & b) == 0) for g, b in zip(good, bad, strict=True)
        ]
        openings = [np.argmax(flawless), *np.argsort(-gains, None, "stable")[:OPENINGS_TRIED]]
        best, most = None, (0, 0)
        for term, check in zip(*np.unravel_index(openings, gains.shape), strict=True):
            checks = _narrowed([int(check)], holds, good[term], bad[term])
            if checks is not None:
                worth = int(_count(_all(holds[checks]) & good[term])), -len(checks)
                if worth > most:
                    best, most = (int(term), checks), worth
        return best

    @cached_property
    def _checks(self) -> list[Check]:
        return _distinct(phrases.checks(self._views, self._group), self._views)

    @cached_property
    def _holds(self) -> Bits:
        return _packed(np.array([self._views[check] != 0 for check in self._checks]))


def _rule(answer: Term, checks: tuple[Check, ...]) -> Rule:
    """Where all the hats in sight are alike, none of them needs naming."""
    if any(check.relation == "alike" for check in checks):
        if answer.kind == "worn" or answer == Term("most", where="see"):
            answer = Term("sole")
        elif answer.of and answer.of.kind == "worn":
            answer = replace(answer, of=Term("sole"))
    return Rule("all", answer, checks)


def _narrowed(checks: list[int], holds: Bits, good: Bits, bad: Bits) -> list[int] | None:
    """Adds checks until the rule is never wrong, and then drops those that it can do without."""
    while (bad & (fits := _all(holds[checks]))).any():
        gains = _gains(holds, good & fits, bad & fits)
        if gains.max() <= 0 or len(checks) == MOST_CHECKS - 1:
            return None
        checks = [*checks, int(gains.argmax())]
    for check in checks:
        rest = [other for other in checks if other != check]
        if rest and not (bad & _all(holds[rest])).any():
            checks = rest
    return sorted(checks)


def _gains(holds: Bits, good: Bits, bad: Bits) -> NDArray[np.float64]:
    """Weighs how much surer each check makes a rule by how many hits it keeps, as FOIL does."""
    hits, misses = _count(holds & good), _count(holds & bad)
    now, before = (
        np.log((right + 1e-9) / (right + wrong + 1e-9))
        for right, wrong in ((hits, misses), (_count(good), _count(bad)))
    )
    return np.asarray(hits * (now - before)).round(3)


def _packed(flags: Flags) -> Bits:
    padded = np.pad(flags, [(0, 0), (0, -flags.shape[1] % 64)])
    return np.packbits(padded, axis=1).view(np.uint64)


def _count(bits: Bits) -> Numbers:
    return np.asarray(np.bitwise_count(bits).sum(axis=-1, dtype=np.int64))


def _all(bits: Bits) -> Bits:
    return np.asarray(np.bitwise_and.reduce(bits))


def _distinct(candidates: Iterable[Phrase], views: Views) -> list[Phrase]:
    """Of the phrases that agree in every situation, only the first is kept."""
    found: dict[bytes, Phrase] = {}
    for each in candidates:
        found.setdefault(views[each].tobytes(), each)
    return list(found.values())


def _size(rules: Sequence[Rule]) -> int:
    """A second check, or one about a neighbour, is harder to read than one more rule."""
    checks = [check for rule in rules for check in rule.checks]
    nearby = sum(check.subject.where in STEPS for check in checks)
    return nearby + sum(max(1, 2 * len(rule.checks) - 1) for rule in rules)
