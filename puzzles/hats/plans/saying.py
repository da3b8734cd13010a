"""A plan said back in words, so that a misreading shows. A formula is only pointed to."""

from collections.abc import Iterator
from itertools import groupby

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.compiling import whole_number
from puzzles.hats.formulas.syntax import Line, Node, branches, tokens
from puzzles.hats.formulas.tidying import LONGEST_PLAN, LONGEST_TABLE
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans import reading
from puzzles.hats.plans.rule import Check, Rule, Seats, Term, seats_in
from puzzles.hats.plans.wording import check_words, hat_words, instruction, rule_words, term_words
from puzzles.language import _, listed

MOST_HATS_IN_A_ROW = 10


def said_back(text: str, rules: Rules, longest: int = LONGEST_PLAN) -> list[str]:
    """Says a plan back in words. It must have been graded, and so have no fault."""
    said: list[str] = []
    for is_worded, run in groupby(_said(text, rules, longest), lambda each: isinstance(each, str)):
        lines = [*run]
        said += map(str, lines) if is_worded else [_unworded([*map(int, lines)])]
    return said


def in_words(text: str, rules: Rules) -> list[str] | None:
    """Returns None if any line is a formula, or the plan cannot be read."""
    try:
        said = [*_said(text, rules, LONGEST_TABLE)]
    except PuzzleError:
        return None
    return [*map(str, said)] if all(isinstance(each, str) for each in said) else None


def _said(text: str, rules: Rules, longest: int) -> Iterator[str | int]:
    """Returns each line's words or, for a formula, its number."""
    earlier: list[Seats] = []
    for line in reading.parse(text, longest, rules):
        seats: Seats = tuple(sorted({*map(int, line.seats)})) or "all"
        yield _line_words(line, seats, rules, earlier) or line.body.meta.line
        if not line.defines:
            earlier.append(seats)


def _unworded(numbers: list[int]) -> str:
    first, last = numbers[0], numbers[-1]
    if first == last:
        return _("Line {line} is a formula, which I follow as you wrote it.", line=first)
    return _(
        "Lines {first} to {last} are formulas, which I follow as you wrote them.",
        first=first,
        last=last,
    )


def _line_words(line: Line, seats: Seats, rules: Rules, earlier: list[Seats]) -> str | None:
    if isinstance(line, reading.Sentence):
        return rule_words(line.rule, rules, earlier)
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
    if line.pattern is None:
        return rule_words(Rule(seats, answer, checks), rules, earlier)
    names = [_("any hat") if hat == "any" else hat_words(whole_number(hat), rules) for hat in hats]
    if not names:
        test = _("I see no hats")
    elif len(names) == 1:
        test = _("the one hat I see is {hat}", hat=names[0])
    else:
        test = _("I see {hats}, in seat order", hats=listed(names))
    if len(hats) > 1 and any(len(rules.sees[s - 1]) > len(hats) for s in seats_in(seats, rules)):
        test = _("I see just {hats}, in seat order", hats=listed(names))
    said = None if answer == Term("hat", PASS) else term_words(answer, rules)
    tests = [test, *(check_words(check, rules) for check in checks)]
    return instruction(seats, listed(tests), said, is_fallback=False)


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
