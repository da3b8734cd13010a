"""A plan built from menus. Its whole state is the list of picks so far, so undo drops the last.

The picks are stored, so an option's key never changes. Only what every seat of the rule can see,
hear or be told is offered.
"""

from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.rule import PARITIES, Check, Rule, Seats, Term, seats_in
from puzzles.hats.plans.wording import BLANK, check_words, seats_words, term_words
from puzzles.language import _

T = TypeVar("T")

MOST_RULES = 12
MOST_CHECKS = 3
"""With the most rules, these keep a plan within the length that can be typed."""
MOST_NUMBERS = 1000


@dataclass(frozen=True)
class Question:
    text: str
    labels_by_key: Mapping[str, str]
    so_far: Rule | None = None
    """This is the rule that is being built."""


@dataclass(frozen=True)
class Built:
    plan: Sequence[Rule]
    question: Question | None
    """There is no question once no further rule could apply, or fit."""
    open_seats: Sequence[int]
    """These seats might reach the end of the plan with no answer."""


Asking = Generator[Question, str, T]


def build(rules: Rules, picks: Iterable[str]) -> Built:
    """A pick that was never offered is passed over."""
    plan: list[Rule] = []
    left, open_seats = iter(picks), seats_in("all", rules)
    while open_seats and len(plan) < MOST_RULES:
        asking = _rule(rules, open_seats)
        question = next(asking)
        try:
            for pick in left:
                if pick in question.labels_by_key:
                    question = asking.send(pick)
        except StopIteration as done:
            rule: Rule = done.value
            plan.append(rule)
            if not rule.checks:
                open_seats = tuple(s for s in open_seats if s not in seats_in(rule.seats, rules))
        else:
            return Built(plan, question, open_seats)
    return Built(plan, None, open_seats)


def _ask(text: str, options: Mapping[str, tuple[str, T]], so_far: Rule | None) -> Asking[T]:
    labels = {key: label[:1].upper() + label[1:] for key, (label, __) in options.items()}
    return options[(yield Question(text, labels, so_far))][1]


def _ask_term(text: str, terms: Iterable[Term], rules: Rules, so_far: Rule) -> Asking[Term]:
    return _ask(text, {_key(term): (term_words(term, rules), term) for term in terms}, so_far)


def _key(term: Term) -> str:
    number = "" if term.number is None else term.number
    return f"{term.kind}{number}{term.where}{f'-{_key(term.of)}' if term.of else ''}"


def _rule(rules: Rules, open_seats: Sequence[int]) -> Asking[Rule]:
    halves: list[Seats] = ["odd", "even"] if rules.seats > 3 else []
    groups: list[Seats] = ["all", *halves, *((seat,) for seat in open_seats)]
    options = {
        group if isinstance(group, str) else f"seat{group[0]}": (seats_words(group), group)
        for group in groups
        if {*seats_in(group, rules)} & {*open_seats}
    }
    group = yield from _ask(_("Who is the next rule for?"), options, None)
    seats = [seat for seat in seats_in(group, rules) if seat in open_seats]
    rule, known = Rule(group, BLANK), _known(rules, seats, group)
    subjects = _subjects(rules, seats, known)
    ways = {"always": (_("Always"), ""), "if": (_("Only if…"), "and")}
    joiner = (yield from _ask(_("When does it apply?"), ways, rule)) if subjects else ""
    while joiner:
        rule = replace(rule, joiner=joiner)
        check = yield from _check(rules, seats, subjects, rule)
        rule = replace(rule, checks=(*rule.checks, check))
        ways = {"then": (_("Then say…"), ""), "and": (_("And…"), "and"), "or": (_("Or…"), "or")}
        if len(rule.checks) > 1:
            del ways["or" if joiner == "and" else "and"]
        is_full = len(rule.checks) == MOST_CHECKS
        joiner = "" if is_full else (yield from _ask(_("Is that the whole test?"), ways, rule))
    answers = _answers(rules, seats, known)
    return replace(
        rule, answer=(yield from _ask_term(_("What do they say?"), answers, rules, rule))
    )


def _check(
    rules: Rules, seats: Sequence[int], subjects: Sequence[Term], rule: Rule
) -> Asking[Check]:
    def with_check(check: Check) -> Rule:
        return replace(rule, checks=(*rule.checks, check))

    so_far = with_check(Check(BLANK, "==", BLANK))
    subject = yield from _ask_term(_("What does it depend on?"), subjects, rules, so_far)
    is_number = subject.kind in ("count", "total", "told") or (
        rules.numbered and not rules.score.levels
    )
    signs = {"is": "==", "not": "!="}
    if is_number:
        signs |= {"least": ">=", "most": "<=", "more": ">", "less": "<"}
    checks = {key: Check(subject, sign, BLANK) for key, sign in signs.items()}
    checks |= {parity: Check(subject, parity) for parity in reversed(PARITIES) if is_number}
    # A phone cuts a long option short, so the subject is not repeated in each.
    options = {key: (check_words(replace(c, subject=BLANK), rules), c) for key, c in checks.items()}
    so_far = with_check(Check(subject, "==", BLANK))
    check = yield from _ask(_("What is the test?"), options, so_far)
    if check.other is None:
        return check
    alike = [s for s in subjects if s != subject and _sort(s) == _sort(subject)]
    others = [*_values(subject, rules, seats), *alike]
    other = yield from _ask_term(_("Compared with what?"), others, rules, with_check(check))
    return replace(check, other=other)


def _sort(term: Term) -> str:
    """Terms of one sort can be compared."""
    return "hat" if term.kind in ("worn", "said", "sole") else term.kind


def _known(rules: Rules, seats: Sequence[int], group: Seats) -> list[Term]:
    """Returns the single hats and answers that all these seats know."""
    near = [Term("worn", where="ahead"), Term("worn", where="behind"), Term("said", where="behind")]
    terms = [] if isinstance(group, tuple) else near
    if terms and all(len(rules.sees[seat - 1]) == 1 for seat in seats_in(group, rules)):
        terms = [Term("sole"), *near]
    terms += [Term(kind, seat) for kind in ("worn", "said") for seat in seats_in("all", rules)]
    return [term for term in terms if all(term.is_known_to(seat, rules) for seat in seats)]


def _told(rules: Rules, seats: Sequence[int]) -> list[Term]:
    terms = [Term("told"), *(Term("told", n + 1) for n in range(rules.times_told(seats[0] - 1)))]
    return [term for term in terms if all(term.is_known_to(seat, rules) for seat in seats)]


def _sources(rules: Rules, seats: Sequence[int]) -> list[str]:
    sees, hears = any(rules.sees[seat - 1] for seat in seats), rules.hears and max(seats) > 1
    return ["see"] * sees + ["hear"] * hears + ["both"] * (sees and hears)


def _subjects(rules: Rules, seats: Sequence[int], known: Sequence[Term]) -> list[Term]:
    if levels := rules.score.levels:
        stacks = [term for term in known if not term.where]
        return [Term("level", level, of=stack) for stack in stacks for level in range(levels)]
    sources = _sources(rules, seats)
    counts = [Term("count", hat, source) for source in sources for hat in rules.hats]
    if rules.may_pass and "hear" in sources:
        counts.append(Term("count", PASS, "hear"))
    totals = [Term("total", where=s) for s in sources if rules.numbered or rules.colours > 2]
    usual = [*known, *totals, *counts] if rules.numbered else [*counts, *totals, *known]
    return [*_told(rules, seats), *usual]


def _values(subject: Term, rules: Rules, seats: Sequence[int]) -> list[Term]:
    """Returns what the subject might be."""
    if subject.kind == "level":
        return [Term("hat", 0), Term("hat", 1)]
    if _sort(subject) == "hat":
        return [Term("hat", h) for h in (rules.answers if subject.kind == "said" else rules.hats)]
    numbers: Sequence[int]
    if subject.kind == "told":
        assert rules.deck is not None
        columns = [rules.deck.told[seat - 1][(subject.number or 1) - 1] for seat in seats]
        numbers = np.unique(np.concatenate([np.unique(c)[:MOST_NUMBERS] for c in columns])).tolist()
    else:
        most = max(
            len(rules.sees[seat - 1]) * (subject.where != "hear")
            + (seat - 1) * (subject.where != "see")
            for seat in seats
        )
        numbers = range(most * (rules.hats[-1] if subject.kind == "total" else 1) + 1)
    return [Term("number", number) for number in numbers[:MOST_NUMBERS]]


def _answers(rules: Rules, seats: Sequence[int], known: Sequence[Term]) -> list[Term]:
    if rules.score.levels:
        return [Term("hat" if a == PASS else "number", a) for a in rules.answers]
    terms = [Term("hat", answer) for answer in rules.answers]
    is_unbroken = rules.hats[-1] - rules.hats[0] == rules.colours - 1
    if is_unbroken and rules.colours > 2:
        terms += [Term("balance", rules.colours, source) for source in _sources(rules, seats)]
    if rules.colours >= rules.seats > 2:
        terms += [Term("lowest"), Term("highest")]
    for told in _told(rules, seats):
        if all(value.number in rules.hats for value in _values(told, rules, seats)):
            terms.append(told)
    changes = ["opposite"] if rules.colours == 2 else ["after", "before"]
    return [*terms, *known, *(Term(change, of=term) for change in changes for term in known)]
