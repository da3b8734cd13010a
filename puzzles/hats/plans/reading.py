"""A plan as it was typed. Each of its lines is a formula or some sentences."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise

from lark import Token

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.checks import advised, did_you_mean, no_such_hat
from puzzles.hats.formulas.reading import BY_LETTER, lines_in, parse_line
from puzzles.hats.formulas.syntax import (
    FUNCTIONS,
    KEYWORDS,
    NAMES,
    OPERATORS,
    Line,
    Node,
    PlanError,
    branches,
    error_at,
    line_of,
    tokens,
)
from puzzles.hats.formulas.whole_tests import require_whole_tests
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans import sentences
from puzzles.hats.plans.parsing import word_at
from puzzles.hats.plans.refusals import NoSentenceError
from puzzles.hats.plans.rule import Rule, Seats, seats_in
from puzzles.hats.plans.sentences import Scope
from puzzles.language import _

_IS_ENGLISH = re.compile(
    r"\b(?:sees?|hears?|says?|every(?:one|body)|same as|opposite of|wears|passes|guess(?:es)?)\b"
)


@dataclass(frozen=True, kw_only=True)
class Sentence(Line):
    rule: Rule


def parse(text: str, longest: int, rules: Rules) -> list[Line]:
    (own, typed), lines, scope = lines_in(text, longest), list[Line](), Scope(rules)
    heading = None
    for first, line in typed:
        found, scope = _either_kind(first, line, {*own, *rules.by_name}, scope)
        lines += found
        # A heading is the one kind of line that gives no rule.
        under = _numbers(scope.heading or "all", heading, rules) if heading else ()
        if heading and not any(each.seats == under or each.defines for each in found):
            break
        heading = None if found else word_at(line, 0, first)
    if heading:
        raise error_at(heading, _("what should they say? No rule follows this."))
    if not lines:
        raise PuzzleError(_("The plan is empty. The shortest one is a colour, such as `black`."))
    formulas = [line for line in lines if not isinstance(line, Sentence)]
    for formula in formulas:
        _require_no_shorthand(formula, {*rules.by_name} - own)
        _number_the_hats(formula, rules, own - {*COLOURS})
    require_whole_tests(formulas)
    return lines


def may_stay_open(node: Node) -> bool:
    """Tells whether a formula has an `if` with no `else`, and so may give no answer."""
    ways = branches(node)[1:]
    return node.data == "conditional" and (len(ways) == 1 or any(map(may_stay_open, ways)))


def _require_no_shorthand(line: Line, hats: Collection[str]) -> None:
    """`if red then blue` and `2 red -> blue` are lawful formulas, but are meant as English."""
    row = tokens(line.pattern) if line.pattern else []
    doubted = [hat for count, hat in pairwise(row) if count.type == "NUMBER"]
    tests = (branches(node)[0] for node in line.body.find_data("conditional"))
    for word in [*doubted, *(tokens(test)[0] for test in tests if test.data == "name")]:
        if word in hats:
            fault = _("do you mean hats that you see? Write it like `If I see {hat}`.", hat=word)
            raise error_at(word, fault)


def _number_the_hats(line: Line, rules: Rules, own_names: Collection[str]) -> None:
    """The plan's own names come first, and then the puzzle's hats."""
    by_name = rules.by_name
    if line.pattern:
        line.pattern.children = [_in_a_row(word, rules) for word in tokens(line.pattern)]
    for node in line.body.find_data("name"):
        [word] = tokens(node)
        if word in own_names or (word not in by_name and word not in COLOURS):
            continue
        # Here, the number of a colour that nobody wears might stand for another hat.
        if word not in by_name and rules.names:
            raise error_at(word, no_such_hat(word, rules))
        number = by_name[word] if word in by_name else COLOURS.index(word)
        node.data, node.children = "number", [word.update("NUMBER", str(number))]


def _in_a_row(word: Token, rules: Rules) -> Token:
    if word in rules.by_name:
        return word.update("NUMBER", str(rules.by_name[word]))
    if word in COLOURS and rules.score.levels:
        raise error_at(word, _("in this puzzle a stack is a number, not a colour."))
    if word in COLOURS and rules.numbered:
        raise error_at(word, _("in this puzzle a hat is a number, not a colour."))
    if word.type == "NAME" and word not in (*COLOURS, "any"):
        advice = did_you_mean(word, (*rules.by_name, "any"))
        raise error_at(word, advised(_("a row lists colours, or `any`."), advice))
    return word


def _either_kind(
    first: int, text: str, own_names: set[str], scope: Scope
) -> tuple[list[Line], Scope]:
    """A formula comes first, so that no sentence changes what a lawful formula means."""
    formula: Line | PuzzleError
    try:
        formula = parse_line(first, text, own_names)
    except PuzzleError as error:
        formula = error
    if isinstance(formula, PuzzleError) or _has_english(formula, own_names):
        try:
            found, after = sentences.read(text, first, scope)
            return [_as_line(each, scope.rules) for each in found], after
        except NoSentenceError as error:
            if _is_prose(text, own_names, error, formula):
                raise
    if isinstance(formula, PuzzleError):
        raise formula
    return _in_scope(formula, word_at(text, 0, first), "otherwise" in text, scope)


def _in_scope(line: Line, at: Token, is_otherwise: bool, scope: Scope) -> tuple[list[Line], Scope]:
    """A formula too may stand under a heading, or be a sentence's `Otherwise`."""
    seats: Seats = tuple(int(seat) for seat in line.seats if len(seat) < 9) or "all"
    if not line.defines:
        seats = seats if line.seats else scope.unnamed(at, is_otherwise=is_otherwise)
        scope = scope.after(seats)
    numbers = line.seats or _numbers(seats, at, scope.rules)
    return [replace(line, seats=numbers, is_otherwise=is_otherwise)], scope


def _numbers(seats: Seats, at: Token, rules: Rules) -> tuple[Token, ...]:
    numbers = () if seats == "all" else seats_in(seats, rules)
    return tuple(at.update("NUMBER", str(seat)) for seat in numbers)


def _is_prose(
    text: str, own_names: set[str], fault: PlanError, formula: Line | PuzzleError
) -> bool:
    """In any language, a formula has signs or is mostly made of the words that formulas know."""
    known = {*NAMES, *KEYWORDS, *OPERATORS, *FUNCTIONS, *own_names, *BY_LETTER}
    strange = [word for word in re.findall(r"[^\W\d]+", text) if word not in known]
    got_as_far = isinstance(formula, PlanError) and fault.column >= formula.column
    is_wordy = len(strange) + got_as_far > 1 and not re.search(r"[][()=<>+*%^]", text)
    return is_wordy or _IS_ENGLISH.search(text) is not None


def _has_english(line: Line, own_names: set[str]) -> bool:
    """`if told is odd then black` has a formula's shape, but its words are English."""
    if line.pattern and {"if", "when"} & {*tokens(line.pattern)}:
        return True
    names = {str(tokens(name)[0]) for name in line.body.find_data("name")}
    return not line.pattern and bool(names - own_names - {*NAMES, "told"})


def _as_line(found: sentences.Placed, rules: Rules) -> Line:
    rule, at, is_otherwise = found
    body = placed(rule.code(rules), at.line or 1, at.column or 1)
    return Sentence(_numbers(rule.seats, at, rules), body, is_otherwise=is_otherwise, rule=rule)


def placed(code: str, line: int, column: int) -> Node:
    """A sentence's formula was never typed, so a fault in it is placed at the sentence's start."""
    body = line_of(code).body
    for node in body.iter_subtrees():
        node.meta.line, node.meta.column = line, column
        for token in tokens(node):
            token.line, token.column = line, column
    return body
