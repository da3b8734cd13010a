"""Lists in a plan, and the functions on them. A list's length is fixed, so every loop unrolls."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from puzzles.hats.formulas.graph import Graph, Op
from puzzles.hats.model.rules import PASS


class Element(NamedTuple):
    value: int
    present: int
    """This step is 1 on the deals where the element is in the list."""
    later: bool = False
    """The element comes from a seat after this one."""


Elements = Sequence[Element]


def total(graph: Graph, op: Op, elements: Elements) -> int:
    """Earlier seats are folded forwards and later ones backwards, so seats share partial totals."""
    halves: tuple[list[int], list[int]] = [], []
    for value, present, later in elements:
        always = present == graph.true
        halves[later].append(value if always else graph.do(Op.IF, present, value, graph.false))
    forwards = graph.fold(op, graph.false, halves[False])
    return graph.do(op, forwards, graph.fold(op, graph.false, reversed(halves[True])))


def count(graph: Graph, elements: Elements, wanted: int | None = None) -> int:
    def mark(element: Element) -> int:
        return graph.true if wanted is None else graph.do(Op.EQUAL, element.value, wanted)

    return total(graph, Op.ADD, [Element(mark(e), e.present, e.later) for e in elements])


def contains(graph: Graph, elements: Elements, wanted: int) -> int:
    matches = (graph.do(Op.MIN, e.present, graph.do(Op.EQUAL, e.value, wanted)) for e in elements)
    return graph.fold(Op.MAX, graph.false, matches)


def extreme(graph: Graph, op: Op, elements: Elements) -> int:
    best, any_yet = graph.constant(PASS), graph.false
    for value, present, _ in elements:
        with_this = graph.do(Op.IF, any_yet, graph.do(op, best, value), value)
        best = graph.do(Op.IF, present, with_this, best)
        any_yet = graph.do(Op.MAX, any_yet, present)
    return best


def as_number(graph: Graph, elements: Elements, base: int) -> int:
    number = graph.false
    for value, present, _ in elements:
        longer = graph.do(Op.ADD, graph.do(Op.MULTIPLY, number, graph.constant(base)), value)
        number = graph.do(Op.IF, present, longer, number)
    return number


def inversions(graph: Graph, elements: Elements) -> int:
    out_of_order = (
        graph.fold(
            Op.MIN, graph.do(Op.LESS, second.value, first.value), [first.present, second.present]
        )
        for first, second in combinations(elements, 2)
    )
    return graph.fold(Op.ADD, graph.false, out_of_order)


def choose(graph: Graph, by_index: dict[int, int], index: int) -> int:
    """Looks up an index that depends on the hats. Anything out of scope is a pass."""
    chosen = graph.constant(PASS)
    for place, value in by_index.items():
        chosen = graph.do(Op.IF, graph.do(Op.EQUAL, index, graph.constant(place)), value, chosen)
    return chosen
