"""The steps that judge the seats' answers: their score, and whether they break a rule."""

from collections.abc import Sequence
from itertools import combinations

from puzzles.hats.formulas import lists
from puzzles.hats.formulas.graph import Graph, Op
from puzzles.hats.formulas.lists import Element
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.text import formulas


def score_of(graph: Graph, rules: Rules, answers: Sequence[int]) -> int:
    score = rules.score
    rights = [_is_right(graph, score.levels, hat, answer) for hat, answer in enumerate(answers)]
    # From the last seat back, which keeps a decision diagram small.
    right = graph.fold(Op.ADD, graph.false, reversed(rights))
    if score.formula:
        passes = (graph.do(Op.EQUAL, answer, graph.constant(PASS)) for answer in answers[::-1])
        passed = graph.fold(Op.ADD, graph.false, passes)
        wrong = graph.do(
            Op.SUBTRACT, graph.do(Op.SUBTRACT, graph.constant(rules.seats), passed), right
        )
        return formulas.score_step(graph, score.formula, rules.seats, right, wrong)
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


def foul_of(graph: Graph, rules: Rules, answers: Sequence[int]) -> int:
    lowest, highest = _limits(graph, rules)
    fouls = [graph.do(Op.LESS, answer, lowest) for answer in answers]
    fouls += [graph.do(Op.LESS, highest, answer) for answer in answers]
    # A gap between the hats, as between red and blue, is no answer either.
    if len(rules.answers) <= max(rules.answers) - min(rules.answers):
        allowed = [Element(graph.constant(answer), graph.true) for answer in rules.answers]
        fouls += [graph.negation(lists.contains(graph, allowed, answer)) for answer in answers]
    if not rules.may_repeat:
        fouls += [graph.do(Op.EQUAL, *pair) for pair in combinations(answers, 2)]
    return graph.fold(Op.MAX, graph.false, fouls)


def as_heard(graph: Graph, rules: Rules, answer: int) -> int:
    """Anything beyond the limits is a foul anyway, and its range would grow from seat to seat."""
    lowest, highest = _limits(graph, rules)
    return graph.do(Op.MAX, lowest, graph.do(Op.MIN, highest, answer))


def _limits(graph: Graph, rules: Rules) -> tuple[int, int]:
    return graph.constant(min(rules.answers)), graph.constant(max(rules.answers))
