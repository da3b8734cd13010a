"""A whole plan as one graph: every seat's answer, the score, and whether a rule is broken."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.errors import PuzzleError
from puzzles.hats.rules import PASS, Rules
from puzzles.language import N_, _
from puzzles.strategy import syntax
from puzzles.strategy.checks import check
from puzzles.strategy.expressions import Scope, SeatCompiler, Value, colour_of
from puzzles.strategy.graph import Graph, Op, TooLongError
from puzzles.strategy.judging import as_heard, foul_of, score_of
from puzzles.strategy.syntax import (
    Line,
    Node,
    PlanError,
    branches,
    error_at,
    tokens,
)

TOO_LONG = N_(
    "This plan is too much work to grade. Try shorter ranges, or fewer loops inside loops."
)


@dataclass(frozen=True)
class Program:
    graph: Graph
    answers: Sequence[int]
    score: int
    foul: int


def compile_plan(text: str, rules: Rules) -> Program:
    try:
        return _compiled(syntax.parse(text), rules)
    except PlanError as error:
        raise error.placed_in(text) from None
    except TooLongError:
        raise PuzzleError(_(TOO_LONG)) from None


def _compiled(lines: Sequence[Line], rules: Rules) -> Program:
    check(lines, rules)
    graph, answers, said = Graph(rules.seats, rules.colours), list[int](), list[int]()
    for seat in range(rules.seats):
        answers.append(_answer(SeatCompiler(graph, rules, seat, said), seat, lines, rules))
        said.append(as_heard(graph, rules, answers[-1]))
    return Program(graph, answers, score_of(graph, rules, answers), foul_of(graph, rules, answers))


def _answer(seat: SeatCompiler, number: int, lines: Sequence[Line], rules: Rules) -> int:
    graph, scope = seat.graph, dict[str, Value | PuzzleError]()
    cases: list[tuple[int, int]] = []
    for line in lines:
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
        cases += _cases(seat, line.body, scope, _matches(graph, line, rules.sees[number]))
        if cases and cases[-1][0] == graph.true:
            break
    answer = graph.constant(PASS)
    for applies, value in reversed(cases):
        answer = graph.do(Op.IF, applies, value, answer)
    return answer


def _matches(graph: Graph, line: Line, seen: Sequence[int]) -> int:
    if line.pattern is None:
        return graph.true
    hats = tokens(line.pattern)
    if len(hats) != len(seen):
        return graph.false
    pairs = ((other, hat) for other, hat in zip(seen, hats, strict=True) if hat != "any")
    tests = (graph.do(Op.EQUAL, other, graph.constant(colour_of(hat))) for other, hat in pairs)
    return graph.fold(Op.MIN, graph.true, tests)


def _cases(seat: SeatCompiler, node: Node, scope: Scope, applies: int) -> list[tuple[int, int]]:
    """When a line applies, and its answer then. An `if` with no `else` leaves the rest open."""
    graph = seat.graph
    if applies == graph.false:
        return []
    if not _may_stay_open(node):
        return [(applies, seat.number(node, scope))]
    test, yes, *no = branches(node)
    truth = seat.test(test, scope)
    cases = _cases(seat, yes, scope, graph.do(Op.MIN, applies, truth))
    if no:
        cases += _cases(seat, no[0], scope, graph.do(Op.MIN, applies, graph.negation(truth)))
    return cases


def _may_stay_open(node: Node) -> bool:
    ways = branches(node)[1:]
    return node.data == "conditional" and (len(ways) == 1 or any(map(_may_stay_open, ways)))
