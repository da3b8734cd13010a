"""One seat's expressions, compiled. Its scope holds only what the seat may see and hear."""

from collections.abc import Callable, Mapping, Sequence

from lark import Token

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import lists
from puzzles.hats.formulas.graph import LARGEST, Graph, Op, TooBigError
from puzzles.hats.formulas.lists import Element
from puzzles.hats.formulas.syntax import OF_A_NUMBER, Node, branches, error_at, tokens
from puzzles.hats.model.rules import PASS, Rules
from puzzles.language import N_, _, ngettext

Value = int | list[Element]
"""A value is a step in the graph, or a list of them."""

Scope = Mapping[str, Value | PuzzleError]
"""A `let` that fails for this seat is an error only once the seat uses it."""

FIXED_DIVISOR = N_("the number that you divide by may not depend on the hats.")
ONE_NUMBER = N_("`{word}` takes one number, like `{word}(hat[2] - 1)`.")

_ARITHMETIC = {"+": Op.ADD, "-": Op.SUBTRACT, "*": Op.MULTIPLY}


class SeatCompiler:
    def __init__(self, graph: Graph, rules: Rules, seat: int, said: Sequence[int]) -> None:
        self.graph, self._rules, self._seat = graph, rules, seat
        self._built_in: dict[str, Value] = {}
        self._indexed = {
            "hat": {other + 1: other for other in rules.sees[seat]},
            "said": dict(enumerate(said, 1)) if rules.hears else {},
        }

    def number(self, node: Node, scope: Scope) -> int:
        value = self.value(node, scope)
        if isinstance(value, list):
            raise error_at(
                node, _("this is a list, where one number belongs. Try `sum(…)` or `…[1]`.")
            )
        return value

    def test(self, node: Node, scope: Scope) -> int:
        return self.graph.truth(self.number(node, scope))

    def value(self, node: Node, scope: Scope) -> Value:
        self.graph.spend(3)
        compile_it: Callable[[Node, Scope], Value] = getattr(self, f"_{node.data}")
        try:
            return compile_it(node, scope)
        except TooBigError:
            raise error_at(
                node, _("this could be bigger than {most:,}, which is the limit.", most=LARGEST)
            ) from None

    def _elements(self, node: Node, scope: Scope) -> list[Element]:
        value = self.value(node, scope)
        elements = value if isinstance(value, list) else [Element(value, self.graph.true)]
        self.graph.spend(len(elements) // 4)
        return elements

    def _fixed(self, node: Node, scope: Scope, fault: str) -> int:
        value = self.graph.value(self.number(node, scope))
        if value is None:
            raise error_at(node, _(fault))
        return value

    def _number(self, node: Node, scope: Scope) -> int:
        return self.graph.constant(whole_number(tokens(node)[0]))

    def _decimal(self, node: Node, scope: Scope) -> int:
        raise error_at(node, _("a plan has only whole numbers."))

    def _name(self, node: Node, scope: Scope) -> Value:
        [name] = tokens(node)
        if name in scope:
            value = scope[name]
            if isinstance(value, PuzzleError):
                raise value
            return value
        if name in self._indexed:
            raise error_at(name, _("`{name}` needs a seat's number, like `{name}[2]`.", name=name))
        if name not in self._built_in:
            self._built_in[name] = self._meaning(name)
        return self._built_in[name]

    def _meaning(self, name: str) -> Value:
        graph, rules = self.graph, self._rules
        numbers = {"pass": PASS, "me": self._seat + 1, "n": rules.seats, "k": rules.colours}
        if name in numbers:
            return graph.constant(numbers[name])
        if name == "colours":
            return [Element(graph.constant(colour), graph.true) for colour in rules.hats]
        return [
            Element(
                graph.constant(seat) if name == "others" else value, graph.true, seat > self._seat
            )
            for seat, value in self._indexed["said" if name == "heard" else "hat"].items()
        ]

    def _index(self, node: Node, scope: Scope) -> int:
        target, place = branches(node)
        name = tokens(target)[0] if target.data == "name" else None
        if name in self._indexed:
            by_index = self._indexed[name]
        else:
            elements = self._elements(target, scope)
            if any(element.present != self.graph.true for element in elements):
                raise error_at(
                    target, _("this list changes with the deal, so it has no numbered places.")
                )
            by_index = {number: element.value for number, element in enumerate(elements, 1)}
        index = self.number(place, scope)
        fixed = self.graph.value(index)
        if fixed is None:
            return lists.choose(self.graph, by_index, index)
        if fixed not in by_index:
            raise error_at(node, self._out_of_scope(name, fixed, len(by_index)))
        return by_index[fixed]

    def _out_of_scope(self, name: str | None, index: int, length: int) -> str:
        seat, last = self._seat + 1, self._rules.seats
        if name not in self._indexed:
            return ngettext(
                "for seat {seat}, this list has {n} place, counted from 1, and so no place "
                "{place}.",
                "for seat {seat}, this list has {n} places, counted from 1, and so no place "
                "{place}.",
                length,
                seat=seat,
                place=index,
            )
        if not 1 <= index <= last:
            return _(
                "seat {seat} asks about seat {other}, but the seats are 1 to {last}.",
                seat=seat,
                other=index,
                last=last,
            )
        if name == "said":
            return _("seat {seat} can't hear seat {other}.", seat=seat, other=index)
        if index == seat:
            return _("seat {seat} can't see its own hat.", seat=seat)
        return _("seat {seat} can't see seat {other}'s hat.", seat=seat, other=index)

    def _conditional(self, node: Node, scope: Scope) -> int:
        test, yes, *no = branches(node)
        if not no:
            raise error_at(node, _("this `if` needs an `else`."))
        truth = self.test(test, scope)
        if (fixed := self.graph.value(truth)) is not None:
            return self.number(yes if fixed else no[0], scope)
        return self.graph.do(Op.IF, truth, self.number(yes, scope), self.number(no[0], scope))

    def _either(self, node: Node, scope: Scope) -> int:
        return self._until(self.graph.true, Op.MAX, node, scope)

    def _both(self, node: Node, scope: Scope) -> int:
        return self._until(self.graph.false, Op.MIN, node, scope)

    def _until(self, settled: int, op: Op, node: Node, scope: Scope) -> int:
        """Once the result is certain for this seat, the rest is not looked at."""
        result = self.graph.negation(settled)
        for part in branches(node):
            if result != settled:
                result = self.graph.do(op, result, self.test(part, scope))
        return result

    def _negated(self, node: Node, scope: Scope) -> int:
        return self.graph.negation(self.number(branches(node)[0], scope))

    def _comparison(self, node: Node, scope: Scope) -> int:
        graph, (left, relation, right) = self.graph, branches(node)
        words, a = tokens(relation), self.number(left, scope)
        if "in" in words:
            holds = lists.contains(graph, self._elements(right, scope), a)
        elif words[0] in ("<", ">="):
            holds = graph.do(Op.LESS, a, self.number(right, scope))
        elif words[0] in (">", "<="):
            holds = graph.do(Op.LESS, self.number(right, scope), a)
        else:
            holds = graph.do(Op.EQUAL, a, self.number(right, scope))
        return graph.negation(holds) if words[0] in ("!=", "<=", ">=") or "not" in words else holds

    def _span(self, node: Node, scope: Scope) -> list[Element]:
        first, last = (
            self._fixed(
                end, scope, N_("the ends of a range, like `1..3`, may not depend on the hats.")
            )
            for end in branches(node)
        )
        self.graph.spend(3 * max(0, last - first))
        numbers = range(first, last + 1)
        return [Element(self.graph.constant(n), self.graph.true, n > self._seat) for n in numbers]

    def _sum(self, node: Node, scope: Scope) -> int:
        first, *rest = branches(node)
        result = self.number(first, scope)
        for sign, operand in zip(rest[::2], rest[1::2], strict=True):
            [symbol] = tokens(sign)
            if symbol in _ARITHMETIC:
                result = self.graph.do(_ARITHMETIC[symbol], result, self.number(operand, scope))
            else:
                result = self._divided(result, symbol, operand, scope)
        return result

    def _divided(self, value: int, symbol: str, operand: Node, scope: Scope) -> int:
        """In a plan, `/` rounds down as `//` does."""
        divisor = self._fixed(operand, scope, FIXED_DIVISOR)
        if divisor == 0:
            raise error_at(operand, _("seat {seat} would divide by 0.", seat=self._seat + 1))
        op, divisor = (Op.DIVIDE, divisor) if "/" in symbol else (Op.MODULO, abs(divisor))
        return self.graph.do(op, value, self.graph.constant(divisor))

    _product = _sum

    def _negative(self, node: Node, scope: Scope) -> int:
        return self.graph.do(Op.SUBTRACT, self.graph.false, self.number(branches(node)[0], scope))

    def _power(self, node: Node, scope: Scope) -> int:
        base, exponent = branches(node)
        factor, times = (
            self.number(base, scope),
            self._fixed(exponent, scope, N_("the power after `**` may not depend on the hats.")),
        )
        if times < 0:
            raise error_at(
                exponent, _("for seat {seat}, this power is below 0.", seat=self._seat + 1)
            )
        return self.graph.fold(Op.MULTIPLY, self.graph.true, (factor for __ in range(times)))

    def _listing(self, node: Node, scope: Scope) -> list[Element]:
        return [element for part in _arguments(node) for element in self._elements(part, scope)]

    def _loop(self, node: Node, scope: Scope) -> list[Element]:
        graph, [name], (body, source, *where) = self.graph, tokens(node), branches(node)
        elements, inner = [], dict(scope)
        graph.spend(len(scope) // 16)
        for value, present, later in self._elements(source, scope):
            inner[name] = value
            kept = graph.do(Op.MIN, present, self.test(where[0], inner)) if where else present
            if kept != graph.false:
                made = self._elements(body, inner)
                elements += [
                    Element(e.value, graph.do(Op.MIN, kept, e.present), later) for e in made
                ]
        return elements

    def _call(self, node: Node, scope: Scope) -> Value:
        graph, [name], arguments = self.graph, tokens(node), _arguments(node)
        if name == "seats":
            if len(arguments) != 1:
                raise error_at(node, _("`seats` takes one colour, like `seats(white)`."))
            colour = self.number(arguments[0], scope)
            return [
                Element(graph.constant(seat), graph.do(Op.EQUAL, hat, colour), seat > self._seat)
                for seat, hat in self._indexed["hat"].items()
            ]
        if name == "count":
            counted = self.value(arguments[0], scope) if len(arguments) in (1, 2) else None
            if not isinstance(counted, list):
                raise error_at(node, _("`count` goes like `count(seen, white)` or `count(seen)`."))
            wanted = self.number(arguments[1], scope) if arguments[1:] else None
            return lists.count(graph, counted, wanted)
        if name in OF_A_NUMBER:
            if len(arguments) != 1:
                raise error_at(node, _(ONE_NUMBER, word=name))
            apply = graph.absolute if name == "abs" else graph.is_prime
            return apply(self.number(arguments[0], scope))
        elements = self._listing(node, scope)
        if name in ("sum", "xor"):
            return lists.total(graph, Op.ADD if name == "sum" else Op.XOR, elements)
        if name in ("min", "max"):
            return lists.extreme(graph, Op.MIN if name == "min" else Op.MAX, elements)
        if name == "number":
            return lists.as_number(graph, elements, max(self._rules.hats) + 1)
        return lists.inversions(graph, elements)


def whole_number(digits: Token) -> int:
    if len(digits) > 12 or int(digits) > LARGEST:
        raise error_at(digits, _("this is bigger than {most:,}, which is the limit.", most=LARGEST))
    return int(digits)


def _arguments(node: Node) -> list[Node]:
    return [argument for contents in branches(node) for argument in branches(contents)]
