"""A plan said back in words, so that a misreading shows. A formula is only pointed to."""

from collections.abc import Iterator

from puzzles.expressions import syntax
from puzzles.expressions.compiling import WORDS, colour_of
from puzzles.expressions.rule import Rule, Seats, Term, seats_in
from puzzles.expressions.syntax import Line, Node, branches, tokens
from puzzles.expressions.tidying import LONGEST_PLAN
from puzzles.expressions.wording import hat_words, instruction, rule_words, term_words
from puzzles.hats.rules import PASS, Rules
from puzzles.language import _, listed

MOST_HATS_IN_A_ROW = 10


def said_back(text: str, rules: Rules, longest: int = LONGEST_PLAN) -> list[str]:
    """For a plan that has been graded, and so has no fault."""
    return [*_said(syntax.parse(text, longest=longest, rules=rules), rules)]


def _said(lines: list[Line], rules: Rules) -> Iterator[str]:
    earlier: list[Seats] = []
    formulas: list[int] = []
    for line in lines:
        seats: Seats = tuple(sorted({*map(int, line.seats)})) or "all"
        if words := _line_words(line, seats, rules, earlier):
            yield from _unworded(formulas)
            formulas = []
            yield words
        else:
            formulas.append(line.body.meta.line)
        if not line.defines:
            earlier.append(seats)
    yield from _unworded(formulas)


def _unworded(numbers: list[int]) -> Iterator[str]:
    if numbers:
        first, last = numbers[0], numbers[-1]
        yield (
            _("Line {line} is a formula, which I follow as you wrote it.", line=first)
            if first == last
            else _(
                "Lines {first} to {last} are formulas, which I follow as you wrote them.",
                first=first,
                last=last,
            )
        )


def _line_words(line: Line, seats: Seats, rules: Rules, earlier: list[Seats]) -> str | None:
    if line.rule:
        return rule_words(line.rule, rules, earlier)
    answer = None if line.defines else _term(line.body, rules)
    hats = tokens(line.pattern) if line.pattern else []
    if answer is None or len(hats) > MOST_HATS_IN_A_ROW:
        return None
    if line.pattern is None:
        return rule_words(Rule(seats, answer), rules, earlier)
    names = [_("any hat") if hat == "any" else hat_words(colour_of(hat), rules) for hat in hats]
    if not names:
        test = _("I see no hats")
    elif len(names) == 1:
        test = _("the one hat I see is {hat}", hat=names[0])
    else:
        test = _("I see {hats}, in seat order", hats=listed(names))
    if len(hats) > 1 and any(len(rules.sees[s - 1]) > len(hats) for s in seats_in(seats, rules)):
        test = _("I see just {hats}, in seat order", hats=listed(names))
    said = None if answer == Term("hat", PASS) else term_words(answer, rules)
    return instruction(seats, test, said, is_fallback=False)


def _term(node: Node, rules: Rules) -> Term | None:
    """The simplest formulas: a colour, a number, and a numbered seat's hat or answer."""
    if node.data == "number" or (node.data == "name" and tokens(node)[0] in WORDS):
        value = colour_of(tokens(node)[0]) if len(tokens(node)[0]) < 9 else None
        is_hat = value == PASS or (value in rules.hats and not rules.score.levels)
        return None if value is None else Term("hat" if is_hat else "number", value)
    if node.data == "index":
        target, place = branches(node)
        name = str(tokens(target)[0]) if target.data == "name" else ""
        if name in ("hat", "said") and place.data == "number":
            return Term("worn" if name == "hat" else "said", int(tokens(place)[0]))
    return None
