"""Reads sentences as rules, each for its seats. One that could mean two things gets a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from lark import Token

from puzzles.hats.formulas.syntax import Node, PlanError, branches, error_at, start_of, word_in
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.clauses import Reader, end_seat, numbers_in
from puzzles.hats.plans.parsing import trees, word_at
from puzzles.hats.plans.refusals import ANOTHERS_SIGHT, not_followed
from puzzles.hats.plans.rule import Rule, Seats, seats_in
from puzzles.hats.plans.wording import as_typed
from puzzles.language import N_, _
from puzzles.typed import quoted

Placed = tuple[Rule, Token, bool]
"""A rule comes with its first word, and with whether it was typed as a fallback."""

_SENTENCE = re.compile(r"[^\s,.;!](?:[\s,]*(?:[^\s,.;!]|\.\.|\.(?=\d)))*|^\W+$")
_WHICH_SEATS = N_("which seats is this for? Name them, like `Seats 1, 3 and 4`.")


@dataclass(frozen=True)
class Scope:
    """This is what the lines so far mean for the seats of the next rule."""

    rules: Rules
    named: frozenset[int] = frozenset()
    heading: Seats | None = None
    last: Seats = "all"
    open_line: int | None = None
    """This is the line of the last rule, if that rule may not apply."""

    def after(self, seats: Seats, open_line: int | None = None) -> "Scope":
        named = self.named if seats == "all" else self.named.union(seats_in(seats, self.rules))
        return replace(self, named=named, last=seats, open_line=open_line)

    def unnamed(self, at: Token, *, is_otherwise: bool) -> Seats:
        if self.open_line and (is_otherwise or at.line == self.open_line):
            return self.last
        if self.heading not in (None, self.last):
            raise error_at(at, _(_WHICH_SEATS))
        return self.heading or "all"


def read(text: str, first: int, scope: Scope) -> tuple[list[Placed], Scope]:
    """Reads a text that starts on line `first`. Returns its rules, and the scope after them."""
    found: list[Placed] = []
    for sentence in _SENTENCE.finditer(text):
        readings, faults = dict[tuple[Rule, ...], tuple[Node, list[Placed], Scope]](), []
        parsed = trees(text[: sentence.end()], sentence.start(), first, scope.rules)
        for tree, takes_second in product(parsed, (False, True)):
            try:
                placed, after = _sentence(tree, scope, takes_second=takes_second)
                readings.setdefault(tuple(rule for rule, *__ in placed), (tree, placed, after))
            except PlanError as fault:
                faults.append(fault)
        if len(readings) != 1:
            parsed = [tree for tree, *__ in readings.values()]
            raise _question([*readings], parsed, scope.rules) if readings else faults[0]
        [(__, placed, scope)] = readings.values()
        if not placed and sentence[0] != text.strip():
            raise not_followed(word_at(text, sentence.start(), first))
        found += placed
    return found, scope


def _sentence(tree: Node, scope: Scope, *, takes_second: bool) -> tuple[list[Placed], Scope]:
    if tree.data == "heading":
        seats = _who(branches(tree)[0], scope)
        return [], replace(scope.after(seats), heading=seats)
    found, whole = list[Placed](), Node("whole", [])
    for node in branches(tree):
        whole.children.append(node)
        if node.data not in ("label", "otherwise"):
            at, seats = start_of(whole), _without(_seats(whole, scope), node, scope.rules)
            is_fallback = any(whole.find_data("otherwise")) or at.type == "REST"
            rules = Reader(scope.rules, seats, takes_second).read(node)
            if whole.children == [node] and node.data == "flat" and seats == "all":
                rules = [_for_those_who_hear(rules[0], scope)]
            found += ((rule, at, is_fallback) for rule in rules)
            scope = scope.after(rules[0].seats, at.line if rules[0].may_not_apply else None)
            whole.children.clear()
    return found, scope


def _for_those_who_hear(rule: Rule, scope: Scope) -> Rule:
    """`Say what seat 1 said` is not for seat 1, even if no line before it was."""
    everyone = seats_in("all", scope.rules)
    hearers = tuple(seat for seat in everyone if rule.answer.is_known_to(seat, scope.rules))
    is_needed = rule.answer.kind == "said" and hearers and {*everyone} - {*hearers, *scope.named}
    return replace(rule, seats=hearers) if is_needed else rule


def _seats(whole: Node, scope: Scope) -> Seats:
    """Seats may be named before a rule, after its test, or as those who see. All must agree."""
    at, rules = start_of(whole), scope.rules
    named = [_who(who, scope) for who in whole.find_data("who")]
    seers = [*whole.find_data("seer")]
    people = {word for node in whole.iter_subtrees() if (word := word_in(node, "SELF", "VIEWER"))}
    if at.type == "OTHERWISE" and scope.open_line and scope.last != "all":
        # "Otherwise seat 3 says" would hang on a test that seat 3 has not been given.
        named.append(scope.last)
    elif not named and seers:
        named += [scope.last] * (scope.heading == scope.last)
    elif not named and people & {"he", "she", "they", "it"} and scope.last != "all":
        named.append(scope.last)
    elif not named and at.type == "IF_NO_LINE":
        named.append(scope.heading or "all")
    if len({seats_in(seats, rules) for seats in named}) > 1:
        raise error_at(at, _(_WHICH_SEATS))
    for seer in seers:
        named.append(_numbered(seer, rules))
        if seats_in(named[0], rules) != named[-1]:
            raise error_at(start_of(seer), _(ANOTHERS_SIGHT))
    return named[0] if named else scope.unnamed(at, is_otherwise=at.type == "OTHERWISE")


def _who(who: Node, scope: Scope) -> Seats:
    word, rules = start_of(who), scope.rules
    rest = tuple(seat for seat in seats_in("all", rules) if seat not in scope.named)
    seats: Seats = rest if word.type == "REST" and scope.named and rest else "all"
    if word.type in ("SEATS", "END"):
        seats = _numbered(branches(who)[0], rules)
    if word.type == "PARITY":
        seats = "odd" if word.endswith("odd") else "even"
    if word.type == "WE_BOTH" and rules.seats != 2:
        raise error_at(word, _(_WHICH_SEATS))
    return _without(seats, who, rules)


def _without(seats: Seats, node: Node, rules: Rules) -> Seats:
    for exception in (part for part in branches(node) if part.data == "exception"):
        among, left_out = seats_in(seats, rules), _numbered(exception, rules)
        if not {*left_out} < {*among}:
            raise error_at(start_of(exception), _(_WHICH_SEATS))
        seats = tuple(seat for seat in among if seat not in left_out)
    return seats


def _numbered(node: Node, rules: Rules) -> tuple[int, ...]:
    found = set[int]()
    for part in node.iter_subtrees():
        if end := word_in(part, "END"):
            found.add(end_seat(end, rules))
        elif ends := numbers_in(part):
            if not 1 <= ends[0] <= ends[-1] <= rules.seats:
                raise error_at(start_of(part), _("the seats are 1 to {last}.", last=rules.seats))
            found.update(range(ends[0], ends[-1] + 1))
    return tuple(sorted(found))


def _question(plans: Sequence[Sequence[Rule]], parsed: Sequence[Node], rules: Rules) -> PlanError:
    one, other = ({word_in(hat, "HAT") for hat in tree.find_data("plain")} for tree in parsed[:2])
    for word in filter(None, one ^ other):
        fault = N_("is {word} the hat here, or the English word? Put it another way.")
        return error_at(word, _(fault, word=quoted(word)))
    # A block of code would not wrap on a phone.
    first, second = (re.sub("(.+)", r"> `\1`", as_typed(plan, rules)[:1200]) for plan in plans[:2])
    fault = N_(
        "that could mean two things. Do you mean this?\n{one}\n\nOr this?\n{other}\n\n"
        "Write the one that you mean."
    )
    return error_at(start_of(parsed[0]), _(fault, one=first, other=second))
