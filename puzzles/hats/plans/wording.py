"""Rules in the reader's words. In English, they are sentences that a plan can be written in."""

from collections.abc import Sequence

from puzzles.hats.model.colours import colour_name, in_words
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.rule import Check, Rule, Seats, Term, seats_in
from puzzles.language import ENGLISH, N_, _, listed, ngettext, speaking

_TERMS = {
    ("worn", ""): N_("seat {number}'s hat"),
    ("worn", "ahead"): N_("the hat of the seat ahead"),
    ("worn", "behind"): N_("the hat of the seat behind"),
    ("said", ""): N_("what seat {number} said"),
    ("said", "ahead"): N_("what the seat ahead said"),
    ("said", "behind"): N_("what the seat behind said"),
    ("sole", ""): N_("the hat I see"),
    ("me", ""): N_("my seat number"),
    ("most", "see"): N_("the hat I see most"),
    ("most", "hear"): N_("the hat I hear most"),
    ("most", "both"): N_("the hat I see and hear most"),
    ("fewest", "see"): N_("the hat I see least"),
    ("fewest", "hear"): N_("the hat I hear least"),
    ("fewest", "both"): N_("the hat I see and hear least"),
    ("twice", ""): N_("twice {other}"),
    ("told", ""): N_("what I am told"),
    ("count", "see"): N_("the number of {hats} I see"),
    ("count", "hear"): N_("the number of {hats} I hear"),
    ("count", "both"): N_("the number of {hats} I see and hear"),
    ("total", "see"): N_("the total I see"),
    ("total", "hear"): N_("the total I hear"),
    ("total", "both"): N_("the total I see and hear"),
    ("balance", "see"): N_("what makes the total I see a multiple of {number}"),
    ("balance", "hear"): N_("what makes the total I hear a multiple of {number}"),
    ("balance", "both"): N_("what makes the total I see and hear a multiple of {number}"),
    ("lowest", ""): N_("the lowest missing hat"),
    ("highest", ""): N_("the highest missing hat"),
    ("opposite", ""): N_("the opposite of {other}"),
    ("after", ""): N_("the one after {other}"),
    ("before", ""): N_("the one before {other}"),
    ("level", ""): N_("level {number} of {other}"),
}
_FURTHER = {
    ("worn", "ahead"): N_("the hat {number} seats ahead"),
    ("worn", "behind"): N_("the hat {number} seats behind"),
    ("said", "ahead"): N_("the answer {number} seats ahead"),
    ("said", "behind"): N_("the answer {number} seats behind"),
}
_RELATIONS = {
    "==": N_("{subject} is {other}"),
    "!=": N_("{subject} is not {other}"),
    ">=": N_("{subject} is at least {other}"),
    "<=": N_("{subject} is at most {other}"),
    ">": N_("{subject} is more than {other}"),
    "<": N_("{subject} is less than {other}"),
    "odd": N_("{subject} is odd"),
    "even": N_("{subject} is even"),
    "alike": N_("the hats I see are all alike"),
    "unlike": N_("the hats I see are not all alike"),
}
BLANK = Term("blank")
"""This stands for what is still to be chosen."""


def hat_words(hat: int, rules: Rules) -> str:
    if hat == PASS:
        return _("pass")
    return in_words(rules.word(hat)) if hat in rules.hats else str(hat)


def term_words(term: Term, rules: Rules) -> str:
    number = term.number
    if term == BLANK:
        return "…"
    if term.kind == "number":
        return str(number)
    if term.kind == "hat" and number is not None:
        is_level = rules.score.levels and number != PASS
        return colour_name(number) if is_level else hat_words(number, rules)
    if term.kind == "told" and number is not None:
        return _("clue {number}", number=number)
    if term.kind == "remainder":
        return _("the remainder of {sum} divided by {number}", sum=_sum(term, rules), number=number)
    if (number or 1) > 1 and (term.kind, term.where) in _FURTHER:
        return _(_FURTHER[term.kind, term.where], number=number)
    other = term_words(term.of, rules) if term.of else ""
    hats = _counted(number, rules) if term.kind == "count" else ""
    kind = "after" if term.kind == "opposite" and rules.colours > 2 else term.kind
    words = _(_TERMS[kind, term.where], number=number, other=other, hats=hats)
    return _("{hat} (if there is no tie)", hat=words) if kind in ("most", "fewest") else words


def _sum(term: Term, rules: Rules) -> str:
    so_far, *plus = (term_words(each, rules) for each in term.plus)
    for other in plus:
        so_far = _("{one} plus {other}", one=so_far, other=other)
    for each in term.minus:
        so_far = _("{one} minus {other}", one=so_far, other=term_words(each, rules))
    return so_far


def check_words(check: Check, rules: Rules) -> str:
    subject = term_words(check.subject, rules)
    other = term_words(check.other, rules) if check.other else ""
    if check.relation == "==" and check.subject.kind == "count" and other.isdigit():
        return _("{subject} is exactly {other}", subject=subject, other=other)
    return _(_RELATIONS[check.relation], subject=subject, other=other)


def seats_words(seats: Seats) -> str:
    if isinstance(seats, tuple):
        if len(seats) > 3 and seats[-1] - seats[0] == len(seats) - 1:
            return _("Seats {first} to {last}", first=seats[0], last=seats[-1])
        return ngettext(
            "Seat {which}", "Seats {which}", len(seats), which=listed([*map(str, seats)])
        )
    return {"all": _("Everyone"), "odd": _("Odd seats"), "even": _("Even seats")}[seats]


def rule_words(rule: Rule, rules: Rules, earlier: Sequence[Seats] = ()) -> str:
    """`earlier` has the seats of the lines above it."""
    tests = [check_words(check, rules) for check in rule.checks]
    for_them = {*seats_in(rule.seats, rules)}
    answer = answer_words(rule.answer, rules)
    if rule.seats == "all" and not tests and earlier and earlier[-1] != "all":
        # A bare "Otherwise" would be only for the seats of the line above.
        return last_resort(answer)
    return instruction(
        rule.seats,
        listed(tests, "or" if rule.joiner == "or" else "standard") if tests else "",
        answer,
        is_fallback=any(for_them.intersection(seats_in(seats, rules)) for seats in earlier),
    )


def answer_words(answer: Term, rules: Rules) -> str | None:
    return None if answer == Term("hat", PASS) else term_words(answer, rules)


def last_resort(answer: str | None) -> str:
    if answer:
        return _("If no line above fits, say {answer}.", answer=answer)
    return _("If no line above fits, pass.")


def instruction(seats: Seats, test: str, answer: str | None, *, is_fallback: bool) -> str:
    """An instruction with no answer is to pass."""
    if test and answer:
        text = _("If {test}, say {answer}.", test=test, answer=answer)
    elif test:
        text = _("If {test}, pass.", test=test)
    elif is_fallback:
        text = _("Otherwise say {answer}.", answer=answer) if answer else _("Otherwise pass.")
    elif seats == "all":
        text = _("Everyone says {answer}.", answer=answer) if answer else _("Everyone passes.")
    else:
        text = _("Say {answer}.", answer=answer) if answer else _("Pass.")
    return text if seats == "all" else _("{seats}: {rule}", seats=seats_words(seats), rule=text)


def plan_words(plan: Sequence[Rule], rules: Rules) -> list[str]:
    seats = [rule.seats for rule in plan]
    return [rule_words(rule, rules, seats[:place]) for place, rule in enumerate(plan)]


def as_typed(plan: Sequence[Rule], rules: Rules) -> str:
    with speaking(ENGLISH):
        return "\n".join(plan_words(plan, rules))


def _counted(hat: int | None, rules: Rules) -> str:
    if hat is None:
        return _("hats")
    if hat == PASS:
        return _("passes")
    return _("{number}s", number=hat) if rules.numbered else hat_words(hat, rules)
