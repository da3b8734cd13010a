"""The well-known plans, fitted to a puzzle, each with its idea and often its score at any size."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import comb

import numpy as np

from puzzles.hats.model.colours import in_words
from puzzles.hats.model.rules import PASS, Rules, in_a_line, in_a_room
from puzzles.hats.plans.rule import Check, Rule, Term
from puzzles.hats.plans.wording import as_typed
from puzzles.language import _

MOST_NUMBERS_SORTED, MOST_SEATS_RETOLD = 12, 16


class Outcomes(Counter[tuple[int, int]]):
    """Weighs the deals by how many answers a plan gets right on them, and how many wrong."""

    def mean(self, rules: Rules) -> Fraction:
        points = sum(weight * rules.score.for_count(*count) for count, weight in self.items())
        return Fraction(points, self.total() * rules.score.denominator)

    def guesses(self) -> Fraction:
        return Fraction(sum(weight * sum(count) for count, weight in self.items()), self.total())


@dataclass(frozen=True)
class Classic:
    plan: str
    idea: str | None
    """A plan may do well where its idea does not hold, and then it has none."""
    outcomes: Outcomes | None = None
    """Where the puzzle is not the one that the plan was made for, only the grader can tell."""


def classics(rules: Rules) -> Iterator[Classic]:
    if rules.score.levels:
        return
    if rules.hears:
        is_a_line = all(
            {*ahead} <= {*seen}
            for ahead, seen in zip(in_a_line(rules.seats), rules.sees, strict=True)
        )
        yield from (each if is_a_line else Classic(each.plan, None) for each in _in_turn(rules))
        yield _pairs()
    yield totals(rules, rules.seats)
    yield totals(rules, 1)
    if _is_a_fair_room(rules) and rules.seats > 2:
        sizes = range(2, rules.seats)
        yield totals(rules, max(sizes, key=lambda size: _shared(rules, size).mean(rules)))
    if rules.may_pass and rules.colours == 2 and rules.seats >= 3:
        yield hamming(rules)
    if rules.colours == 2 and _is_a_room(rules):
        yield by_counting(rules)


def totals(rules: Rules, together: int) -> Classic:
    """Each run of so many seats bets on its own remainder of the total of all the hats."""
    seen = Term("total", where="see")
    outcomes = _shared(rules, together) if _is_a_fair_room(rules) else None
    if not (outcomes and _has_words(rules)) or 1 < together < rules.seats:
        plan = _hat(f"(me - 1) // {together} - {_total('seen', rules)}", rules)
    elif together == 1:
        bet = Term("remainder", rules.colours, plus=(Term("me"),), minus=(seen,))
        plan = _for_all(Term("after", of=bet) if rules.hats[0] else bet, rules)
    else:
        plan = _for_all(Term("balance", rules.colours, "see"), rules)
    if together == rules.seats:
        idea = _(
            "Everyone makes the same bet about the total of all the hats, and says the hat that "
            "would make it true. So all are right together, or all are wrong."
        )
    else:
        idea = _(
            "The total of all the hats, divided by {colours}, leaves just one remainder. Share "
            "out the bets on it, in seat order and {together} to a remainder, and say the hat "
            "that would make yours true. Whoever holds the true bet is right.",
            colours=rules.colours,
            together=together,
        )
    return Classic(plan, idea if _is_a_room(rules) else None, outcomes)


def _shared(rules: Rules, together: int) -> Outcomes:
    holders = Counter(seat // together % rules.colours for seat in range(rules.seats))
    return Outcomes((holders[bet], rules.seats - holders[bet]) for bet in range(rules.colours))


def hamming(rules: Rules) -> Classic:
    """The plan uses as many seats as are one short of a power of two. The rest pass."""
    seats, (first, second) = rules.seats, map(rules.word, rules.hats)
    playing = 2 ** ((seats + 1).bit_length() - 1) - 1
    plan = f"if total == 0 then {second} else if total == me then {first} else pass"
    if seats == 3:
        plan = f"{second} {second} -> {first}\n{first} {first} -> {second}\notherwise pass"
    elif playing == seats:
        plan = f"let total = xor(seats({second}))\n{plan}"
    else:
        plan = (
            f"let total = xor(i for i in seats({second}) where i <= {playing})\n"
            f"if me > {playing} then pass\nelse {plan}"
        )
    idea = _(
        "Any guess is wrong half the time, so pile the wrong guesses onto 1 deal in {deals}. Seats "
        "1 to {playing} play. Take the number of each of them that you see in {second}, and split "
        "it into 1, 2, 4, 8 and so on. Cross out equal parts in pairs, and add up the rest. If you "
        "get 0, say {second}. If you get your own seat's number, say {first}. Otherwise pass. This "
        "is called a Hamming code.",
        deals=playing + 1,
        playing=playing,
        first=in_words(first),
        second=in_words(second),
    )
    outcomes = Outcomes({(1, 0): playing, (0, playing): 1}) if _is_a_fair_room(rules) else None
    return Classic(plan, idea if _is_a_room(rules) and playing > 3 else None, outcomes)


def piling_up() -> str:
    return _(
        "No guess is safe, so put the wrong ones on the same few deals. The team gives those "
        "up. On every other deal somebody speaks, and nobody is wrong."
    )


def by_counting(rules: Rules) -> Classic:
    """Finds the best plan for a room of two colours in which everyone counts in the same way.

    A deal with `worn` hats of the second colour tests only the answers to seeing `worn` of them
    and one fewer. So the best answers are found in one pass, from 0 up.
    """
    (first, second), seats = rules.hats, rules.seats
    weights: Mapping[int, int] = {worn: comb(seats, worn) for worn in range(seats + 1)}
    if deck := rules.deck:
        totals = np.bincount((deck.hats == second).sum(axis=0), deck.weights, seats + 1)
        weights = dict(enumerate(map(int, totals)))

    def count(worn: int, by_second: int, by_first: int) -> tuple[int, int]:
        right = worn * (by_second == second) + (seats - worn) * (by_first == first)
        passes = worn * (by_second == PASS) + (seats - worn) * (by_first == PASS)
        return right, seats - right - passes

    def extended(way: tuple[int, int, list[int]], said: int) -> tuple[int, int, list[int]]:
        points, unchanged, table = way
        worn = len(table) - 1
        points += weights[worn] * rules.score.for_count(*count(worn, table[-1], said))
        return points, unchanged + (said == table[-1]), [*table, said]

    ways = [(0, 0, [PASS])]
    for __ in range(seats + 1):
        ways = [max(extended(way, said) for way in ways) for said in rules.answers]
    table, outcomes = max(ways)[2], Outcomes()
    for worn, weight in weights.items():
        outcomes[count(worn, *table[worn : worn + 2])] += weight
    plan, seen = [], 0
    for said, run in groupby(table[1:-1]):
        relation = "<=" if (length := len([*run])) > 1 else "=="
        seen += length
        check = Check(Term("count", second, "see"), relation, Term("number", seen - 1))
        plan.append(Rule("all", Term("hat", said), (check,) * (seen < seats)))
    idea = _(
        "Everyone only counts. Those who wear the same colour see the same, so they are right "
        "together or wrong together. The plan puts the wrong answers where they cost least."
    )
    return Classic(as_typed(plan, rules), idea, outcomes)


def _in_turn(rules: Rules) -> Iterator[Classic]:
    if rules.may_pass:
        # People may stray from the plan, so any guess that is heard must silence the rest.
        unsaid, later = "count(heard, pass) == me - 1", "[hat[i] for i in others where i > me]"
        for colour in map(rules.word, rules.hats[:2]):
            idea = _(
                "Let a pass mean “I can see {colour}”. The first who sees none says {colour}, "
                "since the pass just before must have been about them. The rest pass.",
                colour=in_words(colour),
            )
            for hats in ("seen", later):
                yield Classic(
                    f"if {unsaid} and {colour} not in {hats} then {colour} else pass", idea
                )
    if rules.deck and rules.seats + 1 == rules.colours <= MOST_NUMBERS_SORTED:
        yield Classic(
            "let a = min(c for c in colours where c not in [heard, seen])\n"
            "let b = max(c for c in colours where c not in [heard, seen])\n"
            "if inversions(heard, a, seen, b) % 2 == 0 then a else b",
            _(
                "Two hats are left: yours and the hidden one. Write all the hats in a row, with "
                "the hidden one last, and count the pairs in which the bigger comes first. Choose "
                "the hat that makes that count even. All then agree with seat 1's row."
            ),
        )
    yield from _shouts(rules)


def _pairs() -> Classic:
    return Classic(
        "if me % 2 == 0 then said[me - 1] else if me < n then hat[me + 1] else min(colours)",
        _("Work in pairs. One calls the other's hat, and the other repeats it."),
    )


def _shouts(rules: Rules) -> Iterator[Classic]:
    plan = _hat(f"-{_total('[seen, heard]', rules)}", rules)
    idea = _(
        "Seat 1 gives up its own chance, and makes the total of the line come out round. Everyone "
        "else sees or hears all of that total but their own hat, so only one hat fits."
    )
    if rules.deck or rules.sees != in_a_line(rules.seats) or not rules.may_repeat:
        yield Classic(plan, idea)
    else:
        said = (
            _for_all(Term("balance", rules.colours, "both"), rules) if _has_words(rules) else plan
        )
        outcomes = Outcomes({(rules.seats, 0): 1, (rules.seats - 1, 1): rules.colours - 1})
        yield Classic(said, idea, outcomes)
    if rules.may_pass:
        yield Classic(f"seats 1, 2: {plan}", None)


def _has_words(rules: Rules) -> bool:
    """Where the grader runs out, it could not check a retelling in sentences."""
    return (rules.colours > 2 or rules.seats > MOST_SEATS_RETOLD) and _is_a_run(rules)


def _for_all(answer: Term, rules: Rules) -> str:
    return as_typed([Rule("all", answer)], rules)


def _total(hats: str, rules: Rules) -> str:
    """Each hat counts for its place among the puzzle's hats, whatever its own number."""
    if _is_a_run(rules):
        return f"sum({hats})"
    places = enumerate(rules.hats[1:], 1)
    return "(" + " + ".join(f"{n} * count({hats}, {rules.word(hat)})" for n, hat in places) + ")"


def _hat(total: str, rules: Rules) -> str:
    low = rules.hats[0]
    if not _is_a_run(rules):
        return f"colours[({total}) % k + 1]"
    return f"(({total}) - {low}) % k + {low}" if low else f"({total}) % k"


def _is_a_run(rules: Rules) -> bool:
    return rules.hats[-1] - rules.hats[0] == rules.colours - 1


def _is_a_room(rules: Rules) -> bool:
    return rules.may_repeat and rules.sees == in_a_room(rules.seats)


def _is_a_fair_room(rules: Rules) -> bool:
    return rules.deck is None and _is_a_room(rules)
