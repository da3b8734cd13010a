"""Lists what the seats of a puzzle might look at or say. Not every seat knows every term."""

from itertools import product

from puzzles.hats.learning.views import most_told
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.rule import Term

Sum = tuple[tuple[Term, ...], tuple[Term, ...]]
"""A sum has what is added, and what is taken away."""

MOST_SEATS_NAMED = 12
"""In a larger puzzle, only the ends and the nearest seats are looked at one by one."""
MOST_HATS_COUNTED = 12
ME, FIRST_ANSWER, LAST_ANSWER = Term("me"), Term("said", 1), Term("said", where="behind")
AHEAD, BEHIND = Term("worn", where="ahead"), Term("worn", where="behind")


def sources(rules: Rules) -> list[str]:
    return ["see", "both", "hear"] if rules.hears else ["see"]


def counted(rules: Rules) -> tuple[int, ...]:
    """Returns the hats that are counted one kind at a time."""
    return () if rules.score.levels else rules.hats[:MOST_HATS_COUNTED]


def neighbours(rules: Rules) -> list[Term]:
    return [AHEAD, BEHIND, *[LAST_ANSWER] * rules.hears]


def by_distance(rules: Rules) -> list[Term]:
    steps = range(2, rules.seats if rules.seats <= MOST_SEATS_NAMED else 3)
    return [Term(near.kind, far, near.where) for far in steps for near in neighbours(rules)]


def by_number(rules: Rules, kind: str) -> list[Term]:
    last = rules.seats
    seats = range(1, last + 1) if last <= MOST_SEATS_NAMED else (1, 2, last)
    return [Term(kind, seat) for seat in seats if kind == "worn" or rules.hears]


def clues(rules: Rules) -> list[Term]:
    return [Term("told", number + 1) for number in range(most_told(rules))]


def choices(rules: Rules) -> list[Term]:
    """Returns the terms that choose a hat by how often each is met."""
    if counted(rules) != rules.hats:
        return [Term("lowest"), Term("highest")] if rules.colours <= 100 else []
    heard = [source for source in sources(rules) if source != "both"]
    ranked = [Term(kind, where=source) for source in heard for kind in ("most", "fewest")]
    return [*ranked, *[Term("lowest"), Term("highest")] * (rules.colours > 2)]


def sums(rules: Rules) -> list[Sum]:
    """Returns the sums that a plan might take a remainder of, with the lone totals first."""
    totals = [Term("total", where=source) for source in sources(rules)]
    pairs = [(AHEAD, BEHIND), *((ME, total) for total in totals)]
    if rules.hears and not rules.may_pass:
        pairs += [(LAST_ANSWER, AHEAD), (LAST_ANSWER, totals[0])]
        pairs += product([FIRST_ANSWER, Term("twice", of=FIRST_ANSWER)], totals[:2])
    found: list[Sum] = [way for total in totals for way in (((total,), ()), ((), (total,)))]
    for one, other in pairs:
        found += [((one, other), ()), ((one,), (other,)), ((other,), (one,)), ((), (one, other))]
    return found


def remainder(
    plus: tuple[Term, ...], minus: tuple[Term, ...], rules: Rules, extra: int = 0
) -> Term:
    plus += (Term("number", extra),) * (bool(extra) or not plus)
    return Term("remainder", rules.colours, plus=plus, minus=minus)
