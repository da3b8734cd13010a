"""One rule of a plan, such as "If I see two white, say black", and the formula that it means."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from puzzles.hats.model.rules import Rules

Seats = tuple[int, ...] | Literal["all", "odd", "even"]
"""Seats count from 1."""

SOURCES = {"see": "seen", "hear": "heard", "both": "[seen, heard]"}
STEPS = {"ahead": 1, "behind": -1}
PARITIES = ("even", "odd")


@dataclass(frozen=True)
class Term:
    """A term is something that a seat can look at, or say.

    | Kind | It is |
    |---|---|
    | hat, number | `number`, as a hat or a pass; or as a plain number |
    | worn, said | The hat or the answer of seat `number`, or of the seat so many steps `where` |
    | me | The seat's own number |
    | sole | The one hat that the seat sees |
    | told | What it is told, or the `number`th such thing |
    | count, total | Of the source `where`. A count is of the hat `number`, or of them all |
    | most, fewest | The hat of which that source has most or fewest. A tie gives no value |
    | remainder | What `plus` less `minus` leaves when it is divided by `number` |
    | balance | The hat that makes that total a multiple of `number` |
    | lowest, highest | Of the hats that it neither sees nor hears |
    | opposite, after, before, twice, level | Of the term `of`. The level is `number` |
    """

    kind: str
    number: int | None = None
    where: str = ""
    of: "Term | None" = None
    plus: tuple["Term", ...] = ()
    minus: tuple["Term", ...] = ()

    @property
    def inner(self) -> tuple["Term", ...]:
        return (self.of,) if self.of else (*self.plus, *self.minus)

    def parts(self) -> Iterator["Term"]:
        """Yields this term, and every term within it."""
        yield self
        for term in self.inner:
            yield from term.parts()

    def seat_for(self, seat: int, rules: Rules) -> int:
        """Returns the seat that is meant, from 1. It may not exist."""
        if not self.where:
            return self.number or 0
        other = seat + self._steps
        return (other - 1) % rules.seats + 1 if self._goes_round(rules) else other

    def is_known_to(self, seat: int, rules: Rules) -> bool:
        if self.inner:
            return all(term.is_known_to(seat, rules) for term in self.inner)
        sees, hears = rules.sees[seat - 1], rules.hears and seat > 1
        match self.kind:
            case "worn":
                return self.seat_for(seat, rules) - 1 in sees
            case "said":
                return hears and 1 <= self.seat_for(seat, rules) < seat
            case "sole":
                return len(sees) == 1
            case "told":
                told = rules.times_told(seat - 1)
                return told == 1 if self.number is None else told >= max(2, self.number)
        return True

    def code(self, rules: Rules) -> str:
        if self.of:
            return self._changed(self.of.code(rules), rules)
        if self.where in SOURCES:
            return self._of_source(SOURCES[self.where], rules)
        match self.kind:
            case "worn" | "said":
                return f"{'hat' if self.kind == 'worn' else 'said'}[{self._place(rules)}]"
            case "sole":
                return "seen[1]"
            case "me":
                return "me"
            case "remainder":
                plus = " + ".join(term.code(rules) for term in self.plus)
                minus = "".join(f" - {term.code(rules)}" for term in self.minus)
                return f"(({plus}{minus}) % {self.number})"
            case "told":
                return "told" if self.number is None else f"told[{self.number}]"
            case "lowest" | "highest":
                end = "min" if self.kind == "lowest" else "max"
                return f"{end}(x for x in colours where x not in [seen, heard])"
        return str(self.number)

    def _of_source(self, source: str, rules: Rules) -> str:
        match self.kind:
            case "count":
                return f"count({source}{'' if self.number is None else f', {self.number}'})"
            case "total" if rules.may_pass and self.where != "see":
                return f"sum(max(x, 0) for x in {source})"
            case "total":
                return f"sum({source})"
            case "balance":
                total, low = Term("total", where=self.where).code(rules), rules.hats[0]
                return f"((-{total} - {low}) % {self.number} + {low})"
        return f"max({self._leaders()})"

    def guards(self) -> list[str]:
        """Returns the tests that must hold for this term to have a value."""
        if self.kind in ("most", "fewest"):
            return [f"count({self._leaders()}) == 1"]
        return [guard for term in self.inner for guard in term.guards()]

    def _leaders(self) -> str:
        source, end = SOURCES[self.where], "max" if self.kind == "most" else "min"
        best = f"{end}(count({source}, y) for y in colours)"
        return f"[x for x in colours where count({source}, x) == {best}]"

    @property
    def _steps(self) -> int:
        return STEPS[self.where] * (self.number or 1)

    def _place(self, rules: Rules) -> str:
        if not self.where:
            return str(self.number)
        place = f"me + {self._steps}"
        return f"({place} - 1) % n + 1" if self._goes_round(rules) else place

    def _goes_round(self, rules: Rules) -> bool:
        """The last seat and the first are neighbours, if the one sees the other."""
        looker, seen = (rules.seats - 1, 0) if self.where == "ahead" else (0, rules.seats - 1)
        return self.kind == "worn" and is_circle(rules) and seen in rules.sees[looker]

    def _changed(self, inner: str, rules: Rules) -> str:
        if self.kind == "twice":
            return f"2 * {inner}"
        if self.kind == "level":
            return f"(1 - {inner} / 2 ** {self.number} % 2)"
        step, hats = -1 if self.kind == "before" else 1, rules.hats
        if hats[-1] - hats[0] == len(hats) - 1:
            changed = f"({inner} - {hats[0]} + {step}) % k + {hats[0]}"
        else:
            changed = f"colours[(sum(x < {inner} for x in colours) + {step}) % k + 1]"
        return f"(if {inner} is pass then pass else {changed})"


@dataclass(frozen=True)
class Check:
    subject: Term
    relation: str
    """A relation is a comparison's sign, a parity, or `alike` or `unlike` for the hats seen."""
    other: Term | None = None

    def code(self, rules: Rules) -> str:
        guards = self.guards()
        return f"({' and '.join([*guards, self._test(rules)])})" if guards else self._test(rules)

    def guards(self) -> list[str]:
        return [*self.subject.guards(), *(self.other.guards() if self.other else [])]

    def _test(self, rules: Rules) -> str:
        if self.relation in ("alike", "unlike"):
            return f"min(seen) {'==' if self.relation == 'alike' else '!='} max(seen)"
        subject = self.subject.code(rules)
        if self.other:
            return f"{subject} {self.relation} {self.other.code(rules)}"
        test = f"{subject} % 2 == {PARITIES.index(self.relation)}"
        return f"({test} and {subject} != pass)" if self.subject.kind == "said" else test


@dataclass(frozen=True)
class Rule:
    """A rule applies where its checks hold and its answer has a value."""

    seats: Seats
    answer: Term
    checks: tuple[Check, ...] = ()
    joiner: str = "and"

    @property
    def may_not_apply(self) -> bool:
        return bool(self.checks or self.answer.guards())

    @property
    def needs_a_match(self) -> bool:
        """Tells whether it applies only where the hats in sight are all alike."""
        every_hat = Term("count", None, "see")
        return (self.joiner == "and" or len(self.checks) == 1) and any(
            check.relation == "alike"
            or (check.relation, check.subject.where, check.other) == ("==", "see", every_hat)
            for check in self.checks
        )

    def code(self, rules: Rules) -> str:
        seats = ", ".join(map(str, seats_in(self.seats, rules)))
        tests = self._tests(rules)
        if guards := self.answer.guards():
            tests = " and ".join([*guards, *[f"({tests})"] * bool(tests)])
        start = "" if self.seats == "all" else f"seats {seats}: "
        return f"{start}{f'if {tests} then ' if tests else ''}{self.answer.code(rules)}"

    def tie(self, rules: Rules) -> str:
        """Returns the test for a tie that keeps this rule from applying, if there could be one."""
        ties = [f"not {guard}" for check in self.checks for guard in check.guards()]
        ties += (f"not {guard} and ({self._tests(rules) or 1})" for guard in self.answer.guards())
        return " or ".join(ties)

    def _tests(self, rules: Rules) -> str:
        return f" {self.joiner} ".join(check.code(rules) for check in self.checks)


def is_circle(rules: Rules) -> bool:
    """A line is no circle: its first seat sees the last without standing beside it."""
    return any(seen and min(seen) < seat for seat, seen in enumerate(rules.sees))


def seats_in(seats: Seats, rules: Rules) -> tuple[int, ...]:
    if isinstance(seats, tuple):
        return seats
    return tuple(range(2 if seats == "even" else 1, rules.seats + 1, 1 if seats == "all" else 2))
