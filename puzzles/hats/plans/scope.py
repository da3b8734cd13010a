"""Works out which seats a rule is for, from its own words and from the lines above it."""

from dataclasses import dataclass, replace

from lark import Token

from puzzles.hats.formulas.syntax import Node, PlanError, branches, error_at, tokens
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.parsing import number_in, start_of
from puzzles.hats.plans.rule import Seats, seats_in
from puzzles.hats.plans.terms import end_seat
from puzzles.language import _


@dataclass(frozen=True)
class Scope:
    rules: Rules
    named: frozenset[int] = frozenset()
    answered: frozenset[int] = frozenset()
    """A rule above always answers for these seats."""
    heading: Seats | None = None
    bare_heading: Token | None = None
    """This is the heading's start, while it has no line under it."""
    last: Seats = "all"
    may_go_on: bool = False
    """The last rule may not apply, so `Otherwise` has something to follow."""
    line: int = 0

    def under(self, heading: Seats, at: Token) -> "Scope":
        self.require_no_bare_heading()
        return replace(self, heading=heading, bare_heading=at, last=heading, may_go_on=False)

    def after(self, seats: Seats, line: int, *, may_go_on: bool, always: bool) -> "Scope":
        if seats != self.heading:
            self.require_no_bare_heading()
        these = seats_in(seats, self.rules)
        named = self.named if seats == "all" else self.named.union(these)
        answered = self.answered.union(these) if always else self.answered
        return Scope(self.rules, named, answered, self.heading, None, seats, may_go_on, line)

    def require_no_bare_heading(self) -> None:
        if self.bare_heading:
            raise error_at(self.bare_heading, _("what should they say? No rule follows this."))

    def unnamed(self, at: Token, *, is_otherwise: bool) -> Seats:
        """Returns the seats of a rule that names none."""
        if self.may_go_on and (is_otherwise or at.line == self.line):
            return self.last
        if self.heading not in (None, self.last):
            raise which_seats(at)
        return self.heading or "all"

    def seats(self, who: Node) -> Seats:
        word, parts, rules = start_of(who), branches(who), self.rules
        rest = tuple(seat for seat in seats_in("all", rules) if seat not in self.named)
        seats: Seats = "all"
        if parts and parts[0].data == "seats":
            seats = self.numbered(parts[0])
        elif word.type == "PARITY":
            seats = "odd" if word.endswith("odd") else "even"
        elif word.type in ("REST", "OTHER_TWO") and self.named and rest:
            seats = rest
        if word.type in ("WE_BOTH", "OTHER_TWO") and len(seats_in(seats, rules)) != 2:
            raise which_seats(word)
        return self.without(seats, who)

    def without(self, seats: Seats, node: Node) -> Seats:
        for exception in (part for part in branches(node) if part.data == "exception"):
            among, left_out = seats_in(seats, self.rules), self.numbered(exception)
            if not {*left_out} < {*among}:
                raise which_seats(start_of(exception))
            seats = tuple(seat for seat in among if seat not in left_out)
        return seats

    def numbered(self, node: Node) -> tuple[int, ...]:
        found = set[int]()
        for part in node.iter_subtrees():
            found |= {end_seat(end, self.rules) for end in tokens(part) if end.type == "END"}
            if (first := number_in(part)) is not None:
                if not 1 <= first <= (last := number_in(part, -1) or 0) <= self.rules.seats:
                    fault = _("the seats are 1 to {last}.", last=self.rules.seats)
                    raise error_at(start_of(part), fault)
                found.update(range(first, last + 1))
        return tuple(sorted(found))


def which_seats(at: Token) -> PlanError:
    return error_at(at, _("which seats is this for? Name them, like `Seats 1, 3 and 4`."))
