"""Reads sentences as rules. One that could mean two things gets a question, and no guess."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from lark import Token

from puzzles.hats.formulas.syntax import Node, PlanError, branches, error_at
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.conditions import require_sight, with_condition
from puzzles.hats.plans.parsing import not_followed, start_of, trees, word_in
from puzzles.hats.plans.rule import Check, Rule, Seats, Term, seats_in
from puzzles.hats.plans.scope import Scope, which_seats
from puzzles.hats.plans.terms import TermReader
from puzzles.hats.plans.wording import as_typed
from puzzles.language import _
from puzzles.typed import quoted

_SENTENCE = re.compile(r"[^\s,.;!](?:[\s,]*(?:[^\s,.;!]|\.\.|\.(?=\d)))*")


class Placed(NamedTuple):
    rule: Rule
    at: Token
    is_otherwise: bool


def read(text: str, first: int, scope: Scope) -> tuple[list[Placed], Scope]:
    """Reads a text that starts on line `first`. Returns its rules, and the scope after them."""
    found: list[Placed] = []
    for sentence in [*_SENTENCE.finditer(text)] or [*re.finditer(r"\S+", text)]:
        readings, faults = dict[tuple[Rule, ...], tuple[Node, list[Placed], Scope]](), []
        for tree, second in product(
            trees(text, sentence.span(), first, scope.rules), (False, True)
        ):
            try:
                placed, after = _sentence(tree, scope, takes_second=second)
                readings.setdefault(tuple(each.rule for each in placed), (tree, placed, after))
            except PlanError as fault:
                faults.append(fault)
        if not readings:
            raise faults[0]
        if len(readings) > 1:
            raise _question([*readings], [tree for tree, *__ in readings.values()], scope.rules)
        [(__, placed, scope)] = readings.values()
        found += placed
    return found, scope


def _sentence(tree: Node, scope: Scope, *, takes_second: bool) -> tuple[list[Placed], Scope]:
    if tree.data == "heading":
        return [], scope.under(scope.seats(branches(tree)[0]), start_of(tree))
    found: list[Placed] = []
    before: list[Node] = []
    for node in branches(tree):
        before.append(node)
        if node.data not in ("label", "otherwise"):
            seats, at = _seats(before, scope), start_of(before[0])
            is_otherwise = any(
                word_in(part, "OTHERWISE", "NO_LINE", "REST")
                for part in Node("", [*before]).iter_subtrees()
            )
            unanswered = tuple(s for s in seats_in(seats, scope.rules) if s not in scope.answered)
            reader = TermReader(
                scope.rules, unanswered or seats_in(seats, scope.rules), takes_second
            )
            found += (Placed(rule, at, is_otherwise) for rule in _rules(node, seats, reader))
            may_go_on, line = found[-1].rule.may_not_apply, at.line or 1
            scope, before = scope.after(seats, line, may_go_on=may_go_on, always=not may_go_on), []
    return found, scope


def _seats(nodes: Sequence[Node], scope: Scope) -> Seats:
    """Seats may be named before a rule, after its test, or as those who see. All must agree."""
    whole, rule = Node("whole", [*nodes]), nodes[-1]
    named = [scope.seats(who) for who in whole.find_data("who")]
    for test in whole.find_pred(lambda node: node.data in ("counted", "next_hat")):
        for place in (part for part in branches(test) if part.data == "place"):
            named.append(scope.numbered(place) if word_in(place, "SEAT") else ())
    is_otherwise = nodes[0].data == "otherwise"
    if any(whole.scan_values(_is_third_person)) and scope.last != "all":
        named = named or [scope.last]
    if is_otherwise and word_in(nodes[0], "NO_LINE"):
        named = named or [scope.heading or "all"]
    elif is_otherwise and scope.may_go_on and scope.last != "all":
        # "Otherwise seat 3 says" would hang on a test that seat 3 has not been given.
        named.append(scope.last)
    if () in named or len({seats_in(seats, scope.rules) for seats in named}) > 1:
        raise which_seats(start_of(whole))
    seats = named[0] if named else scope.unnamed(start_of(whole), is_otherwise=is_otherwise)
    if not named and seats == "all" and rule.data == "flat" and not is_otherwise:
        seats = _hearers(rule, scope)
    return scope.without(seats, rule)


def _is_third_person(word: object) -> bool:
    is_person = isinstance(word, Token) and word.type in ("SELF", "VIEWER")
    return is_person and word in ("he", "she", "they", "it")


def _hearers(node: Node, scope: Scope) -> Seats:
    """`Say what seat 1 said` is not for seat 1, even if no line before it was."""
    everyone = seats_in("all", scope.rules)
    answer = _answer(node, TermReader(scope.rules, everyone, takes_second=False))
    hearers = tuple(seat for seat in everyone if answer.is_known_to(seat, scope.rules))
    is_partial = answer.kind == "said" and hearers and {*everyone} - {*hearers, *scope.named}
    return hearers if is_partial else "all"


def _answer(node: Node, reader: TermReader) -> Term:
    for part in branches(node):
        if part.data in ("answer", "place"):
            answer = reader.term(branches(part)[0] if part.data == "answer" else part)
            if answer.kind == "number" and (word_in(node, "COPY") or not reader.rules.numbered):
                raise not_followed(start_of(part))
            return answer
    return Term("hat", PASS)


def _rules(node: Node, seats: Seats, reader: TermReader) -> list[Rule]:
    rules = [Rule(seats, _answer(node, reader))]
    for condition in node.find_data("condition"):
        rules = with_condition(rules[0], condition, reader)
    for rule in rules:
        # Where the hats in sight must match, any of them is "the hat I see".
        if (rule.joiner == "and" or not rule.checks[1:]) and any(map(_is_match, rule.checks)):
            continue
        for part in node.iter_subtrees():
            if part.data == "unspoken" or (part.data == "opposite" and not branches(part)):
                fault = _("which hat do you mean? Name its seat, like `seat 2's hat`.")
                raise error_at(start_of(part), fault)
            if part.data == "sole":
                require_sight(part, 1, reader)
    return rules


def _is_match(check: Check) -> bool:
    is_only = check.relation == "==" and check.other == Term("count", None, "see")
    return check.relation == "alike" or (is_only and check.subject.where == "see")


def _question(plans: Sequence[Sequence[Rule]], parsed: Sequence[Node], rules: Rules) -> PlanError:
    one, other = (
        {word for hat in tree.find_data("plain") if (word := word_in(hat, "HAT"))}
        for tree in parsed[:2]
    )
    for word in one ^ other:
        fault = _(
            "is {word} the hat here, or the English word? Put it another way.", word=quoted(word)
        )
        return error_at(word, fault)
    # A block of code would not wrap on a phone.
    first, second = (
        "\n".join(f"> `{line}`" for line in as_typed(plan, rules)[:1200].splitlines())
        for plan in plans[:2]
    )
    fault = _(
        "that could mean two things. Do you mean this?\n{one}\n\nOr this?\n{other}\n\n"
        "Write the one that you mean.",
        one=first,
        other=second,
    )
    return error_at(start_of(parsed[0]), fault)
