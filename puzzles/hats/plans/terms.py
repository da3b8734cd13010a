"""Reads the things that a parsed sentence names, such as a seat's hat or a count."""

from dataclasses import dataclass

from lark import Token

from puzzles.hats.formulas.checks import no_such_hat
from puzzles.hats.formulas.reading import BY_SIGN
from puzzles.hats.formulas.syntax import Node, branches, error_at, tokens
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.parsing import TOO_LONG, not_followed, number_in, start_of, word_in
from puzzles.hats.plans.rule import Term, is_circle
from puzzles.language import N_, _

MOST_NESTED = 3
HOW_FAR = N_(
    "do you mean one neighbour, or several seats? Name one, like `if the seat ahead is {hat}`, or "
    "count, like `if I see no {hat}`."
)
_SOURCES = {"SEE": "see", "HEAR": "hear", "SEE_AND_HEAR": "both"}


@dataclass(frozen=True)
class TermReader:
    rules: Rules
    seats: tuple[int, ...]
    takes_second: bool
    """Words may have two meanings, so a sentence is read once with each."""

    def term(self, node: Node, depth: int = 0) -> Term:
        kind, parts, number = str(node.data), branches(node), number_in(node)
        if depth > MOST_NESTED:
            raise error_at(start_of(node), _(TOO_LONG))
        # In "the same as 2", the number may be a seat's.
        is_relative = kind in ("same", "opposite", "changed") and not word_in(node, "TWICE")
        if is_relative and parts and word_in(parts[0], "SIGNED"):
            raise not_followed(start_of(parts[0]))
        match kind:
            case "plain":
                return self._plain(node)
            case "place":
                return self._hat_or_answer(node)
            case "worn" | "said":
                return self.at(kind, parts[0] if parts else node)
            case "same":
                return self.term(parts[0], depth + 1)
            case "sole" if self.source(node) != "see":
                raise not_followed(start_of(parts[0]))
            case "unspoken":
                return Term("sole")
            case "ranked":
                is_most = word_in(node, "MOST", "COMMONEST")
                return Term("most" if is_most else "fewest", where=self.source(node))
            case "count":
                return self.count(word_in(node, "COUNTED"), self.source(node))
            case "total" | "balance":
                return Term(kind, number, self.source(node))
            case "missing":
                return Term(tokens(node)[0].type.lower())
            case "remainder":
                signs = ["PLUS", *(sign.type for sign in tokens(node)[1:-2])]
                terms = [*zip(signs, (self.term(part, depth + 1) for part in parts), strict=True)]
                plus, minus = (tuple(t for s, t in terms if s == way) for way in ("PLUS", "MINUS"))
                return Term(kind, number, plus=plus, minus=minus)
            case "opposite" | "changed":
                return self._changed(node, self.term(parts[0], depth + 1) if parts else None)
        return Term(kind, number)

    def at(self, kind: str, place: Node) -> Term:
        """Returns the hat or the answer of a seat."""
        place = next(iter(branches(place)), place)
        number, last = number_in(place), tokens(place)[-1]
        if last.type == "SEVERAL":
            raise error_at(last, _(HOW_FAR, hat=self.rules.word(self.rules.hats[0])))
        if last.type in ("NUMBER", "END_SEAT"):
            return Term(kind, end_seat(last, self.rules) if number is None else number)
        if number == 0:
            raise not_followed(start_of(place))
        is_behind = last.type in ("BEHIND", "RIGHT", "PREVIOUS")
        return Term(kind, number, "behind" if is_behind else "ahead")

    def source(self, node: Node) -> str:
        """Tells whether a count is of what is seen, heard or both."""
        node = next((part for part in branches(node) if part.data == "source"), node)
        sense, ahead = word_in(node, *_SOURCES), word_in(node, "AHEAD")
        if ahead and not (_is_line(self.rules) and (sense is None or sense.type == "SEE")):
            raise error_at(ahead, _(HOW_FAR, hat=self.rules.word(self.rules.hats[0])))
        if sense and sense.type == "HEAR" and not self.rules.hears:
            fault = _("in this puzzle everyone answers at once, so nobody hears anything.")
            raise error_at(sense, fault)
        if sense or ahead:
            return _SOURCES[sense.type] if sense else "see"
        # "There are two" is about the hats in sight, if a seat knows of no others.
        if any(self.rules.times_told(seat - 1) for seat in self.seats):
            raise not_followed(start_of(node))
        return "both" if self.takes_second and self.rules.hears and max(self.seats) > 1 else "see"

    def count(self, word: Token | None, source: str) -> Term:
        if word and self.hat(word) == PASS and source == "see":
            raise not_followed(word)
        return Term("count", self.hat(word) if word else None, source)

    def hat(self, word: Token) -> int:
        rules = self.rules
        if word.type == "PASS" or word in ("pass", "passes"):
            return PASS
        name = word if word in rules.by_name else word.removesuffix("s").removesuffix("'")
        name = name if name in rules.by_name else BY_SIGN.get(name, name)
        if name in COLOURS and rules.numbered:
            raise error_at(word, _("in this puzzle a hat is a number, not a colour."))
        hat = int(name) if name.isdigit() else rules.by_name.get(name)
        if hat is None or hat not in rules.hats:
            raise error_at(word, no_such_hat(name, rules))
        return hat

    def _plain(self, node: Node) -> Term:
        if (number := number_in(node)) is not None:
            return Term("number", number)
        word = word_in(node, "HAT") or start_of(node)
        is_level = self.rules.score.levels and word in COLOURS[:2]
        return Term("hat", COLOURS.index(word) if is_level else self.hat(word))

    def _hat_or_answer(self, place: Node) -> Term:
        both = self.at("worn", place), self.at("said", place)
        known = [term for term in both if any(term.is_known_to(s, self.rules) for s in self.seats)]
        return known[-self.takes_second] if known else both[0]

    def _changed(self, node: Node, of: Term | None) -> Term:
        kind = start_of(node).type.lower()
        if kind != "twice" and (kind == "level") != bool(self.rules.score.levels):
            raise not_followed(start_of(node))
        if kind == "opposite" and self.rules.colours > 2:
            kind = "before" if self.takes_second else "after"
        return Term(kind, number_in(node), of=of or Term("sole"))


def _is_line(rules: Rules) -> bool:
    return any(rules.sees) and not is_circle(rules)


def end_seat(word: Token, rules: Rules) -> int:
    if _is_line(rules):
        raise error_at(
            word,
            _(
                "a line can be counted from either end. Do you mean `seat 1`, at the back, or "
                "`seat {last}`, at the front?",
                last=rules.seats,
            ),
        )
    return 1 if "first" in word else rules.seats
