"""Random plans, each as its text and as a plain Python function of (me, seen, heard)."""

import operator
from functools import reduce
from itertools import combinations

BINARY = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "<": operator.lt, "<=": operator.le,
    ">": operator.gt, ">=": operator.ge, "==": operator.eq, "is": operator.eq, "!=": operator.ne,
    "is not": operator.ne, "and": lambda a, b: bool(a and b), "or": lambda a, b: bool(a or b),
}  # fmt: skip
BY_CONSTANT = {"/": operator.floordiv, "%": lambda a, b: a % abs(b), "mod": lambda a, b: a % abs(b)}
FUNCTIONS = {
    "sum": sum,
    "count": len,
    "xor": lambda values: reduce(operator.xor, values, 0),
    "min": lambda values: min(values, default=-1),
    "max": lambda values: max(values, default=-1),
    "inversions": lambda values: sum(a > b for a, b in combinations(values, 2)),
}


def _is_prime(number):
    return number > 1 and all(number % divisor for divisor in range(2, number))


class Writer:
    """Each method returns some text, and its meaning as a function of the names in scope."""

    def __init__(self, rng, seats, colours):
        self.rng, self.seats, self.colours = rng, seats, colours

    def plan(self):
        (a, named), (test, holds) = self.number(2, []), self.number(2, ["a"])
        (first, early), (last, late) = self.number(3, ["a"]), self.number(3, ["a"])
        seat = self.rng.randint(1, self.seats)
        text = f"let a = {a}\nseat {seat}: if {test} then {first} % k\notherwise {last} % k"

        def strategy(me, seen, heard):
            scope = {"me": me, "seen": seen, "heard": heard}
            scope["a"] = named(scope)
            return (early if me == seat and holds(scope) else late)(scope) % self.colours

        return text, strategy

    def number(self, depth, names):
        if depth == 0:
            if self.rng.random() < 0.4:
                name = self.rng.choice(["me", *names, *names])
                return name, lambda scope: scope[name]
            return self._hat() if self.rng.random() < 0.6 else self._constant()
        forms = [
            self._binary,
            self._binary,
            self._by_constant,
            self._choice,
            self._call,
            self._call,
        ]
        return self.rng.choice([*forms, self._membership, self._unary])(depth - 1, names)

    def values(self, depth, names):
        form = self.rng.randrange(7 if depth else 4)
        if form < 2:
            name = ("seen", "heard")[form]
            return name, lambda scope: list(scope[name].values())
        if form == 2:
            return "seats(white)", lambda scope: [s for s, hat in scope["seen"].items() if hat == 1]
        if form == 3:
            return "(me..n)", lambda scope: list(range(scope["me"], self.seats + 1))
        (one, number), (many, values) = self.number(depth - 1, names), self.values(depth - 1, names)
        if form == 4:
            return f"[{one}, {many}]", lambda scope: [number(scope), *values(scope)]
        (body, made), (test, kept) = (self.number(depth - 1, [*names, "i"]) for _ in range(2))

        def loop(scope):
            return [made(inner) for i in values(scope) if kept(inner := scope | {"i": i})]

        return f"[{body} for i in {many} where {test}]", loop

    def _constant(self):
        value = self.rng.choice([-100, -3, 0, 1, 2, 7, 127, 300])
        return f"({value})", lambda _: value

    def _hat(self):
        place = self.rng.randint(1, self.seats)
        text = f"(if {place} in others then hat[{place}] else pass)"
        return text, lambda scope: scope["seen"].get(place, -1)

    def _binary(self, depth, names):
        word, (a, left), (b, right) = (
            self.rng.choice([*BINARY, "+", "-", "*"]),
            *(self.number(depth, names) for _ in "ab"),
        )
        if word in ("and", "or"):
            # A bare name beside a comparison would get a question.
            a, b = f"(0 + {a})", f"({b} * 1)"
        return f"({a} {word} {b})", lambda scope: int(BINARY[word](left(scope), right(scope)))

    def _by_constant(self, depth, names):
        word, by = self.rng.choice([*BY_CONSTANT]), self.rng.choice([-7, -1, 2, 3, 4, 100, 200])
        text, value = self.number(depth, names)
        return f"({text} {word} ({by}))", lambda scope: BY_CONSTANT[word](value(scope), by)

    def _unary(self, depth, names):
        text, value = self.number(depth, names)
        form, meaning = self.rng.choice(
            [
                ("(-{})", operator.neg),
                ("(not {})", operator.not_),
                ("({} ** 2)", lambda x: x * x),
                ("abs({})", abs),
                ("prime({} % 150 - 9)", lambda x: _is_prime(x % 150 - 9)),
            ]
        )
        return form.format(text), lambda scope: int(meaning(value(scope)))

    def _choice(self, depth, names):
        (a, test), (b, yes), (c, no) = (self.number(depth, names) for _ in "abc")
        return f"(if {a} then {b} else {c})", lambda scope: (yes if test(scope) else no)(scope)

    def _call(self, depth, names):
        name, (text, values) = self.rng.choice([*FUNCTIONS, "number"]), self.values(depth, names)
        function = FUNCTIONS.get(name) or (
            lambda digits: reduce(lambda n, d: n * self.colours + d, digits, 0)
        )
        return f"{name}({text})", lambda scope: function(values(scope))

    def _membership(self, depth, names):
        (a, value), (many, values) = self.number(depth, names), self.values(depth, names)
        if self.rng.random() < 0.5:
            return f"count({many}, {a})", lambda scope: values(scope).count(value(scope))
        return f"({a} not in {many})", lambda scope: int(value(scope) not in values(scope))
