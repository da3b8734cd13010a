"""Reads the tests that follow a parsed sentence's `if`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from puzzles.hats.formulas.syntax import Node, branches, error_at, tokens
from puzzles.hats.model.rules import PASS
from puzzles.hats.plans.parsing import TOO_LONG, not_followed, number_in, start_of, word_in
from puzzles.hats.plans.rule import Check, Rule, Term
from puzzles.hats.plans.terms import TermReader
from puzzles.hats.plans.wording import seats_words
from puzzles.language import _

MOST_CHECKS = 12

_SIGNS = {"AT_LEAST": ">=", "OR_MORE": ">=", "AT_MOST": "<=", "OR_FEWER": "<="}
_SIGNS |= {"MORE_THAN": ">", "MORE": ">", "LESS_THAN": "<", "FEWER": "<"}
_DENIED = {"==": "!=", ">=": "<", "<=": ">", ">": "<=", "<": ">=", "odd": "even", "even": "odd"}
_DENIED |= {"alike": "unlike", "unlike": "alike"}
_NONE, _ONE = Term("number", 0), Term("number", 1)


def with_condition(rule: Rule, condition: Node, reader: TermReader) -> list[Rule]:
    """A mix of `and` and `or` takes several rules."""
    checks, joiners, test = list[Check](), list[str](), branches(condition)[0]
    for part in condition.children[1:]:
        if isinstance(part, str):
            # In "a, b or c", the comma is an "or" too.
            joiners += [_joiner(part)] * (len(checks) - len(joiners)) * (part != ",")
        elif part.data in ("counted", "next_hat", "heard", "grouped", "compared", "answered"):
            checks += _checks(test := part, reader)
        elif part.data == "paired":
            checks += _paired(test := part, reader)
        elif test.data != "counted":
            raise not_followed(start_of(part))
        else:
            checks += _amount(part, reader.source(test), reader)
            if _takes_denial(part, test, checks[-2]) and not reader.takes_second:
                checks[-1], joiners = _denied(checks[-1]), ["and"] * len(joiners)
        if not isinstance(part, str) and (inner := _inner_joiner(part)):
            joiners += [inner] * (len(checks) - len(joiners) - 1)
    if len(checks) > MOST_CHECKS:
        raise error_at(start_of(condition), _(TOO_LONG))
    if len({*joiners}) < 2:
        return [replace(rule, checks=tuple(checks), joiner=joiners[0] if joiners else "and")]
    groups = _split(checks, joiners, "and" if reader.takes_second else "or")
    return [replace(rule, checks=c) for c in (product(*groups) if reader.takes_second else groups)]


def require_sight(node: Node, hats: int, reader: TermReader) -> None:
    if unable := tuple(s for s in reader.seats if len(reader.rules.sees[s - 1]) != hats):
        fault = _(
            "which hats do you mean? {seats} cannot do that, as it needs exactly {hats} in sight. "
            "Say which seats the line is for, or name a hat by its seat, like `seat 2's hat`.",
            seats=seats_words(unable),
            hats=hats,
        )
        raise error_at(start_of(node), fault)


def _joiner(word: str) -> str:
    return "or" if word.endswith("or") else "and"


def _inner_joiner(part: Node) -> str:
    """Finds the joiner of `seats 2 and 3` or of `one or two`, which each make two checks."""
    inner = word_in(branches(part)[-1] if part.data == "counted" else part, "JOINER", "OR")
    return _joiner(inner) if inner else ""


def _takes_denial(amount: Node, test: Node, before: Check) -> bool:
    """In `I see no black or red`, the `no` may be for both. No other amount is ever shared."""
    is_bare = amount.data == "some" and not word_in(amount, "A")
    if word_in(test, "NOT") or (amount.data == "some" and before.other == _NONE):
        return True
    if word_in(test, "ONLY_ADVERB") or (is_bare and branches(test)[-1].data != "some"):
        raise not_followed(start_of(amount))
    return False


def _checks(test: Node, reader: TermReader) -> list[Check]:
    parts, denial = branches(test), word_in(test, "NOT", "DID_NOT", "IS_NOT", "NOBODY")
    match test.data:
        case "counted":
            checks = _counted(test, reader)
        case "next_hat":
            hat = Term("hat", reader.hat(word_in(test, "HAT") or start_of(test)))
            checks = [Check(Term("worn", where="ahead"), "==", hat)]
        case "heard":
            word = word_in(test, "COUNTED") or tokens(test)[-1].update("PASS")
            source = reader.source(Node("source", [start_of(test).update("HEAR")]))
            checks = [Check(reader.count(word, source), ">=", _ONE)]
        case "grouped":
            checks = [_grouped(test, reader)]
        case "answered":
            said = reader.term(parts[1]) if parts[1:] else Term("hat", PASS)
            checks = [Check(reader.at("said", parts[0]), "==", said)]
        case _:
            checks = [_compared(test, reader)]
    if denial and checks[1:]:
        raise not_followed(denial)
    return [*map(_denied, checks)] if denial else checks


def _counted(test: Node, reader: TermReader) -> list[Check]:
    amount, only = branches(test)[-1], word_in(test, "ONLY_ADVERB")
    if only and (amount.data not in ("some", "so_many") or word_in(amount, "A")):
        raise not_followed(only)
    is_only = only and amount.data == "some"
    return _amount(
        Node("only", amount.children) if is_only else amount, reader.source(test), reader
    )


def _amount(node: Node, source: str, reader: TermReader) -> list[Check]:
    counts = [reader.count(word, source) for word in tokens(node) if word.type == "COUNTED"]
    both = word_in(node, "BOTH")
    match node.data:
        case "some":
            return [Check(counts[0], ">=", _ONE)]
        case "none":
            return [Check(counts[0], "==", _NONE)]
        case "so_many" if both:
            return [Check(counts[0], "==", Term("number", 2) if both == "both" else _ONE)]
        case "so_many" | "either":
            numbers = (number_in(node, place) for place in range(1 + (node.data == "either")))
            return [Check(counts[0], _relation(node), Term("number", n)) for n in numbers]
        case "only":
            return [Check(counts[0], "==", reader.count(None, source))]
        case "matching":
            return [_matching(node, number_in(node), source, reader)]
    return [Check(counts[0], _relation(node), *counts[1:])]


def _grouped(test: Node, reader: TermReader) -> Check:
    [group], word = branches(test), word_in(test, "COUNTED")
    is_two = not word_in(group, "ALL_HATS")
    source = reader.source(group) if word_in(group, "SEE", "AHEAD") or not is_two else "see"
    if is_two:
        require_sight(group, 2, reader)
    if word_in(group, "OTHER_HATS") and reader.rules.seats != 3:
        raise not_followed(start_of(group))
    if word:
        return Check(reader.count(word, source), "==", reader.count(None, source))
    return _matching(test, 2 if is_two else None, source, reader)


def _matching(node: Node, hats: int | None, source: str, reader: TermReader) -> Check:
    different = word_in(node, "DIFFERENT")
    if source != "see" or (different and hats not in (2, None)):
        raise not_followed(start_of(node))
    if hats is not None or different:
        require_sight(node, 2 if hats is None else hats, reader)
    return Check(reader.count(None, "see"), "unlike" if different else "alike")


def _paired(test: Node, reader: TermReader) -> list[Check]:
    kind, hat = "said" if word_in(test, "SAID") else "worn", reader.term(branches(test)[0])
    return [Check(Term(kind, number_in(test, place)), "==", hat) for place in (0, 1)]


def _compared(test: Node, reader: TermReader) -> Check:
    parts = branches(test)
    terms = [Term("told")] * bool(word_in(test, "AM_TOLD")) + [*map(reader.term, parts)]
    if parts[0].data == "place":
        # "Seat 2 is seat 3" is about their hats.
        bare = (branches(part)[0] if part.data == "same" else part for part in parts)
        terms = [reader.at("worn", p) if p.data == "place" else reader.term(p) for p in bare]
    if (number := number_in(test)) is not None:
        terms.append(Term("number", number))
    if terms[0].kind in ("hat", "number"):
        raise not_followed(start_of(test))
    if terms[0].kind in ("count", "total") and terms[-1].kind == "hat":
        raise not_followed(start_of(parts[-1]))
    return Check(terms[0], _relation(test), *terms[1:])


def _relation(node: Node) -> str:
    word = word_in(node, "PARITY", *_SIGNS)
    return _SIGNS.get(word.type, word.split()[-1]) if word else "=="


def _denied(check: Check) -> Check:
    return replace(check, relation=_DENIED.get(check.relation, "=="))


def _split(checks: Sequence[Check], joiners: Sequence[str], at: str) -> list[tuple[Check, ...]]:
    ends = [place for place, joiner in enumerate([*joiners, at], 1) if joiner == at]
    return [tuple(checks[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
