"""A whole plan as one graph: every seat's answer, the score, and whether a rule is broken."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from lark import Token

from puzzles.errors import PuzzleError
from puzzles.hats.colours import COLOURS
from puzzles.hats.rules import PASS, Rules
from puzzles.strategy import syntax
from puzzles.strategy.expressions import WORDS, Scope, Seat, Value, whole_number
from puzzles.strategy.graph import Graph, Op, TooLongError
from puzzles.strategy.syntax import (
    FUNCTIONS,
    NAMES,
    Line,
    Node,
    branches,
    did_you_mean,
    error_at,
    tokens,
)

TOO_LONG = "This plan is too much work to grade. Try shorter ranges, or fewer loops inside loops."


@dataclass(frozen=True)
class Program:
    graph: Graph
    answers: Sequence[int]
    score: int
    foul: int


def compile_plan(text: str, rules: Rules) -> Program:
    lines = syntax.parse(text)
    _check(lines, rules)
    graph, answers, said = Graph(rules.seats, rules.colours), list[int](), list[int]()
    lowest, highest = (graph.constant(end(rules.answers)) for end in (min, max))
    try:
        for seat in range(rules.seats):
            answers.append(_answer(Seat(graph, rules, seat, said), seat, lines, rules))
            # Anything beyond these is a foul anyway, and its range would grow from seat to seat.
            said.append(graph.do(Op.MAX, lowest, graph.do(Op.MIN, highest, answers[-1])))
        return Program(graph, answers, _score(graph, rules, answers), _foul(graph, rules, answers))
    except TooLongError:
        raise PuzzleError(TOO_LONG) from None


def _check(lines: Sequence[Line], rules: Rules) -> None:
    """Faults that are faults whichever seat reads the line."""
    defined = set[str]()
    for line in lines:
        seats = [whole_number(number) for number in line.seats]
        for seat, number in zip(seats, line.seats, strict=True):
            if not 1 <= seat <= rules.seats:
                raise error_at(number, f"the seats are 1 to {rules.seats}.")
        if line.pattern:
            _check_row(line, [rules.sees[seat - 1] for seat in seats] or rules.sees, rules)
        _check_names(line.body, defined)
        if line.defines:
            defined.add(_new_name(line.defines))


def _check_row(line: Line, sights: Sequence[Sequence[int]], rules: Rules) -> None:
    hats = tokens(line.pattern) if line.pattern else []
    for hat in hats:
        if hat.type == "NAME" and hat not in (*COLOURS, "any"):
            raise error_at(
                hat, f"a row lists colours, or `any`.{did_you_mean(hat, (*COLOURS, 'any'))}"
            )
        if hat in COLOURS and rules.score.levels:
            raise error_at(hat, "in this puzzle a stack is a number, not a colour.")
        if hat != "any" and _colour(hat) >= rules.colours:
            raise error_at(hat, f"no hat in this puzzle is {hat}.")
    if (lengths := sorted({len(seen) for seen in sights})) and len(hats) not in lengths:
        seen = str(lengths[0]) if len(lengths) == 1 else f"{lengths[0]} to {lengths[-1]}"
        raise error_at(
            hats[0] if hats else line.body, f"a row lists the hats seen: {seen}, not {len(hats)}."
        )


def _colour(hat: Token) -> int:
    return WORDS[hat] if hat.type == "NAME" else whole_number(hat)


def _check_names(node: Node, defined: set[str]) -> None:
    if node.data in ("name", "call"):
        [word] = tokens(node)
        known = FUNCTIONS if node.data == "call" else (*NAMES, *sorted(defined))
        if word not in known:
            advice = did_you_mean(word, known)
            if not advice and node.data == "name":
                advice = " A name of your own needs `let`, like `let x = 1`."
            if word in FUNCTIONS:
                advice = f" It needs brackets, like `{word}(seen)`."
            elif word in ("hat", "said"):
                advice = f" It takes square brackets, like `{word}[2]`."
            raise error_at(word, f"I don't know `{word[:30]}` here.{advice}")
    inside = defined | {_new_name(tokens(node)[0])} if node.data == "loop" else defined
    for place, branch in enumerate(branches(node)):
        # A loop's variable means nothing in the list that it runs over.
        _check_names(branch, defined if place == 1 else inside)


def _new_name(name: Token) -> str:
    if name in NAMES:
        raise error_at(name, f"`{name}` already has a meaning. Choose another name.")
    return name


def _answer(seat: Seat, number: int, lines: Sequence[Line], rules: Rules) -> int:
    graph, scope = seat.graph, dict[str, Value | PuzzleError]()
    cases: list[tuple[int, int]] = []
    for line in lines:
        graph.spend()
        if line.seats and number + 1 not in map(int, line.seats):
            if name := line.defines:
                scope.setdefault(name, error_at(name, f"`{name}` isn't set for seat {number + 1}."))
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
    tests = (graph.do(Op.EQUAL, other, graph.constant(_colour(hat))) for other, hat in pairs)
    return graph.fold(Op.MIN, graph.true, tests)


def _cases(seat: Seat, node: Node, scope: Scope, applies: int) -> list[tuple[int, int]]:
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


def _score(graph: Graph, rules: Rules, answers: Sequence[int]) -> int:
    score = rules.score
    rights = [_is_right(graph, score.levels, hat, answer) for hat, answer in enumerate(answers)]
    # From the last seat back, which keeps a decision diagram small.
    right = graph.fold(Op.ADD, graph.false, reversed(rights))
    if score.at_least is not None:
        right = graph.do(Op.LESS, graph.constant(score.at_least - 1), right)
    if score.none_wrong:
        passes = (graph.do(Op.EQUAL, answer, graph.constant(PASS)) for answer in answers)
        safe = (graph.do(Op.MAX, *pair) for pair in zip(rights, passes, strict=True))
        right = graph.do(Op.IF, graph.fold(Op.MIN, graph.true, safe), right, graph.false)
    return right


def _is_right(graph: Graph, levels: int, hat: int, answer: int) -> int:
    if not levels:
        return graph.do(Op.EQUAL, hat, answer)
    right = graph.false
    for level in range(levels):
        bit = graph.do(
            Op.MODULO, graph.do(Op.DIVIDE, hat, graph.constant(2**level)), graph.constant(2)
        )
        right = graph.do(Op.IF, graph.do(Op.EQUAL, answer, graph.constant(level)), bit, right)
    return right


def _foul(graph: Graph, rules: Rules, answers: Sequence[int]) -> int:
    lowest, highest = (graph.constant(end(rules.answers)) for end in (min, max))
    fouls = [graph.do(Op.LESS, answer, lowest) for answer in answers]
    fouls += [graph.do(Op.LESS, highest, answer) for answer in answers]
    if not rules.may_repeat:
        fouls += [graph.do(Op.EQUAL, *pair) for pair in combinations(answers, 2)]
    return graph.fold(Op.MAX, graph.false, fouls)
