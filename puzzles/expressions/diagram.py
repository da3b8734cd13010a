"""A graph run on every deal at once, as a reduced, ordered decision diagram with numbers as leaves.

Each level asks one seat's hat, from seat 1 down. A running total would need a branch for each of
its values, so `% m` is pushed down through sums and products, which leaves it only m.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache

from puzzles.expressions.graph import ON_NUMBERS, Graph, Op
from puzzles.hats.rules import Deal

MOST_VISITS = 600_000

_KEEP_REMAINDERS = (Op.ADD, Op.SUBTRACT, Op.MULTIPLY)


class OutgrownError(Exception):
    pass


class Diagram:
    """Its nodes are numbers. Equal functions of the hats always get the same one."""

    def __init__(self, seats: int, hats: Sequence[int], is_late: Callable[[], bool]) -> None:
        self._is_late = is_late
        self._seats, self._hats, self._colours = seats, hats, len(hats)
        self._levels: list[int] = []
        self._children: list[tuple[int, ...]] = []
        self._values: dict[int, int] = {}
        self._unique: dict[object, int] = {}
        self._results: dict[tuple[Op, int], dict[tuple[int, ...], int]] = {}
        self._visits = 0

    def run(self, graph: Graph, output: int) -> int:
        made: dict[tuple[int, int], int] = {}
        for number, modulus in _wanted(graph, output):
            step = graph.steps[number]
            parts = tuple(made[part] for part in _parts(graph, number, modulus))
            if step.op is Op.CONSTANT:
                node = self._leaf(step.low % modulus if modulus else step.low)
            elif step.column is not None:
                hats = (hat % modulus if modulus else hat for hat in self._hats)
                node = self._branch(step.column, tuple(map(self._leaf, hats)))
            elif step.op is Op.MODULO:
                node = (
                    self._apply(Op.ADD, modulus, (*parts, self._leaf(0))) if modulus else parts[0]
                )
            else:
                node = self._apply(step.op, modulus, parts)
            made[number, modulus] = node
        return made[output, 0]

    def mean(self, root: int) -> Fraction:
        @cache
        def mean_of(node: int) -> Fraction:
            if node in self._values:
                return Fraction(self._values[node])
            return sum(map(mean_of, self._children[node]), Fraction()) / self._colours

        return mean_of(root)

    def extreme(self, root: int, end: Callable[..., int]) -> tuple[int, Deal]:
        """The least or the greatest value, with the first deal that has it."""

        @cache
        def best(node: int) -> int:
            return (
                self._values[node] if node in self._values else end(map(best, self._children[node]))
            )

        deal, node = [self._hats[0]] * self._seats, root
        while node not in self._values:
            hat = [*map(best, self._children[node])].index(best(root))
            deal[self._levels[node]], node = self._hats[hat], self._children[node][hat]
        return best(root), tuple(deal)

    def _leaf(self, value: int) -> int:
        if value not in self._unique:
            self._values[self._new(value, self._seats, ())] = value
        return self._unique[value]

    def _branch(self, level: int, children: tuple[int, ...]) -> int:
        if children.count(children[0]) == len(children):
            return children[0]
        node = self._unique.get((level, children))
        return self._new((level, children), level, children) if node is None else node

    def _new(self, key: object, level: int, children: tuple[int, ...]) -> int:
        self._unique[key] = len(self._levels)
        self._levels.append(level)
        self._children.append(children)
        return self._unique[key]

    def _apply(self, op: Op, modulus: int, roots: tuple[int, ...]) -> int:
        done, on_numbers = self._results.setdefault((op, modulus), {}), ON_NUMBERS[op]
        levels, children, values = self._levels, self._children, self._values

        def visit(nodes: tuple[int, ...]) -> int:
            self._visits += 1
            if self._visits > MOST_VISITS or (self._visits % 1024 == 0 and self._is_late()):
                raise OutgrownError
            top = min(map(levels.__getitem__, nodes))
            if top == self._seats:
                value = on_numbers(*map(values.__getitem__, nodes))
                result = self._leaf(value % modulus if modulus else value)
            else:
                ways = [children[n] if levels[n] == top else (n,) * self._colours for n in nodes]
                below = [
                    done[way] if way in done else visit(way) for way in zip(*ways, strict=True)
                ]
                result = self._branch(top, tuple(below))
            done[nodes] = result
            return result

        return done[roots] if roots in done else visit(roots)


def _parts(graph: Graph, number: int, modulus: int) -> list[tuple[int, int]]:
    """The inputs of a step, each with the modulus that is enough for it, or 0 for none."""
    step = graph.steps[number]
    if step.op is Op.MODULO:
        return [(step.inputs[0], graph.steps[step.inputs[1]].low)]
    return [(used, modulus if step.op in _KEEP_REMAINDERS else 0) for used in step.inputs]


def _wanted(graph: Graph, output: int) -> list[tuple[int, int]]:
    wanted = {(output, 0)}
    unexplored = list(wanted)
    while unexplored:
        new = set(_parts(graph, *unexplored.pop())) - wanted
        wanted |= new
        unexplored += new
        if len(wanted) > MOST_VISITS:
            raise OutgrownError
    return sorted(wanted)
