"""Lists the checks and answers that a rule for some seats may use, with the plainest first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

import numpy as np

from puzzles.hats.learning import vocabulary as terms
from puzzles.hats.learning.views import Views
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.rule import PARITIES, Check, Term

MOST_VALUES = 128
MOST_COMPARED = 8


def checks(views: Views, seats: Sequence[int]) -> Iterator[Check]:
    rules, singles = views.rules, _singles(views.rules, seats)
    if levels := rules.score.levels:
        stacks = [term for term in singles if term.kind != "said"]
        singles = [term for term in singles if term.kind == "said"]
        singles += [Term("level", level, of=stack) for stack in stacks for level in range(levels)]
    elif all(len(rules.sees[seat]) > 1 for seat in seats):
        yield from (Check(Term("count", where="see"), each) for each in ("alike", "unlike"))
    counts = [[Term("count", hat, s) for hat in terms.counted(rules)] for s in terms.sources(rules)]
    amounts = [*_clues(rules, seats), *(count for row in counts for count in reversed(row))]
    amounts += [Term("count", PASS, "hear")] * (rules.hears and rules.may_pass)
    totals = [Term("total", where=source) for source in terms.sources(rules)] * _adds_up(rules)
    amounts += [*totals, *singles * (rules.numbered and not levels)]
    remainders = [terms.remainder(*each, rules) for each in _sums(rules, seats)]
    for subject in singles:
        yield from _with_values(subject, ["=="], views)
    for relation, limit in (("==", 0), (">=", 1)):
        yield from (
            Check(count, relation, Term("number", limit)) for row in counts for count in row
        )
    for subject in amounts:
        yield from _with_values(subject, ["==", ">=", "<="], views)
        yield from (Check(subject, parity) for parity in reversed(PARITIES))
    for one, other in (pair for row in counts for pair in permutations(row[:MOST_COMPARED], 2)):
        yield from (Check(one, relation, other) for relation in (">", "==", ">="))
    yield from _matching(singles[: MOST_COMPARED * (not levels)])
    for subject in singles:
        yield from _with_values(subject, ["!="], views)
    for subject in remainders:
        yield from _with_values(subject, ["=="], views)


def answers(views: Views, seats: Sequence[int], given: Numbers) -> Iterator[Term]:
    """Each is an answer that the puzzle allows, though a plain hat may repeat another."""
    rules = views.rules
    for answer in sorted({*given.tolist()}) or rules.answers[-1:]:
        yield Term("number" if rules.score.levels and answer != PASS else "hat", answer)
    if rules.score.levels:
        return
    is_missing = has_a_missing_hat(rules, seats)
    chosen = [each for each in terms.choices(rules) if each.where or is_missing]
    if not rules.may_repeat:
        yield from (each for each in chosen if not each.where)
        return
    singles = _singles(rules, seats)
    yield from (*singles, *(clue for clue in _clues(rules, seats) if _is_a_hat(clue, rules, seats)))
    for change in ["opposite"] if rules.colours == 2 else ["after", "before"]:
        yield from (Term(change, of=term) for term in singles)
    yield from chosen
    if not _adds_up(rules) or rules.hats[-1] - rules.hats[0] != rules.colours - 1:
        return
    yield from (Term("balance", rules.colours, source) for source in terms.sources(rules))
    alone = [way for term in singles for way in (((term,), ()), ((), (term,)))]
    alone = [] if rules.hears and rules.may_pass else alone
    for plus, minus in [*_sums(rules, seats), *alone] * (rules.hats[0] == 0):
        gaps = (given - views[terms.remainder(plus, minus, rules)]) % rules.colours
        yield terms.remainder(plus, minus, rules, int(np.bincount(gaps, minlength=1).argmax()))


def has_a_missing_hat(rules: Rules, seats: Sequence[int]) -> bool:
    return all(len(rules.sees[seat]) + seat * rules.hears < rules.colours for seat in seats)


def always_answers(term: Term, rules: Rules, seats: Sequence[int]) -> bool:
    """Most and fewest have no value on a tie, which an odd number of two colours cannot make."""
    if not term.guards():
        return True
    is_odd = all(len(rules.sees[seat]) % 2 for seat in seats)
    return term.where == "see" and rules.colours == 2 and is_odd


def _adds_up(rules: Rules) -> bool:
    """With two colours, a count says all that a total does, and more plainly."""
    return rules.colours > 2 and not rules.score.levels


def _matching(singles: Sequence[Term]) -> Iterator[Check]:
    for one, other in combinations(singles, 2):
        # A seat named by its number and one named by its distance may be the same seat.
        if bool(one.where) == bool(other.where):
            yield from (Check(one, relation, other) for relation in ("==", "!="))


def _with_values(subject: Term, relations: Sequence[str], views: Views) -> Iterator[Check]:
    values = np.unique(views[subject]).tolist()
    is_a_hat = subject.kind in ("worn", "said", "sole") and not views.rules.score.levels
    for relation in relations if len(values) <= MOST_VALUES else ():
        for value in values:
            is_named = (
                is_a_hat or subject.kind == "level" or (subject.kind, value) == ("said", PASS)
            )
            yield Check(subject, relation, Term("hat" if is_named else "number", value))


def _known(candidates: Sequence[Term], rules: Rules, seats: Sequence[int]) -> list[Term]:
    return [term for term in candidates if all(term.is_known_to(s + 1, rules) for s in seats)]


def _singles(rules: Rules, seats: Sequence[int]) -> list[Term]:
    """Returns the single hats and answers that all these seats know."""
    if len(seats) == 1:
        kinds = ("worn", "said")
        return _known([Term(k, s + 1) for k in kinds for s in range(rules.seats)], rules, seats)
    named = [*terms.by_number(rules, "worn"), *terms.by_number(rules, "said")]
    nearby = [Term("sole"), *terms.neighbours(rules), *named, *terms.by_distance(rules)]
    return _known(nearby, rules, seats)


def _clues(rules: Rules, seats: Sequence[int]) -> list[Term]:
    return _known([Term("told"), *terms.clues(rules)], rules, seats)


def _sums(rules: Rules, seats: Sequence[int]) -> list[terms.Sum]:
    sums = sorted(terms.sums(rules) * _adds_up(rules), key=lambda each: not each[0])
    return [each for each in sums if _known([terms.remainder(*each, rules)], rules, seats)]


def _is_a_hat(clue: Term, rules: Rules, seats: Sequence[int]) -> bool:
    assert rules.deck is not None
    columns = (rules.deck.told[seat][(clue.number or 1) - 1] for seat in seats)
    return all(np.isin(column, rules.hats).all() for column in columns)
