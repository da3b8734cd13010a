"""A plan as it was typed. Each of its lines is a formula or some sentences."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from lark import Token

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.checks import advised, did_you_mean, no_such_hat
from puzzles.hats.formulas.reading import BY_LETTER, lines_in, parse_line
from puzzles.hats.formulas.syntax import (
    KEYWORDS,
    NAMES,
    OPERATORS,
    Line,
    PlanError,
    error_at,
    tokens,
)
from puzzles.hats.formulas.whole_tests import require_whole_tests
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans import sentences
from puzzles.hats.plans.rule import Rule
from puzzles.language import _

_IS_ENGLISH = re.compile(
    r"\b(?:sees?|hears?|says?|every(?:one|body)|same as|opposite of|wears|passes|guess(?:es)?)\b"
)


@dataclass(frozen=True, kw_only=True)
class Sentence(Line):
    rule: Rule


def parse(text: str, longest: int, rules: Rules) -> list[Line]:
    (own, typed), lines = lines_in(text, longest), list[Line]()
    for first, line in typed:
        lines += _either_kind(first, line, {*own, *rules.by_name}, rules, lines)
    if not lines:
        raise PuzzleError(_("The plan is empty. The shortest one is a colour, such as `black`."))
    for formula in lines:
        if not isinstance(formula, Sentence):
            _number_the_hats(formula, rules, own - {*COLOURS})
    require_whole_tests(lines)
    return lines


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
    first: int, text: str, own_names: set[str], rules: Rules, earlier: list[Line]
) -> list[Line]:
    """A formula comes first, so that no sentence changes what a lawful formula means."""
    formula: Line | PuzzleError
    try:
        formula = parse_line(first, text, own_names)
        if not _has_english(formula, own_names):
            return [formula]
    except PuzzleError as error:
        formula = error
    column = len(text) - len(text.lstrip()) + 1
    named = {int(seat) for line in earlier for seat in line.seats if len(seat) < 9}
    try:
        found = sentences.read(text, rules, named)
    except PuzzleError as error:
        if not isinstance(error, sentences.NoSentenceError) or _is_prose(text, own_names):
            raise PlanError(first, column, error.shown) from None
        if isinstance(formula, PuzzleError):
            raise formula from None
        return [formula]
    return [_as_line(rule, rules, first, column) for rule in found]


def _is_prose(text: str, own_names: set[str]) -> bool:
    """In any language, a formula has signs or is mostly made of the words that formulas know."""
    known = {*NAMES, *KEYWORDS, *OPERATORS, *own_names, *BY_LETTER}
    strange = [word for word in re.findall(r"[^\W\d]+", text) if word not in known]
    is_wordy = len(strange) > 1 and not re.search(r"[][()=<>+*%]", text)
    return is_wordy or _IS_ENGLISH.search(text) is not None


def _has_english(line: Line, own_names: set[str]) -> bool:
    """`if told is odd then black` has a formula's shape, but its words are English."""
    if line.pattern and {"if", "when"} & {*tokens(line.pattern)}:
        return True
    names = {str(tokens(name)[0]) for name in line.body.find_data("name")}
    return not line.pattern and bool(names - own_names - {*NAMES, "told"})


def _as_line(rule: Rule, rules: Rules, first: int, column: int) -> Line:
    """A sentence's formula was never typed, so a fault in it is placed at the sentence's start."""
    line = parse_line(first, rule.code(rules), set())
    for node in line.body.iter_subtrees():
        node.meta.column = column
        for token in tokens(node):
            token.column = column
    return Sentence(line.seats, line.body, rule=rule)
