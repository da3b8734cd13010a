"""A puzzle's own formulas, in which `/` is exact. A fraction is a step over a fixed denominator."""

import re
from fractions import Fraction
from math import lcm

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.compiling import FIXED_DIVISOR, Scope, SeatCompiler
from puzzles.hats.formulas.graph import Graph, Op
from puzzles.hats.formulas.syntax import Node, error_at, tokens
from puzzles.language import N_, _
from puzzles.typed import which_of

NOT_WHOLE = N_(
    "This needs a whole number, and `/` can give a fraction. Do you mean `//`, which rounds down?"
)
MOST_DIGITS = 10


class ExactGraph(Graph):
    """Fractions have negative numbers, and never reach `steps`, which stay whole."""

    def __init__(self, seats: int, hats: tuple[int, ...]) -> None:
        super().__init__(seats, hats)
        self._fractions: list[tuple[int, int]] = []

    def parts(self, step: int) -> tuple[int, int]:
        """Returns the step of a value's numerator, and its denominator."""
        return self._fractions[~step] if step < 0 else (step, 1)

    def fixed(self, step: int) -> Fraction | None:
        numerator, denominator = self.parts(step)
        value = super().value(numerator)
        return None if value is None else Fraction(value, denominator)

    def fraction(self, value: Fraction) -> int:
        return self._over(self.constant(value.numerator), value.denominator)

    def value(self, step: int) -> int | None:
        return super().value(self.whole(step))

    def whole(self, step: int) -> int:
        if step < 0:
            raise PuzzleError(_(NOT_WHOLE))
        return step

    def truth(self, step: int) -> int:
        return super().truth(self.parts(step)[0])

    def is_prime(self, step: int) -> int:
        rounded = self.do(Op.DIVIDE, step, self.true)
        return self.do(Op.MIN, self.do(Op.EQUAL, rounded, step), super().is_prime(rounded))

    def do(self, op: Op, *inputs: int) -> int:
        if min(inputs) >= 0 or op is Op.XOR:
            return super().do(op, *map(self.whole, inputs))
        *test, (a, under_a), (b, under_b) = map(self.parts, inputs)
        if op is Op.MULTIPLY:
            return self._over(self.do(op, a, b), under_a * under_b)
        common = lcm(under_a, under_b)
        a = self.do(Op.MULTIPLY, a, self.constant(common // under_a))
        b = self.do(Op.MULTIPLY, b, self.constant(common // under_b))
        result = self.do(op, *(step for step, __ in test), a, b)
        return result if op in (Op.LESS, Op.EQUAL, Op.DIVIDE) else self._over(result, common)

    def _over(self, numerator: int, denominator: int) -> int:
        if (value := super().value(numerator)) is not None:
            lowest, denominator = Fraction(value, denominator).as_integer_ratio()
            numerator = self.constant(lowest)
        if denominator == 1:
            return numerator
        # Making it a constant refuses one that is too big.
        self.constant(denominator)
        self._fractions.append((numerator, denominator))
        return -len(self._fractions)


class ExactCompiler(SeatCompiler):
    graph: ExactGraph

    def _decimal(self, node: Node, scope: Scope) -> int:
        [digits] = tokens(node)
        if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", digits):
            # In much of the world, that point marks the thousands.
            raise which_of(digits, digits.replace(".", ""), f"{digits}0")
        if len(digits) > MOST_DIGITS:
            raise error_at(node, _("That has too many digits. Write a fraction, like `1/3`."))
        return self.graph.fraction(Fraction(digits))

    def _divided(self, value: int, symbol: str, operand: Node, scope: Scope) -> int:
        graph = self.graph
        divisor = graph.fixed(self.number(operand, scope))
        if not divisor:
            raise error_at(
                operand, _(FIXED_DIVISOR) if divisor is None else _("That divides by 0.")
            )
        if symbol == "/":
            return graph.do(Op.MULTIPLY, value, graph.fraction(1 / divisor))
        if symbol == "//":
            return graph.do(Op.DIVIDE, value, graph.fraction(divisor))
        return graph.do(Op.MODULO, value, graph.fraction(abs(divisor)))
