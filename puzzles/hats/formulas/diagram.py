"""A graph run on every deal at once, as a reduced, ordered decision diagram with numbers as leaves.

Each level asks one seat's hat, from seat 1 down. A running total would need a branch for each of
its values, so `% m` is pushed down through sums and products, which leaves it only m. A count
that is only compared with a small number stops counting just above it.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from operator import itemgetter

from puzzles.hats.formulas.graph import ON_NUMBERS, Graph, Op
from puzzles.hats.model.rules import Deal

MOST_WORK = 15_000_000
"""Each way out of a branch counts one, so more colours leave room for fewer branches."""
MOST_BYTES = 128 * 2**20
MOST_STEPS = 200_000

_WORK_FOR_A_RESULT = 20
_BYTES_FOR_A_RESULT, _BYTES_FOR_A_NODE = 110, 150

_KEEP_REMAINDERS = (Op.ADD, Op.SUBTRACT, Op.MULTIPLY)
_SMALL = 3
"""Larger numbers share one whole count, which is cheaper than a count for each."""

_Enough = tuple[Op, int] | tuple[()]
"""A step's value matters only after this is done to it: `% m`, `min` with a cap, or nothing."""


class OutgrownError(Exception):
    pass


class Diagram:
    """Nodes are numbers, and equal functions of the hats always get the same one."""

    def __init__(self, seats: int, hats: Sequence[int], is_late: Callable[[], bool]) -> None:
        self._is_late = is_late
        self._seats, self._hats, self._colours = seats, hats, len(hats)
        self._levels: list[int] = []
        self._children: list[tuple[int, ...]] = []
        self._values: dict[int, int] = {}
        self._leaves: dict[int, int] = {}
        self._branches = [dict[tuple[int, ...], int]() for __ in range(seats)]
        self._results: dict[tuple[Op, _Enough], dict[tuple[int, ...], int]] = {}
        self._work = self._bytes = 0

    def run(self, graph: Graph, output: int) -> int:
        made: dict[tuple[int, _Enough], int] = {}
        for number, enough in _wanted(graph, output):
            self._spend()
            step = graph.steps[number]
            parts = tuple(made[part] for part in _parts(graph, number, enough))
            if step.op is Op.CONSTANT:
                node = self._leaf(step.low, enough)
            elif step.column is not None:
                node = self._branch(step.column, tuple(self._leaf(h, enough) for h in self._hats))
            elif step.op is Op.MODULO:
                node = self._apply(Op.ADD, enough, (*parts, self._leaf(0))) if enough else parts[0]
            else:
                node = self._apply(step.op, enough, parts)
            made[number, enough] = node
        return made[output, ()]

    def mean(self, root: int) -> Fraction:
        # At this scale, every mean is a whole number.
        scale = self._colours**self._seats
        totals = self._from_the_leaves(root, scale, lambda below: sum(below) // self._colours)
        return Fraction(totals[root], scale)

    def extreme(self, root: int, end: Callable[..., int]) -> tuple[int, Deal]:
        """Returns the least or the greatest value, with the first deal that has it."""
        best = self._from_the_leaves(root, 1, end)
        deal, node = [self._hats[0]] * self._seats, root
        while node not in self._values:
            hat = [best[child] for child in self._children[node]].index(best[root])
            deal[self._levels[node]], node = self._hats[hat], self._children[node][hat]
        return best[root], tuple(deal)

    def _from_the_leaves(
        self, root: int, scale: int, combine: Callable[[Iterable[int]], int]
    ) -> dict[int, int]:
        """Gives each node under the root a value. A child has a lower number than its parent."""
        nodes, found = {root}, dict[int, int]()
        for node in range(root, -1, -1):
            if node in nodes:
                nodes.update(self._children[node])
        for node in sorted(nodes):
            below = self._children[node]
            found[node] = (
                combine(map(found.__getitem__, below)) if below else self._values[node] * scale
            )
        return found

    def _leaf(self, value: int, enough: _Enough = ()) -> int:
        if enough:
            value = ON_NUMBERS[enough[0]](value, enough[1])
        if value not in self._leaves:
            self._leaves[value] = node = self._new(self._seats, ())
            self._values[node] = value
        return self._leaves[value]

    def _branch(self, level: int, children: tuple[int, ...]) -> int:
        self._work += len(children)
        if children.count(children[0]) == len(children):
            return children[0]
        branches = self._branches[level]
        if (node := branches.get(children)) is None:
            branches[children] = node = self._new(level, children)
        return node

    def _new(self, level: int, children: tuple[int, ...]) -> int:
        self._bytes += _BYTES_FOR_A_NODE + 8 * len(children)
        self._levels.append(level)
        self._children.append(children)
        return len(self._levels) - 1

    def _spend(self) -> None:
        """Counts one result that is worked out and remembered."""
        self._work += _WORK_FOR_A_RESULT
        self._bytes += _BYTES_FOR_A_RESULT
        if self._work > MOST_WORK or self._bytes > MOST_BYTES or self._is_late():
            raise OutgrownError

    def _apply(self, op: Op, enough: _Enough, roots: tuple[int, ...]) -> int:
        done = self._results.setdefault((op, enough), {})
        return done[roots] if roots in done else self._visit(done, ON_NUMBERS[op], enough, roots)

    def _visit(
        self,
        done: dict[tuple[int, ...], int],
        on_numbers: Callable[..., int],
        enough: _Enough,
        nodes: tuple[int, ...],
    ) -> int:
        self._spend()
        levels, children = self._levels, self._children
        top = min(map(levels.__getitem__, nodes))
        if top == self._seats:
            value = on_numbers(*map(self._values.__getitem__, nodes))
            result = self._leaf(value, enough)
        else:
            ways = [children[n] if levels[n] == top else (n,) * self._colours for n in nodes]
            below = [
                done[way] if way in done else self._visit(done, on_numbers, enough, way)
                for way in zip(*ways, strict=True)
            ]
            result = self._branch(top, tuple(below))
        done[nodes] = result
        return result


def _parts(graph: Graph, number: int, enough: _Enough) -> list[tuple[int, _Enough]]:
    """Returns a step's inputs, each with as much of it as matters."""
    step = graph.steps[number]
    inputs = [graph.steps[used] for used in step.inputs]
    if step.op is Op.MODULO:
        return [(step.inputs[0], (Op.MODULO, inputs[1].low))]
    if step.op in (Op.LESS, Op.EQUAL):
        least = min(each.high for each in inputs)
        enough = (Op.MIN, least + 1) if 0 <= least <= _SMALL else ()
        return [(used, enough if graph.steps[used].high > _SMALL else ()) for used in step.inputs]
    is_a_count = step.op is Op.ADD and all(each.low >= 0 for each in inputs)
    passes_down = is_a_count or (Op.MODULO in enough and step.op in _KEEP_REMAINDERS)
    return [(used, enough if passes_down else ()) for used in step.inputs]


def _wanted(graph: Graph, output: int) -> list[tuple[int, _Enough]]:
    wanted: set[tuple[int, _Enough]] = {(output, ())}
    unexplored = list(wanted)
    while unexplored:
        new = set(_parts(graph, *unexplored.pop())) - wanted
        wanted |= new
        unexplored += new
        if len(wanted) > MOST_STEPS:
            raise OutgrownError
    return sorted(wanted, key=itemgetter(0))
