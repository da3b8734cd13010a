"""Finds every way in which a sentence fits the grammar, or else the word at which none does."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice

from lark import Lark, Token, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from puzzles.hats.formulas.checks import advised, did_you_mean
from puzzles.hats.formulas.reading import BY_SIGN
from puzzles.hats.formulas.syntax import Node, PlanError, error_at, tokens
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import Rules
from puzzles.language import N_, _, listed
from puzzles.typed import in_digits, quoted

TOO_LONG = N_("this sentence is too long. Split it into shorter ones.")
MOST_TOKENS = 400
MOST_WAYS = 24
"""So many readings of a sentence's start are followed at once."""
MOST_OFFERED = 5

_OFFERS = {
    "SAY": "say", "PASSES": "pass", "IF": "if", "HAT": "{hat}", "COUNTED": "{hat}", "IS": "is",
    "SEE": "see", "NUMBER": "2", "SEAT": "seat 2", "JOINER": "and", "OTHERWISE": "otherwise",
    "SEATS": "seat 2", "THAN": "than", "AS": "as", "OF": "of", "DIVIDED": "divided by",
}  # fmt: skip
_WORD = re.compile(r"\s*(\w[\w']*|\S|$)")
_EDGE = r"(?!(?<=[^\W\d])(?!n'?t\b)[^\W\d]|(?<=\d)\d)"
"""No terminal ends inside a word or a number, but `n't` is a word of its own."""

_Way = tuple[InteractiveParser, tuple[Token, ...]]


class NoSentenceError(PlanError):
    """The words fit no sentence, so they may have been meant as a formula."""


def trees(text: str, span: tuple[int, int], first: int, rules: Rules) -> list[Node]:
    """Parses a span of a text that starts on line `first` of the plan."""
    (start, end), terminals = span, _terminals(tuple(rules.by_name), is_numbered=rules.numbered)
    ways: dict[int, list[_Way]] = defaultdict(list, {start: [(_parser().parse_interactive(), ())]})
    while ways:
        reached = ways.pop(at := min(ways))
        word = word_at(text[:end], at, first)
        if len(reached) > MOST_WAYS or len(reached[0][1]) > MOST_TOKENS:
            raise error_at(word, _(TOO_LONG))
        if not word and (found := [*_finished(reached)]):
            return found
        for parser, fed in reached:
            for name in terminals.keys() & parser.choices():
                if match := terminals[name].match(text, word.start_pos or 0, end):
                    token, fork = word.update(name, match[0]), parser.copy(deepcopy_values=False)
                    with suppress(UnexpectedToken):
                        fork.feed_token(token)
                        ways[match.end()].append((fork, (*fed, token)))
    fitting = {name for parser, __ in reached for name in parser.accepts()} - {"$END"}
    raise _refusal(text[:end], word, first, fitting, rules)


def not_followed(word: Token, advice: str = "") -> NoSentenceError:
    fault = _("I can't follow {word} here.", word=quoted(word))
    fault = fault if word else _("I can't follow this, as the sentence ends too soon.")
    return NoSentenceError(word.line or 1, word.column or 1, advised(fault, advice))


def start_of(node: Node) -> Token:
    return next(node.scan_values(bool))


def word_in(node: Node, *terminals: str) -> Token | None:
    return next((word for word in tokens(node) if word.type in terminals), None)


def number_in(node: Node, place: int = 0) -> int | None:
    words = [word for word in tokens(node) if word.type in ("NUMBER", "SIGNED")]
    return int(in_digits(" ".join(words[place].split()))) if words else None


@cache
def _parser() -> Lark:
    return Lark.open_from_package(
        __package__, "sentences.lark", parser="lalr", keep_all_tokens=True
    )


@lru_cache(maxsize=32)
def _terminals(names: Sequence[str], *, is_numbered: bool) -> Mapping[str, re.Pattern[str]]:
    hats = "|".join(map(re.escape, [*names, *COLOURS, *BY_SIGN]))
    counted = f"({hats}{'|[0-9]{1,10}' * is_numbered})('?s)?"
    spellings = {each.name: each.pattern.to_regexp() for each in _parser().terminals}
    filled = {"{hats}": hats, "{counted}": counted, "\\ ": r"(?:\s+)", " ": r"(?:\s+)"}
    for blank, filling in filled.items():
        spellings = {name: each.replace(blank, filling) for name, each in spellings.items()}
    return {name: re.compile(f"(?:{each}){_EDGE}") for name, each in spellings.items()}


def word_at(text: str, at: int, first: int) -> Token:
    word = next(_WORD.finditer(text, at))
    at = word.start(1)
    return Token("", word[1], at, first + text.count("\n", 0, at), at - text.rfind("\n", 0, at))


def _finished(ways: Sequence[_Way]) -> Iterator[Node]:
    """Forks share the branches of their trees, so each whole reading is built afresh."""
    for __, fed in ways:
        parser = _parser().parse_interactive()
        for token in fed:
            parser.feed_token(token)
        with suppress(UnexpectedToken):
            yield parser.feed_eof()  # type: ignore[no-untyped-call]


def _refusal(text: str, word: Token, first: int, fitting: Set[str], rules: Rules) -> PlanError:
    known = {*_words_of(fitting), *rules.by_name}
    # A terminal may have several words, of which only a later one is at fault.
    later = (
        word_at(text, each.start(), first) for each in _WORD.finditer(text, word.start_pos or 0)
    )
    word = next((each for each in islice(later, 4) if each not in known), word)
    offers = {
        _OFFERS[name].format(hat=rules.word(rules.answers[0])): 0
        for name in _OFFERS
        if name in fitting
    }
    fit = [*map(quoted, offers)][:MOST_OFFERED]
    advice = _("I expected {signs}.", signs=listed(fit, "or")) if fit else ""
    if word not in _words_of(_terminals((), is_numbered=False)):
        advice = did_you_mean(word, sorted(known)) or advice
        if not text[: word.start_pos].strip():
            advice = advised(_("I read only English."), advice)
    return not_followed(word, advice)


def _words_of(terminals: Iterable[str]) -> set[str]:
    spelt = " ".join(_parser().get_terminal(name).pattern.value for name in terminals)
    return {*re.findall("[a-z']+", spelt.replace("?", "") + re.sub(r"\w\?", "", spelt))}
