"""Reads sentences as rules. One that could mean two things gets a question, and no guess."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice, product

from lark import Lark, Token, Tree, UnexpectedInput

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.checks import no_such_hat
from puzzles.hats.formulas.reading import BY_LETTER
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans import phrasing
from puzzles.hats.plans.rule import Check, Rule, Seats, Term, seats_in
from puzzles.hats.plans.wording import as_typed
from puzzles.language import _
from puzzles.typed import quoted

Node = Tree[Token]

LONGEST = 500
MOST_CHECKS = 6
MOST_WORDS = 70
MOST_NESTED = 2

_DENIED = {"==": "!=", ">=": "<", "<=": ">", ">": "<=", "<": ">=", "odd": "even", "even": "odd"}
_DENIED |= {"alike": "unlike", "unlike": "alike"}


class NoSentenceError(PuzzleError):
    """The words fit no sentence, so they may have been meant as a formula."""


def read(line: str, rules: Rules, named: Collection[int] = ()) -> list[Rule]:
    """`named` has the seats that earlier lines were for, whom "everyone else" leaves out."""
    found: list[Rule] = []
    for piece in phrasing.pieces(line) or [line]:
        tree = _parsed(piece, rules)
        who = tree.children[0]
        if isinstance(who, Tree):
            mentioned = (seats_in(rule.seats, rules) for rule in found if rule.seats != "all")
            seats = _seats(who, rules, {*named}.union(*mentioned))
            if exception := _part(tree, "exception"):
                seats = _without(seats, _numbered(exception, rules), rules)
        else:
            seats = found[-1].seats if found and found[-1].checks else "all"
        rule = _Reader(rules, seats, piece).rule(tree)
        is_bare = not who and seats == "all" and not piece.startswith(("otherwise", "else"))
        found.append(_for_those_who_hear(rule, rules, named) if is_bare else rule)
    return found


def _for_those_who_hear(rule: Rule, rules: Rules, named: Collection[int]) -> Rule:
    """`Say what seat 1 said` is not for seat 1, even if no line before it was."""
    if rule.answer.kind != "said" or rule.checks:
        return rule
    everyone = seats_in("all", rules)
    hearers = tuple(seat for seat in everyone if rule.answer.is_known_to(seat, rules))
    return replace(rule, seats=hearers) if hearers and {*everyone} - {*hearers, *named} else rule


@cache
def _parser() -> Lark:
    return Lark.open_from_package(__package__, "sentences.lark", lexer="basic", start="sentence")


def _parsed(piece: str, rules: Rules) -> Node:
    """A hat may be called `no` or `that`, so each such word is also tried as English."""
    hats, readings = phrasing.own_hats_in(piece[:LONGEST], rules.by_name), dict[str, Node]()
    for word in islice(hats, 2 * MOST_CHECKS):
        with suppress(PuzzleError):
            tree = _parsed_with({each: hats[each] for each in hats if each != word}, piece, rules)
            if not any(tree.scan_values(_is_unknown)):
                readings[word] = tree
    try:
        tree = _parsed_with(hats, piece, rules)
    except PuzzleError:
        if len(readings) != 1:
            raise
        return readings.popitem()[1]
    for word in readings:
        raise PuzzleError(
            _("is {word} the hat here, or the English word? Put it another way.", word=quoted(word))
        )
    return tree


def _is_unknown(word: object) -> bool:
    is_name = isinstance(word, Token) and word.type == "NAME"
    return is_name and word not in COLOURS and not str(word).startswith(phrasing.OWN)


def _parsed_with(hats: Mapping[str, int], piece: str, rules: Rules) -> Node:
    in_a_line = all(other > seat for seat, seen in enumerate(rules.sees) for other in seen)
    sentence = phrasing.with_own_hats(piece[:LONGEST], hats)
    sentence = phrasing.as_in_a_line(sentence) if in_a_line else sentence
    text = phrasing.plainly(sentence, rules.seats)
    if len(piece) > LONGEST or len(text.split()) > MOST_WORDS:
        raise NoSentenceError(_("this sentence is too long. Split it into shorter ones."))
    if phrasing.is_unclear_how_far(sentence):
        raise PuzzleError(
            _(
                "do you mean one neighbour, or several seats? Name one, like `if the seat ahead is "
                "white`, or count, like `if I see no white` or `if I hear no pass`."
            )
        )
    try:
        return _parser().parse(text)
    except UnexpectedInput:
        raise _not_followed(piece) from None


def _not_followed(piece: str) -> NoSentenceError:
    return NoSentenceError(
        _(
            "I can't follow {sentence}. I read only English. A sentence goes like `If I see two "
            "white, say black` or `Seat 1 says the opposite of seat 2's hat`.",
            sentence=quoted(piece),
        )
    )


def _parts(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree)]


def _words(node: Node) -> list[str]:
    return [str(child) for child in node.children if isinstance(child, Token)]


def _part(node: Node, *kinds: str) -> Node | None:
    return next((part for part in _parts(node) if part.data in kinds), None)


def _seats(who: Node, rules: Rules, named: Collection[int]) -> Seats:
    if who.data == "alternate":
        return "odd" if _words(_parts(who)[0]) == ["odd"] else "even"
    if who.data != "who":
        rest = tuple(seat for seat in seats_in("all", rules) if seat not in named)
        return rest if who.data == "rest" and named and rest else "all"
    return _numbered(who, rules)


def _without(seats: Seats, left_out: Collection[int], rules: Rules) -> Seats:
    among = seats_in(seats, rules)
    if not {*left_out} < {*among}:
        raise PuzzleError(_("which seats is this for? Name them, like `Seats 1, 3 and 4`."))
    return tuple(seat for seat in among if seat not in left_out)


def _numbered(who: Node, rules: Rules) -> tuple[int, ...]:
    stretches = [[*map(int, _words(stretch))] for stretch in _parts(who)]
    if not all(1 <= ends[0] <= ends[-1] <= rules.seats for ends in stretches):
        raise PuzzleError(_("the seats are 1 to {last}.", last=rules.seats))
    return tuple(sorted({seat for ends in stretches for seat in range(ends[0], ends[-1] + 1)}))


class _Reader:
    def __init__(self, rules: Rules, seats: Seats, piece: str) -> None:
        self._rules, self._seats, self._piece = rules, seats, piece
        self._is_in_doubt = self._takes_second = False
        """Where a term has two readings, the sentence is read once with each."""
        self._sees_alike = False
        """The rule applies only where the hats in sight match, so any of them is "the hat"."""

    def rule(self, tree: Node) -> Rule:
        rule = self._rule(tree)
        if self._is_in_doubt:
            self._takes_second = True
            raise self._question([rule], [self._rule(tree)])
        return rule

    def _rule(self, tree: Node) -> Rule:
        said, condition = _part(tree, "answer"), _part(tree, "condition")
        self._sees_alike = condition is not None and _needs_alike(_parts(condition))
        answer = self._term(_parts(said)[0]) if said else Term("hat", PASS)
        rule = Rule(self._seats, answer)
        return self._conditional(rule, _parts(condition)) if condition else rule

    def _conditional(self, rule: Rule, parts: Sequence[Node]) -> Rule:
        checks: list[Check] = []
        joiners: list[str] = []
        counted: Node | None = None
        is_unclear = False
        for part in parts:
            if part.data == "joiner":
                # In "a, b or c", the comma is an "or" too.
                joiners += _words(part) * (len(checks) - len(joiners))
            elif part.data in ("counted", "compared", "answered"):
                counted = part if part.data == "counted" else None
                checks.append(self._check(part))
            elif counted is None or (_part(counted, "only") and part.data == "some"):
                raise _not_followed(self._piece)
            else:
                is_none = _parts(counted)[-1].data == "none" and part.data == "some"
                is_unclear |= is_none or _part(counted, "denial") is not None
                checks.append(self._amount(part, _source(counted)))
                if checks[-1] == checks[-2]:
                    raise _not_followed(self._piece)
        if len(checks) > MOST_CHECKS:
            raise PuzzleError(_("this sentence is too long. Split it into shorter ones."))
        rule = replace(rule, checks=tuple(checks), joiner=joiners[0] if joiners else "and")
        if len({*joiners}) > 1:
            tighter_or = product(*_split(checks, joiners, "and"))
            raise self._question(
                [replace(rule, checks=c, joiner="and") for c in _split(checks, joiners, "or")],
                [replace(rule, checks=c, joiner="and") for c in tighter_or],
            )
        if is_unclear:
            neither = (*checks[:-1], _denied(checks[-1]))
            raise self._question([replace(rule, checks=neither, joiner="and")], [rule])
        return rule

    def _question(self, first: Sequence[Rule], second: Sequence[Rule]) -> PuzzleError:
        # A block of code would not wrap on a phone.
        one, other = (
            "\n".join(f"> `{line}`" for line in as_typed(plan, self._rules)[:1200].splitlines())
            for plan in (first, second)
        )
        return PuzzleError(
            _(
                "that could mean two things. Do you mean this?\n{one}\n\nOr this?\n{other}\n\n"
                "Write the one that you mean.",
                one=one,
                other=other,
            )
        )

    def _either(self, first: Term, second: Term) -> Term:
        self._is_in_doubt = True
        return second if self._takes_second else first

    def _check(self, node: Node) -> Check:
        first, last = _parts(node)[0], _parts(node)[-1]
        if node.data == "counted":
            check = self._amount(last, _source(node))
        elif node.data == "answered":
            said = Term("hat", PASS) if last.data == "passing" else self._term(last)
            check = Check(_at("said", first), "==", said)
        else:
            # "Seat 2 is white" is about its hat.
            subject = _at("worn", _parts(first)[0]) if first.data == "vague" else self._term(first)
            if last.data == "parity":
                check = Check(subject, _words(last)[0])
            else:
                check = Check(subject, _bound(node), self._compared_with(subject, last))
        return _denied(check) if _part(node, "denial") else check

    def _compared_with(self, subject: Term, node: Node) -> Term:
        if node.data == "plain" and _words(node)[-1].isdigit():
            return Term("number", int("".join(_words(node))))
        if subject.kind in ("count", "total") and node.data == "plain":
            raise _not_followed(self._piece)
        return self._term(node)

    def _amount(self, node: Node, source: str) -> Check:
        if node.data in ("alike", "unlike"):
            return self._matching(node, source)
        hats = [self._hat(part) for part in _parts(node) if part.data == "plain"]
        count, *other = (self._count(hat, source) for hat in hats)
        match node.data:
            case "some":
                return Check(count, ">=", Term("number", 1))
            case "none":
                return Check(count, "==", Term("number", 0))
            case "so_many":
                return Check(count, _bound(node), Term("number", int(_words(node)[0])))
            case "odd_or_even":
                return Check(count, _words(_parts(node)[0])[0])
            case "only":
                return Check(count, "==", self._count(None, source))
        return Check(count, {"more": ">", "fewer": "<", "as_many": "=="}[node.data], other[0])

    def _matching(self, node: Node, source: str) -> Check:
        in_sight = {len(self._rules.sees[s - 1]) for s in seats_in(self._seats, self._rules)}
        every_hat, numbers = self._count(None, source), {*map(int, _words(node))}
        if source not in ("see", "there") or every_hat.where != "see" or 0 in in_sight:
            raise _not_followed(self._piece)
        if (numbers and numbers != in_sight) or (node.data == "unlike" and numbers != {2}):
            raise PuzzleError(
                _(
                    "which hats do you mean? Name their seats, like `if seat 2's hat is seat 3's "
                    "hat`, or write `if the hats I see are all alike`."
                )
            )
        return Check(every_hat, str(node.data))

    def _count(self, hat: int | None, source: str) -> Term:
        if source == "there":
            return self._count_there(hat)
        if source == "hear" and not self._rules.hears:
            raise PuzzleError(
                _("in this puzzle everyone answers at once, so nobody hears anything.")
            )
        return Term("count", hat, source)

    def _count_there(self, hat: int | None) -> Term:
        """`There are two white` is about the hats in sight, if a seat knows of no others."""
        seats = seats_in(self._seats, self._rules)
        if any(self._rules.times_told(seat - 1) for seat in seats):
            raise _not_followed(self._piece)
        seen = Term("count", hat, "see")
        if self._rules.hears and max(seats) > 1:
            return self._either(seen, Term("count", hat, "both"))
        return seen

    def _hat(self, node: Node) -> int:
        word, rules = "".join(_words(node)), self._rules
        if word == "pass":
            return PASS
        word, own = BY_LETTER.get(word, word), word.removeprefix(phrasing.OWN)
        if word in COLOURS and rules.numbered:
            raise PuzzleError(_("in this puzzle a hat is a number, not a colour."))
        if word not in COLOURS and not (own.isdigit() and (own == word) == rules.numbered):
            raise _not_followed(self._piece)
        hat = rules.by_name.get(word) if word in COLOURS else int(own)
        if hat is None or hat not in rules.hats:
            raise PuzzleError(no_such_hat(word, rules))
        return hat

    def _term(self, node: Node, depth: int = 0) -> Term:
        kind, parts, words = str(node.data), _parts(node), _words(node)
        number = int(words[0]) if words and words[0].isdigit() else None
        match kind:
            case "plain":
                return self._plain(node, number)
            case "worn" | "spoken":
                return _at("worn" if kind == "worn" else "said", parts[0])
            case "vague":
                return self._hat_or_answer(parts[0])
            case "sole":
                return self._sole()
            case "count":
                return self._count(self._hat(parts[0]) if parts[1:] else None, _source(node))
            case "total" | "balance":
                return Term(kind, number, self._count(None, _source(node)).where)
            case "opposite" | "after" | "before" | "level":
                return self._changed(node, number, depth)
        return Term(kind, number)

    def _plain(self, node: Node, number: int | None) -> Term:
        levels, word = self._rules.score.levels, _words(node)[0]
        if number is not None and (levels or not self._rules.numbered):
            return Term("number", number)
        return Term(
            "hat", COLOURS.index(word) if levels and word in COLOURS[:2] else self._hat(node)
        )

    def _hat_or_answer(self, place: Node) -> Term:
        worn, said = _at("worn", place), _at("said", place)
        if not self._is_known(said):
            return worn
        return self._either(worn, said) if self._is_known(worn) else said

    def _changed(self, node: Node, number: int | None, depth: int) -> Term:
        kind, parts = str(node.data), _parts(node)
        if depth >= MOST_NESTED or (kind == "level") != bool(self._rules.score.levels):
            raise _not_followed(self._piece)
        of = self._term(parts[0], depth + 1) if parts else self._unspoken()
        if kind == "opposite" and self._rules.colours > 2:
            return self._either(Term("after", of=of), Term("before", of=of))
        return Term(kind, number, of=of)

    def _is_known(self, term: Term) -> bool:
        return any(term.is_known_to(s, self._rules) for s in seats_in(self._seats, self._rules))

    def _sole(self) -> Term:
        seats = seats_in(self._seats, self._rules)
        if not self._sees_alike and any(len(self._rules.sees[s - 1]) > 1 for s in seats):
            raise PuzzleError(_("which hat do you mean? Name its seat, like `seat 2's hat`."))
        return Term("sole")

    def _unspoken(self) -> Term:
        """Finds what "the opposite" is of, when the sentence does not say."""
        heard = Term("said", where="behind")
        return self._either(self._sole(), heard) if self._is_known(heard) else self._sole()


def _needs_alike(parts: Sequence[Node]) -> bool:
    if any(part.data == "joiner" and _words(part) == ["or"] for part in parts):
        return False
    return any(_part(part, "alike") and not _part(part, "denial") for part in parts)


def _at(kind: str, place: Node) -> Term:
    which = _words(place)[-1]
    return Term(kind, int(which)) if which.isdigit() else Term(kind, where=which)


def _source(node: Node) -> str:
    [words] = [_words(part) for part in _parts(node) if part.data == "source"]
    return "both" if words[1:] else words[0]


def _bound(node: Node) -> str:
    bound = _part(node, "bound")
    return _words(bound)[0] if bound else "=="


def _denied(check: Check) -> Check:
    return replace(check, relation=_DENIED.get(check.relation, "=="))


def _split(checks: Sequence[Check], joiners: Sequence[str], at: str) -> list[tuple[Check, ...]]:
    groups = [[checks[0]]]
    for joiner, check in zip(joiners, checks[1:], strict=True):
        if joiner == at:
            groups.append([])
        groups[-1].append(check)
    return [*map(tuple, groups)]
