"""A whole plan as one graph: every seat's answer, the score, and whether a rule is broken."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import strict
from puzzles.hats.formulas.checks import check
from puzzles.hats.formulas.compiling import Scope, SeatCompiler, Value, whole_number
from puzzles.hats.formulas.graph import Graph, Op, TooLongError
from puzzles.hats.formulas.lists import Element
from puzzles.hats.formulas.size import size_of
from puzzles.hats.formulas.syntax import (
    Line,
    Node,
    PlanError,
    branches,
    error_at,
    tokens,
)
from puzzles.hats.formulas.tidying import LONGEST_PLAN, typed_column
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans import reach, reading
from puzzles.hats.plans.judging import as_heard, foul_of, score_of
from puzzles.hats.plans.refusals import why_unknown
from puzzles.language import N_, _

TOO_LONG = N_(
    "This plan is too much work to grade. Try shorter ranges, or fewer loops inside loops."
)


@dataclass(frozen=True)
class Program:
    graph: Graph
    answers: Sequence[int]
    score: int
    foul: int
    size: int


def compile_plan(
    text: str, rules: Rules, longest: int = LONGEST_PLAN, *, may_ask: bool = True
) -> Program:
    """The graph's inputs are the hats, and then what each seat is told.

    A plan that nobody has just typed is compiled without `may_ask`, as there is nobody to answer.
    """
    with _placing_faults(text):
        lines = reading.parse(text, longest, rules)
        graph, answers, tests = _compiled(lines, rules, hears_the_plan=True)
        if may_ask and reach.is_in_words(lines):
            # People may stray, so a line is not idle just because the plan never leads to it.
            ties, free = reach.ties(lines, rules), graph
            if ties or rules.hears:
                free, __, tests = _compiled([*lines, *ties], rules, hears_the_plan=False)
            reach.require_sense(lines, ties, free, tests, rules)
        score, foul = score_of(graph, rules, answers), foul_of(graph, rules, answers)
        return Program(graph, answers, score, foul, size_of(lines, rules.seats))


def as_strict(text: str, rules: Rules, longest: int = LONGEST_PLAN) -> str:
    """Returns the form in which a typed plan is stored, if it has no fault."""
    with _placing_faults(text):
        lines = reading.parse(text, longest, rules)
        _compiled(lines, rules, hears_the_plan=False)
        return strict.plan(lines)


def compile_seats(stored: str, rules: Rules) -> tuple[Graph, list[int]]:
    """Compiles each seat's answer with what was really said as inputs, since people may stray."""
    try:
        return _compiled(strict.lines_of(stored), rules, hears_the_plan=False)[:2]
    except TooLongError:
        raise PuzzleError(_(TOO_LONG)) from None


@contextmanager
def _placing_faults(text: str) -> Iterator[None]:
    try:
        yield
    except PlanError as error:
        column = typed_column(text, error.line, error.column)
        raise PuzzleError(
            _(
                "Line {line}, column {column}: {fault}",
                line=error.line,
                column=column,
                fault=error.shown,
            )
        ) from None
    except TooLongError:
        raise PuzzleError(_(TOO_LONG)) from None


def _compiled(
    lines: Sequence[Line], rules: Rules, *, hears_the_plan: bool
) -> tuple[Graph, list[int], reach.Tests]:
    check(lines, rules)
    graph, answers, said = Graph(rules.seats, rules.hats), list[int](), list[int]()
    told = {
        seat: [graph.input(int(column.min()), int(column.max())) for column in columns]
        for seat, columns in (rules.deck.told if rules.deck else {}).items()
    }
    tests = []
    for seat in range(rules.seats):
        compiler = SeatCompiler(graph, rules, seat, said)
        cases = _seat_cases(compiler, seat, lines, rules, _told(graph, told, seat))
        tests.append([(place, applies) for place, applies, __ in cases])
        answers.append(graph.constant(PASS))
        for __, applies, value in reversed(cases):
            answers[-1] = graph.do(Op.IF, applies, value, answers[-1])
        if hears_the_plan:
            said.append(as_heard(graph, rules, answers[-1]))
        else:
            said.append(graph.input(min(rules.answers), max(rules.answers)))
    return graph, answers, tests


def _told(graph: Graph, told: Mapping[int, Sequence[int]], seat: int) -> Value | PuzzleError:
    """Returns one value, or a list of them for a seat that is told several."""
    if seat not in told:
        return PuzzleError(_("Seat {seat} is told nothing, so it can't use `told`.", seat=seat + 1))
    return (
        told[seat][0]
        if len(told[seat]) == 1
        else [Element(step, graph.true) for step in told[seat]]
    )


def _seat_cases(
    seat: SeatCompiler, number: int, lines: Sequence[Line], rules: Rules, told: Value | PuzzleError
) -> list[tuple[int, int, int]]:
    """Returns each case that a seat may reach: its line's place, when it applies, its answer."""
    graph, scope = seat.graph, {"told": told} if rules.deck and rules.deck.told else {}
    cases: list[tuple[int, int, int]] = []
    for place, line in enumerate(lines):
        graph.spend()
        if line.seats and number + 1 not in map(int, line.seats):
            if name := line.defines:
                fault = _("`{name}` isn't set for seat {seat}.", name=name, seat=number + 1)
                scope.setdefault(name, error_at(name, fault))
            continue
        if line.defines:
            try:
                scope[line.defines] = seat.value(line.body, scope)
            except PuzzleError as error:
                scope[line.defines] = error
            continue
        matches = _matches(graph, line, rules.sees[number])
        try:
            cases += ((place, *case) for case in _cases(seat, line.body, scope, matches))
        except PlanError:
            if isinstance(line, reading.Sentence) and (
                why := why_unknown(line.rule, number + 1, rules)
            ):
                raise error_at(line.body, why) from None
            raise
        if cases and cases[-1][1] == graph.true:
            break
    return cases


def _matches(graph: Graph, line: Line, seen: Sequence[int]) -> int:
    if line.pattern is None:
        return graph.true
    hats = tokens(line.pattern)
    if len(hats) != len(seen):
        return graph.false
    pairs = ((other, hat) for other, hat in zip(seen, hats, strict=True) if hat != "any")
    tests = (graph.do(Op.EQUAL, other, graph.constant(whole_number(hat))) for other, hat in pairs)
    return graph.fold(Op.MIN, graph.true, tests)


def _cases(seat: SeatCompiler, node: Node, scope: Scope, applies: int) -> list[tuple[int, int]]:
    """Returns when a line applies, and its answer then. An `if` may leave cases open."""
    graph = seat.graph
    if applies == graph.false:
        return []
    if not reading.may_stay_open(node):
        return [(applies, seat.number(node, scope))]
    test, yes, *no = branches(node)
    truth = seat.test(test, scope)
    cases = _cases(seat, yes, scope, graph.do(Op.MIN, applies, truth))
    if no:
        cases += _cases(seat, no[0], scope, graph.do(Op.MIN, applies, graph.negation(truth)))
    return cases
