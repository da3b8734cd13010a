"""A plan said back in words, so that a misreading shows. A formula is only pointed to."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from lark import Token

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.compiling import whole_number
from puzzles.hats.formulas.syntax import Line, Node, branches, line_of, tokens
from puzzles.hats.formulas.tidying import LONGEST_PLAN, LONGEST_TABLE
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans import reading
from puzzles.hats.plans.rule import Check, Rule, Seats, Term, seats_in
from puzzles.hats.plans.wording import (
    answer_words,
    check_words,
    hat_words,
    instruction,
    last_resort,
    rule_words,
    seats_words,
)
from puzzles.language import _, listed

MOST_HATS_IN_A_ROW = 10


def said_back(text: str, rules: Rules, longest: int = LONGEST_PLAN) -> list[str]:
    """Says a plan back in words. It must have been graded, and so have no fault."""
    said, lines = list[str](), reading.parse(text, longest, rules)
    whole = _said([*lines, *_unstated_pass(lines, rules)], rules)
    for is_worded, run in groupby(whole, lambda each: isinstance(each, str)):
        parts = [*run]
        said += map(str, parts) if is_worded else [_unworded([*map(int, parts)])]
    return said


def in_words(text: str, rules: Rules) -> list[str] | None:
    """Returns None if any line is a formula, or the plan cannot be read."""
    try:
        said = [*_said(reading.parse(text, LONGEST_TABLE, rules), rules)]
    except PuzzleError:
        return None
    return [*map(str, said)] if all(isinstance(each, str) for each in said) else None


def rules_in(text: str, rules: Rules) -> list[Rule]:
    """Returns the rules of those lines that have words."""
    lines = reading.parse(text, LONGEST_TABLE, rules)
    return [rule for line in lines if (rule := _rule_of(line, rules))]


def _unstated_pass(lines: Sequence[Line], rules: Rules) -> list[Line]:
    """A seat passes if no line fits, so a plan that may leave one without a line ends so."""
    sure = (line for line in lines if not (line.defines or _has_a_test(line)))
    settled = {seat for line in sure for seat in seats_in(_seats_of(line), rules)}
    return [line_of("pass")] if rules.may_pass and len(settled) < rules.seats else []


def _has_a_test(line: Line) -> bool:
    return line.pattern is not None or reading.may_stay_open(line.body)


def _seats_of(line: Line) -> Seats:
    return tuple(sorted({*map(int, line.seats)})) or "all"


def _said(lines: Sequence[Line], rules: Rules) -> Iterator[str | int]:
    """Returns each line's words or, for a formula, its number."""
    earlier, last = list[Seats](), None
    for line in lines:
        seats, rule = _seats_of(line), _rule_of(line, rules)
        if rule is None:
            yield line.body.meta.line
        elif line.pattern:
            yield _row_words(tokens(line.pattern), rule, rules)
        elif last and not rule.checks and _is_fallback_of_formula(seats, last, rules):
            words = last_resort(answer_words(rule.answer, rules))
            yield _("{seats}: {rule}", seats=seats_words(seats), rule=words)
        else:
            yield rule_words(rule, rules, earlier)
        if not line.defines:
            earlier.append(seats)
            last = line


def _is_fallback_of_formula(seats: Seats, last: Line, rules: Rules) -> bool:
    """Unlike a sentence, a formula lends its seats to no `otherwise`, so these must be named."""
    is_shared = {*seats_in(seats, rules)} & {*seats_in(_seats_of(last), rules)}
    return bool(is_shared) and _has_a_test(last) and not isinstance(last, reading.Sentence)


def _unworded(numbers: list[int]) -> str:
    first, last = numbers[0], numbers[-1]
    if first == last:
        return _("Line {line} is a formula, which I follow as you wrote it.", line=first)
    return _(
        "Lines {first} to {last} are formulas, which I follow as you wrote them.",
        first=first,
        last=last,
    )


def _rule_of(line: Line, rules: Rules) -> Rule | None:
    """Returns None for a line that has no words. A row's hats are left out."""
    if isinstance(line, reading.Sentence):
        return line.rule
    body, found = line.body, list[Check | None]()
    if body.data == "conditional" and body.children[2] is None:
        condition, body = branches(body)
        parts = branches(condition) if condition.data == "both" else [condition]
        found = [_check(part, rules) for part in parts]
    checks = tuple(filter(None, found))
    answer = None if line.defines or None in found else _term(body, rules)
    hats = tokens(line.pattern) if line.pattern else []
    if answer is None or len(hats) > MOST_HATS_IN_A_ROW:
        return None
    return Rule(_seats_of(line), answer, checks)


def _row_words(hats: Sequence[Token], rule: Rule, rules: Rules) -> str:
    seats = rule.seats
    names = [_("any hat") if hat == "any" else hat_words(whole_number(hat), rules) for hat in hats]
    if not names:
        test = _("I see no hats")
    elif len(names) == 1:
        test = _("the one hat I see is {hat}", hat=names[0])
    else:
        test = _("I see {hats}, in seat order", hats=listed(names))
    if len(hats) > 1 and any(len(rules.sees[s - 1]) > len(hats) for s in seats_in(seats, rules)):
        test = _("I see just {hats}, in seat order", hats=listed(names))
    tests = [test, *(check_words(check, rules) for check in rule.checks)]
    return instruction(seats, listed(tests), answer_words(rule.answer, rules), is_fallback=False)


def _check(node: Node, rules: Rules) -> Check | None:
    """Reads only the tests of a tapped plan, such as `said[1] is pass` and `told[2] is 3`."""
    if node.data != "comparison" or len(node.children) != 3:
        return None
    left, relation, right = branches(node)
    subject, other = _term(left, rules), _term(right, rules)
    if subject is None or other is None or tokens(relation) not in (["is"], ["=="]):
        return None
    if subject.kind == "told" and right.data == "number":
        other = Term("number", other.number)
    return Check(subject, "==", other)


def _term(node: Node, rules: Rules) -> Term | None:
    """Reads the simplest formulas: a colour, a number, a clue, and a seat's hat or answer."""
    if node.data == "name" and tokens(node)[0] == "told":
        return Term("told")
    if node.data == "name" and tokens(node)[0] == "pass":
        return Term("hat", PASS)
    if node.data == "number" and len(digits := tokens(node)[0]) < 9:
        is_hat = int(digits) in rules.hats and not rules.score.levels
        return Term("hat" if is_hat else "number", int(digits))
    if node.data == "index":
        target, place = branches(node)
        name = str(tokens(target)[0]) if target.data == "name" else ""
        if name in ("hat", "said", "told") and place.data == "number":
            return Term("worn" if name == "hat" else name, int(tokens(place)[0]))
    return None
