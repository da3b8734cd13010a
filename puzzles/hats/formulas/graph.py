"""A straight-line program over the hats: shared, folded, and with a range on each step."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from math import isqrt
from typing import NamedTuple

LARGEST = 2**31 - 1
MOST_STEPS = 450_000
"""This budget for compiling takes well under a second to use up."""


class TooBigError(Exception):
    """A value could pass 31 bits."""


class TooLongError(Exception):
    """The budget for compiling is used up."""


class Op(Enum):
    CONSTANT = auto()
    INPUT = auto()
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    MODULO = auto()
    XOR = auto()
    MIN = auto()
    MAX = auto()
    LESS = auto()
    EQUAL = auto()
    IF = auto()

    __hash__ = object.__hash__


ON_NUMBERS: dict[Op, Callable[..., int]] = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: operator.floordiv,
    Op.MODULO: operator.mod,
    Op.XOR: operator.xor,
    Op.MIN: min,
    Op.MAX: max,
    Op.LESS: lambda a, b: int(a < b),
    Op.EQUAL: lambda a, b: int(a == b),
    Op.IF: lambda test, yes, no: yes if test else no,
}


class Step(NamedTuple):
    op: Op
    inputs: tuple[int, ...]
    """Inputs are earlier steps. A divisor is always a constant, and a modulus a positive one."""
    low: int
    high: int
    column: int | None = None
    """This is an input's place among the inputs. The seats' hats come first."""


class Graph:
    def __init__(self, seats: int, hats: Sequence[int]) -> None:
        self.steps = [Step(Op.INPUT, (), min(hats), max(hats), seat) for seat in range(seats)]
        """Each seat's hat is the step with its number."""
        self._inputs = seats
        self._known: dict[object, int] = {}
        self.budget, self._spent = MOST_STEPS, 0
        self.false, self.true = self.constant(0), self.constant(1)

    def spend(self, steps: int = 1) -> None:
        self._spent += steps
        if self._spent > self.budget:
            raise TooLongError

    def input(self, low: int, high: int) -> int:
        """Adds a column that the graph is run on, such as what a seat is told."""
        self._inputs += 1
        return self._add(Step(Op.INPUT, (), low, high, self._inputs - 1))

    def constant(self, value: int) -> int:
        if value not in self._known:
            self._known[value] = self._add(Step(Op.CONSTANT, (), value, value))
        return self._known[value]

    def value(self, step: int) -> int | None:
        """Returns a step's value, if that is the same on every deal."""
        found = self.steps[step]
        return found.low if found.op is Op.CONSTANT else None

    def do(self, op: Op, *inputs: int) -> int:
        self.spend()
        key = op, inputs
        if key not in self._known:
            self._known[key] = self._new(op, inputs)
        return self._known[key]

    def fold(self, op: Op, start: int, steps: Iterable[int]) -> int:
        for step in steps:
            start = self.do(op, start, step)
        return start

    def truth(self, step: int) -> int:
        """Returns a step that is 1 wherever this one is not 0."""
        found = self.steps[step]
        return step if 0 <= found.low <= found.high <= 1 else self.negation(self.negation(step))

    def negation(self, step: int) -> int:
        return self.do(Op.EQUAL, step, self.false)

    def absolute(self, step: int) -> int:
        # Counting from 0 keeps the result's range from going below it.
        return self.fold(Op.MAX, self.false, (step, self.do(Op.SUBTRACT, self.false, step)))

    def is_prime(self, step: int) -> int:
        """Tries each prime that could divide it, so that running a graph needs no new operation."""
        result = self.do(Op.LESS, self.true, step)
        for prime in map(self.constant, _primes(isqrt(max(0, self.steps[step].high)))):
            is_itself = self.do(Op.EQUAL, step, prime)
            result = self.do(
                Op.MIN, result, self.do(Op.MAX, is_itself, self.do(Op.MODULO, step, prime))
            )
        return result

    def needed_for(self, outputs: Iterable[int]) -> list[int]:
        needed = set(outputs)
        for number in reversed(range(len(self.steps))):
            if number in needed:
                needed.update(self.steps[number].inputs)
        return sorted(needed)

    def _add(self, step: Step) -> int:
        if max(-step.low, step.high) > LARGEST:
            raise TooBigError
        self.steps.append(step)
        return len(self.steps) - 1

    def _new(self, op: Op, inputs: tuple[int, ...]) -> int:
        self.spend(3)
        if (same := self._same_as(op, inputs)) is not None:
            return same
        given = [self.steps[step] for step in inputs]
        if all(step.op is Op.CONSTANT for step in given):
            return self.constant(ON_NUMBERS[op](*(step.low for step in given)))
        low, high = _range(op, *given)
        return self.constant(low) if low == high else self._add(Step(op, inputs, low, high))

    def _same_as(self, op: Op, inputs: tuple[int, ...]) -> int | None:
        """Finds a step that already has this value."""
        a, b = inputs[:2]
        first, second = self.steps[a], self.steps[b]
        if op is Op.IF:
            return inputs[2] if a == self.false else b if a == self.true or b == inputs[2] else None
        if op in (Op.ADD, Op.XOR) and self.false in inputs:
            return b if a == self.false else a
        if op in (Op.MIN, Op.MAX) and (first.high <= second.low or second.high <= first.low):
            return a if (first.high <= second.low) == (op is Op.MIN) else b
        if op is Op.MODULO and 0 <= first.low <= first.high < second.low:
            return a
        return None


def _primes(highest: int) -> Iterator[int]:
    multiples = set[int]()
    for number in range(2, highest + 1):
        if number not in multiples:
            yield number
            multiples.update(range(number * number, highest + 1, number))


def _range(op: Op, a: Step, b: Step, c: Step | None = None) -> tuple[int, int]:
    if c is not None:
        return min(b.low, c.low), max(b.high, c.high)
    if op is Op.MODULO:
        return 0, b.low - 1
    if op is Op.XOR:
        top = 1 << max(value.bit_length() for value in (a.low, a.high, b.low, b.high))
        return (0 if min(a.low, b.low) >= 0 else -top), top - 1
    if op is Op.EQUAL:
        return 0, int(a.low <= b.high and b.low <= a.high)
    # The rest only ever rise or only ever fall with each input, so their extremes are at corners.
    corners = [ON_NUMBERS[op](x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
    return min(corners), max(corners)
