"""Lists the ways in which a team might play, each with a weight that favours the simple ones.

The seats fall into groups, and each group has a habit.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, product

import numpy as np

from puzzles.hats.learning import vocabulary as terms
from puzzles.hats.learning.views import (
    NONE,
    Feature,
    Flags,
    Views,
    everything,
    highest_seen,
    lowest_seen,
)
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.rule import Check, Term

Look = tuple[Feature, ...]
Group = tuple[int, ...]
Grouping = tuple[Group, ...]

HIGHEST_THRESHOLD = 8
_ALIKE = Check(Term("count", where="see"), "alike")
_SILENCE = Check(Term("count", PASS, "hear"), "==", Term("count", where="hear"))


@dataclass(frozen=True)
class Habit:
    """A habit looks at something, and has a free table with an entry for each thing it may find.

    An entry is an answer or, where the `start` is a hat, how many hats to count on from that.
    """

    look: Look
    start: Feature | None = None


def groupings(rules: Rules) -> dict[Grouping, float]:
    seats, found = tuple(range(rules.seats)), dict[Grouping, float]()
    first, middle, last, half = seats[:1], seats[1:-1], seats[-1:], rules.seats // 2
    few = seats if rules.seats <= terms.MOST_SEATS_NAMED else (0, 1, 2)
    alone = [(seat,) for seat in seats]
    ways: list[tuple[float, list[Sequence[Group]]]] = [
        (10, [[seats]]),
        (5 if rules.hears else 1, [[first, seats[1:]]]),
        (1, [[seats[:-1], last]]),
        (0.5, [[first, middle, last]]),
        (1.5, [[seats[:half], seats[half:]], [seats[:-half], seats[-half:]]]),
        (2, [[seats[::2], seats[1::2]]]),
        (0.3, [[seats[:-1:2], seats[1:-1:2], last]]),
        (0.1, [[seats[::3], seats[1::3], seats[2::3]]]),
        (0.3, [[seats[:cut], seats[cut:]] for cut in few]),
        (0.5, [[(seat,), seats[:seat] + seats[seat + 1 :]] for seat in few]),
        (0.3, [[*alone[:2], seats[2:]], [seats[:-2], *alone[-2:]]]),
        (1, [alone]),
    ]
    for weight, alike in ways:
        for groups in alike:
            grouping = tuple(sorted(filter(None, groups)))
            found[grouping] = found.get(grouping, 0) + weight / len(alike)
    return found


def habits(rules: Rules) -> dict[Habit, float]:
    found: dict[Habit, float] = {}
    plain = [*_shared_out(_stack_looks(rules) if rules.score.levels else _looks(rules))]
    plain += _shared_out(_single_looks(rules))
    every = [(weight, Habit(look)) for weight, look in plain]
    every += [(weight, Habit((), start)) for weight, (start,) in _shared_out(_starts(rules))]
    for (share, gate), (weight, habit) in product(_shared_out(_gates(rules)), every):
        both = Habit((*gate, *habit.look), habit.start)
        found[both] = found.get(both, 0) + share * weight
    return found | {Habit((everything,)): 2}


Kinds = Iterator[tuple[float, Iterable[Look]]]
"""Each kind of look has a weight, which its members share."""


def _shared_out(kinds: Kinds) -> Iterator[tuple[float, Look]]:
    for weight, looks in kinds:
        counts = Counter(looks)
        yield from ((weight * count / counts.total(), look) for look, count in counts.items())


def _each(features: Iterable[Feature]) -> list[Look]:
    return [(feature,) for feature in features]


def _gates(rules: Rules) -> Kinds:
    """A gate is looked at along with anything else."""
    yield 1, [()]
    yield 0.05, [(_ALIKE,)]
    yield 0.5, _each(terms.clues(rules))
    if rules.hears:
        yield 0.1, _each([terms.FIRST_ANSWER, terms.LAST_ANSWER])
    if rules.hears and rules.may_pass:
        yield 0.7, [(_SILENCE,)]


def _single_looks(rules: Rules) -> Kinds:
    worn, clues = terms.by_number(rules, "worn"), terms.clues(rules)
    yield 15, [()]
    yield 5, _each(terms.neighbours(rules))
    yield 1, _each(terms.by_distance(rules))
    yield 4, _each([*worn, *terms.by_number(rules, "said")])
    yield 1, [(terms.AHEAD, terms.BEHIND)]
    yield 1, combinations(worn, 2)
    yield 1, [(_in_order,)]
    yield 2, [tuple(clues)] * bool(clues)
    yield 2, _each(Check(clue, "odd") for clue in clues)


def _looks(rules: Rules) -> Kinds:
    hats, most = terms.counted(rules), min(rules.seats, HIGHEST_THRESHOLD)
    for source, share in zip(terms.sources(rules), (1, 0.5, 0.3), strict=False):
        counts, total = [Term("count", hat, source) for hat in hats], Term("total", where=source)
        some = [Check(count, ">=", Term("number", 1)) for count in counts]
        limits = product(counts, (">=", "=="), (Term("number", n) for n in range(1, most)))
        yield 6 * share, [tuple(counts)]
        yield 3 * share, [tuple(some)]
        yield 4 * share, _each(some)
        yield 1 * share, _each(counts)
        yield 3 * share, _each(Check(count, "odd") for count in counts)
        yield 1 * share, _each(Check(*limit) for limit in limits)
        yield 0.5 * share, _each([total, Check(total, "odd")])
        yield 2 * share, [(terms.remainder((total,), (), rules),)]
    yield 2, _each(term for term in terms.choices(rules) if term.where)
    yield 1, [(_ALIKE,)]
    yield 0.5, _each(Check(one, "==", other) for one, other in _pairs(rules))
    for weight, scopes in _scopes(rules) if rules.colours <= 4 else ():
        tallies = [[partial(_count_among, scope, hat) for hat in hats] for scope in scopes]
        yield weight, map(tuple, tallies)
        yield weight / 2, _each(partial(_is_some, count) for row in tallies for count in row)


def _scopes(rules: Rules) -> Iterator[tuple[float, list[Flags]]]:
    """A scope says, for each seat, whose hats it counts."""
    other, me = np.indices((rules.seats, rules.seats))
    ahead, half = (other - me) % rules.seats, rules.seats // 2
    is_in_my_half = (other < half) == (me < half)
    ends = range(1, rules.seats - 1) if rules.seats <= terms.MOST_SEATS_NAMED else ()
    yield 1, [scope for end in ends for scope in (other >= end, other < rules.seats - end)]
    yield 0.5, [other < me, other > me, is_in_my_half, ~is_in_my_half]
    yield 0.5, [ahead > 1, ahead < rules.seats - 1, ahead < 3, np.minimum(ahead, ahead.T) == 1]


def _stack_looks(rules: Rules) -> Kinds:
    stacks, levels = [terms.AHEAD, *terms.by_number(rules, "worn")], range(rules.score.levels)
    yield 4, _each(Term("level", level, of=stack) for stack in stacks for level in levels)
    ways = product(stacks, (0, 1), (levels, levels[::-1]))
    yield 10, _each(partial(_first_level, *way) for way in ways)


def _starts(rules: Rules) -> Kinds:
    named = [*terms.by_number(rules, "worn"), *terms.by_number(rules, "said")]
    if rules.score.levels:
        ways = product([terms.AHEAD, terms.BEHIND], (0, 1), [range(rules.score.levels)])
        yield 5, _each(partial(_first_level, *way) for way in ways)
        return
    sums = [terms.remainder(plus, minus, rules) for plus, minus in terms.sums(rules)]
    totals = 2 * len(terms.sources(rules))
    yield 8, _each(terms.neighbours(rules))
    yield 1.5, _each(terms.by_distance(rules))
    yield 4, _each(named)
    yield 4, _each(terms.clues(rules))
    yield 5, _each(terms.choices(rules))
    yield 0.5, _each(partial(_mirrored, kind) for kind in ["worn", *["said"] * rules.hears])
    ties = product((each for each in terms.choices(rules) if each.where), terms.neighbours(rules))
    yield 0.5, _each(partial(_or_else, *tie) for tie in ties)
    yield 1, _each([highest_seen, lowest_seen])
    yield 0.5, _each(partial(_commonest, step) for step in (1, -1) if terms.counted(rules))
    yield 5, _each(partial(_wrapped, each) for each in sums[:totals])
    yield 3, _each(partial(_wrapped, each) for each in sums[totals:])


def _pairs(rules: Rules) -> Iterator[tuple[Term, Term]]:
    yield from combinations(terms.neighbours(rules), 2)
    yield from combinations(terms.by_number(rules, "worn"), 2)


def _in_order(views: Views) -> Numbers:
    """Numbers the hats in sight as a row, whichever seats wear them."""
    row = np.zeros(len(views), np.int64)
    for hats in views.hats:
        row = np.where(hats == NONE, row, row * 1_000_003 + hats + 1)
    return row


def _count_among(scope: Flags, hat: int, views: Views) -> Numbers:
    return np.asarray((scope[:, views.seats] & (views.hats == hat)).sum(axis=0))


def _is_some(count: Feature, views: Views) -> Numbers:
    return np.sign(views[count])


def _mirrored(kind: str, views: Views) -> Numbers:
    """The first seat pairs with the last, the second with the last but one, and so on."""
    known = views.hats if kind == "worn" else views.said
    return known[-1 - views.seats, np.arange(len(views))].astype(np.int64)


def _or_else(first: Feature, second: Feature, views: Views) -> Numbers:
    return np.where(views[first] == NONE, views[second], views[first])


def _commonest(step: int, views: Views) -> Numbers:
    """A tie goes to the first hat, or to the last."""
    hats = np.array(terms.counted(views.rules))[::step]
    return np.asarray(hats[np.argmax([views[Term("count", int(h), "see")] for h in hats], axis=0)])


def _wrapped(remainder: Term, views: Views) -> Numbers:
    """Makes a remainder into a hat, even where the hats do not count from 0."""
    found, hats = views[remainder], np.array(views.rules.hats)
    return np.where(found == NONE, NONE, hats[found % len(hats)])


def _first_level(stack: Term, colour: int, levels: range, views: Views) -> Numbers:
    found = np.array([views[Term("level", level, of=stack)] == colour for level in levels])
    return np.where(found.any(axis=0), np.array(levels)[found.argmax(axis=0)], NONE)
