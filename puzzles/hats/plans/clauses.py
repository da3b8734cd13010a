"""Reads a parsed rule's tests and its answer, for the seats that the rule is for."""

from dataclasses import dataclass, replace
from itertools import product

from lark import Token

from puzzles.hats.formulas.checks import no_such_hat
from puzzles.hats.formulas.reading import BY_SIGN
from puzzles.hats.formulas.syntax import Node, branches, error_at, start_of, tokens, word_in
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.refusals import ANOTHERS_SIGHT, NOBODY_HEARS, TOO_LONG, not_followed
from puzzles.hats.plans.rule import Check, Rule, Seats, Term, is_circle, seats_in
from puzzles.hats.plans.wording import seats_words
from puzzles.language import N_, _
from puzzles.typed import in_digits

MOST_CHECKS = 12
MOST_NESTED = 4

_HOW_FAR = N_(
    "do you mean one neighbour, or several seats? Name one, like `if the seat ahead is {hat}`, or "
    "count, like `if I see no {hat}`."
)
_SOME, _NONE = (">=", Term("number", 1)), ("==", Term("number", 0))
_SOURCES = {"SEE": "see", "HEAR": "hear", "SEE_AND_HEAR": "both"}
_SIGNS = {"at least": ">=", "or more": ">=", "no less": ">=", "not less": ">="}
_SIGNS |= {"at most": "<=", "or less": "<=", "no more": "<=", "not more": "<="}
_SIGNS |= dict.fromkeys(["more", "greater", "bigger", "higher", ">"], ">") | {">=": ">="}
_SIGNS |= dict.fromkeys(["less", "smaller", "lower", "<"], "<") | {"<=": "<="}
_DENIED = {"==": "!=", ">=": "<", "<=": ">", ">": "<=", "<": ">=", "odd": "even", "even": "odd"}
_DENIED |= {"alike": "unlike"}


@dataclass(frozen=True)
class Reader:
    rules: Rules
    seats: Seats
    takes_second: bool
    """Words may have two meanings, so a sentence is read once with each."""

    def read(self, node: Node) -> list[Rule]:
        """A mix of `and` and `or` takes several rules."""
        said = [part for part in branches(node) if part.data in ("answer", "place")]
        answer = self._term(said[0]) if said else Term("hat", PASS)
        if answer.kind == "number" and word_in(node, "COPY"):
            raise not_followed(said[0])
        if answer.kind == "number" and not self.rules.numbered:
            # `Say 1` is a hat by its number, but `Pick one` is not.
            if not (word_in(node, "SAY") and start_of(said[0]).isdigit()):
                raise not_followed(said[0])
            answer = Term("hat", self._hat(start_of(said[0])))
        found = [Rule(self.seats, answer)]
        for condition in node.find_data("condition"):
            found = self._with_condition(found[0], condition)
        # Where the hats in sight must match, any of them is "the hat I see".
        for part in () if all(rule.needs_a_match for rule in found) else node.iter_subtrees():
            if part.data == "unspoken" or (part.data == "opposite" and not branches(part)):
                fault = _("which hat do you mean? Name its seat, like `seat 2's hat`.")
                raise error_at(start_of(part), fault)
            if part.data == "sole":
                self._require_sight(part, 1)
        return found

    def _with_condition(self, rule: Rule, condition: Node) -> list[Rule]:
        checks, joiners, test = list[Check](), list[str](), condition
        for part in condition.children[1:]:
            if not isinstance(part, Token):
                test = test if part.data == "amount" else part
                found = self._checks(test) if part is test else self._more(test, part, checks)
                is_either = any(word_in(each, "OR") for each in part.iter_subtrees())
                joiners += ["or" if is_either else "and"] * (len(found) - 1)
                checks += found
            else:
                # In "a, b or c", the comma is an "or" too.
                word = "," if part == "," else "or" if part.endswith("or") else "and"
                joiners = [word if joiner == "," else joiner for joiner in [*joiners, word]]
        if len(checks) > MOST_CHECKS:
            raise error_at(start_of(condition), _(TOO_LONG))
        if len({*joiners}) < 2:
            return [replace(rule, checks=tuple(checks), joiner=joiners[0] if joiners else "and")]
        looser = "and" if self.takes_second else "or"
        ends = [place for place, joiner in enumerate([*joiners, looser], 1) if joiner == looser]
        groups = [tuple(checks[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
        return [replace(rule, checks=c) for c in (product(*groups) if looser == "and" else groups)]

    def _more(self, test: Node, amount: Node, before: list[Check]) -> list[Check]:
        if test.data != "counted" or word_in(test, "NEAR"):
            raise not_followed(amount)
        last = before[-1].relation, before[-1].other
        is_its_own = last == _SOME or (word_in(amount, "A") and last[1] and last[1].number)
        if word_in(test, "NOT") or (_is_some(amount) and not is_its_own):
            fault = _("do the words before this count for it too? Write each test out in full.")
            raise error_at(start_of(amount), fault)
        return self._amounts(amount, self._source(test))

    def _checks(self, test: Node) -> list[Check]:
        """`one or two white` and `seats 2 and 3 are white` are two checks each."""
        if test.data == "counted":
            found = self._counted(test, branches(test)[-1])
        elif test.data in ("answered", "listed"):
            found = self._of_seats(test)
        else:
            found = [self._grouped(test) if test.data == "grouped" else self._compared(test)]
        if not word_in(test, "NOT", "DID_NOT", "IS_NOT"):
            return found
        # "I don't see a single white" does not deny that there is exactly one.
        if found[1:] or any(word_in(part, "SINGLE") for part in branches(test)):
            raise not_followed(branches(test)[-1])
        return [replace(found[0], relation=_DENIED.get(found[0].relation, "alike"))]

    def _counted(self, test: Node, amount: Node) -> list[Check]:
        if not (near := word_in(test, "NEAR")):
            return self._amounts(amount, self._source(test))
        if not _is_some(amount) or word_in(test, "HEAR", "SEE_AND_HEAR"):
            raise not_followed(near)
        hat = self._amount(amount, "see").subject.number
        return [Check(Term("worn", where="ahead"), "==", Term("hat", hat))]

    def _of_seats(self, test: Node) -> list[Check]:
        parts = branches(test)
        value = Term("hat", PASS) if word_in(test, "PASSED") else self._term(parts[-1])
        if word := word_in(test, "NOBODY", "SOMEBODY"):
            count = Term("count", value.number, "hear")
            if value.kind == "number" and not (self.rules.numbered and value.number != PASS):
                raise not_followed(parts[-1])
            self._require_hearing(word)
            return [Check(count, *(_NONE if word.type == "NOBODY" else _SOME))]
        kind = "worn" if word_in(test, "IS", "ARE") else "said"
        listed = [Term(kind, number) for number in numbers_in(test)]
        return [Check(term, "==", value) for term in listed or [self._at(kind, parts[0])]]

    def _amounts(self, node: Node, source: str) -> list[Check]:
        check = self._amount(node, source)
        return [check, *(replace(check, other=Term("number", n)) for n in numbers_in(node)[1:])]

    def _amount(self, node: Node, source: str) -> Check:
        counts = [Term("count", self._hat(w), source) for w in tokens(node) if w.type == "COUNTED"]
        number = 0 if word_in(node, "NO") else 1 if word_in(node, "SINGLE") else number_in(node)
        if Term("count", PASS, "see") in counts or not (counts or source == "see"):
            raise not_followed(node)
        if not counts:
            self._require_sight(node, 2 if number is None else number)
            return Check(Term("count", None, source), _relation(node))
        if _is_some(node):
            return Check(counts[0], *_SOME)
        if number is None and word_in(node, "ONLY", "EVERY", "ARE", "BOTH"):
            return Check(counts[0], "==", Term("count", None, source))
        other = counts[1:] if number is None else [Term("number", number)]
        return Check(counts[0], _relation(node), *other)

    def _grouped(self, test: Node) -> Check:
        is_two, rules = word_in(test, "BOTH", "OTHER_TWO"), self.rules
        if is_two or word_in(test, "DIFFERENT"):
            self._require_sight(test, 2)
        source = "see" if is_two and not branches(test) else self._source(test)
        needs_sight = is_two or not word_in(test, "COUNTED")
        if (needs_sight and source != "see") or (word_in(test, "OTHER_TWO") and rules.seats != 3):
            raise not_followed(test)
        if word_in(test, "COUNTED"):
            return self._amount(test, source)
        return Check(
            Term("count", None, source), "unlike" if word_in(test, "DIFFERENT") else "alike"
        )

    def _compared(self, test: Node) -> Check:
        parts = [branches(part)[0] if part.data == "same" else part for part in branches(test)]
        # "Seat 2 is seat 3" is about their hats.
        bare = "place" if parts[0].data == "said" else "worn"
        terms = [Term("told")] * bool(word_in(test, "AM_TOLD"))
        terms += (self._at(bare, p) if p.data == "place" else self._term(p) for p in parts)
        is_count = terms[0].kind in ("count", "total")
        if terms[0].kind in ("hat", "number") or (is_count and terms[-1].kind == "hat"):
            raise not_followed(parts[-1 if is_count else 0])
        return Check(terms[0], _relation(test), *terms[1:])

    def _term(self, node: Node, depth: int = 0) -> Term:
        kind, parts, number = str(node.data), branches(node), number_in(node)
        if depth > MOST_NESTED:
            raise error_at(start_of(node), _(TOO_LONG))
        if kind in ("worn", "said", "place"):
            return self._at(kind, parts[0] if parts else node)
        if kind == "mine":
            raise error_at(start_of(node), _("a seat can't see its own hat."))
        if kind == "plain" and number is None:
            return Term("hat", self._hat(word_in(node, "HAT") or start_of(node)))
        if kind in ("count", "total", "balance", "most", "fewest"):
            word = word_in(node, "COUNTED")
            return Term(kind, self._hat(word) if word else number, self._source(node))
        if kind == "sole" and self._source(node) != "see":
            raise not_followed(node)
        if kind in ("sole", "unspoken"):
            return Term("sole")
        return self._made_of(node, [self._term(part, depth + 1) for part in parts])

    def _made_of(self, node: Node, inner: list[Term]) -> Term:
        kind, number = str(node.data), number_in(node)
        if kind == "remainder":
            signed = [*zip(["plus", *tokens(node)[1:-2]], inner, strict=True)]
            plus, minus = (tuple(t for s, t in signed if s == sign) for sign in ("plus", "minus"))
            return Term(kind, number, plus=plus, minus=minus)
        # In "the same as 2", the number may be a seat's.
        if kind not in ("answer", "twice") and inner and inner[0].kind == "number":
            raise not_followed(branches(node)[0])
        if kind in ("answer", "same"):
            return inner[0]
        if kind not in ("opposite", "after", "before", "level"):
            return Term("number" if kind == "plain" else kind, number, of=next(iter(inner), None))
        if (kind == "level") != bool(self.rules.score.levels):
            raise not_followed(node)
        if kind == "opposite" and self.rules.colours > 2:
            kind = "before" if self.takes_second else "after"
        return Term(kind, number, of=inner[0] if inner else Term("sole"))

    def _at(self, kind: str, place: Node) -> Term:
        """A bare place stands for its hat or its answer, whichever these seats know."""
        number, last = number_in(place), tokens(place)[-1]
        if kind == "place":
            both, seats = [self._at(k, place) for k in ("worn", "said")], self._numbers
            known = [term for term in both if any(term.is_known_to(s, self.rules) for s in seats)]
            return known[-self.takes_second] if known else both[0]
        if last.type in ("NUMBER", "RSQB", "END_SEAT"):
            return Term(kind, end_seat(last, self.rules) if number is None else number)
        if last.type == "SEVERAL" or number == 0:
            raise error_at(start_of(place), _(_HOW_FAR, hat=self.rules.word(self.rules.hats[0])))
        is_behind = last.type in ("BEHIND", "RIGHT", "PREVIOUS")
        return Term(kind, number, "behind" if is_behind else "ahead")

    def _source(self, node: Node) -> str:
        node, rules = next((p for p in branches(node) if p.data == "source"), node), self.rules
        if node.data == "source" and branches(node):
            raise error_at(start_of(node), _(ANOTHERS_SIGHT))
        sense, ahead = word_in(node, *_SOURCES), word_in(node, "AHEAD")
        source = _SOURCES[sense.type] if sense else "see"
        if ahead and (is_circle(rules) or source != "see"):
            raise error_at(ahead, _(_HOW_FAR, hat=rules.word(rules.hats[0])))
        if sense and source == "hear":
            self._require_hearing(sense)
        if sense or ahead:
            return source
        # "There are two" is about the hats in sight, if a seat knows of no others.
        if any(rules.times_told(seat - 1) for seat in self._numbers):
            raise not_followed(node)
        return "both" if self.takes_second and rules.hears and max(self._numbers) > 1 else "see"

    def _hat(self, word: Token) -> int:
        rules = self.rules
        if word.type == "PASS" or word in ("pass", "passes"):
            return PASS
        name = word if word in rules.by_name else word.removesuffix("s").removesuffix("'")
        name = name if name in rules.by_name else BY_SIGN.get(name, name)
        if rules.score.levels and word.type == "HAT" and name in COLOURS[:2]:
            return COLOURS.index(name)
        hat = int(name) if name.isdigit() else rules.by_name.get(name)
        if hat is None or hat not in rules.hats:
            raise error_at(word, no_such_hat(name, rules))
        return hat

    def _require_hearing(self, word: Token) -> None:
        if not self.rules.hears:
            raise error_at(word, _(NOBODY_HEARS))

    def _require_sight(self, node: Node, hats: int) -> None:
        if unable := tuple(s for s in self._numbers if len(self.rules.sees[s - 1]) != hats):
            fault = _(
                "which hats do you mean? {seats} cannot do that, as it needs exactly {hats} in "
                "sight. Say which seats the line is for, or name a hat like `seat 2's hat`.",
                seats=seats_words(unable),
                hats=hats,
            )
            raise error_at(start_of(node), fault)

    @property
    def _numbers(self) -> tuple[int, ...]:
        return seats_in(self.seats, self.rules)


def end_seat(word: Token, rules: Rules) -> int:
    if not is_circle(rules):
        fault = _("a line has two ends. Do you mean `seat 1` or `seat {last}`?", last=rules.seats)
        raise error_at(word, fault)
    return 1 if "first" in word else rules.seats


def numbers_in(node: Node) -> list[int]:
    words = (word for word in tokens(node) if word.type in ("NUMBER", "SIGNED"))
    return [int(in_digits(" ".join(word.split()))) for word in words]


def number_in(node: Node) -> int | None:
    return next(iter(numbers_in(node)), None)


def _is_some(amount: Node) -> bool:
    return {word.type for word in tokens(amount)} <= {"A", "COUNTED", "HATS"}


def _relation(node: Node) -> str:
    word = word_in(node, "PARITY", "BOUND", "OR_BEYOND", "MORE", "ALIKE", "DIFFERENT")
    if word and word.type in ("ALIKE", "DIFFERENT"):
        return "alike" if word.type == "ALIKE" else "unlike"
    if word and word.type == "PARITY":
        return word.split()[-1]
    words = " ".join((word or "").replace("fewer", "less").removesuffix("than").split())
    return _SIGNS.get(words, "==")
