"""A graph run on many deals at once, with a numpy column for each seat's hat."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzles.hats.formulas.graph import Graph, Op, Step

Column = Any
"""A column has a value for each deal, or is one numpy number where all are the same."""

BATCH = 2**17

_BYTES = {np.int8: 1, np.int16: 2, np.int32: 4}


def _modulo(value: Column, modulus: Column) -> Column:
    # numpy's own remainder is many times slower than either of these. Any overflow cancels out.
    if modulus & (modulus - 1) == 0:
        return value & (modulus - 1)
    return np.subtract(value, np.multiply(value // modulus, modulus))


_ON_COLUMNS: dict[Op, Callable[..., Column]] = {
    Op.ADD: np.add,
    Op.SUBTRACT: np.subtract,
    Op.MULTIPLY: np.multiply,
    Op.DIVIDE: np.floor_divide,
    Op.MODULO: _modulo,
    Op.XOR: np.bitwise_xor,
    Op.MIN: np.minimum,
    Op.MAX: np.maximum,
    Op.LESS: lambda a, b: np.less(a, b).view(np.int8),
    Op.EQUAL: lambda a, b: np.equal(a, b).view(np.int8),
    Op.IF: np.where,
}


class Runner:
    def __init__(self, graph: Graph, outputs: Sequence[int]) -> None:
        self._steps, self._outputs = graph.steps, outputs
        self._order = graph.needed_for(outputs)
        self._last_use = {used: step for step in self._order for used in graph.steps[step].inputs}
        self._types = {step: _narrowest(graph.steps[step]) for step in self._order}

    def __len__(self) -> int:
        return len(self._order)

    def bytes_per_deal(self) -> int:
        """Returns the most that one deal takes up in the columns that are in use at one time."""
        held = most = 0
        sizes: dict[int, int] = {}
        for number in self._order:
            step = self._steps[number]
            if step.op is not Op.CONSTANT:
                sizes[number] = _BYTES[self._types[number]]
                held += sizes[number]
                most = max(most, held)
            for used in step.inputs:
                if self._last_use[used] == number and used not in self._outputs:
                    held -= sizes.pop(used, 0)
        return most

    def run(self, hats: Sequence[Column], deals: int) -> list[NDArray[np.int32]]:
        values: dict[int, Column] = {}
        for number in self._order:
            step, narrowest = self._steps[number], self._types[number]
            if not step.inputs:
                values[number] = np.asarray(
                    step.low if step.column is None else hats[step.column], narrowest
                )
                continue
            inputs = [values[used] for used in step.inputs]
            # The work is done in a type that holds the result and the inputs alike.
            widest = np.result_type(narrowest, *(column.dtype for column in inputs))
            inputs[-1] = inputs[-1].astype(widest, copy=False)
            values[number] = np.asarray(_ON_COLUMNS[step.op](*inputs)).astype(narrowest, copy=False)
            for used in step.inputs:
                if self._last_use[used] == number and used not in self._outputs:
                    values.pop(used, None)
        return [np.broadcast_to(values[output], deals) for output in self._outputs]


def every_deal(seats: int, colours: int) -> Iterator[tuple[list[Column], int]]:
    """Yields batches of deals and their sizes. In one batch, only the last seats' hats vary."""
    varying = max(n for n in range(1, seats + 1) if colours**n <= max(BATCH, colours))
    kind = np.int8 if colours < 128 else np.int16
    # With hundreds of colours one seat makes a tiny batch, so the seat before it varies in part.
    some = max(1, BATCH // colours**varying) if varying < seats else 1
    if some < 8:
        columns = list(np.indices((colours,) * varying, kind).reshape(varying, -1))
        for first_hats in product(range(colours), repeat=seats - varying):
            yield [*first_hats, *columns], colours**varying
        return
    partly, *columns = np.indices((some, *(colours,) * varying), kind).reshape(varying + 1, -1)
    for first_hats in product(range(colours), repeat=seats - varying - 1):
        for start in range(0, colours, some):
            size = min(some, colours - start) * colours**varying
            yield [*first_hats, partly[:size] + start, *(c[:size] for c in columns)], size


def _narrowest(step: Step) -> type[np.integer[Any]]:
    largest = max(-step.low, step.high)
    return np.int8 if largest < 2**7 else np.int16 if largest < 2**15 else np.int32
